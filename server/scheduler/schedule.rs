//! When a game's turns end.

use std::ops::RangeInclusive;

use jiff::{SignedDuration, Timestamp};
use orrery_ruleset::{Faults, Pointer, Turn};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::calendar::Calendar;

pub(super) const MAX_DAYS: u32 = 366;
/// How far ahead anything may be planned.
pub(crate) const MAX_WAIT: SignedDuration = SignedDuration::from_hours(24 * MAX_DAYS as i64);
const DAY_SECONDS: u32 = 24 * 60 * 60;
const INTERVAL_SECONDS: RangeInclusive<u32> = 1..=MAX_DAYS * DAY_SECONDS;
const TAKE_BACK_SECONDS: RangeInclusive<u32> = 0..=3600;
const USUAL_TAKE_BACK: SignedDuration = SignedDuration::from_secs(3);
const MAX_STAGES: usize = 20;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Schedule {
    /// Turns have no deadline: the host runs them.
    Manual {
        /// Also run a turn as soon as every player is ready.
        #[serde(default)]
        run_when_ready: bool,
        /// How long that early run waits, so that a player can take it back.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        take_back_seconds: Option<u32>,
    },
    /// Deadlines come at a fixed pace, counted from the start of the game.
    Interval {
        #[schema(minimum = 1, maximum = 31_622_400)]
        seconds: u32,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        stages: Vec<IntervalStage>,
        /// Run a turn as soon as every player is ready.
        #[serde(default = "yes")]
        #[schema(default = true)]
        run_when_ready: bool,
        /// How long that early run waits, so that a player can take it back.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        take_back_seconds: Option<u32>,
    },
    /// Deadlines come on chosen weekdays, at a local time.
    Calendar(Calendar),
}

/// Another pace from some turn on.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct IntervalStage {
    from_turn: Turn,
    #[schema(minimum = 1, maximum = 31_622_400)]
    seconds: u32,
}

pub(super) fn yes() -> bool {
    true
}

impl Schedule {
    pub(crate) fn check(&self, at: Pointer<'_>, faults: &mut Faults) {
        let check_seconds = |seconds, at: Pointer<'_>, faults: &mut Faults| {
            faults.within(at.key("seconds"), seconds, INTERVAL_SECONDS);
        };
        match self {
            Self::Manual { .. } => {}
            Self::Interval { seconds, stages, .. } => {
                check_seconds(*seconds, at, faults);
                let from_turn = |stage: &IntervalStage| stage.from_turn;
                check_stages(stages, from_turn, at, faults, |stage, at, faults| {
                    check_seconds(stage.seconds, at, faults);
                });
            }
            Self::Calendar(calendar) => calendar.check(at, faults),
        }
        if let (_, Some(seconds)) = self.early_run() {
            faults.within(at.key("take_back_seconds"), seconds, TAKE_BACK_SECONDS);
        }
    }

    fn early_run(&self) -> (bool, Option<u32>) {
        let (Self::Manual { run_when_ready, take_back_seconds }
        | Self::Interval { run_when_ready, take_back_seconds, .. }
        | Self::Calendar(Calendar { run_when_ready, take_back_seconds, .. })) = *self;
        (run_when_ready, take_back_seconds)
    }

    pub(crate) fn runs_when_ready(&self) -> bool {
        self.early_run().0
    }

    /// How long after the last player is ready the turn runs.
    pub(super) fn take_back_delay(&self, turn: Turn) -> SignedDuration {
        match (self.early_run().1, self.period(turn)) {
            (Some(seconds), _) => SignedDuration::from_secs(seconds.into()),
            (None, Some(period)) => USUAL_TAKE_BACK.min(period / 20),
            (None, None) => USUAL_TAKE_BACK,
        }
    }

    /// The usual time that the players have for a turn. A manual schedule has none.
    pub(crate) fn period(&self, turn: Turn) -> Option<SignedDuration> {
        match self {
            Self::Manual { .. } => None,
            Self::Interval { seconds, stages, .. } => {
                let stage = stages.iter().rfind(|stage| stage.from_turn <= turn);
                let seconds = stage.map_or(*seconds, |stage| stage.seconds);
                Some(SignedDuration::from_secs(seconds.into()))
            }
            Self::Calendar(calendar) => Some(calendar.period(turn)),
        }
    }

    /// Whether a change to `new` could run turns while the players sleep, as this would not. The host
    /// can run a manual turn at any time.
    pub(super) fn is_rushed_by(&self, new: &Self) -> bool {
        let shortest = |schedule: &Self| match schedule {
            Self::Manual { .. } => 0,
            Self::Interval { seconds, stages, .. } => {
                stages.iter().map(|stage| stage.seconds).fold(*seconds, u32::min).min(DAY_SECONDS)
            }
            Self::Calendar(_) => DAY_SECONDS,
        };
        shortest(new) < shortest(self)
    }

    /// The deadline of a turn that opens `now`. `last` is where the schedule had put the one before.
    ///
    /// Deadlines keep their beat. A turn that ran early leaves a whole period, and less than two,
    /// for the next. One that ran late leaves at least half, so missed deadlines are never caught
    /// up.
    pub(super) fn deadline(
        &self,
        turn: Turn,
        last: Option<Timestamp>,
        now: Timestamp,
    ) -> anyhow::Result<Option<Timestamp>> {
        let Some(period) = self.period(turn) else { return Ok(None) };
        let was_due = last.is_some_and(|last| last <= now);
        let earliest = now.checked_add(if was_due { period / 2 } else { period })?;
        if let Self::Calendar(calendar) = self {
            return calendar.first_from(turn, earliest).map(Some);
        }
        let beat = last.unwrap_or(now);
        let to_beat = earliest.duration_until(beat).as_nanos().rem_euclid(period.as_nanos());
        Ok(Some(earliest.checked_add(SignedDuration::from_nanos_i128(to_beat))?))
    }
}

