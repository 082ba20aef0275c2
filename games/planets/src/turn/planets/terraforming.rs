//! Science ships change the climate of the planet that they orbit.

use crate::model::World;
use crate::report::Report;
use crate::ship_list::HullFunction::{CoolsTo50, HeatsTo50, HeatsTo100};
use crate::turn::Run;

pub(in crate::turn) fn terraform(run: &Run<'_>, world: &mut World) {
    let config = run.config;
    for ship in world.ships.values() {
        let [warms, cools, bakes] =
            [HeatsTo50, CoolsTo50, HeatsTo100].map(|function| run.can(ship, function));
        let works =
            config.allow_science_missions && ship.damage < config.damage_level_for_terraform_fail;
        if !works || !(warms || cools || bakes) {
            continue;
        }
        let Some(planet) = run.orbited(&mut world.planets, ship) else { continue };
        let rate = if run.setup.dialect.is_phost() { config.terraform_rate[ship.owner] } else { 1 };
        let (before, temperature) = (planet.temperature, &mut planet.temperature);
        if warms {
            temperature.shift((50 - temperature.get()).clamp(0, rate));
        }
        if bakes {
            temperature.shift(rate);
        } else if cools {
            temperature.shift((50 - temperature.get()).clamp(-rate, 0));
        }
        if *temperature != before {
            let report =
                Report::Terraformed { ship: ship.id, planet: planet.id, temperature: *temperature };
            world.players.tell_both(ship.owner, planet.owner, report);
        }
    }
}
