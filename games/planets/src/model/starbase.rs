//! A starbase: its tech levels, its stores and its orders.

use std::collections::BTreeMap;

use orrery_ruleset::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Design, Natives, Ship};
use crate::goods::{Goods, is_default};
use crate::ids::{BeamId, EngineId, HullId, ShipId, TorpedoId};
use crate::race::NativeRace;
use crate::ship_list::ShipList;
use crate::units::{Megacredits, TechLevel};

/// A base has no owner, code or minerals of its own: it uses its planet's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Starbase {
    pub tech: Tech,
    pub defense: i64,
    pub damage: i64,
    pub fighters: i64,
    pub storage: Storage,
    pub mission: BaseMission,
    pub build_order: Option<Design>,
    pub queue_entry: Option<QueueEntry>,
    /// This turn's order to fix or recycle a ship.
    #[serde(skip)]
    pub shipyard: Option<Shipyard>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Tech {
    pub hull: TechLevel,
    pub engine: TechLevel,
    pub beam: TechLevel,
    pub torpedo: TechLevel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BaseMission {
    #[default]
    None,
    Refuel,
    MaximizeDefense,
    LoadTorpedoes,
    UnloadFreighters,
    RepairBase,
    ForceSurrender,
}

/// What a base does to one ship in its orbit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Shipyard {
    /// Repairs it and fills its crew, for nothing.
    Fix(ShipId),
    /// Takes it apart.
    Recycle(ShipId),
}

/// A base's place in the wait for a free ship slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QueueEntry {
    pub design: Design,
    pub clone_of: Option<ShipId>,
    /// Who will own the ship.
    pub customer: Seat,
    pub priority: i64,
    /// Counts all entries ever made, to settle ties.
    pub serial: u64,
}

/// Counts by id. An id with none is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound(serialize = "Id: Serialize + Ord", deserialize = "Id: Deserialize<'de> + Ord"))]
pub struct Parts<Id>(
    #[serde(with = "serde_with::rust::maps_duplicate_key_is_error")] pub BTreeMap<Id, i64>,
);

/// Parts and torpedoes: for each kind, the count of each id, such as `{"9": 2}`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Storage {
    #[serde(skip_serializing_if = "is_default")]
    #[schema(value_type = BTreeMap<String, i64>)]
    pub hulls: Parts<HullId>,
    #[serde(skip_serializing_if = "is_default")]
    #[schema(value_type = BTreeMap<String, i64>)]
    pub engines: Parts<EngineId>,
    #[serde(skip_serializing_if = "is_default")]
    #[schema(value_type = BTreeMap<String, i64>)]
    pub beams: Parts<BeamId>,
    #[serde(skip_serializing_if = "is_default")]
    #[schema(value_type = BTreeMap<String, i64>)]
    pub launchers: Parts<TorpedoId>,
    #[serde(skip_serializing_if = "is_default")]
    #[schema(value_type = BTreeMap<String, i64>)]
    pub torpedoes: Parts<TorpedoId>,
}

impl Starbase {
    pub const PRICE: Goods = Goods::price(900, 402, 120, 340);
    pub const DEFENSE_PRICE: Goods = Goods::price(10, 0, 1, 0);
    /// The minerals in a fighter that costs no money.
    pub const FIGHTER_MINERALS: Goods = Goods::price(0, 3, 0, 2);
    pub const MAX_DEFENSE: i64 = 200;
    pub const MAX_FIGHTERS: i64 = 60;
    /// Of each part, and of each type of torpedo.
    pub const MAX_STORED: i64 = 10_000;

    /// An empty base, with the tech level that the natives give.
    pub fn new(natives: &Natives) -> Self {
        let gift = |race| if natives.are(race) { TechLevel::MAX } else { TechLevel::MIN };
        let tech = Tech {
            hull: gift(NativeRace::Humanoid),
            engine: gift(NativeRace::Ghipsoldal),
            beam: gift(NativeRace::Amphibian),
            torpedo: gift(NativeRace::Siliconoid),
        };
        Self { tech, ..Self::default() }
    }

