//! A planet, with its people and what they have built.

use orrery_ruleset::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::unnamed::Unnamed;
use super::{FriendlyCode, PlanetGoals, Starbase};
use crate::goods::{Goods, is_default};
use crate::ids::PlanetId;
use crate::race::NativeRace;
use crate::space::Point;
use crate::units::{Clans, Government, Happiness, TaxRate, Temperature};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Planet {
    pub id: PlanetId,
    #[serde(serialize_with = "Unnamed::unnamed")]
    pub position: Point,
    pub owner: Option<Seat>,
    pub code: FriendlyCode,
    pub temperature: Temperature,
    /// All that is on the surface. Its clans are the colonists.
    #[serde(serialize_with = "Unnamed::unnamed")]
    pub stock: Goods,
    /// The minerals that are still to be mined.
    #[serde(serialize_with = "Unnamed::unnamed")]
    pub ground: Goods,
    /// For each mineral, the kilotons that 100 mines bring up in a turn.
    #[serde(serialize_with = "Unnamed::unnamed")]
    pub density: Goods,
    pub colonist_tax: TaxRate,
    pub colonist_happiness: Happiness,
    #[serde(default, skip_serializing_if = "is_default", serialize_with = "Unnamed::unnamed")]
    pub natives: Natives,
    #[serde(default, skip_serializing_if = "is_default", serialize_with = "Unnamed::unnamed")]
    pub structures: Structures,
    #[serde(default, skip_serializing_if = "is_default")]
    pub base: Option<Box<Starbase>>,
    #[serde(serialize_with = "Unnamed::unnamed")]
    pub survey: Option<Survey>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub goals: PlanetGoals,
    /// The seat to which this turn's orders offer the planet.
    #[serde(skip)]
    pub gift: Option<Seat>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Natives {
    pub race: NativeRace,
    pub government: Government,
    pub clans: Clans,
    pub tax: TaxRate,
    pub happiness: Happiness,
}

/// A number of each kind of structure. What is left out is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Structures {
    pub mines: i64,
    pub factories: i64,
    /// Defense posts.
    pub defense: i64,
}

/// What an explorer notes of a planet and its star. It has no effect on play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Survey {
    pub star_type: i16,
    pub star_heat: i16,
    pub hd: i16,
    pub inertia: i16,
    pub delta: i16,
}

impl Planet {
    /// An unowned rock with nothing on it.
    pub fn barren(id: PlanetId, position: Point) -> Self {
        Self {
            id,
            position,
            owner: None,
            code: FriendlyCode::UNKNOWN,
            temperature: Temperature::default(),
            stock: Goods::NONE,
            ground: Goods::NONE,
            density: Goods::NONE,
            colonist_tax: TaxRate::MIN,
            colonist_happiness: Happiness::MAX,
            natives: Natives::default(),
            structures: Structures::default(),
            base: None,
            survey: None,
            goals: PlanetGoals::default(),
            gift: None,
        }
    }

    pub fn is_owned_by(&self, seat: Seat) -> bool {
        self.owner == Some(seat)
    }
}

impl Natives {
    pub fn exist(&self) -> bool {
        self.clans > 0
    }

    pub fn are(&self, race: NativeRace) -> bool {
        self.exist() && self.race == race
    }

    /// Sets their number. With the last clan go their race, government and tax.
    pub fn set_clans(&mut self, clans: Clans) {
        if clans > 0 {
            self.clans = clans;
        } else if self.exist() {
            *self = Self { happiness: self.happiness, ..Self::default() };
        }
    }
}

impl Structures {
    /// The key of each kind in JSON, in the order of [`Self::counts`].
    pub const KEYS: [&str; 3] = ["mines", "factories", "defense"];
    /// What one of each kind costs, in the order of [`Self::counts`].
    pub const PRICES: [Goods; 3] = [Self::price(4), Self::price(3), Self::price(10)];

    /// Mines, factories and defense posts.
    pub fn counts(self) -> [i64; 3] {
        [self.mines, self.factories, self.defense]
    }

    pub fn from_counts([mines, factories, defense]: [i64; 3]) -> Self {
        Self { mines, factories, defense }
    }

    #[must_use]
    pub fn map(self, change: impl FnMut(i64) -> i64) -> Self {
        Self::from_counts(self.counts().map(change))
    }

    #[must_use]
    pub fn zip(self, other: Self, combine: impl Fn(i64, i64) -> i64) -> Self {
        let (these, those) = (self.counts(), other.counts());
        Self::from_counts(std::array::from_fn(|kind| combine(these[kind], those[kind])))
    }

    /// Mines and factories, which people resent and sensors find.
    pub fn industry(self) -> i64 {
        self.mines + self.factories
    }

    const fn price(megacredits: i64) -> Goods {
        Goods { supplies: 1, megacredits, ..Goods::NONE }
    }
}

impl std::fmt::Display for Structures {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { mines, factories, defense } = self;
        write!(formatter, "{mines} mines, {factories} factories and {defense} defense posts")
    }
}
