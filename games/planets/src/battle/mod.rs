//! The battle of two units, exact to the last draw, with no knowledge of the world.
//!
//! A [`Matchup`] holds all that the seed cannot change, and plays any number of seeds.

mod host;
mod lanes;
mod phost;
mod replay;
mod sides;
mod slots;
#[cfg(test)]
mod tests;
mod unit;
mod wing;

use std::ops::RangeInclusive;

use fearless_simd::Level;

use self::lanes::NARROW_LANES;
use self::replay::{Camera, Nobody, Observer};
pub use self::replay::{Event, Frame, Replay, SideEvent};
pub use self::sides::{Side, Sides};
pub(crate) use self::unit::{Armed, Powers};
pub use self::unit::{Fate, Outcome, Recording, Remains, Unit};
use crate::dialect::Dialect;
use crate::setup::Setup;

/// A measure of a battle's cost that is the same on every machine: one weapon or fighter, in one
/// tick.
pub(crate) type Work = i64;

/// The most that one battle may take. Two heavy carriers take about 30,000.
pub(crate) const MAX_WORK: Work = 10_000_000;
const WORK_OF_A_BARE_TICK: Work = 10;
/// The work of a tick in all narrow lanes, as a multiple of that in a single lane.
const WORK_IN_STEP: Work = 16;

/// Two units that are ready to fight.
pub(crate) struct Matchup {
    terms: Terms,
    work_per_tick: Work,
}

enum Terms {
    Phost(Box<phost::Terms>),
    Host(Box<host::Terms>),
}

/// The most beams, and the most launchers, that a unit can have.
pub(crate) fn max_weapons(dialect: Dialect) -> i64 {
    if dialect.is_phost() { 20 } else { host::MAX_WEAPONS as i64 }
}

impl Matchup {
    pub(crate) fn new(setup: &Setup, units: &Sides<Unit>) -> Self {
        Self::of_armed(setup, &units.map(|unit| Armed::new(*unit, &setup.ship_list)))
    }

    pub(crate) fn of_armed(setup: &Setup, armed: &Sides<Armed>) -> Self {
        let terms = match setup.dialect {
            Dialect::Phost => Terms::Phost(phost::Terms::new(armed, &setup.config).into()),
            dialect => Terms::Host(host::Terms::new(armed, &setup.ship_list, dialect).into()),
        };
        let work = |side| {
            let unit = &armed[side].unit;
            let (bays, slots) = match &terms {
                Terms::Phost(terms) => (unit.bays, terms.fighter_slots(side)),
                Terms::Host(_) => (0, host::FIGHTER_SLOTS),
            };
            unit.beams + unit.launchers + bays + unit.fighters.min(slots as i64)
        };
        Self { work_per_tick: WORK_OF_A_BARE_TICK + work(Side::Left) + work(Side::Right), terms }
    }

    /// The outcome, unless the battle would take more than `allowance` or [`MAX_WORK`].
    pub(crate) fn fight(&self, seed: u16, allowance: Work) -> Option<Outcome> {
        self.play(seed, allowance, &mut Nobody)
    }

    /// The work that a battle with this outcome took.
    pub(crate) fn work_of(&self, outcome: &Outcome) -> Work {
        outcome.ticks * self.work_per_tick
    }

    /// The outcomes of `seeds`, in no set order. Gives up as soon as the seeds so far have plainly
    /// taken more than a `share` each.
    pub(crate) fn fight_all(
        &self,
        seeds: RangeInclusive<u16>,
        share: Work,
    ) -> Option<Vec<Outcome>> {
        let (mut all, mut credit) = (Vec::with_capacity(seeds.len()), MAX_WORK);
        if let Terms::Phost(terms) = &self.terms
            && terms.fit_narrow_lanes()
        {
            for first in seeds.clone().step_by(NARROW_LANES) {
                let batch = first..=first.saturating_add(NARROW_LANES as u16 - 1).min(*seeds.end());
                credit += share * batch.len() as Work;
                let most_ticks = self.most_ticks(credit / WORK_IN_STEP);
                let outcomes = phost::play_in_step(terms, batch, most_ticks, Level::new())?;
                credit -= WORK_IN_STEP * self.work_of(outcomes.last()?);
                all.extend(outcomes);
            }
        } else {
            for seed in seeds {
                let outcome = self.fight(seed, credit + share)?;
                credit += share - self.work_of(&outcome);
                all.push(outcome);
            }
        }
        Some(all)
    }

    fn most_ticks(&self, allowance: Work) -> i64 {
        allowance.min(MAX_WORK).div_euclid(self.work_per_tick)
    }

    fn play(&self, seed: u16, allowance: Work, observer: &mut impl Observer) -> Option<Outcome> {
        let most_ticks = self.most_ticks(allowance);
        match &self.terms {
            Terms::Phost(terms) => phost::play(terms, seed, most_ticks, observer),
            Terms::Host(terms) => host::play(terms, seed, most_ticks, observer),
        }
    }
}

impl Recording {
    /// The battle tick by tick. Every battle that a turn has fought has a replay.
    pub(crate) fn replay(&self, setup: &Setup) -> Option<Replay> {
        let mut camera = Camera::default();
        let outcome = Matchup::new(setup, &self.units).play(self.seed, MAX_WORK, &mut camera)?;
        Some(camera.into_replay(*self, outcome))
    }
}
