//! Planets pull in the ships that stop close to them.

use super::voyage::{Arrival, Voyage};
use crate::dialect::Dialect;
use crate::model::World;
use crate::setup::Site;
use crate::space::Point;
use crate::turn::Run;

const HOST_RANGE: i64 = 3;

pub(super) fn pull(run: &Run<'_>, world: &mut World, voyage: &Voyage) {
    let is_liable = match (voyage.arrival, run.setup.dialect) {
        (Arrival::Gently, _) => false,
        (Arrival::ByJump { .. }, Dialect::Phost) => run.config.allow_hyperjump_grav_wells,
        (Arrival::ByJump { is_exact }, Dialect::Thost) => !is_exact,
        _ => true,
    };
    let Some(ship) = world.ships.get_mut(&voyage.ship) else { return };
    let from = ship.position;
    if !run.config.allow_gravity_wells || !is_liable || run.setup.planet_at(from).is_some() {
        return;
    }
    let Some(to) = destination(run, from, voyage.arrival) else { return };
    ship.position = to;
    if !voyage.reached_waypoint
        && ship.waypoints.first().is_some_and(|at| is_in_well(run, to, *at, Arrival::AtSpeed))
    {
        ship.waypoints.remove(0);
    }
    // A wormhole may have parted the two.
    if let Some(towee) =
        voyage.towee.and_then(|id| world.ships.get_mut(&id)).filter(|ship| ship.position == from)
    {
        towee.position = to;
    }
}

/// PHost takes the planet with the highest id. In Host each planet in turn may take the ship on.
fn destination(run: &Run<'_>, from: Point, arrival: Arrival) -> Option<Point> {
    let is_phost = run.setup.dialect.is_phost();
    // Far enough for the corners of a square well.
    let range = if is_phost { 3 * run.config.gravity_well_range / 2 + 1 } else { HOST_RANGE };
    let wells_at = |point: Point| {
        let near = run
            .setup
            .planet_index()
            .within(point, range)
            .into_iter()
            .filter_map(|id| run.setup.site(id));
        near.filter(move |site| is_in_well(run, site.position(), point, arrival))
    };
    if is_phost {
        return wells_at(from).next_back().map(Site::position);
    }
    let passed_on = |last: &&Site| wells_at(last.position()).find(|site| site.id > last.id);
    std::iter::successors(wells_at(from).next(), passed_on).last().map(Site::position)
}

fn is_in_well(run: &Run<'_>, planet: Point, point: Point, arrival: Arrival) -> bool {
    let (offset, range) = (run.setup.space.offset(planet, point), run.config.gravity_well_range);
    match (run.setup.dialect, arrival) {
        (Dialect::Phost, _) if run.config.round_gravity_wells => {
            offset.length_squared() <= range * range
        }
        (Dialect::Phost, _) => offset.longer_axis() <= range,
        (Dialect::Nu, Arrival::ByJump { .. }) => offset.length_squared() < HOST_RANGE * HOST_RANGE,
        _ => offset.length_squared() <= HOST_RANGE * HOST_RANGE,
    }
}
