//! What planets stock, ships carry and things cost.

use std::fmt::{self, Display};
use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Sub, SubAssign};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::units::{Clans, Kilotons, Megacredits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Good {
    /// The mineral that ships burn as fuel.
    Neutronium,
    Tritanium,
    Duranium,
    Molybdenum,
    Clans,
    Supplies,
    Megacredits,
}

impl Good {
    /// In the order in which ships take them.
    pub const ALL: [Self; 7] = [
        Self::Neutronium,
        Self::Tritanium,
        Self::Duranium,
        Self::Molybdenum,
        Self::Clans,
        Self::Supplies,
        Self::Megacredits,
    ];
    pub const MINERALS: [Self; 4] =
        [Self::Neutronium, Self::Tritanium, Self::Duranium, Self::Molybdenum];
    /// The minerals of which things are built.
    pub const METALS: [Self; 3] = [Self::Tritanium, Self::Duranium, Self::Molybdenum];

    /// The good's key in JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Neutronium => "neutronium",
            Self::Tritanium => "tritanium",
            Self::Duranium => "duranium",
            Self::Molybdenum => "molybdenum",
            Self::Clans => "clans",
            Self::Supplies => "supplies",
            Self::Megacredits => "megacredits",
        }
    }

    /// What follows an amount of it in a sentence.
    pub fn unit(self) -> &'static str {
        if self == Self::Megacredits { "mc" } else { self.key() }
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// An amount of each good. What is left out is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Goods {
    /// Aboard a ship this is its fuel, and may be called so.
    #[serde(alias = "fuel", skip_serializing_if = "is_default")]
    pub neutronium: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub tritanium: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub duranium: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub molybdenum: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub clans: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub supplies: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub megacredits: i64,
}

impl Goods {
    pub const NONE: Self = Self::price(0, 0, 0, 0);

    pub const fn price(
        megacredits: Megacredits,
        tritanium: Kilotons,
        duranium: Kilotons,
        molybdenum: Kilotons,
    ) -> Self {
        Self { neutronium: 0, tritanium, duranium, molybdenum, clans: 0, supplies: 0, megacredits }
    }

    pub fn only(good: Good, amount: i64) -> Self {
        Self::from_fn(|each| if each == good { amount } else { 0 })
    }

    pub fn of_clans(clans: Clans) -> Self {
        Self { clans, ..Self::NONE }
    }

    pub fn from_fn(amount: impl FnMut(Good) -> i64) -> Self {
        let [neutronium, tritanium, duranium, molybdenum, clans, supplies, megacredits] =
            Good::ALL.map(amount);
        Self { neutronium, tritanium, duranium, molybdenum, clans, supplies, megacredits }
    }

    /// The goods whose amount is not 0.
    pub fn iter(self) -> impl Iterator<Item = (Good, i64)> {
        Good::ALL.into_iter().map(move |good| (good, self[good])).filter(|(_, amount)| *amount != 0)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    /// The room that these take in a hold. Fuel goes in the tank, and money takes none.
    pub fn bulk(&self) -> Kilotons {
        self.tritanium + self.duranium + self.molybdenum + self.clans + self.supplies
    }

    /// How many times these pay `price`. For what is free, that is `i64::MAX`.
    pub fn pays_for(&self, price: Self) -> i64 {
        price.iter().map(|(good, each)| self[good] / each).min().unwrap_or(i64::MAX)
    }

    /// The lesser amount of each good.
    #[must_use]
    pub fn min(self, other: Self) -> Self {
        Self::from_fn(|good| self[good].min(other[good]))
    }

    /// By how much each good exceeds that of `other`, or 0.
    #[must_use]
    pub fn beyond(self, other: Self) -> Self {
        self - self.min(other)
    }

    /// What scrapping something of this price gives back: `rate` percent of its metals.
    #[must_use]
    pub fn scrapped(self, rate: i64) -> Self {
        let part = |amount| crate::arithmetic::percent(amount, rate);
        Self::price(0, part(self.tritanium), part(self.duranium), part(self.molybdenum))
    }
}

impl Index<Good> for Goods {
    type Output = i64;

    fn index(&self, good: Good) -> &i64 {
        match good {
            Good::Neutronium => &self.neutronium,
            Good::Tritanium => &self.tritanium,
            Good::Duranium => &self.duranium,
            Good::Molybdenum => &self.molybdenum,
            Good::Clans => &self.clans,
            Good::Supplies => &self.supplies,
            Good::Megacredits => &self.megacredits,
        }
    }
}

impl IndexMut<Good> for Goods {
    fn index_mut(&mut self, good: Good) -> &mut i64 {
        match good {
            Good::Neutronium => &mut self.neutronium,
            Good::Tritanium => &mut self.tritanium,
            Good::Duranium => &mut self.duranium,
            Good::Molybdenum => &mut self.molybdenum,
            Good::Clans => &mut self.clans,
            Good::Supplies => &mut self.supplies,
            Good::Megacredits => &mut self.megacredits,
        }
    }
}

impl Add for Goods {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_fn(|good| self[good] + other[good])
    }
}

impl Sub for Goods {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_fn(|good| self[good] - other[good])
    }
}

impl Mul<i64> for Goods {
    type Output = Self;

    fn mul(self, count: i64) -> Self {
        Self::from_fn(|good| self[good] * count)
    }
}

impl AddAssign for Goods {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Goods {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Display for Goods {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return formatter.write_str("nothing");
        }
        self.iter()
            .format_with(", ", |(good, amount), put| put(&format_args!("{amount} {}", good.unit())))
            .fmt(formatter)
    }
}
