//! What a classic client can neither show nor say: goals, routes, queued waypoints and the memo.
//!
//! They stay, whether they come from earlier turns or from this turn's earlier orders. But a goal
//! or a route ends when the turn sets by hand what it governs, or the player could never undo it.

use orrery_planets::model::PlanetGoals;
use orrery_planets::orders::{Orders, PlanetOrders, ShipOrders};
use orrery_planets::view::{PlanetView, ShipView, View};

use super::Accepted;

pub(super) fn keep(view: &View, earlier: &Orders, accepted: &mut Accepted) {
    let Accepted { orders, warnings, .. } = accepted;
    orders.memo.clone_from(&earlier.memo);

    let ships = view.ships.iter().filter(|ship| ship.owner == view.seat).filter_map(|ship| {
        let [new, earlier] = [&orders.ships, &earlier.ships].map(|entries| {
            entries.iter().find(|it| it.id == ship.id).cloned().unwrap_or(ShipOrders::new(ship.id))
        });
        Some(of_ship(ship, new, earlier, warnings)).filter(|it| *it != ShipOrders::new(ship.id))
    });
    orders.ships = ships.collect();

    let planets =
        view.planets.iter().filter(|it| it.owner == Some(view.seat)).filter_map(|planet| {
            let new = orders.planets.iter().find(|it| it.id == planet.id).cloned();
            let goals =
                earlier.planets.iter().find(|it| it.id == planet.id).and_then(|it| it.goals);
            let new = PlanetOrders { goals, ..new.unwrap_or(PlanetOrders::new(planet.id)) };
            Some(of_planet(planet, new, warnings)).filter(|it| *it != PlanetOrders::new(planet.id))
        });
    orders.planets = planets.collect();
}

fn of_ship(
    ship: &ShipView,
    mut new: ShipOrders,
    earlier: ShipOrders,
    warnings: &mut Vec<String>,
) -> ShipOrders {
    // A single waypoint may be from an earlier file, which this one replaces.
    let queue = earlier.waypoints.filter(|queue| queue.len() > 1);
    let queue =
        queue.filter(|queue| new.waypoints.as_ref().is_none_or(|new| new[..] == queue[..1]));
    new.route = earlier.route;
    if queue.is_some() {
        (new.waypoints, new.warp) = (queue, new.warp.or(earlier.warp));
    } else if new.waypoints.is_some() && new.route.as_ref().unwrap_or(&ship.route).is_some() {
        warnings.push(format!("ship {}: its route ends, since it has a new waypoint", ship.id));
        new.route = Some(None);
    }
    new
}

fn of_planet(
    planet: &PlanetView,
    mut new: PlanetOrders,
    warnings: &mut Vec<String>,
) -> PlanetOrders {
    let Some(goals) = new.goals.or(planet.goals) else { return new };
    let kept = PlanetGoals {
        build: goals.build,
        colonist_tax: goals.colonist_tax.filter(|_| new.colonist_tax.is_none()),
        native_tax: goals.native_tax.filter(|_| new.native_tax.is_none()),
        repeat_build: goals
            .repeat_build
            .filter(|design| new.starbase.build_order.is_none_or(|order| order == Some(*design))),
    };
    if kept != goals {
        warnings.push(format!(
            "planet {}: its governor gives up what the turn sets by hand",
            planet.id
        ));
        new.goals = Some(kept);
    }
    new
}
