//! One hex of land or sea.

use std::collections::BTreeMap;

use orrery_ruleset::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Plague, Stock};
use crate::fraction::Fraction;
use crate::map::{Direction, Spot};
use crate::tables::{Item, Resources, SectorType};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sector {
    pub kind: SectorType,
    /// What it is being rebuilt as.
    pub planned: SectorType,
    pub owner: Option<Seat>,
    /// The nation to which its civilians belong.
    pub loyal_to: Option<Seat>,
    pub efficiency: i64,
    pub mobility: i64,
    /// Work left over from the last update.
    pub avail: i64,
    /// The share of civilians who work.
    pub work_pct: i64,
    pub unrest: i64,
    pub resources: Resources,
    pub items: Stock,
    pub plague: Plague,
    /// Nothing can be built in the next update.
    pub bad_weather: bool,
    /// Where it sends what is above its thresholds, and gets what is below.
    pub center: Option<Spot>,
    /// 0 is none.
    pub thresholds: Stock,
    pub deliveries: BTreeMap<Item, Delivery>,
}

/// A standing order to pass what is above a threshold to a neighbor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Delivery {
    pub threshold: i64,
    pub direction: Direction,
}

impl Sector {
    /// The efficiency from which a sector produces, packs goods and builds ships.
    pub const WORKING: i64 = 60;

    /// An empty sector without an owner.
    pub fn new(kind: SectorType) -> Self {
        Self {
            kind,
            planned: kind,
            owner: None,
            loyal_to: None,
            efficiency: 0,
            mobility: 0,
            avail: 0,
            work_pct: 100,
            unrest: 0,
            resources: Resources::default(),
            items: Stock::default(),
            plague: Plague::default(),
            bad_weather: false,
            center: None,
            thresholds: Stock::default(),
            deliveries: BTreeMap::new(),
        }
    }

    pub fn is_land(&self) -> bool {
        self.kind != SectorType::Sea
    }

    pub fn is_conquered(&self) -> bool {
        self.loyal_to != self.owner
    }

    /// Whether a ship can lie here and be loaded.
    pub(crate) fn is_port(&self) -> bool {
        self.kind == SectorType::Harbor && self.efficiency >= 2
    }

    /// Thousandths of a mobility point to bring in one unit of weight, if anything can enter.
    pub(crate) fn move_cost(&self) -> Option<i64> {
        let [worst, best] = self.kind.spec().move_cost?;
        Some((worst + (best - worst) * self.efficiency / 100).max(1))
    }

    /// How many of an item travel from here for the price of one.
    pub(crate) fn packing(&self, item: Item) -> i64 {
        let packed = item.spec().packing[self.kind.spec().packing as usize];
        if self.efficiency < Self::WORKING { 1 } else { packed }
    }

    /// The stock that can leave without giving up the sector.
    pub(crate) fn spare(&self, item: Item) -> i64 {
        let keeper = if self.items[Item::Civ] > 0 { Item::Civ } else { Item::Mil };
        (self.items[item] - i64::from(item == keeper)).max(0)
    }

    pub(crate) fn room(&self, item: Item) -> i64 {
        Stock::MAX - self.items[item]
    }

    /// Conquered people stay where they are, and hold back all goods unless they are well guarded.
    pub(crate) fn lets_out(&self, item: Item) -> bool {
        !self.is_conquered()
            || item == Item::Mil
            || item != Item::Civ && 10 * self.items[Item::Mil] >= self.items[Item::Civ]
    }

    pub(crate) fn lets_in(&self, item: Item) -> bool {
        item != Item::Civ || !self.is_conquered()
    }

    /// What a soldier who attacks from here is worth, in ten-thousandths.
    pub(crate) fn offense(&self) -> i64 {
        self.strength(100, self.kind.spec().offense_pct)
    }

    /// What a defender is worth, in ten-thousandths. Gunfire is divided by the same.
    pub(crate) fn defense(&self) -> i64 {
        let unbuilt_pct = if self.kind == SectorType::Mountain { 200 } else { 100 };
        self.strength(unbuilt_pct, self.kind.spec().defense_pct)
    }

    fn strength(&self, unbuilt_pct: i64, built_pct: i64) -> i64 {
        100 * unbuilt_pct + (built_pct - unbuilt_pct) * self.efficiency
    }

    /// The work of one time unit.
    pub(crate) fn workforce(&self) -> Fraction {
        let items = &self.items;
        let hands =
            items[Item::Civ] * self.work_pct + 100 * items[Item::Uw] + 40 * items[Item::Mil];
        Fraction::new(hands, 10_000)
    }

    /// Gives the sector to another nation, or to none. Goods and buildings stay; plans do not.
    pub(crate) fn change_hands(&mut self, taker: Option<Seat>) {
        self.owner = taker;
        self.planned = self.kind;
        (self.mobility, self.avail) = (0, 0);
        self.center = None;
        self.thresholds = Stock::default();
        self.deliveries.clear();
        if self.items[Item::Civ] == 0 {
            self.loyal_to = taker;
        }
        self.unrest = if self.is_conquered() { 50 } else { 0 };
    }
}
