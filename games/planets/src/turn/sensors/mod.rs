//! The phases in which seats learn of what is not theirs.

pub(super) mod exploration;
pub(super) mod ship_scans;
pub(super) mod spying;
pub(super) mod sweeps;

use std::collections::BTreeSet;

use orrery_ruleset::Seat;

use crate::ids::PlanetId;
use crate::model::{Level, Scan, World};
use crate::report::Report;

/// The planets that each seat has found by one kind of scan.
type Finds = BTreeSet<(Seat, PlanetId)>;

/// Tells the finders, and those who share their vision, what `scan` shows of each planet.
fn share(world: &mut World, scan: Scan, finds: &Finds) {
    let viewers = |&(seat, planet)| {
        world.alliances.circle(seat, Level::Vision).map(move |viewer| (viewer, planet))
    };
    for (viewer, id) in finds.iter().flat_map(viewers).collect::<Finds>() {
        let (planet, player) = (&world.planets[&id], &mut world.players[viewer]);
        if !planet.is_owned_by(viewer) {
            player.intel.planet(id).learn(scan, planet, world.turn);
            player.reports.push(Report::PlanetScanned { planet: id, scan });
        }
    }
}
