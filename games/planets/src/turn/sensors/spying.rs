//! The Birds' spies change a planet's friendly code, and report all about it.

use itertools::Itertools;

use super::{Finds, share};
use crate::model::{Mission, Scan, World};
use crate::report::{CloakLoss, Report};
use crate::turn::{Run, fate, fleets_with};

pub(in crate::turn) fn change_codes(run: &Run<'_>, world: &mut World) {
    if !run.config.allow_deluxe_super_spy {
        return;
    }
    for mut fleet in
        fleets_with(&mut world.ships, |ship| ship.is_on(Mission::SuperSpy)).into_values()
    {
        let Some(planet) = run.orbited(&mut world.planets, fleet[0]) else { continue };
        let Some(owner) = planet.owner else { continue };
        let spies =
            fleet.iter().filter(|ship| ship.is_on(Mission::SuperSpy) && ship.owner != owner);
        let spies = spies
            .map(|ship| (ship.owner, ship.code))
            .sorted_by_key(|(seat, _)| *seat)
            .collect_vec();
        for ring in spies.chunk_by(|one, other| one.0 == other.0) {
            let (spy, code) = ring[0];
            let mut rolls = run.dice.fork_number(spy.0.into()).rolls_for(planet.id.into());
            if !rolls.chance(20 * ring.len() as i64) {
                continue;
            }
            planet.code = code;
            world.players.tell_both(
                spy,
                owner,
                Report::CodeChanged { planet: planet.id, spy, code },
            );
            if planet.structures.defense >= 30 && (code.is_minefield_master() || rolls.chance(20)) {
                planet.structures.defense -= 10;
                world.players.tell(owner, Report::IonPulse { planet: planet.id });
                for ship in &mut fleet {
                    fate::uncloak(run.setup, ship, &mut world.players, CloakLoss::IonPulse);
                }
            }
        }
    }
}

pub(in crate::turn) fn report(run: &Run<'_>, world: &mut World) {
    let mut finds = Finds::new();
    for ship in world.ships.values().filter(|ship| ship.mission.is_spying() && ship.has_fuel()) {
        if let Some(planet) =
            run.orbited(&mut world.planets, ship).filter(|planet| !planet.is_owned_by(ship.owner))
        {
            finds.insert((ship.owner, planet.id));
            if run.mishap(ship.id, run.config.spy_detection_chance) {
                let race = run.setup.race(ship.owner);
                world.players.tell(planet.owner, Report::SpyNoticed { planet: planet.id, race });
            }
        }
    }
    share(world, Scan::SuperSpy, &finds);
}
