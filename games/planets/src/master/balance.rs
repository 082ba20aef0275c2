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
const TRADES: usize = 3000;
const FRESH_ROLLS: usize = 20_000;
/// After so many fresh rolls that did not help, one is taken anyway to get out of the rut.
const PATIENCE: usize = 1000;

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
        let rolls = &mut dice.rolls_for(seat.0.into());
        region.trade(goal, planets, &elsewhere, rolls);
        region.roll_again(goal, planets, plan, rolls);
    }
}

/// The surroundings of one homeworld.
struct Region {
    wealth: Wealth,
    movable: Vec<usize>,
}

impl Region {
    fn trade(
        &mut self,
        goal: Wealth,
        planets: &mut [UniversePlanet],
        elsewhere: &[usize],
        rolls: &mut Rolls,
    ) {
        for _ in 0..TRADES.min(4 * self.movable.len() * elsewhere.len()) {
            if miss(self.wealth, goal) == 0.0 {
                return;
            }
            let ours = self.movable[rolls.index(self.movable.len())];
            let theirs = elsewhere[rolls.index(elsewhere.len())];
            let after = self.wealth - Wealth::of(&planets[ours]) + Wealth::of(&planets[theirs]);
            if miss(after, goal) < miss(self.wealth, goal) {
                planets.swap(ours, theirs);
                self.wealth = after;
            }
        }
    }

    fn roll_again(
        &mut self,
        goal: Wealth,
        planets: &mut [UniversePlanet],
        plan: &Plan,
        rolls: &mut Rolls,
    ) {
        let mut last_change = 0;
        for attempt in 0..FRESH_ROLLS {
            if miss(self.wealth, goal) == 0.0 {
                return;
            }
            let ours = self.movable[rolls.index(self.movable.len())];
            let fresh = roll::planet(plan.levels, rolls);
            let after = self.wealth - Wealth::of(&planets[ours]) + Wealth::of(&fresh);
            let is_stuck = attempt - last_change > PATIENCE && attempt + 2 * PATIENCE < FRESH_ROLLS;
            if is_stuck || miss(after, goal) < miss(self.wealth, goal) {
                (planets[ours], self.wealth, last_change) = (fresh, after, attempt);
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
