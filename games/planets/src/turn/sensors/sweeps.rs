//! Ships look at planets from afar: by sensors, by bioscanner and by dark sense.

use orrery_ruleset::Seat;

use super::{Finds, share};
use crate::model::{Level, Mission, Planet, Scan, Ship, Structures, World};
use crate::race::{NativeRace, Race};
use crate::ship_list::HullFunction;
use crate::space::SpatialIndex;
use crate::turn::Run;
use crate::units::LightYears;

pub(in crate::turn) fn sweep(run: &Run<'_>, world: &mut World) {
    let sweepers: Vec<_> =
        world.ships.values().filter(|ship| ship.is_on(Mission::SensorSweep)).collect();
    let (colonies, life) = (find_colonies(run, world, &sweepers), find_life(run, world, &sweepers));
    share(world, Scan::SensorSweep, &colonies);
    share(world, Scan::Bioscan, &life);
    fool_bioscans(run, world, &life);
}

fn find_colonies(run: &Run<'_>, world: &World, sweepers: &[&Ship]) -> Finds {
    let config = run.config;
    let (camouflage, least_mines, least_factories) = if run.setup.dialect.is_phost() {
        (
            config.defense_for_undetectable,
            config.mines_for_detectable,
            config.factories_for_detectable,
        )
    } else {
        (15, 21, 16)
    };
    let exposed = world.planets.values().filter_map(|planet| {
        let Structures { mines, factories, defense } = planet.structures;
        let shows = defense < camouflage && (mines >= least_mines || factories >= least_factories);
        shows.then_some(((planet.id, planet.owner?, defense), planet.position))
    });
    let exposed = SpatialIndex::new(run.setup.space, exposed);

    let mut finds = Finds::new();
    for ship in sweepers {
        for (id, owner, defense) in exposed.within(ship.position, config.sensor_range[ship.owner]) {
            let pierces = || {
                run.dice.fork_number(id.into()).rolls_for(ship.id.into()).below(camouflage)
                    >= defense
            };
            if owner != ship.owner && !finds.contains(&(ship.owner, id)) && pierces() {
                finds.insert((ship.owner, id));
            }
        }
    }
    finds
}

fn find_life(run: &Run<'_>, world: &World, sweepers: &[&Ship]) -> Finds {
    let (config, mut finds) = (run.config, Finds::new());
    for ship in sweepers.iter().filter(|_| config.allow_bioscanners) {
        let odds = match run.hull(ship) {
            hull if hull.has(HullFunction::FullBioscan) => 100,
            hull if hull.has(HullFunction::Bioscan) => 20,
            _ => continue,
        };
        let mut rolls = run.rolls(ship.id);
        for planet in others_within(run, world, ship, config.sensor_range[ship.owner]) {
            // Rolled first, so that one planet's defenses shift no other's luck.
            if rolls.chance(odds) && planet.structures.defense < config.defense_to_block_bioscan {
                finds.insert((ship.owner, planet.id));
            }
        }
    }
    finds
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
