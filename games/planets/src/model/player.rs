//! What the game keeps for each seat: its memory, its points and its news.

use std::ops::{Index, IndexMut};

use orrery_ruleset::{BySeat, Letter, Seat};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::{Battle, Intel, Offer};
use crate::report::Report;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub intel: Intel,
    pub activity: Activity,
    pub score: Score,
    /// For how many turns in a row the seat's side has held the share of planets that wins.
    pub turns_with_share: u32,
    pub memo: String,
    /// What the seat was told of everyone's scores.
    pub seen_scores: Vec<SeenScore>,
    pub reports: Vec<Report>,
    pub battles: Vec<Battle>,
    pub letters: Vec<Letter>,
    /// This turn's changes to the seat's offers of alliance, until their phase comes.
    #[serde(skip)]
    pub new_offers: Vec<(Seat, Option<Offer>)>,
}

/// The points that move a seat's orders up the build queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Activity {
    pub level: i64,
    /// This turn's points, which cannot be used before the next.
    pub earned: i64,
    pub used: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub planets: i64,
    pub starbases: i64,
    pub capital_ships: i64,
    pub freighters: i64,
}

impl Score {
    pub fn points(&self) -> i64 {
        10 * self.planets + 120 * self.starbases + 10 * self.capital_ships + self.freighters
    }

    pub fn is_out(&self) -> bool {
        self.points() == 0
    }
}

/// As much of one seat's score as another may know.
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SeenScore {
    pub seat: Seat,
    /// 120 for a starbase, 10 for a planet or a capital ship, and 1 for a freighter.
    pub score: Option<i64>,
    pub planets: Option<i64>,
    pub starbases: Option<i64>,
    pub capital_ships: Option<i64>,
    pub freighters: Option<i64>,
    /// The activity level, which counts in the build queue.
    pub activity: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Players(BySeat<Player>);

impl Players {
    pub fn new(count: u8) -> Self {
        Self(BySeat::from_fn(count, |_| Player::default()))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Seat, &mut Player)> {
        self.0.iter_mut()
    }

    /// Tells a seat, if there is one: an unowned planet's news go nowhere.
    pub fn tell(&mut self, seat: impl Into<Option<Seat>>, report: Report) {
        if let Some(seat) = seat.into() {
            self[seat].reports.push(report);
        }
    }

    /// Tells both parties, or once if they are the same.
    pub fn tell_both(&mut self, seat: Seat, other: impl Into<Option<Seat>>, report: Report) {
        if let Some(other) = other.into().filter(|other| *other != seat) {
            self.tell(other, report.clone());
        }
        self.tell(seat, report);
    }

    pub fn tell_all(&mut self, report: &Report) {
        self.iter_mut().for_each(|(_, player)| player.reports.push(report.clone()));
    }

    /// Adds activity points.
    pub fn earn(&mut self, seat: Seat, points: i64) {
        self[seat].activity.earned += points;
    }
}

impl Index<Seat> for Players {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.0[seat]
    }
}

impl IndexMut<Seat> for Players {
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.0[seat]
    }
}
