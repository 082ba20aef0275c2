//! The kinds of people and goods, and what they weigh.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

/// A kind of people or goods.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    ToSchema,
    strum::Display,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Item {
    /// Civilians, who work, breed and pay taxes.
    Civ,
    /// Military, who fight and are paid.
    Mil,
    Shell,
    Gun,
    Petrol,
    Iron,
    /// Gold dust.
    Dust,
    /// Gold bars, which earn interest in a bank.
    Bar,
    Food,
    Oil,
    /// Light construction materials.
    Lcm,
    /// Heavy construction materials.
    Hcm,
    /// Uncompensated workers.
    Uw,
    /// Radioactive materials.
    Rad,
}

impl Item {
    pub const COUNT: usize = Self::VARIANTS.len();

    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn spec(self) -> &'static ItemSpec {
        &ITEMS[self as usize]
    }
}

/// How well a type of sector packs goods for transport.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Packing {
    Normal,
    Warehouse,
    Bank,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ItemSpec {
    pub item: Item,
    pub weight: i64,
    /// What a thousand units add to a nation's power.
    pub power: i64,
    /// How many units travel for the price of one from a working sector whose packing is
    /// normal, warehouse or bank.
    pub packing: [i64; 3],
}

const fn row(item: Item, weight: i64, power: i64, packing: [i64; 3]) -> ItemSpec {
    ItemSpec { item, weight, power, packing }
}

#[rustfmt::skip]
pub(super) static ITEMS: [ItemSpec; Item::COUNT] = [
    //  item          weight  power  packing
    row(Item::Civ,         1,    50, [10, 10, 10]),
    row(Item::Mil,         1,   100, [1, 1, 1]),
    row(Item::Shell,       1,   125, [1, 10, 1]),
    row(Item::Gun,        10,   950, [1, 10, 1]),
    row(Item::Petrol,      1,     7, [1, 10, 1]),
    row(Item::Iron,        1,    10, [1, 10, 1]),
    row(Item::Dust,        5,   200, [1, 10, 1]),
    row(Item::Bar,        50,  2500, [1, 5, 4]),
    row(Item::Food,        1,     0, [1, 10, 1]),
    row(Item::Oil,         1,    50, [1, 10, 1]),
    row(Item::Lcm,         1,    20, [1, 10, 1]),
    row(Item::Hcm,         1,    40, [1, 10, 1]),
    row(Item::Uw,          2,    50, [1, 2, 1]),
    row(Item::Rad,         8,    50, [1, 10, 1]),
];
