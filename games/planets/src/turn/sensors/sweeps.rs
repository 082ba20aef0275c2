//! Ships look at planets from afar: by sensors, by bioscanner and by dark sense.

use orrery_ruleset::Seat;

use super::{Finds, share};
use crate::model::{Level, Mission, Planet, Scan, Ship, World};
use crate::race::{NativeRace, Race};
use crate::ship_list::HullFunction;
use crate::turn::Run;
use crate::units::LightYears;

pub(in crate::turn) fn sweep(run: &Run<'_>, world: &mut World) {
    let config = run.config;
    let (mut colonies, mut life) = (Finds::new(), Finds::new());
    let (camouflage, least_mines, least_factories) = if run.setup.dialect.is_phost() {
        (
            config.defense_for_undetectable,
            config.mines_for_detectable,
            config.factories_for_detectable,
        )
    } else {
        (15, 21, 16)
    };
    for ship in world.ships.values().filter(|ship| ship.is_on(Mission::SensorSweep)) {
        let mut rolls = run.rolls(ship.id);
        let bioscan_odds = match run.hull(ship) {
            _ if !config.allow_bioscanners => 0,
            hull if hull.has(HullFunction::FullBioscan) => 100,
            hull if hull.has(HullFunction::Bioscan) => 20,
            _ => 0,
        };
        for planet in others_within(run, world, ship, config.sensor_range[ship.owner]) {
            // Both are rolled for every planet, so that one planet's state shifts no other's luck.
            let (piercing, senses_life) =
                (rolls.below(camouflage.max(1)), rolls.chance(bioscan_odds));
            let built = planet.structures;
            let is_busy = built.mines >= least_mines || built.factories >= least_factories;
            if planet.owner.is_some() && is_busy && camouflage > 0 && piercing >= built.defense {
                colonies.insert((ship.owner, planet.id));
            }
            if senses_life && built.defense < config.defense_to_block_bioscan {
                life.insert((ship.owner, planet.id));
            }
        }
    }
    share(world, Scan::SensorSweep, &colonies);
    share(world, Scan::Bioscan, &life);
    fool_bioscans(run, world, &life);
}

/// The Empire's natives look Amorphous to all but Rebels, and those whom a Rebel tells.
fn fool_bioscans(run: &Run<'_>, world: &mut World, finds: &Finds) {
    let is = |seat: Seat, race| run.setup.race(seat) == race;
    let (mut fooled, mut wise) = (Finds::new(), Finds::new());
    for &(seat, id) in finds {
        let planet = &world.planets[&id];
        if planet.natives.exist() && planet.owner.is_some_and(|owner| is(owner, Race::Empire)) {
            let viewers = world.alliances.circle(seat, Level::Vision).map(|viewer| (viewer, id));
            if is(seat, Race::Rebel) { &mut wise } else { &mut fooled }.extend(viewers);
        }
    }
    for (viewer, id) in fooled.difference(&wise) {
        if let Some(known) = world.players[*viewer].intel.planets.get_mut(id) {
            (known.native_race, known.native_government) = (Some(NativeRace::Amorphous), None);
        }
    }
}

pub(in crate::turn) fn dark_sense(run: &Run<'_>, world: &mut World) {
    let mut finds = Finds::new();
    for ship in world.ships.values().filter(|ship| ship.is_on(Mission::DarkSense)) {
        let near = others_within(run, world, ship, run.config.dark_sense_range[ship.owner]);
        let sensed = near.filter(|planet| {
            planet.owner.is_some_and(|owner| run.setup.race(owner) != Race::Rebel)
        });
        finds.extend(sensed.map(|planet| (ship.owner, planet.id)));
    }
    share(world, Scan::DarkSense, &finds);
}

/// The planets in range that are not the ship's owner's.
fn others_within<'w>(
    run: &Run<'_>,
    world: &'w World,
    ship: &'w Ship,
    range: LightYears,
) -> impl Iterator<Item = &'w Planet> + use<'w> {
    let near = run.setup.planet_index().within(ship.position, range);
    near.into_iter().map(|id| &world.planets[&id]).filter(|planet| !planet.is_owned_by(ship.owner))
}
