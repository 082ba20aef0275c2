//! One ship.

use derive_more::Display;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Level, Plague, Stock};
use crate::fraction::Fraction;
use crate::map::Spot;
use crate::tables::{Item, ShipType};

/// A ship's number within its nation, counted from 1 and never used again.
#[derive(
    Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema,
)]
pub struct ShipNumber(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ship {
    pub kind: ShipType,
    /// Its builder's technology, without the fraction.
    pub tech: Level,
    pub at: Spot,
    pub efficiency: i64,
    pub mobility: i64,
    pub items: Stock,
    pub plague: Plague,
}

impl Ship {
    /// The efficiency at which a ship is launched, and below which it sinks.
    pub const AFLOAT: i64 = 20;
    /// The most ships that one nation has at a time.
    pub const MAX_FLEET: usize = 500;

    /// An empty hull, as it is launched.
    pub fn new(kind: ShipType, tech: Level, at: Spot) -> Self {
        Self {
            kind,
            tech: Level::whole(tech.exact().trunc()),
            at,
            efficiency: Self::AFLOAT,
            mobility: 0,
            items: Stock::default(),
            plague: Plague::default(),
        }
    }

    pub(crate) fn room(&self, item: Item) -> i64 {
        self.kind.spec().capacity[item] - self.items[item]
    }

    /// The mobility that one step takes.
    pub(crate) fn step_cost(&self) -> Fraction {
        let speed = Fraction::percent(self.kind.spec().speed * self.efficiency);
        Fraction::whole(480) / (speed * (self.tech.tech_factor() + 1))
    }

    pub(crate) fn gun_range(&self) -> i64 {
        (self.tech.tech_factor() * self.kind.spec().range / 2).round().max(1)
    }

    /// The most troops that it can put ashore at once, keeping one aboard.
    pub(crate) fn landing_party(&self, opposed: bool) -> i64 {
        let divisor = if opposed { self.kind.spec().landing_divisor } else { 1 };
        (self.items[Item::Mil] - 1).max(0) / divisor
    }
}
