//! Places the wormholes, which nobody sees until a ship finds them.

use orrery_ruleset::{BySeat, Dice, Rolls};

use super::fairness::REACH;
use super::layout::{CLEARANCE, Layout};
use super::{Plan, UniverseWormhole};
use crate::space::Point;

pub(super) const MOST_WORMHOLES: u32 = 100;
/// An exit is the furthest from its entry of so many places, so that the trip is worth making.
const EXITS_TO_CHOOSE_FROM: usize = 3;

pub(super) fn dig(
    plan: &Plan,
    layout: &Layout,
    homes: &BySeat<usize>,
    dice: &Dice,
) -> Vec<UniverseWormhole> {
    let is_open_space = |point: Point| {
        let is_far =
            |&home| plan.space.distance_squared(layout.position(home), point) > REACH * REACH;
        homes.values().all(is_far) && layout.grid.within(point, CLEARANCE).next().is_none()
    };
    let end = |rolls: &mut Rolls| loop {
        let point = layout.galaxy.anywhere(rolls);
        if is_open_space(point) {
            break point;
        }
    };
    let wormhole = |number: u32| {
        let rolls = &mut dice.rolls_for(number.into());
        let entry = end(rolls);
        let exits = [(); EXITS_TO_CHOOSE_FROM].map(|()| end(rolls)).into_iter();
        let exit = exits.max_by_key(|&exit| plan.space.distance_squared(entry, exit));
        UniverseWormhole {
            entry,
            exit: exit.expect("there are exits to choose from"),
            mass: rolls.between(1000, 20_000),
            instability: rolls.between(0, 30),
            two_way: rolls.chance(75),
        }
    };
    (0..plan.wormholes).map(wormhole).collect()
}
