//! Loose ends are tied up, so that the world makes sense to those who give the next orders.

use super::{Run, fate, listed};
use crate::flight::top_warp;
use crate::ids::ShipId;
use crate::model::{Mission, Ship, ThisTurn, World};

/// For how many turns a seat remembers what moves or fades.
const SHIP_MEMORY: u32 = 10;
const MINEFIELD_MEMORY: u32 = 20;

/// A planet whose owner's ships have taken the last clan aboard is unowned.
pub(super) fn abandon_empty_planets(_: &Run<'_>, world: &mut World) {
    for planet in world.planets.values_mut() {
        fate::abandon_if_empty(planet, &mut world.players, world.turn);
    }
}

/// Comes before ships are built, so that a new ship inherits with its id neither pursuers nor an
/// order to recycle it.
pub(super) fn drop_lost_targets(_: &Run<'_>, world: &mut World) {
    let is_gone = |id: ShipId| !world.ships.contains_key(&id);
    for base in world.planets.values_mut().filter_map(|planet| planet.base.as_mut()) {
        base.shipyard.take_if(|order| is_gone(order.ship()));
    }
    let has_lost_target = |ship: &Ship| {
        matches!(ship.mission, Mission::Tow | Mission::Intercept)
            && ship.arguments.target.is_some_and(is_gone)
    };
    for id in world.ship_ids(has_lost_target) {
        give_up(listed(&mut world.ships, id));
    }
}

pub(super) fn adjust_ships(run: &Run<'_>, world: &mut World) {
    for id in world.ship_ids(|ship| ship.damage > 100) {
        fate::explode(run.setup, world, id);
    }
    drop_lost_targets(run, world);
    let has_lost_sight = |ship: &Ship| {
        let quarry = ship.target_of(Mission::Intercept).map(|id| &world.ships[&id]);
        quarry.is_some_and(|quarry| {
            let contact = world.players[ship.owner].intel.ships.get(&quarry.id);
            !run.is_forecast
                && quarry.owner != ship.owner
                && contact.is_none_or(|contact| contact.seen != world.turn)
        })
    };
    for id in world.ship_ids(has_lost_sight) {
        give_up(listed(&mut world.ships, id));
    }

    let space = &run.setup.space;
    for ship in world.ships.values_mut() {
        ship.warp = ship.warp.min(top_warp(run.setup, ship));
        let way = space.offset(ship.position, ship.waypoint());
        if way.longer_axis() > Ship::MAX_LEG {
            ship.waypoints[0] = space.step(ship.position, way.shortened_to(Ship::MAX_LEG));
        }
    }
}

fn give_up(ship: &mut Ship) {
    if ship.mission == Mission::Intercept {
        ship.waypoints.clear();
    }
    ship.clear_mission();
}

/// Drops what held for this turn only, and what seats need not remember.
pub(super) fn tidy(_: &Run<'_>, world: &mut World) {
    for ship in world.ships.values_mut() {
        ship.this_turn = ThisTurn::default();
    }
    let turn = world.turn.0;
    for (seat, player) in world.players.iter_mut() {
        let intel = &mut player.intel;
        intel.ships.retain(|id, contact| match turn - contact.seen.0 {
            0 => true,
            age => age <= SHIP_MEMORY && world.ships.get(id).is_none_or(|ship| ship.owner != seat),
        });
        intel.minefields.retain(|id, known| {
            turn - known.seen.0 <= MINEFIELD_MEMORY
                && world.minefields.get(id).is_none_or(|field| field.owner != seat)
        });
    }
}
