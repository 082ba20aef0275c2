//! What sectors make, and from what.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Item, Resource};
use crate::model::{LevelKind, Stock};

/// The recipe for one batch.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Product {
    pub output: Output,
    /// The units that a batch gives at full skill.
    pub batch: i64,
    pub inputs: Stock,
    pub work: i64,
    /// In dollars.
    pub cost: i64,
    /// The resource whose percentage scales the work.
    pub resource: Option<Resource>,
    /// The points of that resource that 100 batches use up.
    pub depletion: i64,
    pub skill: Option<Skill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Output {
    Item(Item),
    Level(LevelKind),
}

/// With its `level` at D above `least`, a nation gets D / (D + 10) of a batch.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
pub struct Skill {
    pub level: LevelKind,
    pub least: i64,
}

const fn plain(output: Output) -> Product {
    Product {
        output,
        batch: 1,
        inputs: Stock::of(&[]),
        work: 1,
        cost: 0,
        resource: None,
        depletion: 0,
        skill: None,
    }
}

pub(super) const IRON: Product =
    Product { resource: Some(Resource::Mineral), ..plain(Output::Item(Item::Iron)) };

pub(super) const DUST: Product =
    Product { resource: Some(Resource::Gold), depletion: 20, ..plain(Output::Item(Item::Dust)) };

pub(super) const FOOD: Product = Product {
    batch: 9,
    resource: Some(Resource::Fertility),
    skill: Some(Skill { level: LevelKind::Tech, least: -10 }),
    ..plain(Output::Item(Item::Food))
};

pub(super) const OIL: Product = Product {
    resource: Some(Resource::Oil),
    depletion: 10,
    skill: Some(Skill { level: LevelKind::Tech, least: -10 }),
    ..plain(Output::Item(Item::Oil))
};

pub(super) const RAD: Product = Product {
    cost: 2,
    resource: Some(Resource::Uranium),
    depletion: 35,
    skill: Some(Skill { level: LevelKind::Tech, least: 40 }),
    ..plain(Output::Item(Item::Rad))
};

pub(super) const SHELL: Product = Product {
    inputs: Stock::of(&[(Item::Lcm, 2), (Item::Hcm, 1)]),
    work: 3,
    cost: 3,
    skill: Some(Skill { level: LevelKind::Tech, least: 20 }),
    ..plain(Output::Item(Item::Shell))
};

pub(super) const GUN: Product = Product {
    inputs: Stock::of(&[(Item::Oil, 1), (Item::Lcm, 5), (Item::Hcm, 10)]),
    work: 16,
    cost: 30,
    skill: Some(Skill { level: LevelKind::Tech, least: 20 }),
    ..plain(Output::Item(Item::Gun))
};

pub(super) const PETROL: Product = Product {
    inputs: Stock::of(&[(Item::Oil, 1)]),
    cost: 1,
    batch: 10,
    skill: Some(Skill { level: LevelKind::Tech, least: 20 }),
    ..plain(Output::Item(Item::Petrol))
};

pub(super) const BAR: Product = Product {
    inputs: Stock::of(&[(Item::Dust, 5)]),
    work: 5,
    cost: 10,
    ..plain(Output::Item(Item::Bar))
};

pub(super) const LCM: Product = Product {
    inputs: Stock::of(&[(Item::Iron, 1)]),
    skill: Some(Skill { level: LevelKind::Tech, least: -10 }),
    ..plain(Output::Item(Item::Lcm))
};

pub(super) const HCM: Product = Product {
    inputs: Stock::of(&[(Item::Iron, 2)]),
    work: 2,
    skill: Some(Skill { level: LevelKind::Tech, least: -10 }),
    ..plain(Output::Item(Item::Hcm))
};

pub(super) const TECH: Product = Product {
    inputs: Stock::of(&[(Item::Dust, 1), (Item::Oil, 5), (Item::Lcm, 10)]),
    work: 16,
    cost: 300,
    skill: Some(Skill { level: LevelKind::Education, least: 5 }),
    ..plain(Output::Level(LevelKind::Tech))
};

pub(super) const RESEARCH: Product = Product {
    inputs: Stock::of(&[(Item::Dust, 1), (Item::Oil, 5), (Item::Lcm, 10)]),
    work: 16,
    cost: 90,
    skill: Some(Skill { level: LevelKind::Education, least: 5 }),
    ..plain(Output::Level(LevelKind::Research))
};

pub(super) const EDUCATION: Product = Product {
    inputs: Stock::of(&[(Item::Lcm, 1)]),
    cost: 9,
    ..plain(Output::Level(LevelKind::Education))
};

pub(super) const HAPPINESS: Product = Product {
    inputs: Stock::of(&[(Item::Lcm, 1)]),
    cost: 9,
    ..plain(Output::Level(LevelKind::Happiness))
};
