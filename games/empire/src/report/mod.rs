//! What a nation is told of a turn.

mod text;

use orrery_ruleset::{Letter, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::map::Position;
use crate::model::{Budget, Levels, PlagueStage, ShipNumber};
use crate::orders::Order;
use crate::tables::{Item, ShipType};

/// One nation's record of the last turn.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Journal {
    pub results: Vec<OrderResult>,
    pub events: Vec<Event>,
    pub letters: Vec<Letter>,
    pub budget: Budget,
    /// What its sectors made toward each level.
    pub output: Levels,
}

/// What came of one order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OrderResult {
    /// Its place in the document, from 0. The governors' orders follow the player's.
    pub index: usize,
    pub order: Order,
    pub status: OrderStatus,
    /// The units moved, steps sailed, rounds fired, troops sent, sectors changed, or 1.
    pub amount: i64,
    /// Why it was not done in full.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The sectors for which it could not be done.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<Position>,
}

/// A battle that was fought and lost is `done`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OrderStatus {
    Done,
    Partial,
    Failed,
}

/// Why an order fell short. Of several reasons, the first in this list is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    NoBtu,
    NoCapital,
    Broke,
    NotYours,
    BadSource,
    BadTarget,
    Allied,
    Conquered,
    NoPath,
    OutOfRange,
    LowTech,
    NoStock,
    NoRoom,
    NoWork,
    NoMoney,
    NoMobility,
    Contested,
}

/// Something that happened to the nation, or that it took part in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    SanctuaryEnded,
    /// All that hit one sector or ship in one round.
    Gunfire {
        round: i64,
        at: Position,
        owner: Seat,
        ship: Option<ShipNumber>,
        by: Vec<Seat>,
        /// The share that it lost of its efficiency and of all that it held.
        percent: i64,
        sunk: bool,
    },
    Battle {
        at: Position,
        attackers: Vec<Force>,
        /// Null if the sector had no owner.
        defender: Option<Force>,
        taken_by: Option<Seat>,
    },
    /// The nation's capital was taken, and so many dollars were lost.
    CapitalLost {
        at: Position,
        by: Seat,
        money: i64,
    },
    /// The nation took a capital, and so many dollars with it.
    CapitalTaken {
        at: Position,
        from: Seat,
        money: i64,
    },
    /// Troops fell back to a sector that was lost or full.
    TroopsLost {
        at: Position,
        troops: i64,
    },
    Starvation {
        at: Position,
        ship: Option<ShipNumber>,
        dead: i64,
    },
    Plague {
        at: Position,
        ship: Option<ShipNumber>,
        stage: PlagueStage,
        dead: i64,
    },
    /// A sector cannot reach its distribution center.
    CutOff {
        at: Position,
        center: Position,
    },
    /// A sector lacked the mobility to send all its surplus of an item to its distribution center.
    Backlog {
        at: Position,
        item: Item,
    },
    /// Nobody is left to hold a sector.
    Abandoned {
        at: Position,
    },
}

/// One nation's part in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub struct Force {
    pub nation: Seat,
    pub troops: i64,
    pub lost: i64,
}

/// What every nation hears. It never says where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum News {
    Elimination { nation: Seat },
    Sack { by: Seat, nation: Seat },
    Capture { by: Seat, nation: Seat },
    Sinking { nation: Seat, ship_type: ShipType },
    Plague { nation: Seat },
}
