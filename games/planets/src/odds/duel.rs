//! The exact odds of two units: their battle, fought in every way that luck can set it up.

use std::ops::RangeInclusive;
use std::sync::Mutex;

use orrery_ruleset::Faults;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Verdict;
use super::contender::Contender;
use super::field::Field;
use super::spread::{Histogram, Spread};
use crate::battle::{Fate, Matchup, Outcome, Remains, Side, Sides, Unit, Work};
use crate::model::Combatant;
use crate::setup::Setup;
use crate::turn::combat::units::{self, Wear};
use crate::view::View;

/// The most work for the seeds of one match-up: a few seconds.
const MAX_WORK: Work = 4_000_000_000;
/// The seeds that a thread takes at a time. Fixed, so that the cores do not decide what is refused.
const PORTION: u16 = 2048;

/// Two units that fight once, whatever their orders.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Duel {
    pub left: Contender,
    pub right: Contender,
}

/// Counts of equally likely cases. A unit is lost if it is destroyed or captured.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct DuelOdds {
    pub cases: i64,
    /// Only the right unit is lost.
    pub left_wins: i64,
    /// Only the left unit is lost.
    pub right_wins: i64,
    /// Both are lost.
    pub both_destroyed: i64,
    /// Neither is lost.
    pub stalemates: i64,
    pub left: UnitOdds,
    pub right: UnitOdds,
}

/// What is left of a unit, over all cases.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct UnitOdds {
    /// As it enters the battle, with all that was assumed.
    pub unit: Unit,
    pub survived: i64,
    pub captured: i64,
    pub destroyed: i64,
    pub damage: Spread,
    pub torpedoes: Spread,
    pub fighters: Spread,
}

impl Duel {
    pub fn odds(&self, setup: &Setup, view: &View) -> Result<DuelOdds, Faults> {
        let mut field = Field::new(setup, view);
        let left = field.enter(Side::Left, &self.left, "/left");
        let right = field.enter(Side::Right, &self.right, "/right");
        let world = field.into_world()?;
        let ids = left.zip(right).map(|(left, right)| Sides { left, right });
        let ids = ids.expect("a unit without faults has entered");

        // Either unit may come to stand on the battle's left, but never a planet.
        let is_ship = ids.map(|id| matches!(id, Combatant::Ship(_)));
        let on_the_left: &[Side] = match (is_ship.left, is_ship.right) {
            (true, true) if setup.dialect.is_phost() => &Side::BOTH,
            (true, _) => &[Side::Left],
            (false, _) => &[Side::Right],
        };
        let fresh = Sides::<Wear>::default();
        let facing = |first| units::facing(setup, &world, ids.starting_with(first), fresh);
        let mut tally = Tally::new(facing(on_the_left[0]).starting_with(on_the_left[0]));
        for &first in on_the_left {
            for (units, weight) in units::line_ups(setup, facing(first)) {
                let (matchup, seeds) = (Matchup::new(setup, &units), units::seeds(setup));
                tally.fight(&matchup, seeds, first, weight)?;
            }
        }
        Ok(tally.odds())
    }
}

/// The battles of two units so far.
pub(crate) struct Tally {
    verdicts: [i64; 4],
    units: Sides<UnitTally>,
}

struct UnitTally {
    unit: Unit,
    fates: [i64; 3],
    damage: Histogram,
    torpedoes: Histogram,
    fighters: Histogram,
}

impl Tally {
    pub(crate) fn new(units: Sides<Unit>) -> Self {
        Self { verdicts: [0; 4], units: units.map(|unit| UnitTally::new(*unit)) }
    }

    /// Counts each of `seeds` as `weight` cases. The unit `first` is the match-up's left one.
    pub(crate) fn fight(
        &mut self,
        matchup: &Matchup,
        seeds: RangeInclusive<u16>,
        first: Side,
        weight: i64,
    ) -> Result<(), Faults> {
        let (tally, share) = (Mutex::new(self), MAX_WORK / seeds.len() as Work);
        let starts = Vec::from_iter(seeds.clone().step_by(PORTION.into()));
        let fought = starts.into_par_iter().try_for_each(|start| {
            let portion = start..=start.saturating_add(PORTION - 1).min(*seeds.end());
            let outcomes = matchup.fight_all(portion, share)?;
            let mut tally = tally.lock().expect("no other portion has panicked");
            outcomes.iter().for_each(|outcome| tally.add(outcome, first, weight));
            Some(())
        });
        fought.ok_or_else(|| Faults::one("", "this battle is too long to fight for every seed"))
    }

    fn add(&mut self, outcome: &Outcome, first: Side, weight: i64) {
        let remains = outcome.units.starting_with(first);
        let verdict = Verdict::of(remains.map(|unit| unit.fate == Fate::Survived));
        self.verdicts[verdict as usize] += weight;
        for side in Side::BOTH {
            self.units[side].add(&remains[side], weight);
        }
    }

    /// The odds, once at least one seed has been fought.
    pub(crate) fn odds(&self) -> DuelOdds {
        let [left_wins, right_wins, both_destroyed, stalemates] = self.verdicts;
        let Sides { left, right } = self.units.map(UnitTally::odds);
        let cases = self.verdicts.iter().sum();
        DuelOdds { cases, left_wins, right_wins, both_destroyed, stalemates, left, right }
    }
}

impl UnitTally {
    fn new(unit: Unit) -> Self {
        let (damage, torpedoes, fighters) = Default::default();
        Self { unit, fates: [0; 3], damage, torpedoes, fighters }
    }

    fn add(&mut self, remains: &Remains, weight: i64) {
        self.fates[remains.fate as usize] += weight;
        self.damage.add(remains.damage, weight);
        self.torpedoes.add(remains.torpedoes, weight);
        self.fighters.add(remains.fighters, weight);
    }

    fn odds(&self) -> UnitOdds {
        let [survived, captured, destroyed] = self.fates;
        let [damage, torpedoes, fighters] = [&self.damage, &self.torpedoes, &self.fighters]
            .map(|histogram| histogram.spread().expect("a seed has been fought"));
        UnitOdds { unit: self.unit, survived, captured, destroyed, damage, torpedoes, fighters }
    }
}
