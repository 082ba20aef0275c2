//! Interceptors head for where their quarries are now.

use std::collections::BTreeMap;

use super::voyage::Traffic;
use crate::ids::ShipId;
use crate::model::{Mission, Ship, World};
use crate::report::{Failure, Report, Task};
use crate::space::{Point, Space};
use crate::turn::listed;

/// Host goes by id. PHost lets each ship wait for its quarry, and has a ring of pursuers meet.
pub(super) fn pursue(traffic: &mut Traffic<'_>, world: &mut World, interceptors: &[ShipId]) {
    let setup = traffic.run.setup;
    let chase = |id: &ShipId| Some((*id, quarry(world, &world.ships[id]).ok()?.id));
    let mut waiting: BTreeMap<ShipId, ShipId> =
        interceptors.iter().filter(|_| setup.dialect.is_phost()).filter_map(chase).collect();
    let at_once: Vec<ShipId> =
        interceptors.iter().copied().filter(|id| !waiting.contains_key(id)).collect();
    at_once.into_iter().for_each(|id| follow(traffic, world, id));

    while let Some((first, mut next)) = waiting.pop_first() {
        let mut chain = vec![first];
        while let Some(quarry) = waiting.remove(&next) {
            chain.push(std::mem::replace(&mut next, quarry));
        }
        if let Some(ring_start) = chain.iter().position(|id| *id == next) {
            let ring = chain.split_off(ring_start);
            let places: Vec<Point> = ring.iter().map(|id| world.ships[id].position).collect();
            let goal = meeting_point(&setup.space, &places);
            ring.into_iter().for_each(|id| head_for(traffic, world, id, goal));
        }
        chain.into_iter().rev().for_each(|id| follow(traffic, world, id));
    }
}

fn quarry<'w>(world: &'w World, ship: &Ship) -> Result<&'w Ship, Failure> {
    if !ship.has_fuel() {
        return Err(Failure::NoFuel);
    }
    let quarry = ship.target_of(Mission::Intercept).and_then(|id| world.ships.get(&id));
    let is_found = |quarry: &&Ship| {
        quarry.id != ship.id && !world.alliances.is_hidden_from(quarry, ship.owner)
    };
    quarry.filter(is_found).ok_or(Failure::NoTarget)
}

fn follow(traffic: &mut Traffic<'_>, world: &mut World, id: ShipId) {
    match quarry(world, &world.ships[&id]).map(|quarry| quarry.position) {
        Ok(goal) => head_for(traffic, world, id, goal),
        Err(reason) => {
            let ship = listed(&mut world.ships, id);
            ship.waypoints.clear();
            world
                .players
                .tell(ship.owner, Report::ShipFailed { ship: id, task: Task::Intercept, reason });
        }
    }
}

fn head_for(traffic: &mut Traffic<'_>, world: &mut World, id: ShipId, goal: Point) {
    listed(&mut world.ships, id).waypoints = vec![goal];
    traffic.fly(world, id, None);
}

/// The mean of the places. On a wrapped map there are several, and the closest wins.
fn meeting_point(space: &Space, places: &[Point]) -> Point {
    let count = places.len() as i64;
    let [sum_x, sum_y] = places.iter().fold([0, 0], |[x, y], place| [x + place.x, y + place.y]);
    let means = (0..if space.wraps { count } else { 1 }).map(|laps| {
        let (x, y) = (sum_x + laps * space.map.width(), sum_y + laps * space.map.height());
        let mean = space.place(Point::new(x / count, y / count));
        let offsets = places.iter().map(|place| space.offset(*place, mean));
        (mean, offsets.fold([0, 0], |[x, y], way| [x + way.dx * way.dx, y + way.dy * way.dy]))
    });
    let means: Vec<(Point, [i64; 2])> = means.collect();
    let best = |axis: usize| {
        means.iter().min_by_key(|(_, spread)| spread[axis]).expect("a ring has ships").0
    };
    Point::new(best(0).x, best(1).y)
}
