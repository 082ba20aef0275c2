//! Seats see the planets that their ships orbit, and those of their allies.

use super::share;
use crate::model::{Level, Scan, Ship, World};
use crate::turn::Run;

pub(in crate::turn) fn explore(run: &Run<'_>, world: &mut World) {
    let orbit = |ship: &Ship| {
        let planet = run.setup.planet_at(ship.position)?;
        (ship.has_fuel() && !world.planets[&planet].is_owned_by(ship.owner))
            .then_some((ship.owner, planet))
    };
    let finds = world.ships.values().filter_map(orbit).collect();
    share(world, Scan::Exploration, &finds);
}

pub(in crate::turn) fn show_allies(_: &Run<'_>, world: &mut World) {
    for planet in world.planets.values() {
        let Some(owner) = planet.owner else { continue };
        for ally in world.alliances.circle(owner, Level::Planets).filter(|seat| *seat != owner) {
            let known = world.players[ally].intel.planet(planet.id);
            known.learn(Scan::Alliance, planet, world.turn);
        }
    }
}