    /// Fills the ship's hold with stored torpedoes of its type, and says how many that took.
    pub fn load_torpedoes(&mut self, ship: &mut Ship, list: &ShipList) -> i64 {
        let Some(torpedo) = ship.design.torpedo_type else { return 0 };
        let count = self.storage.torpedoes.count(torpedo).min(ship.room(list));
        self.storage.torpedoes.add(torpedo, -count);
        ship.torpedoes += count;
        count
    }

    /// The parts that the build order has claimed.
    pub fn reserved(&self, list: &ShipList) -> Storage {
        self.build_order.map(|design| design.parts(list)).unwrap_or_default()
    }
}

impl Shipyard {
    pub fn ship(self) -> ShipId {
        let (Self::Fix(id) | Self::Recycle(id)) = self;
        id
    }
}

impl Tech {
    /// Hull, engine, beam and torpedo tech.
    pub fn levels(self) -> [TechLevel; 4] {
        [self.hull, self.engine, self.beam, self.torpedo]
    }

    pub fn levels_mut(&mut self) -> [&mut TechLevel; 4] {
        [&mut self.hull, &mut self.engine, &mut self.beam, &mut self.torpedo]
    }

    pub fn reaches(self, needed: Self) -> bool {
        self.levels().iter().zip(needed.levels()).all(|(has, needs)| *has >= needs)
    }

    /// The money that raises one area from one level to another.
    pub fn price(from: TechLevel, to: TechLevel) -> Megacredits {
        (from.get()..to.get()).map(|level| 100 * level).sum()
    }
}

impl<Id> Default for Parts<Id> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<Id: Copy + Ord> Parts<Id> {
    pub fn count(&self, id: Id) -> i64 {
        self.0.get(&id).copied().unwrap_or(0)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Id, i64)> {
        self.0.iter().map(|(id, count)| (*id, *count))
    }

    /// Changes a count by `change`, whatever comes of it.
    pub fn add(&mut self, id: Id, change: i64) {
        match self.count(id) + change {
            0 => self.0.remove(&id),
            count => self.0.insert(id, count),
        };
    }

    /// Adds what fits. The rest is lost.
    pub fn store(&mut self, id: Id, count: i64) {
        self.add(id, count.min(Starbase::MAX_STORED - self.count(id)));
    }

    fn holds(&self, wanted: &Self) -> bool {
        wanted.iter().all(|(id, count)| self.count(id) >= count)
    }

    fn remove(&mut self, taken: &Self) {
        taken.iter().for_each(|(id, count)| self.add(id, -count.min(self.count(id))));
    }

    pub fn price(&self, each: impl Fn(Id) -> Goods) -> Goods {
        self.iter().fold(Goods::NONE, |sum, (id, count)| sum + each(id) * count)
    }
}

impl Storage {
    /// Whether all the parts of `wanted` are here.
    pub fn holds(&self, wanted: &Self) -> bool {
        self.hulls.holds(&wanted.hulls)
            && self.engines.holds(&wanted.engines)
            && self.beams.holds(&wanted.beams)
            && self.launchers.holds(&wanted.launchers)
    }

    /// Puts in the parts of `more`.
    pub fn add_parts(&mut self, more: &Self) {
        more.hulls.iter().for_each(|(id, count)| self.hulls.add(id, count));
        more.engines.iter().for_each(|(id, count)| self.engines.add(id, count));
        more.beams.iter().for_each(|(id, count)| self.beams.add(id, count));
        more.launchers.iter().for_each(|(id, count)| self.launchers.add(id, count));
    }

    /// Takes out the parts of `taken`, as far as they are here.
    pub fn remove(&mut self, taken: &Self) {
        self.hulls.remove(&taken.hulls);
        self.engines.remove(&taken.engines);
        self.beams.remove(&taken.beams);
        self.launchers.remove(&taken.launchers);
    }

    /// The list price of the parts, without the torpedoes.
    pub fn price(&self, list: &ShipList) -> Goods {
        self.hulls.price(|id| list[id].cost)
            + self.engines.price(|id| list[id].cost)
            + self.beams.price(|id| list[id].cost)
            + self.launchers.price(|id| list[id].launcher_cost)
    }
}
