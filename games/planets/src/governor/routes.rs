//! Ships that serve a round of planets.

use itertools::Itertools;

use super::Worksheet;
use super::pilot::Passage;
use crate::economy::Colony;
use crate::goods::Goods;
use crate::ids::ShipId;
use crate::model::{Planet, Route, Stop};
use crate::orders::ShipOrders;
use crate::setup::{Setup, Site};
use crate::space::Point;

/// A ship waits in port for fuel rather than take more than this many times as long.
const TOLERATED_DELAY: i64 = 3;

/// What is left to do for a ship on a route, once it has unloaded.
pub(super) struct Voyage {
    ship: ShipId,
    to: Point,
    /// The light years of the whole round.
    round: f64,
    /// None if the ship's own orders move cargo.
    load: Option<Goods>,
    keeps_warp: bool,
}

/// Unloads the ships that are at their stops, and turns them to the next.
pub(super) fn arrive(sheet: &mut Worksheet<'_>) -> Vec<Voyage> {
    let ships = sheet.world.ship_ids(|ship| ship.route.is_some());
    ships.into_iter().filter_map(|id| call_at_stop(sheet, id)).collect()
}

fn call_at_stop(sheet: &mut Worksheet<'_>, id: ShipId) -> Option<Voyage> {
    let (setup, given) = (sheet.setup, sheet.ship_orders(id));
    if given.is_some_and(|orders| orders.waypoints.is_some()) {
        return None;
    }
    let keeps_warp = given.is_some_and(|orders| orders.warp.is_some());
    let mut load = (!given.is_some_and(ShipOrders::moves_cargo)).then_some(Goods::NONE);
    let (here, mut route) = (sheet.ship(id).position, sheet.ship(id).route.clone()?);

    let stop = route.stops[route.next];
    if place(setup, &stop) == here {
        if let Some(load) = &mut load {
            sheet.unload(id, stop.unload);
            *load = stop.load;
        }
        route.next = (route.next + 1) % route.stops.len();
        let (ship, orders) = sheet.edit_ship(id);
        ship.route = Some(route.clone());
        orders.route = Some(ship.route.clone());
    }
    let to = place(setup, &route.stops[route.next]);
    Some(Voyage { ship: id, to, round: round_length(setup, &route), load, keeps_warp })
}

/// Loads and fuels the ships, and sends off those whose fuel lasts to the next stop.
pub(super) fn depart(sheet: &mut Worksheet<'_>, voyages: Vec<Voyage>) {
    let setup = sheet.setup;
    for Voyage { ship: id, to, round, load, keeps_warp } in voyages {
        let here = sheet.ship(id).position;
        let distance = setup.space.distance(here, to);
        if let Some(load) = load {
            sheet.load(id, load);
            // The other stops may have no fuel, so each gives enough to come back with a full hold.
            let mut laden = sheet.ship(id).clone();
            laden.cargo.supplies += laden.room(&setup.ship_list);
            let round = Passage::cruising(setup, &laden, round.max(distance));
            sheet.refuel(id, round.fuel_with_margin());
        }
        let passage = Passage::on_fuel_aboard(setup, sheet.ship(id), distance);
        let cruise = Passage::cruising(setup, sheet.ship(id), distance);
        let is_worth_waiting = |port: &Planet| {
            let is_mining_fuel = Colony::new(setup, port, sheet.seat).mined().neutronium > 0;
            passage.is_none_or(|it| is_mining_fuel && it.turns > TOLERATED_DELAY * cruise.turns)
        };
        let waits = !keeps_warp && sheet.port(id).is_some_and(is_worth_waiting);
        sheet.set_waypoint(id, if waits { here } else { to });
        if !keeps_warp {
            sheet.set_warp(id, passage.unwrap_or(cruise).warp);
        }
    }
}

fn place(setup: &Setup, stop: &Stop) -> Point {
    setup.site(stop.planet).map(Site::position).expect("a route's stops are on the map")
}

fn round_length(setup: &Setup, route: &Route) -> f64 {
    let legs = route.stops.iter().map(|stop| place(setup, stop)).circular_tuple_windows();
    legs.map(|(from, to)| setup.space.distance(from, to)).sum()
}
