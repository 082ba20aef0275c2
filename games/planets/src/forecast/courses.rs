//! Where each ship's waypoints take it, turn by turn, and on how much fuel.

use std::collections::{BTreeMap, BTreeSet};

use orrery_ruleset::{Seat, Turn};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::foresee;
use crate::ids::ShipId;
use crate::model::{Mission, Ship, World};
use crate::report::{Report, Task};
use crate::setup::Setup;
use crate::space::Point;
use crate::turn;

/// How many turns of a course are plotted.
const HORIZON: usize = 30;
/// How far from its goal a warp well may leave a ship that has got there.
const WELL_REACH: f64 = 5.0;
/// The phases that move a ship, or fill or drain its tank.
const PHASES: [&str; 7] = [
    "cloaking",
    "gathering",
    "alchemy",
    "cloak burn",
    "movement",
    "base missions after movement",
    "tidying",
];

/// A ship's way along its waypoints, for up to 30 turns and with no further orders.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Course {
    /// One for each turn in which it moves.
    pub steps: Vec<CourseStep>,
    /// The first turn in which it is at its last waypoint, if it gets there.
    pub arrival: Option<Turn>,
    /// The first turn in which it is short of that with an empty tank.
    pub out_of_fuel: Option<Turn>,
}

/// A ship as the result of `turn` will show it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CourseStep {
    pub turn: Turn,
    pub x: i64,
    pub y: i64,
    pub fuel: i64,
    pub waypoints_left: usize,
}

impl CourseStep {
    pub fn position(&self) -> Point {
        Point::new(self.x, self.y)
    }
}

/// The courses of the seat's ships that have somewhere to go and are not taken in tow.
pub(super) fn plot(setup: &Setup, world: &World, seat: Seat) -> BTreeMap<ShipId, Course> {
    let is_bound = |ship: &&Ship| {
        let has_goal = ship.waypoints.iter().any(|waypoint| *waypoint != ship.position);
        ship.owner == seat && (has_goal || ship.mission == Mission::Intercept)
    };
    let bound = world.ships.values().filter(is_bound);
    let mut under_way: BTreeMap<_, _> = bound.map(|ship| (ship.id, ship.position)).collect();
    let mut courses: BTreeMap<_, _> = under_way.keys().map(|id| (*id, Course::default())).collect();
    if under_way.is_empty() {
        return courses;
    }
    let (start, mut world) = (&world.ships, world.clone());
    for _ in 0..HORIZON {
        keep_company_of(&mut world, &under_way);
        turn::open(&mut world);
        foresee(setup, &mut world, |phase| PHASES.contains(&phase));
        let mut stranded = BTreeSet::new();
        for report in &world.players[seat].reports {
            match report {
                Report::Towed { ship, .. } => drop(courses.remove(ship)),
                Report::RanDry { ship, .. }
                | Report::ShipFailed { ship, task: Task::Intercept, .. } => {
                    stranded.insert(*ship);
                }
                _ => {}
            }
        }
        under_way.retain(|id, from| {
            let (Some(ship), Some(course)) = (world.ships.get(id), courses.get_mut(id)) else {
                return false;
            };
            let is_stranded = stranded.contains(id) || was_stopped(setup, &start[id], ship);
            course.advance(ship, std::mem::replace(from, ship.position), is_stranded, world.turn)
        });
        if under_way.is_empty() {
            break;
        }
    }
    courses
}

/// Nu takes the waypoints of a ship whose tank is empty, wherever that is.
fn was_stopped(setup: &Setup, at_start: &Ship, ship: &Ship) -> bool {
    let is_far = |goal: &Point| setup.space.distance(*goal, ship.position) > WELL_REACH;
    !ship.has_fuel()
        && ship.mission != Mission::Intercept
        && at_start.waypoints.last().is_some_and(is_far)
}

/// Drops the ships that neither are under way nor have to do with one that is.
fn keep_company_of(world: &mut World, under_way: &BTreeMap<ShipId, Point>) {
    let movers = under_way.keys().filter_map(|id| world.ships.get(id));
    let targets: BTreeSet<_> = movers.filter_map(|ship| ship.arguments.target).collect();
    world.ships.retain(|id, ship| {
        under_way.contains_key(id) || targets.contains(id) || ship.mission == Mission::Tow
    });
}

impl Course {
    /// Notes a turn's move, and says whether there is more to come.
    fn advance(&mut self, ship: &Ship, from: Point, is_stranded: bool, turn: Turn) -> bool {
        let (Point { x, y }, waypoints_left) = (ship.position, ship.waypoints.len());
        let has_moved = ship.position != from;
        if has_moved {
            self.steps.push(CourseStep { turn, x, y, fuel: ship.fuel(), waypoints_left });
        }
        // A stranded ship may have lost its waypoints without reaching them.
        if waypoints_left == 0 && !is_stranded {
            self.arrival = Some(turn);
        } else if !ship.has_fuel() {
            self.out_of_fuel = Some(turn);
        }
        has_moved && self.arrival.or(self.out_of_fuel).is_none()
    }
}
