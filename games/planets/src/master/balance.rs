//! Evens out the wealth around the homeworlds, by letting planets trade places.
//!
//! A trade changes no roll, so the universe as a whole keeps the odds of the formulas. Only when
//! the rest of the map has nothing that fits is a planet rolled again.

use itertools::Itertools;
use orrery_ruleset::{BySeat, Dice, Rolls};

use super::fairness::Wealth;
use super::{Plan, UniversePlanet, roll};

/// With every seat this near the goal, none is 15% from the mean.
const SLACK: f64 = 0.06;
/// A search can end in a rut, as when one planet brings all the tax and too many minerals. So it
/// goes in rounds, each of which starts afresh.
const ROUNDS: usize = 40;
const ROUNDS_OF_TRADES: usize = 8;
const STEPS_PER_ROUND: usize = 800;

pub(super) fn even_out(
    plan: &Plan,
    planets: &mut [UniversePlanet],
    surroundings: &BySeat<Vec<usize>>,
    dice: &Dice,
) {
    let mut claims = vec![0; planets.len()];
    surroundings.values().flatten().for_each(|&planet| claims[planet] += 1);
    let may_move = |planet: usize, claimed_by| {
        claims[planet] == claimed_by
            && planets[planet].homeworld.is_none()
            && !plan.has_given_wealth(planet)
    };
    let elsewhere = (0..planets.len()).filter(|&planet| may_move(planet, 0)).collect_vec();
    let mut regions = surroundings.map(|_, around| Region {
        wealth: around.iter().map(|&planet| Wealth::of(&planets[planet])).sum(),
        movable: around.iter().copied().filter(|&planet| may_move(planet, 1)).collect(),
    });
    let median = |figure: fn(Wealth) -> i64| {
        let figures = regions.values().map(|region| figure(region.wealth)).sorted().collect_vec();
        figures[(figures.len() - 1) / 2]
    };
    let goal =
        Wealth { minerals: median(|it| it.minerals), native_tax: median(|it| it.native_tax) };

    for (seat, region) in regions.iter_mut().filter(|(_, region)| !region.movable.is_empty()) {
        region.approach(goal, planets, &elsewhere, plan, &mut dice.rolls_for(seat.0.into()));
    }
}

/// The surroundings of one homeworld.
struct Region {
    wealth: Wealth,
    movable: Vec<usize>,
}

impl Region {
    fn approach(
        &mut self,
        goal: Wealth,
        planets: &mut [UniversePlanet],
        elsewhere: &[usize],
        plan: &Plan,
        rolls: &mut Rolls,
    ) {
        for (round, step) in (0..ROUNDS).cartesian_product(0..STEPS_PER_ROUND) {
            if miss(self.wealth, goal) == 0.0 {
                return;
            }
            let ours = self.movable[step % self.movable.len()];
            let theirs = rolls.pick(elsewhere).copied().filter(|_| round < ROUNDS_OF_TRADES);
            let offer =
                theirs.map_or_else(|| roll::planet(plan.levels, rolls), |it| planets[it].clone());
            let after = self.wealth - Wealth::of(&planets[ours]) + Wealth::of(&offer);
            let starts_afresh = round > 0 && step < self.movable.len();
            if starts_afresh || miss(after, goal) < miss(self.wealth, goal) {
                self.wealth = after;
                match theirs {
                    Some(theirs) => planets.swap(ours, theirs),
                    None => planets[ours] = offer,
                }
            }
        }
    }
}

/// How far `wealth` lies outside the slack around `goal`; 0 if inside.
fn miss(wealth: Wealth, goal: Wealth) -> f64 {
    let beyond = |figure: i64, goal: i64| {
        ((figure - goal).abs() as f64 / goal.max(1) as f64 - SLACK).max(0.0)
    };
    beyond(wealth.minerals, goal.minerals) + beyond(wealth.native_tax, goal.native_tax)
}
