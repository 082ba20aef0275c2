//! Who tows whom.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::config::Who;
use crate::dialect::Dialect;
use crate::flight::{Drive, JUMP_LENGTH, planned_jump};
use crate::ids::ShipId;
use crate::model::{Level, Mission, Ship, World};
use crate::report::{Failure, Report, Task};
use crate::space::Point;
use crate::turn::{Run, listed};
use crate::units::{Kilotons, Warp};

#[derive(Clone, Copy)]
struct Attempt<'w> {
    tower: &'w Ship,
    target: &'w Ship,
}

/// Marks each towee with its tower, and gives each tower's towee.
pub(super) fn resolve(run: &Run<'_>, world: &mut World) -> BTreeMap<ShipId, ShipId> {
    let attempts: Vec<Attempt<'_>> =
        world.ships.values().filter_map(|ship| attempt(run, world, ship)).collect();
    let tried: BTreeMap<ShipId, ShipId> = attempts.iter().map(Attempt::ids).collect();
    let holds = |attempt: &Attempt<'_>| {
        let is_mutual = tried.get(&attempt.target.id) == Some(&attempt.tower.id);
        if is_mutual && run.setup.dialect == Dialect::Thost {
            return attempt.tower.warp > attempt.target.warp;
        }
        !breaks_away(run, world, *attempt)
    };
    let mut held: Vec<Attempt<'_>> = attempts.into_iter().filter(holds).collect();
    held.sort_by_key(|attempt| attempt.tower.position);
    let pairs: BTreeMap<ShipId, ShipId> = held
        .chunk_by_mut(|one, other| one.tower.position == other.tower.position)
        .flat_map(|at_one_place| settle_conflicts(run, at_one_place))
        .collect();

    for (tower, towee) in &pairs {
        listed(&mut world.ships, *towee).this_turn.tower = Some(*tower);
    }
    let towers = world.ships.values_mut().filter(|ship| ship.mission == Mission::Tow);
    for ship in towers.filter(|ship| !pairs.contains_key(&ship.id)) {
        let reason = match tried.get(&ship.id) {
            Some(_) => Failure::BrokeAway,
            None if ship.has_fuel() => Failure::NoTarget,
            None => Failure::NoFuel,
        };
        world
            .players
            .tell(ship.owner, Report::ShipFailed { ship: ship.id, task: Task::Tow, reason });
        if reason == Failure::BrokeAway && run.setup.dialect == Dialect::Thost {
            ship.warp = Warp::MIN;
            ship.arguments.target.take_if(|target| ship.this_turn.tower == Some(*target));
        }
    }
    pairs
}

impl Attempt<'_> {
    fn ids(&self) -> (ShipId, ShipId) {
        (self.tower.id, self.target.id)
    }
}

fn attempt<'w>(run: &Run<'_>, world: &'w World, tower: &'w Ship) -> Option<Attempt<'w>> {
    let target = world.ships.get(&tower.target_of(Mission::Tow)?)?;
    let is_possible = tower.has_fuel()
        && run.config.can_tow(run.hull(tower))
        && planned_jump(run.setup, tower).is_none()
        && target.id != tower.id
        && target.position == tower.position
        && (run.config.allow_tow_cloaked_ships
            || !world.alliances.is_hidden_from(target, tower.owner));
    is_possible.then_some(Attempt { tower, target })
}

fn breaks_away(run: &Run<'_>, world: &World, Attempt { tower, target }: Attempt<'_>) -> bool {
    let cooperates = match run.config.towed_ships_cooperate {
        Who::No => false,
        Who::Yes => target.owner == tower.owner,
        Who::Allies => world.alliances.trusts(target.owner, tower.owner, Level::Ships),
    };
    if cooperates && run.setup.dialect.is_phost() {
        return false;
    }
    let quarry = target.target_of(Mission::Intercept).and_then(|id| world.ships.get(&id));
    let goal = quarry.map_or(target.waypoint(), |quarry| quarry.position);
    if uses_strength(run) {
        return strength(run, target, goal, 0) > pull(run, Attempt { tower, target });
    }
    let (tower_hull, target_hull) = (run.hull(tower), run.hull(target));
    let is_fast_enough = match run.setup.dialect {
        Dialect::Thost => target.warp > tower.warp,
        Dialect::Nu => target_hull.range(target.warp) >= tower_hull.range(tower.warp),
        Dialect::Phost => {
            target.warp.get() * target_hull.speed_factor()
                >= tower.warp.get() * tower_hull.speed_factor()
        }
    };
    is_fast_enough
        && target.fuel() >= 25
        && (target_hull.engines >= 2 || tower_hull.engines == 1)
        && run.setup.space.distance_squared(target.position, goal) > target.warp.get().pow(4)
}

fn uses_strength(run: &Run<'_>) -> bool {
    run.setup.dialect.is_phost() && run.config.allow_alternative_towing
}

fn pull(run: &Run<'_>, Attempt { tower, target }: Attempt<'_>) -> i64 {
    strength(run, tower, tower.waypoint(), target.mass(run.list))
}

fn strength(run: &Run<'_>, ship: &Ship, goal: Point, towed_mass: Kilotons) -> i64 {
    if !ship.has_fuel() {
        return 0;
    }
    let drive = Drive::new(run.setup, ship, ship.warp, towed_mass);
    let travel = match planned_jump(run.setup, ship) {
        Some(_) => JUMP_LENGTH,
        None => drive.leg(run.setup.space.distance(ship.position, goal), ship.fuel()).travel as i64,
    };
    let hull = run.hull(ship);
    let thrust = run.list[ship.design.engine].tech.get().pow(2)
        * hull.engines
        * hull.speed_factor()
        * ship.warp.get();
    thrust * run.config.tow_strength_engine_scale[ship.owner]
        + travel * run.config.tow_strength_distance_scale[ship.owner]
}

/// The pairs at one place. A ship is in one at most, and PHost prefers towers that nobody tries
/// to tow.
fn settle_conflicts(run: &Run<'_>, attempts: &mut [Attempt<'_>]) -> BTreeMap<ShipId, ShipId> {
    if uses_strength(run) {
        attempts.sort_by_cached_key(|attempt| Reverse(pull(run, *attempt)));
    }
    let mut left: Vec<(ShipId, ShipId)> = attempts.iter().map(Attempt::ids).collect();
    let mut pairs = BTreeMap::new();
    while let Some(first) = left.first() {
        let targets: BTreeSet<ShipId> = left.iter().map(|(_, target)| *target).collect();
        let unopposed =
            left.iter().find(|(tower, _)| run.setup.dialect.is_phost() && !targets.contains(tower));
        let (tower, towee) = *unopposed.unwrap_or(first);
        pairs.insert(tower, towee);
        left.retain(|(one, other)| ![one, other].iter().any(|id| [tower, towee].contains(id)));
    }
    pairs
}
