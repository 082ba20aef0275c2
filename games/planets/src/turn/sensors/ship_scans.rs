//! Ships and planets see foreign ships.

use std::collections::BTreeSet;

use itertools::Itertools;
use orrery_ruleset::{BySeat, Seat};

use crate::model::{Contact, Level, Ship, World};
use crate::space::{Point, SpatialIndex};
use crate::turn::Run;
use crate::units::Warp;

/// The places from which one seat looks.
struct Lookouts {
    places: Vec<Point>,
    index: SpatialIndex<()>,
}

pub(in crate::turn) fn scan(run: &Run<'_>, world: &mut World) {
    let lookouts = lookouts(run, world);
    for ship in world.ships.values() {
        let is_in_orbit = run.setup.planet_at(ship.position).is_some();
        let spots = |(seat, lookouts): &(Seat, &Lookouts)| match is_in_orbit {
            _ if ship.cloaked || *seat == ship.owner => false,
            true => lookouts.places.binary_search(&ship.position).is_ok(),
            false => lookouts.index.any_within(ship.position, run.config.scan_range[*seat]),
        };
        let told = lookouts
            .iter()
            .filter(spots)
            .flat_map(|(seat, _)| world.alliances.circle(seat, Level::Vision));
        let viewers = told.chain(world.alliances.circle(ship.owner, Level::Ships));
        for viewer in viewers.filter(|viewer| *viewer != ship.owner).collect::<BTreeSet<_>>() {
            let contact = sight(run, world, ship, viewer);
            world.players[viewer].intel.ships.insert(ship.id, contact);
        }
    }
}

fn lookouts(run: &Run<'_>, world: &World) -> BySeat<Lookouts> {
    let mut places = run.setup.seats.map(|_, _| Vec::new());
    let planets =
        world.planets.values().filter_map(|planet| Some((planet.owner?, planet.position)));
    for (owner, place) in
        planets.chain(world.ships.values().map(|ship| (ship.owner, ship.position)))
    {
        places[owner].push(place);
    }
    places.map(|_, places| {
        let places = places.iter().copied().sorted_unstable().dedup().collect_vec();
        Lookouts {
            index: SpatialIndex::new(run.setup.space, places.iter().map(|at| ((), *at))),
            places,
        }
    })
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
