//! What belongs to one seat, apart from its land.

use std::collections::BTreeMap;

use orrery_ruleset::{BySeat, Seat, Turn};
use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use utoipa::ToSchema;

use super::{Levels, Ship, ShipNumber, ShipSighting, Sighting};
use crate::map::Spot;
use crate::orders::Goals;
use crate::report::Journal;

#[serde_as]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Nation {
    /// Its first capital, from which it counts positions. It stands for the nation in every draw.
    pub origin: Spot,
    /// The sector that it has named as its capital, which counts only while it is fit to be one.
    pub capital: Option<Spot>,
    pub money: i64,
    /// Bureaucratic time units, which pay for orders.
    pub btu: i64,
    pub levels: Levels,
    /// How it treats each nation.
    pub stances: BySeat<Stance>,
    pub ships: BTreeMap<ShipNumber, Ship>,
    pub next_ship: ShipNumber,
    #[serde_as(as = "Vec<(_, _)>")]
    pub memory: BTreeMap<Spot, Sighting>,
    pub ships_in_sight: Vec<ShipSighting>,
    pub goals: Goals,
    pub memo: String,
    pub journal: Journal,
    pub score: i64,
    /// The turn in which it lost its last sector.
    pub eliminated: Option<Turn>,
}

impl Nation {
    /// A nation that has nothing.
    pub fn new(origin: Spot, seats: u8) -> Self {
        Self {
            origin,
            capital: None,
            money: 0,
            btu: 0,
            levels: Levels::default(),
            stances: BySeat::from_fn(seats, |_| Stance::Neutral),
            ships: BTreeMap::new(),
            next_ship: ShipNumber(1),
            memory: BTreeMap::new(),
            ships_in_sight: Vec::new(),
            goals: Goals::default(),
            memo: String::new(),
            journal: Journal::default(),
            score: 0,
            eliminated: None,
        }
    }

    pub fn is_broke(&self) -> bool {
        self.money < 0
    }

    pub fn launch(&mut self, ship: Ship) -> ShipNumber {
        let number = self.next_ship;
        self.next_ship.0 += 1;
        self.ships.insert(number, ship);
        number
    }

    pub(crate) fn is_allied_to(&self, other: Seat) -> bool {
        self.stances[other] == Stance::Allied
    }

    pub(crate) fn resent(&mut self, aggressor: Seat) {
        self.stances[aggressor] = self.stances[aggressor].max(Stance::Hostile);
    }
}

/// How one nation treats another, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    /// As friendly; it also shares its sight with the other, and cannot attack it.
    Allied,
    /// Its harbors are open to the other's ships.
    Friendly,
    Neutral,
    /// Its guns fire on the other's ships unasked.
    Hostile,
    /// As hostile.
    War,
}

/// The income and the expenses of one update, in dollars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Budget {
    pub civ_tax: i64,
    pub uw_tax: i64,
    pub interest: i64,
    pub mil_pay: i64,
    /// Efficiency, of sectors and of ships.
    pub building: i64,
    /// Of capitals and ships.
    pub upkeep: i64,
    /// With enlistment.
    pub production: i64,
}

impl Budget {
    pub fn balance(&self) -> i64 {
        let income = self.civ_tax + self.uw_tax + self.interest;
        income - self.mil_pay - self.building - self.upkeep - self.production
    }
}
