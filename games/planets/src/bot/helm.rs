//! The orders that steer one ship: course, mission, code and enemy.

use super::Chart;
use crate::goods::Goods;
use crate::governor::Ledger;
use crate::governor::pilot::Passage;
use crate::ids::ShipId;
use crate::model::{Arguments, Mission, Ship};
use crate::orders::{MAX_TRANSPORTED, check_mission};
use crate::space::Point;
use crate::units::Kilotons;

/// How many of the nearest planets are weighed as places to refuel.
const FUEL_STOPS: usize = 12;
/// A planet with less is not worth a detour for fuel.
pub(super) const USEFUL_FUEL: Kilotons = 60;

/// The turns that the ship needs to reach `to` at cruising warp, if it can then go `onward` light
/// years more.
pub(super) fn turns_to(chart: &Chart<'_>, ship: &Ship, to: Point, onward: f64) -> Option<i64> {
    let distance = chart.distance(ship.position, to);
    let passage = |distance| Passage::cruising(chart.setup, ship, distance);
    (passage(distance + onward).fuel < ship.fuel()).then(|| passage(distance).turns)
}

/// Flies straight to `to`, as fast as the fuel allows.
pub(super) fn fly(ledger: &mut Ledger<'_>, id: ShipId, to: Point) {
    let (setup, ship) = (ledger.setup, ledger.ship(id));
    let distance = setup.space.distance(ship.position, to);
    let passage = Passage::on_fuel_aboard(setup, ship, distance);
    let warp = passage.unwrap_or_else(|| Passage::cruising(setup, ship, distance)).warp;
    ledger.set_warp(id, warp);
    ledger.set_waypoint(id, to);
}

/// The next place to fly to on the way to `goal`, one of the bot's planets: the goal itself, a
/// planet with fuel, or where the ship is if it had best wait there.
pub(super) fn next_stop(ledger: &Ledger<'_>, chart: &Chart<'_>, ship: &Ship, goal: Point) -> Point {
    let here = ship.position;
    let is_in_reach = |to| turns_to(chart, ship, to, 0.0).is_some();
    if is_in_reach(goal) {
        return goal;
    }
    let near = chart.own.nearest_few(here, FUEL_STOPS);
    let stocked =
        near.iter().map(|id| ledger.planet(*id)).filter(|it| it.stock.neutronium >= USEFUL_FUEL);
    let stops = stocked.map(|planet| planet.position).filter(|at| is_in_reach(*at));
    let best = stops.min_by_key(|at| chart.setup.space.distance_squared(*at, goal));
    best.or(near.first().map(|id| chart.place(*id))).unwrap_or(here)
}

pub(super) fn can(ledger: &Ledger<'_>, id: ShipId, mission: Mission) -> bool {
    check_mission(ledger.setup, ledger.ship(id), mission).is_ok()
}

/// Gives the ship a mission, or none if it cannot take that one.
pub(super) fn set_mission(
    ledger: &mut Ledger<'_>,
    id: ShipId,
    mission: Mission,
    arguments: Arguments,
) {
    let wanted = if can(ledger, id, mission) { (mission, arguments) } else { Default::default() };
    if (ledger.ship(id).mission, ledger.ship(id).arguments) != wanted {
        let (ship, orders) = ledger.edit_ship(id);
        (ship.mission, ship.arguments) = wanted;
        orders.mission = Some(ship.mission);
        (orders.target, orders.amount) = (ship.arguments.target, ship.arguments.amount);
    }
}

/// Sends clans and supplies down to a planet that is not the bot's.
pub(super) fn land(ledger: &mut Ledger<'_>, id: ShipId, clans: i64, supplies: i64) {
    let (ship, orders) = ledger.edit_ship(id);
    let [clans, supplies] = [clans, supplies].map(|amount| amount.min(MAX_TRANSPORTED));
    let goods = ship.cargo.min(Goods { clans, supplies, ..Goods::NONE });
    ship.cargo -= goods;
    orders.unload = goods.into();
}
