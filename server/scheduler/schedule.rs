//! When a game's turns end.

use std::ops::RangeInclusive;

use jiff::{SignedDuration, Timestamp};
use orrery_ruleset::Faults;
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use utoipa::ToSchema;

const INTERVAL_SECONDS: RangeInclusive<u32> = 1..=366 * 24 * 60 * 60;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Schedule {
    /// Turns have no deadline: the host runs them.
    Manual {
        /// Also run a turn as soon as every player is ready.
        #[serde(default)]
        run_when_ready: bool,
    },
    /// Deadlines come at a fixed pace, counted from the start of the game.
    Interval {
        #[schema(minimum = 1, maximum = 31_622_400)]
        seconds: u32,
        /// Run a turn as soon as every player is ready.
        #[serde(default = "yes")]
        #[schema(default = true)]
        run_when_ready: bool,
    },
}

fn yes() -> bool {
    true
}

impl Schedule {
    pub(crate) fn check(&self, pointer: &str, faults: &mut Faults) {
        if let Self::Interval { seconds, .. } = *self {
            faults.within(format_args!("{pointer}/seconds"), seconds, INTERVAL_SECONDS);
        }
    }

    pub(crate) fn runs_when_ready(&self) -> bool {
        let (Self::Manual { run_when_ready } | Self::Interval { run_when_ready, .. }) = *self;
        run_when_ready
    }

    /// The deadline of a turn that opens `now`, after one whose deadline was `last`.
    ///
    /// Deadlines keep their beat. A turn that ran early leaves a whole period, and less than two,
    /// for the next. One that ran late leaves at least half, so missed deadlines are never caught
    /// up.
    pub(crate) fn next_deadline(
        &self,
        last: Option<Timestamp>,
        now: Timestamp,
    ) -> anyhow::Result<Option<Timestamp>> {
        let Self::Interval { seconds, .. } = *self else { return Ok(None) };
        let period = SignedDuration::from_secs(seconds.into());
        let beat = last.unwrap_or(now);
        let earliest = beat.min(now).checked_add(period)?.max(now.checked_add(period / 2)?);
        let to_beat = earliest.duration_until(beat).as_nanos().rem_euclid(period.as_nanos());
        Ok(Some(earliest.checked_add(SignedDuration::from_nanos_i128(to_beat))?))
    }
}

impl From<Json<Self>> for Schedule {
    fn from(column: Json<Self>) -> Self {
        column.0
    }
}

#[cfg(test)]
mod tests {
    use orrery_ruleset::Secret;

    use super::*;

    fn next(period: u32, last: Option<i64>, now: i64) -> i64 {
        let at = |second| Timestamp::from_second(second).unwrap();
        let schedule = Schedule::Interval { seconds: period, run_when_ready: true };
        schedule.next_deadline(last.map(at), at(now)).unwrap().unwrap().as_second()
    }

    #[test]
    fn the_first_deadline_is_one_period_after_the_start() {
        assert_eq!(next(100, None, 1007), 1107);
    }

    #[test]
    fn the_time_that_a_turn_takes_does_not_shift_the_beat() {
        assert_eq!(next(100, Some(1000), 1003), 1100);
    }

    #[test]
    fn early_runs_do_not_push_the_deadline_ever_further() {
        let deadlines = (910..920).scan(1000, |last, now| {
            *last = next(100, Some(*last), now);
            Some(*last)
        });

        assert_eq!(Vec::from_iter(deadlines), [1100; 10]);
    }

    #[test]
    fn missed_deadlines_are_not_caught_up() {
        assert_eq!(next(100, Some(1000), 1320), 1400);
        assert_eq!(next(100, Some(1000), 1399), 1500);
    }

    #[test]
    fn a_deadline_is_on_the_beat_and_half_a_period_to_two_away() {
        let mut rolls = Secret::from_seed(1).layout_dice().rolls();
        for _ in 0..10_000 {
            let period = rolls.between(1, 1000);
            let (last, now) = (rolls.below(100_000), rolls.below(100_000));

            let deadline = next(period as u32, Some(last), now);

            assert_eq!((deadline - last) % period, 0);
            assert!((period..4 * period).contains(&(2 * (deadline - now))));
        }
    }
}
