//! Deadlines on chosen weekdays, at a local time.

use std::collections::BTreeSet;

use anyhow::Context;
use jiff::civil::{self, Date, Time};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, ToSpan};
use orrery_ruleset::{Faults, Pointer, Turn};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::schedule::{MAX_DAYS, MAX_WAIT, check_stages, yes};

const MAX_SKIPPED_DATES: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Calendar {
    /// A name from the IANA time zone database.
    #[schema(example = "Europe/Berlin")]
    time_zone: String,
    /// A time that the clocks skip comes as much later as they jump. One that they repeat comes
    /// only the first time.
    #[schema(value_type = String, example = "20:00")]
    time: Time,
    /// Every day by default.
    #[serde(default = "every_day")]
    weekdays: BTreeSet<Weekday>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stages: Vec<CalendarStage>,
    /// Local dates without a deadline.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    #[schema(value_type = Vec<String>, example = json!(["2030-12-24"]))]
    skip: BTreeSet<Date>,
    /// Run a turn as soon as every player is ready.
    #[serde(default = "yes")]
    #[schema(default = true)]
    pub(super) run_when_ready: bool,
    /// How long that early run waits, so that a player can take it back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) take_back_seconds: Option<u32>,
}

/// Other weekdays from some turn on.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct CalendarStage {
    from_turn: Turn,
    weekdays: BTreeSet<Weekday>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Weekday {
    #[serde(alias = "mon", alias = "Mon", alias = "Monday")]
    Monday,
    #[serde(alias = "tue", alias = "Tue", alias = "Tuesday")]
    Tuesday,
    #[serde(alias = "wed", alias = "Wed", alias = "Wednesday")]
    Wednesday,
    #[serde(alias = "thu", alias = "Thu", alias = "Thursday")]
    Thursday,
    #[serde(alias = "fri", alias = "Fri", alias = "Friday")]
    Friday,
    #[serde(alias = "sat", alias = "Sat", alias = "Saturday")]
    Saturday,
    #[serde(alias = "sun", alias = "Sun", alias = "Sunday")]
    Sunday,
}

impl Weekday {
    const ALL: [Self; 7] = [
        Self::Monday,
        Self::Tuesday,
        Self::Wednesday,
        Self::Thursday,
        Self::Friday,
        Self::Saturday,
        Self::Sunday,
    ];

    fn of(day: civil::Weekday) -> Self {
        Self::ALL[day.to_monday_zero_offset() as usize]
    }
}

fn every_day() -> BTreeSet<Weekday> {
    Weekday::ALL.into()
}

impl Calendar {
    pub(super) fn check(&self, at: Pointer<'_>, faults: &mut Faults) {
        if !TimeZone::get(&self.time_zone).is_ok_and(|zone| !zone.is_unknown()) {
            faults.add(at.key("time_zone"), "must name a time zone, such as Europe/Berlin");
        }
        if self.skip.len() > MAX_SKIPPED_DATES {
            return faults
                .add(at.key("skip"), format_args!("may list at most {MAX_SKIPPED_DATES} dates"));
        }
        self.check_weekdays(&self.weekdays, at, faults);
        let from_turn = |stage: &CalendarStage| stage.from_turn;
        check_stages(&self.stages, from_turn, at, faults, |stage, at, faults| {
            self.check_weekdays(&stage.weekdays, at, faults);
        });
    }

    fn check_weekdays(&self, weekdays: &BTreeSet<Weekday>, at: Pointer<'_>, faults: &mut Faults) {
        let ends_soon = |&skipped: &Date| {
            let next = self.next_date(weekdays, skipped);
            next.is_some_and(|next| skipped.duration_until(next) <= MAX_WAIT)
        };
        if weekdays.is_empty() {
            faults.add(at.key("weekdays"), "must name at least one day");
        } else if !self.skip.iter().all(ends_soon) {
            faults.add(
                at.key("weekdays"),
                format_args!("with the skipped dates, there is no deadline for {MAX_DAYS} days"),
            );
        }
    }

    /// The shortest usual time between two deadlines.
    pub(super) fn period(&self, turn: Turn) -> SignedDuration {
        let days = self.weekdays_of(turn).iter().map(|&day| day as i64);
        let next_week = days.clone().take(1).map(|first| first + 7);
        let gaps = days.clone().zip(days.skip(1).chain(next_week)).map(|(day, next)| next - day);
        SignedDuration::from_hours(24 * gaps.min().unwrap_or(7))
    }

    /// The first deadline that is not before `earliest`. It steps through local dates, so each has
    /// one deadline whatever the clocks do.
    pub(super) fn first_from(&self, turn: Turn, earliest: Timestamp) -> anyhow::Result<Timestamp> {
        let zone = TimeZone::get(&self.time_zone)?;
        // A jump of the clocks may carry yesterday's deadline past midnight.
        let mut from = zone.to_datetime(earliest).date().yesterday()?;
        loop {
            let date = self.next_date(self.weekdays_of(turn), from).context("no date is left")?;
            let deadline = zone.to_timestamp(date.to_datetime(self.time))?;
            if deadline >= earliest {
                return Ok(deadline);
            }
            from = date.tomorrow()?;
        }
    }

    fn weekdays_of(&self, turn: Turn) -> &BTreeSet<Weekday> {
        let stage = self.stages.iter().rfind(|stage| stage.from_turn <= turn);
        stage.map_or(&self.weekdays, |stage| &stage.weekdays)
    }

    /// The first date with a deadline, counting `from` itself.
    fn next_date(&self, weekdays: &BTreeSet<Weekday>, from: Date) -> Option<Date> {
        from.series(1.day()).find(|date| {
            weekdays.contains(&Weekday::of(date.weekday())) && !self.skip.contains(date)
        })
    }
}
