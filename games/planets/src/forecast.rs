//! What becomes of a seat's own objects if nobody interferes, by the real phases.

use orrery_ruleset::{Faults, Secret, Timeline};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::economy::MAX_CLANS;
use crate::ids::EngineId;
use crate::model::{Design, FriendlyCode, Planet, Ship, World};
use crate::orders::{self, Orders};
use crate::setup::Setup;
use crate::view::{PlanetView, ShipView, View};
use crate::{governor, turn};

/// Your planets and ships, with the fields of a view. New ships get ids that may not be theirs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Forecast {
    pub planets: Vec<PlanetView>,
    pub ships: Vec<ShipView>,
}

pub(crate) fn forecast(
    setup: &Setup,
    view: &View,
    orders: &Orders,
    turns: u8,
) -> Result<Forecast, Faults> {
    let seat = view.seat;
    orders::apply(setup, &mut view.own_world(setup), seat, orders)?;
    let mut world = view.own_world(setup);
    add_contacts(setup, view, &mut world);
    orders::play(setup, &mut world, seat, &governor::govern(setup, view, orders.clone()));
    for ahead in 0..turns {
        if ahead > 0 {
            let standing =
                governor::govern(setup, &View::new(setup, &world, seat), Orders::default());
            orders::play(setup, &mut world, seat, &standing);
        }
        add_destinations(setup, view, &mut world);
        // These dice only make up what cannot be foreseen, such as a new ship's code.
        let dice = Secret::from_seed(0).turn_dice(Timeline(0), world.turn);
        turn::foresee(setup, &mut world, &dice);
    }
    let planets = world.planets.values().filter(|planet| planet.is_owned_by(seat));
    let ships = world.ships.values().filter(|ship| ship.owner == seat);
    Ok(Forecast {
        planets: planets.map(PlanetView::own).collect(),
        ships: ships.map(|ship| ShipView::own(ship, setup)).collect(),
    })
}

/// Foreign ships in sight stay where they are, with the mass that they show, to be towed or met.
fn add_contacts(setup: &Setup, view: &View, world: &mut World) {
    for seen in view.ships.iter().filter(|ship| ship.owner != view.seat) {
        let (design, list) = (Design::unarmed(seen.hull, EngineId(1)), &setup.ship_list);
        let mut ship =
            Ship::new(seen.id, seen.owner, design, seen.position(), FriendlyCode::UNKNOWN, list);
        let burden = seen.mass - ship.mass(list);
        ship.cargo.neutronium = burden.min(ship.hull(list).fuel);
        ship.cargo.tritanium = burden - ship.fuel();
        world.ships.insert(ship.id, ship);
    }
}

/// The planets that the seat's ships are at or bound for, as far as they are known.
fn add_destinations(setup: &Setup, view: &View, world: &mut World) {
    let own = world.ships.values().filter(|ship| ship.owner == view.seat);
    for place in own.flat_map(|ship| [ship.position, ship.waypoint()]) {
        let Some(id) = setup.planet_at(place) else { continue };
        world.planets.entry(id).or_insert_with(|| {
            let Ok(index) = view.planets.binary_search_by_key(&id, |planet| planet.id) else {
                return Planet::barren(id, place);
            };
            let mut planet = view.planets[index].to_planet();
            // No conquest is promised of a colony of unknown size.
            if planet.owner.is_some() && planet.stock.clans == 0 {
                planet.stock.clans = MAX_CLANS;
            }
            planet
        });
    }
}
