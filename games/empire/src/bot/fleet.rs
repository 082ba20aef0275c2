//! Warships scout, gather at home, and carry the army to the enemy's coast.

use super::waters::Course;
use super::{Plan, Province};
use crate::map::Spot;
use crate::model::Ship;
use crate::tables::{Item, ShipType};

/// So many loaded ships leave together for a coast that is held against them.
pub(super) const SQUADRON: usize = 4;
/// A scout makes for what is unknown at least so many steps away, or it would creep.
const LEG: i64 = 3;

pub(super) fn is_armed(ship: &Ship) -> bool {
    ship.kind.spec().guns > 0
}

/// Whether a ship is there for its guns rather than to carry troops.
pub(super) fn is_gunship(ship: &Ship) -> bool {
    ship.kind == ShipType::Battleship
}

/// The troops with which a ship sails.
fn complement(ship: &Ship) -> i64 {
    match ship.kind {
        ShipType::Frigate => 10,
        ShipType::Battleship => 20,
        other => other.spec().capacity[Item::Mil],
    }
}

fn is_fit(ship: &Ship) -> bool {
    let armed = !is_gunship(ship) || ship.items[Item::Shell].min(ship.items[Item::Gun]) > 0;
    armed
        && 2 * ship.items[Item::Mil] >= complement(ship)
        && 4 * ship.items[Item::Food] > ship.items[Item::Mil]
}

pub(super) fn sail(plan: &mut Plan<'_>, port: Spot, provinces: &[Province]) {
    let home = Course::to(plan, [port]);
    let invaded = provinces[0].has_front(plan);
    for (number, ship) in plan.ships(|ship| is_armed(ship) && ship.at == port) {
        if !invaded {
            plan.fill(number, Item::Mil, complement(&ship));
        }
        plan.fill(number, Item::Food, ship.kind.spec().capacity[Item::Food].min(120));
        plan.fill(number, Item::Gun, ship.kind.spec().guns);
        plan.fill(number, Item::Shell, 15 * ship.kind.spec().guns);
        plan.try_out();
    }

    let front = provinces.iter().find(|province| province.has_front(plan));
    let objective = match front {
        Some(province) => Course::to_shore(
            plan,
            province.sectors.iter().copied().filter(|&it| is_beach(plan, province, it)),
        ),
        None => Course::to_shore(plan, target(plan, &home)),
    };
    let waiting =
        plan.ships(|ship| ship.at == port && ship.kind == ShipType::TroopTransport && is_fit(ship));
    let may_leave = front.is_some() || waiting.len() >= SQUADRON;
    for (number, ship) in plan.ships(|ship| is_armed(ship) && ship.items.is_manned()) {
        if !is_fit(&ship) {
            home.follow(plan, number);
        } else if ship.kind == ShipType::Frigate {
            scouting(plan, &ship, number.0).follow(plan, number);
        } else if may_leave || ship.at != port {
            objective.follow(plan, number);
        }
    }
}

/// Whether troops that land in a sector can get to its province's front.
fn is_beach(plan: &Plan<'_>, province: &Province, spot: Spot) -> bool {
    province.hub.is_some() || plan.is_front(spot)
}

/// The enemy's coast that is nearest, counting a strong nation and a strong garrison as farther.
fn target(plan: &Plan<'_>, home: &Course) -> Option<Spot> {
    let enemies = plan.world().grid().spots().filter(|&spot| plan.is_enemy(spot));
    let effort = |spot| {
        let sector = plan.sector(spot);
        let might = 6 * plan.scores[sector.owner?] / plan.scores[plan.seat()].max(1);
        Some((
            home.steps_offshore(plan, spot)? + might + sector.items[Item::Mil] / 10,
            plan.at(spot),
            spot,
        ))
    };
    enemies.filter_map(effort).min().map(|(.., spot)| spot)
}

/// To an unknown sector that is near the ship and near home. Scouts of odd and even `number` go opposite ways.
fn scouting(plan: &Plan<'_>, ship: &Ship, number: u32) -> Course {
    let (grid, from_ship) = (plan.world().grid(), Course::to(plan, [ship.at]));
    let unknown = grid
        .spots()
        .filter(|&spot| !plan.is_own(spot) && !plan.nation().memory.contains_key(&spot));
    let detour = |spot| {
        let steps = from_ship.steps(spot).filter(|&steps| steps >= LEG)?;
        let wrong_side = (plan.at(spot).0[0] < 0) == number.is_multiple_of(2);
        Some((
            steps + grid.distance(plan.nation().origin, spot) + 4 * i64::from(wrong_side),
            plan.at(spot),
            spot,
        ))
    };
    Course::to(plan, unknown.filter_map(detour).min().map(|(.., spot)| spot))
}
