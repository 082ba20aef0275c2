//! What lies on a planet, by the formulas of VGA Planets 4's Master.
//!
//! Tables of four are in the order neutronium, duranium, tritanium, molybdenum.

use std::array;

use orrery_ruleset::Rolls;

use super::{Deposit, Level, UniversePlanet};
use crate::ids::PlanetId;

/// The spread of each density, and its least value.
const DENSITY: [(f64, f64); 4] = [(80.0, 20.0), (90.0, 10.0), (80.0, 10.0), (60.0, 5.0)];
/// The part that grows with the level, and the part that does not.
const ORE: [(f64, f64); 4] = [(100.0, 100.0), (80.0, 80.0), (50.0, 50.0), (20.0, 20.0)];
const METAL: [(f64, f64); 4] = [(10.0, 100.0), (80.0, 100.0), (50.0, 50.0), (20.0, 50.0)];
/// The spread of an ordinary core, one in how many is rich, and the spread of a rich one.
const CORE: [(f64, f64, f64); 4] = [
    (300.0, 20.0, 30_000.0),
    (250.0, 22.0, 25_000.0),
    (250.0, 25.0, 17_000.0),
    (150.0, 28.0, 10_000.0),
];

#[derive(Clone, Copy, Debug)]
pub(super) struct Levels {
    pub minerals: Level,
    pub natives: Level,
    pub contraband: Level,
    pub cargo: Level,
}

/// The contents of a planet that has no id, name or place yet.
pub(super) fn planet(levels: Levels, rolls: &mut Rolls) -> UniversePlanet {
    let star_type = rolls.between(1, 21);
    let star_heat = (star_type as f64 * 5.0 + rolls.fraction() * 20.0 - 10.0).clamp(0.0, 100.0);
    let climate = (star_heat + rolls.fraction() * 6.0 - 1.5).clamp(0.0, 100.0);
    let delta =
        if rolls.chance(95) { rolls.fraction() * 6.5 - 3.0 } else { rolls.fraction() * 15.0 + 3.0 };
    let food = 150.0 * rolls.fraction() + 50.0;
    let has_supplies = rolls.chance(30) && levels.cargo.number() > 1.0;
    UniversePlanet {
        id: PlanetId(0),
        name: String::new(),
        x: 0,
        y: 0,
        homeworld: None,
        star_type,
        star_heat: stored(star_heat),
        climate: stored(climate),
        hd: stored(500.0 * rolls.fraction() + 50.0),
        inertia: stored(100.0 * rolls.fraction()),
        delta: stored(delta),
        food: stored(food),
        med: stored(food * rolls.fraction()),
        supplies: if has_supplies { stored(100.0 * rolls.fraction()) } else { 0 },
        natives: array::from_fn(|_| stored(natives(levels.natives.number(), rolls))),
        government: rolls.between(1, 9),
        contraband: array::from_fn(|_| stored(contraband(levels.contraband.number(), rolls))),
        density: DENSITY.map(|(spread, least)| stored(rolls.fraction() * spread + least)).into(),
        ore: surface(ORE, levels.cargo.number(), rolls),
        metal: surface(METAL, levels.cargo.number(), rolls),
        core: core(levels.minerals.number(), rolls),
    }
}

/// The nearest whole number, with an exact half going down.
pub(super) fn stored(value: f64) -> i64 {
    (value - 0.5).ceil() as i64
}

fn natives(level: f64, rolls: &mut Rolls) -> f64 {
    if !rolls.chance(8) {
        0.0
    } else if 10.0 * rolls.fraction() < level {
        100_000.0 * level * rolls.fraction()
    } else if rolls.chance(20) {
        10_000.0 * rolls.fraction()
    } else {
        0.0
    }
}

fn contraband(level: f64, rolls: &mut Rolls) -> f64 {
    if 35.0 * rolls.fraction() >= 1.0 + level {
        0.0
    } else if rolls.chance(18) {
        500.0 + 500.0 * rolls.fraction()
    } else {
        10.0 * level * rolls.fraction()
    }
}

fn surface(table: [(f64, f64); 4], level: f64, rolls: &mut Rolls) -> Deposit {
    let scale = 2.0 * level * level;
    let roll = |(scaled, fixed): (f64, f64)| {
        stored(rolls.fraction() * scaled * scale + rolls.fraction() * fixed)
    };
    table.map(roll).into()
}

fn core(level: f64, rolls: &mut Rolls) -> Deposit {
    let roll = |(ordinary, one_in, rich): (f64, f64, f64)| {
        stored(if rolls.fraction() * one_in < 1.0 {
            5000.0 + rolls.fraction() * rich * level
        } else {
            rolls.fraction() * ordinary * (level * level + 2.0)
        })
    };
    CORE.map(roll).into()
}

#[cfg(test)]
mod tests {
    use super::stored;

    #[test]
    fn an_exact_half_rounds_down() {
        assert_eq!([1.5, 1.51, -1.5, -1.49, 0.5, 0.0].map(stored), [1, 2, -2, -1, 0, 0]);
    }
}
