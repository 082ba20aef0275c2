//! The check that ends a PHost battle in which nothing changes any more.

use super::hit::Condition;
use super::terms::Terms;
use crate::battle::lanes::Mask;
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
    /// When the next check of any lane is due.
    due: i64,
    /// By lane, from the first check at close quarters on.
    notes: Vec<Note>,
}

#[derive(Clone, Copy, Default)]
struct Note {
    due: i64,
    strengths: Option<Sides<Strength>>,
}

impl Progress {
    /// For a battle whose first `ticks` have passed in closing in.
    pub(super) fn after_approach(ticks: i64) -> Self {
        let checks_passed = (ticks - 1).max(0) / APPROACH_INTERVAL;
        Self { due: (checks_passed + 1) * APPROACH_INTERVAL, notes: Vec::new() }
    }

    #[inline]
    pub(super) fn is_due(&self, tick: i64) -> bool {
        tick >= self.due
    }

    /// Makes the checks that are due among `lanes`, and gives the lanes whose battle they end.
    pub(super) fn stalled<M: Mask>(
        &mut self,
        terms: &Terms,
        distance: i64,
        lanes: M,
        strengths: impl Fn(usize) -> Sides<Strength>,
    ) -> M {
        let mut stalled = M::NONE;
        if distance > terms.standoff {
            self.due += APPROACH_INTERVAL;
            return stalled;
        }
        self.notes.resize(M::ALL.each().len(), Note::default());
        let now = std::mem::replace(&mut self.due, i64::MAX);
        for lane in lanes.each() {
            let note = &mut self.notes[lane];
            if note.due <= now {
                let strengths = strengths(lane);
                note.due = now + interval(terms, &strengths);
                if note.strengths.replace(strengths) == Some(strengths) {
                    stalled |= M::only(lane);
                }
            }
            self.due = self.due.min(note.due);
        }
        stalled
    }
}

/// The ticks between checks at close quarters, in which any fighter can make a round trip.
fn interval(terms: &Terms, strengths: &Sides<Strength>) -> i64 {
    let round_trip = |side: Side| {
        let fighters = &terms.sides[side].fighters;
        fighters.launch_interval + 100 + 2 * terms.standoff / fighters.speed
    };
    let carriers = Side::BOTH.into_iter().filter(|&side| strengths[side].fighters > 0);
    carriers.map(round_trip).fold(LEAST_INTERVAL, i64::max)
}
