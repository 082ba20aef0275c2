//! Ships move: towing, flying, jumping, intercepting, and then through wormholes and into wells.

mod intercepts;
mod mine_hits;
mod tows;
mod voyage;
mod wells;
mod wormhole_travel;

use self::voyage::Traffic;
use super::Run;
use crate::arithmetic::round_up;
use crate::flight::{planned_jump, top_warp};
use crate::goods::{Good, Goods};
use crate::model::{Mission, Ship, World};
use crate::ship_list::HullFunction;

pub(crate) fn move_ships(run: &Run<'_>, world: &mut World) {
    for ship in world.ships.values_mut() {
        ship.warp = ship.warp.min(top_warp(run.setup, ship));
    }
    let towees = tows::resolve(run, world);

    let mut traffic = Traffic::new(run, world);
    let mut interceptors = Vec::new();
    let is_bound = |ship: &Ship| {
        !ship.waypoints.is_empty() || matches!(ship.mission, Mission::Tow | Mission::Intercept)
    };
    for id in world.ship_ids(|ship| ship.this_turn.tower.is_none() && is_bound(ship)) {
        let ship = &world.ships[&id];
        match planned_jump(run.setup, ship) {
            Some(jump) => traffic.jump(world, id, jump),
            None if ship.mission == Mission::Intercept => interceptors.push(id),
            None => traffic.fly(world, id, towees.get(&id).copied()),
        }
    }
    intercepts::pursue(&mut traffic, world, &interceptors);

    wormhole_travel::pass(run, world);
    for voyage in &traffic.voyages {
        if run.setup.dialect.is_phost() {
            wells::pull(run, world, voyage);
        }
        if let Some(ship) = world.ships.get_mut(&voyage.ship)
            && run.hull(ship).has(HullFunction::Ramscoop)
        {
            let scooped = (run.config.ram_scoop_fuel_per_ly as f64 * voyage.scooping) as i64;
            ship.take(Goods::only(Good::Neutronium, scooped), run.list);
        }
    }
    for ship in world.ships.values_mut() {
        let rate = run.config.fuel_usage_per_turn_for_100_kt[ship.owner];
        ship.burn(round_up(run.hull(ship).mass * rate, 100));
    }
}
