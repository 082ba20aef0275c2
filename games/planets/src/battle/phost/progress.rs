//! The check that ends a PHost battle in which nothing changes any more.

use super::hit::Condition;
use super::terms::Terms;
use crate::battle::sides::{Side, Sides};

/// Ticks between checks while the units are still closing in.
const APPROACH_INTERVAL: i64 = 100;
const LEAST_INTERVAL: i64 = 5000;

/// What must change, on either side, for the battle to go on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Strength {
    pub(super) condition: Condition,
    pub(super) torpedoes: i64,
    pub(super) fighters: i64,
}

pub(super) struct Progress {
    due: i64,
    noted: Option<Sides<Strength>>,
}

impl Progress {
    /// For a battle whose first `ticks` have passed in closing in.
    pub(super) fn after_approach(ticks: i64) -> Self {
        let checks_passed = (ticks - 1).max(0) / APPROACH_INTERVAL;
        Self { due: (checks_passed + 1) * APPROACH_INTERVAL, noted: None }
    }

    pub(super) fn is_due(&self, tick: i64) -> bool {
        tick >= self.due
    }

    /// Makes the check that is due, and says whether it ends the battle.
    pub(super) fn has_stalled(
        &mut self,
        terms: &Terms,
        distance: i64,
        strengths: Sides<Strength>,
    ) -> bool {
        if distance > terms.standoff {
            self.due += APPROACH_INTERVAL;
            return false;
        }
        let round_trip = |side: Side| {
            let fighters = &terms.sides[side].fighters;
            fighters.launch_interval + 100 + 2 * terms.standoff / fighters.speed
        };
        let carriers = Side::BOTH.into_iter().filter(|&side| strengths[side].fighters > 0);
        self.due += carriers.map(round_trip).fold(LEAST_INTERVAL, i64::max);
        self.noted.replace(strengths) == Some(strengths)
    }
}