/// Checks the order of the stages of the schedule `at` some place, and then each by `check`.
pub(super) fn check_stages<Stage>(
    stages: &[Stage],
    from_turn: impl Fn(&Stage) -> Turn,
    at: Pointer<'_>,
    faults: &mut Faults,
    check: impl Fn(&Stage, Pointer<'_>, &mut Faults),
) {
    let list = at.key("stages");
    if stages.len() > MAX_STAGES {
        return faults.add(list, format_args!("may list at most {MAX_STAGES} stages"));
    }
    let mut before = Turn::FIRST;
    for (index, stage) in stages.iter().enumerate() {
        let at = list.index(index);
        if from_turn(stage) <= before {
            faults.add(at.key("from_turn"), format_args!("must be later than turn {before}"));
        }
        before = from_turn(stage);
        check(stage, at, faults);
    }
}

#[cfg(test)]
mod tests {
    use orrery_ruleset::Secret;
    use serde_json::{Value, json};

    use super::*;

    fn schedule(json: Value) -> Schedule {
        serde_json::from_value(json).unwrap()
    }

    fn next(period: u32, last: Option<i64>, now: i64) -> i64 {
        let at = |second| Timestamp::from_second(second).unwrap();
        let schedule = schedule(json!({"kind": "interval", "seconds": period}));
        schedule.deadline(Turn(2), last.map(at), at(now)).unwrap().unwrap().as_second()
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

    #[test]
    fn a_daily_game_has_one_deadline_on_each_date_of_a_year_at_any_time_in_any_zone() {
        // Their clocks change at midnight, by half an hour, and the other way round.
        for zone in ["Europe/Berlin", "America/Havana", "Australia/Lord_Howe", "Europe/Dublin"] {
            for time in ["00:00", "00:30", "01:30", "02:00", "02:30", "20:00"] {
                let daily = schedule(json!({"kind": "calendar", "time_zone": zone, "time": time}));
                let after = |last: &Timestamp| daily.deadline(Turn(2), Some(*last), *last).unwrap();
                let start = "2030-01-01T00:00:00Z".parse().unwrap();

                let deadlines = std::iter::successors(after(&start), after).take(366);

                let dates = Vec::from_iter(deadlines.map(|at| at.in_tz(zone).unwrap().date()));
                let is_daily = dates.windows(2).all(|two| two[0].tomorrow().unwrap() == two[1]);
                assert!(is_daily && dates.len() == 366, "{zone} at {time}");
            }
        }
    }

    #[test]
    fn the_delay_to_take_back_is_short_and_shrinks_with_a_short_interval() {
        let delay = |seconds: u32| {
            let schedule = schedule(json!({"kind": "interval", "seconds": seconds}));
            schedule.take_back_delay(Turn::FIRST).as_millis()
        };

        assert_eq!([1, 20, 86_400].map(delay), [50, 1000, 3000]);
    }
}
