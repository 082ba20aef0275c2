//! The terms of a game that are the same for every ruleset.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use orrery_ruleset::{Faults, Pointer, Seat, Team};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::diplomacy::Diplomacy;
use crate::scheduler::MAX_WAIT;

/// In a quicker game, a miss is more likely a short absence than a player who has gone.
const SLOW_PERIOD: SignedDuration = SignedDuration::from_hours(1);
const USUAL_MAX_MISSES: u8 = 3;

/// They are fixed when the game is created, so that players know what they join.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = GameOptions)]
pub(crate) struct Options {
    pub(crate) visibility: Visibility,
    /// Nobody learns who holds a seat until the game is finished.
    pub(crate) anonymous: bool,
    pub(crate) diplomacy: Diplomacy,
    /// The seats of each team. They are allied for good, and win together.
    pub(crate) teams: Vec<Vec<Seat>>,
    pub(crate) start_when_full: bool,
    /// The game starts then, with bots in the empty seats, if anyone has joined.
    pub(crate) start_at: Option<Timestamp>,
    /// Asked of everyone who joins without an invitation.
    #[schema(maximum = 100)]
    pub(crate) min_reliability: u8,
    /// How many misses in a row cost a player the seat; 0 for never. By default 3, and never where
    /// the schedule is manual or shorter than an hour.
    pub(crate) max_misses: Option<u8>,
    /// How many times each seat may put a deadline off.
    pub(crate) extensions: u8,
    /// How many turns each player may leave out while on holiday.
    pub(crate) holiday_turns: u8,
    /// Whether the game counts for the players' ratings and reliability.
    pub(crate) rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Visibility {
    Public,
    /// In no list, but open to whoever has its id.
    Unlisted,
    /// Only the host, the players and those who are invited can see it or join.
    InvitationOnly,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            visibility: Visibility::Public,
            anonymous: false,
            diplomacy: Diplomacy::Full,
            teams: Vec::new(),
            start_when_full: false,
            start_at: None,
            min_reliability: 0,
            max_misses: None,
            extensions: 2,
            holiday_turns: 14,
            rated: true,
        }
    }
}

impl Options {
    pub(super) fn solo() -> Self {
        Self {
            visibility: Visibility::InvitationOnly,
            max_misses: Some(0),
            rated: false,
            ..Self::default()
        }
    }

    pub(super) fn check(&self, seats: u8, now: Timestamp, at: Pointer<'_>, faults: &mut Faults) {
        faults.within(at.key("min_reliability"), self.min_reliability, 0..=100);
        if let Some(start) = self.start_at {
            check_ahead(start, now, MAX_WAIT, at.key("start_at"), faults);
        }
        let (teams, mut named) = (at.key("teams"), BTreeSet::new());
        for (index, team) in self.teams.iter().enumerate() {
            let at = teams.index(index);
            if team.is_empty() {
                return faults.add(at, "must have a seat");
            }
            for (index, seat) in team.iter().enumerate() {
                if faults.within(at.index(index), seat.0, 1..=seats).is_none() {
                    return;
                }
                if !named.insert(seat) {
                    return faults.add(at.index(index), format_args!("names seat {seat} again"));
                }
            }
            if team.len() == usize::from(seats) {
                faults.add(at, "holds every seat, so nobody is left to play against");
            }
        }
    }

    pub(crate) fn team_of(&self, seat: Seat) -> Option<Team> {
        let mut teams = self.teams.iter().zip(1..=u8::MAX);
        teams.find(|(seats, _)| seats.contains(&seat)).map(|(_, number)| Team(number))
    }

    pub(crate) fn are_allied(&self, one: Seat, other: Seat) -> bool {
        one == other || self.teams.iter().any(|team| team.contains(&one) && team.contains(&other))
    }

    /// How many misses in a row cost a seat, where turns have this period.
    pub(crate) fn miss_limit(&self, period: Option<SignedDuration>) -> Option<u8> {
        let usual = if is_slow(period) { USUAL_MAX_MISSES } else { 0 };
        Some(self.max_misses.unwrap_or(usual)).filter(|&limit| limit > 0)
    }

    /// Whether such a turn counts towards reliability. A quick one does only if misses cost the
    /// seat, which bounds them.
    pub(crate) fn counts_attendance(&self, period: Option<SignedDuration>) -> bool {
        self.rated && (is_slow(period) || self.miss_limit(period).is_some())
    }
}

fn is_slow(period: Option<SignedDuration>) -> bool {
    period >= Some(SLOW_PERIOD)
}

/// Adds a fault unless `time` is after `now`, by no more than `most`.
pub(crate) fn check_ahead(
    time: Timestamp,
    now: Timestamp,
    most: SignedDuration,
    at: Pointer<'_>,
    faults: &mut Faults,
) {
    if time <= now {
        faults.add(at, format_args!("has passed: it is now {now:.0}"));
    } else if now.duration_until(time) > most {
        faults.add(at, format_args!("may be at most {} days ahead", most.as_hours() / 24));
    }
}
