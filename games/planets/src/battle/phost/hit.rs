//! What a hit does to a unit in PHost's battle.

use crate::arithmetic::round;
use crate::battle::replay::Event;
use crate::battle::unit::{Powers, Unit};
use crate::config::Config;
use crate::race::Race;

/// A unit's shield, damage and crew, exactly: in parts of which [`Armour::one`] make a point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Condition {
    shield: i64,
    damage: i64,
    crew: i64,
}

/// What one hit does if nothing stands in its way, in the parts of its victim's [`Condition`].
#[derive(Clone, Copy)]
pub(super) enum Effect {
    Blast { shield: i64, hull: i64, crew: i64 },
    DeathRay { crew: i64 },
}

/// The effects of a unit's recent beam shots, by their charge in percent. Working one out takes
/// three divisions, and most shots have one of a few charges.
#[derive(Default)]
pub(super) struct BeamEffects([Option<(i64, Effect)>; 16]);

impl BeamEffects {
    #[inline(always)]
    pub(super) fn recall(&mut self, percent: i64, work_out: impl FnOnce() -> Effect) -> Effect {
        match &mut self.0[percent as usize % 16] {
            Some((known, effect)) if *known == percent => *effect,
            place => place.insert((percent, work_out())).1,
        }
    }
}

/// How a unit takes hits.
pub(super) struct Armour {
    /// The unit's mass plus 1.
    bulk: i64,
    alternative: bool,
    shield_scaling: i64,
    hull_scaling: i64,
    crew_scaling: i64,
    /// The exact damage at which the battle is lost.
    breaking_point: i64,
    planet: bool,
}

impl Armour {
    const MOST_POINTS_PER_HIT: i64 = 10_000;

    pub(super) fn new(unit: &Unit, config: &Config) -> Self {
        let bulk = unit.mass + 1;
        Self {
            bulk,
            alternative: config.allow_alternative_combat,
            shield_scaling: config.shield_damage_scaling[unit.seat],
            hull_scaling: config.hull_damage_scaling[unit.seat],
            crew_scaling: config.crew_kill_scaling[unit.seat],
            breaking_point: bulk * if unit.race == Race::Lizard { 14_950 } else { 9_950 },
            planet: unit.planet,
        }
    }

    /// The parts in a point. Every effect is a whole percentage of a multiple of `1 / bulk`.
    fn one(&self) -> i64 {
        100 * self.bulk
    }

    pub(super) fn condition_of(&self, unit: &Unit) -> Condition {
        let one = self.one();
        Condition { shield: unit.shield * one, damage: unit.damage * one, crew: unit.crew * one }
    }

    /// Shield, damage and crew in whole points, with the damage at most 100.
    pub(super) fn rounded(&self, condition: Condition) -> [i64; 3] {
        let points = |parts| round(parts, self.one());
        [points(condition.shield), points(condition.damage).min(100), points(condition.crew)]
    }

    pub(super) fn event(&self, condition: Condition) -> Event {
        let [shield, damage, crew] = self.rounded(condition);
        Event::Condition { shield, damage, crew }
    }

    /// The effect of a hit with `powers`, by a weapon whose listed powers are `listed`.
    pub(super) fn effect(&self, listed: Powers, powers: Powers) -> Effect {
        let one = self.one();
        let (kill, damage) = (powers.kill.max(1), powers.damage.max(1));
        let (shield, hull, crew, least_crew);
        if self.alternative {
            let parts = |power: i64, scaling: i64| 100 * power * scaling;
            shield = parts(damage, self.shield_scaling).min(Self::MOST_POINTS_PER_HIT * one);
            hull = parts(damage, self.hull_scaling).min(Self::MOST_POINTS_PER_HIT * one);
            (crew, least_crew) = (parts(kill, self.crew_scaling), 0);
        } else {
            let points = |power: i64, scaling: i64| round(power * scaling, self.bulk);
            let harm = |power, scaling| (points(power, scaling) + 1).min(Self::MOST_POINTS_PER_HIT);
            let on_shield = harm(damage, self.shield_scaling);
            (shield, hull) = (on_shield * one, harm(on_shield, self.hull_scaling) * one);
            (crew, least_crew) = (points(kill, self.crew_scaling) * one, one);
        }
        if listed.is_death_ray() {
            Effect::DeathRay { crew: crew.max(least_crew) }
        } else {
            Effect::Blast { shield, hull, crew }
        }
    }

    /// Applies a hit, and says whether it decides the battle.
    #[inline]
    pub(super) fn take(&self, condition: &mut Condition, effect: Effect) -> bool {
        match effect {
            Effect::DeathRay { crew } => self.kill_crew(condition, crew),
            Effect::Blast { shield, hull, crew } => {
                let percent = condition.pass_shield(shield);
                if percent == 0 {
                    return false;
                }
                condition.damage += hull / 100 * percent;
                condition.damage >= self.breaking_point
                    || self.kill_crew(condition, crew / 100 * percent)
            }
        }
    }

    /// Says whether the last of the crew died.
    fn kill_crew(&self, condition: &mut Condition, killed: i64) -> bool {
        if self.planet {
            return false;
        }
        condition.crew -= killed;
        let all_dead = 2 * condition.crew < self.one();
        if all_dead {
            condition.crew = 0;
        }
        all_dead
    }
}

impl Condition {
    /// Lets the shield take `blow`, and gives the percentage of the hit that gets through.
    fn pass_shield(&mut self, blow: i64) -> i64 {
        if self.shield == 0 {
            return 100;
        }
        let excess = blow - self.shield;
        self.shield = (-excess).max(0);
        if excess > 0 { 100 * excess / blow } else { 0 }
    }
}
