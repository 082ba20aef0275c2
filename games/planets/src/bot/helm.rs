//! The orders that steer one ship: course, mission, code and enemy.

use itertools::Itertools;

use super::Chart;
use crate::goods::Goods;
use crate::governor::Worksheet;
use crate::governor::pilot::Passage;
use crate::ids::ShipId;
use crate::model::{Arguments, Mission, Ship};
use crate::orders::{MAX_TRANSPORTED, check_mission};
use crate::setup::Setup;
use crate::space::Point;
use crate::units::Kilotons;

/// How many of the nearest planets are weighed as places to refuel.
const FUEL_STOPS: usize = 12;
/// No way is begun at this warp or below.
const CRAWL: i64 = 3;
/// A ship takes fuel for no more light years than this from a planet that is short of it.
const RATION: f64 = 170.0;

/// The turns that the ship needs to reach `to` at cruising warp, if it can get from there to fuel.
pub(super) fn turns_to(chart: &Chart<'_>, ship: &Ship, to: Point) -> Option<i64> {
    let distance = chart.distance(ship.position, to);
    let passage = |distance| Passage::cruising(chart.setup, ship, distance);
    (passage(distance + chart.way_to_fuel(to)).fuel < ship.fuel()).then(|| passage(distance).turns)
}

pub(super) fn fuel_for(setup: &Setup, ship: &Ship, distance: f64) -> Kilotons {
    Passage::cruising(setup, ship, distance).fuel_with_margin()
}

/// Takes fuel for `range` light years. A planet that is short gives only enough to reach more.
pub(super) fn refuel(sheet: &mut Worksheet<'_>, chart: &Chart<'_>, id: ShipId, range: f64) {
    let (Some(port), ship) = (sheet.port(id), sheet.ship(id)) else { return };
    let plenty = fuel_for(sheet.setup, ship, range);
    let ration = fuel_for(sheet.setup, ship, RATION.max(chart.way_to_fuel(ship.position)));
    let is_short = port.base.is_some() && port.stock.neutronium < 2 * (plenty - ship.fuel());
    sheet.refuel(id, if is_short { ration } else { plenty });
}

/// Flies straight to `to`, as fast as the fuel allows.
pub(super) fn fly(sheet: &mut Worksheet<'_>, id: ShipId, to: Point) {
    let (setup, ship) = (sheet.setup, sheet.ship(id));
    let distance = setup.space.distance(ship.position, to);
    let passage = Passage::on_fuel_aboard(setup, ship, distance);
    let warp = passage.unwrap_or_else(|| Passage::cruising(setup, ship, distance)).warp;
    sheet.set_warp(id, warp);
    sheet.set_waypoint(id, to);
}

/// The next place to fly to on the way to `goal`, one of the bot's planets: the goal itself, or
/// the planet with fuel that is in reach and nearest to it.
pub(super) fn next_stop(chart: &Chart<'_>, ship: &Ship, goal: Point) -> Point {
    let here = ship.position;
    if turns_to(chart, ship, goal).is_some() {
        return goal;
    }
    let stops = chart.fuelled.nearest_few(here, FUEL_STOPS).into_iter().map(|id| chart.place(id));
    let mut stops = stops.sorted_by_key(|at| chart.setup.space.distance_squared(*at, goal));
    stops.find(|at| turns_to(chart, ship, *at).is_some()).unwrap_or_else(|| refuge(chart, ship))
}

/// Whether the fuel aboard takes the ship to `to` without crawling.
pub(super) fn is_in_reach(chart: &Chart<'_>, ship: &Ship, to: Point) -> bool {
    let passage = Passage::on_fuel_aboard(chart.setup, ship, chart.distance(ship.position, to));
    passage.is_some_and(|it| it.warp.get() > CRAWL || it.turns <= 1)
}

/// The nearest fuel if the ship can get there, and else the nearest own planet.
pub(super) fn refuge(chart: &Chart<'_>, ship: &Ship) -> Point {
    let here = ship.position;
    let [fuel, any] =
        [&chart.fuelled, &chart.own].map(|index| index.nearest(here).map(|id| chart.place(id)));
    fuel.filter(|at| is_in_reach(chart, ship, *at)).or(any).unwrap_or(here)
}

pub(super) fn can(sheet: &Worksheet<'_>, id: ShipId, mission: Mission) -> bool {
    check_mission(sheet.setup, sheet.ship(id), mission).is_ok()
}

/// Gives the ship a mission, or none if it cannot take that one.
pub(super) fn set_mission(
    sheet: &mut Worksheet<'_>,
    id: ShipId,
    mission: Mission,
    arguments: Arguments,
) {
    let wanted = if can(sheet, id, mission) { (mission, arguments) } else { Default::default() };
    if (sheet.ship(id).mission, sheet.ship(id).arguments) != wanted {
        let (ship, orders) = sheet.edit_ship(id);
        (ship.mission, ship.arguments) = wanted;
        orders.mission = Some(ship.mission);
        (orders.target, orders.amount) = (ship.arguments.target, ship.arguments.amount);
    }
}

/// Sends clans and supplies down to a planet that is not the bot's.
pub(super) fn land(sheet: &mut Worksheet<'_>, id: ShipId, clans: i64, supplies: i64) {
    let (ship, orders) = sheet.edit_ship(id);
    let [clans, supplies] = [clans, supplies].map(|amount| amount.min(MAX_TRANSPORTED));
    let goods = ship.cargo.min(Goods { clans, supplies, ..Goods::NONE });
    ship.cargo -= goods;
    orders.unload = goods.into();
}
