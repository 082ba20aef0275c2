//! Ships and planets see foreign ships.

use itertools::Itertools;
use orrery_ruleset::{BySeat, Seat};

use crate::model::{Contact, Level, Ship, World};
use crate::space::SpatialIndex;
use crate::turn::Run;
use crate::units::Warp;

pub(in crate::turn) fn scan(run: &Run<'_>, world: &mut World) {
    let lookouts = lookouts(run, world);
    let mut viewers = Vec::new();
    for ship in world.ships.values() {
        let is_in_orbit = run.setup.planet_at(ship.position).is_some();
        for (seat, lookouts) in
            lookouts.iter().filter(|(seat, _)| !ship.cloaked && *seat != ship.owner)
        {
            let range = if is_in_orbit { 0 } else { run.config.scan_range[seat] };
            if lookouts.any_within(ship.position, range) {
                viewers.extend(world.alliances.circle(seat, Level::Vision));
            }
        }
        viewers.extend(world.alliances.circle(ship.owner, Level::Ships));
        viewers.sort_unstable();
        for viewer in viewers.drain(..).dedup().filter(|viewer| *viewer != ship.owner) {
            let contact = sight(run, world, ship, viewer);
            world.players[viewer].intel.ships.insert(ship.id, contact);
        }
    }
}

/// The places from which each seat looks.
fn lookouts(run: &Run<'_>, world: &World) -> BySeat<SpatialIndex<()>> {
    let mut places = run.setup.seats.map(|_, _| Vec::new());
    let planets =
        world.planets.values().filter_map(|planet| Some((planet.owner?, planet.position)));
    for (owner, place) in
        planets.chain(world.ships.values().map(|ship| (ship.owner, ship.position)))
    {
        places[owner].push(((), place));
    }
    places.into_iter().map(|(_, places)| SpatialIndex::new(run.setup.space, places)).collect()
}

fn sight(run: &Run<'_>, world: &World, ship: &Ship, viewer: Seat) -> Contact {
    let warp = if ship.has_fuel() { ship.warp } else { Warp::MIN };
    let way = run.setup.space.offset(ship.position, ship.waypoint());
    Contact {
        id: ship.id,
        owner: ship.owner,
        x: ship.position.x,
        y: ship.position.y,
        hull: ship.design.hull,
        mass: ship.mass(run.list),
        warp,
        heading: way.heading().filter(|_| warp > Warp::MIN),
        name: world.alliances.name_for(run.setup, ship, viewer),
        seen: world.turn,
    }
}
