//! An amount of each item.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use crate::tables::Item;

/// Amounts by item. An item that is left out is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(from = "BTreeMap<Item, i64>", into = "BTreeMap<Item, i64>")]
#[schema(value_type = BTreeMap<Item, i64>)]
pub struct Stock([i64; Item::COUNT]);

impl Stock {
    /// The most of one item that a sector holds.
    pub const MAX: i64 = 9999;
    /// Where production, births and stored food stop.
    pub const PLENTY: i64 = 999;

    pub const fn of(mut amounts: &[(Item, i64)]) -> Self {
        let mut stock = [0; Item::COUNT];
        while let [(item, amount), rest @ ..] = amounts {
            stock[*item as usize] = *amount;
            amounts = rest;
        }
        Self(stock)
    }

    /// The items that are not 0, in table order.
    #[inline]
    pub fn kinds(&self) -> Kinds {
        Kinds(self.0.iter().rev().fold(0, |bits, &amount| bits << 1 | u32::from(amount != 0)))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Item, i64)> {
        self.kinds().map(|item| (item, self[item]))
    }

    pub fn people(&self) -> i64 {
        self[Item::Civ] + self[Item::Mil] + self[Item::Uw]
    }

    /// Whether there is anybody to hold a sector or to sail a ship.
    pub fn is_manned(&self) -> bool {
        self[Item::Civ] > 0 || self[Item::Mil] > 0
    }
}

/// Some items, as a bit for each, since most stocks have few and the update asks often.
#[derive(Clone)]
pub struct Kinds(u32);

impl Iterator for Kinds {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        let item = *Item::VARIANTS.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(item)
    }
}

impl Index<Item> for Stock {
    type Output = i64;

    fn index(&self, item: Item) -> &i64 {
        &self.0[item as usize]
    }
}

impl IndexMut<Item> for Stock {
    fn index_mut(&mut self, item: Item) -> &mut i64 {
        &mut self.0[item as usize]
    }
}

impl From<BTreeMap<Item, i64>> for Stock {
    fn from(amounts: BTreeMap<Item, i64>) -> Self {
        Self::of(&Vec::from_iter(amounts))
    }
}

impl From<Stock> for BTreeMap<Item, i64> {
    fn from(stock: Stock) -> Self {
        stock.iter().collect()
    }
}
