//! The hulls, engines and weapons of a game.

mod check;

use std::ops::Index;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::goods::Goods;
use crate::ids::{BeamId, EngineId, HullId, TorpedoId};
use crate::race::Race;
use crate::units::{TechLevel, Warp};

/// Everything that can be built. In each list the ids run from 1, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ShipList {
    /// The price of a fighter at a starbase.
    pub fighter_cost: Goods,
    pub races: Vec<RaceEntry>,
    pub hulls: Vec<Hull>,
    pub engines: Vec<Engine>,
    pub beams: Vec<Beam>,
    pub torpedoes: Vec<Torpedo>,
}

/// A race's names, and the hulls that it can build.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RaceEntry {
    pub id: Race,
    pub name: String,
    pub short_name: String,
    pub adjective: String,
    pub hulls: Vec<HullId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Hull {
    pub id: HullId,
    pub name: String,
    pub tech: TechLevel,
    pub cost: Goods,
    pub mass: i64,
    pub engines: i64,
    pub crew: i64,
    /// The size of the tank.
    pub fuel: i64,
    /// The size of the hold.
    pub cargo: i64,
    pub bays: i64,
    pub max_launchers: i64,
    pub max_beams: i64,
    /// The image that classic clients show.
    #[serde(default)]
    pub picture: u16,
    #[serde(default)]
    pub functions: Vec<HullFunction>,
}

/// An ability that goes with a hull, whoever owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum HullFunction {
    Cloak,
    AdvancedCloak,
    AntiCloak,
    Alchemy,
    Refinery,
    AdvancedRefinery,
    Gambling,
    GloryDeviceLowDamage,
    GloryDeviceHighDamage,
    Bioscan,
    FullBioscan,
    #[serde(rename = "heats_to_50")]
    HeatsTo50,
    #[serde(rename = "cools_to_50")]
    CoolsTo50,
    #[serde(rename = "heats_to_100")]
    HeatsTo100,
    ImperialAssault,
    PlanetImmunity,
    Gravitonic,
    Hyperdrive,
    Chunneling,
    Ramscoop,
    ScansAllWormholes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Engine {
    pub id: EngineId,
    pub name: String,
    pub tech: TechLevel,
    pub cost: Goods,
    /// For warp 1 to 9: the fuel that 100,000 kt burn in a full turn's flight.
    pub fuel_factors: [i64; 9],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Beam {
    pub id: BeamId,
    pub name: String,
    pub tech: TechLevel,
    pub cost: Goods,
    pub mass: i64,
    /// Its power against crew.
    pub kill: i64,
    /// Its power against shields and hull.
    pub damage: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Torpedo {
    pub id: TorpedoId,
    pub name: String,
    pub tech: TechLevel,
    pub launcher_cost: Goods,
    pub launcher_mass: i64,
    pub torpedo_cost: Goods,
    /// Its power against crew.
    pub kill: i64,
    /// Its power against shields and hull.
    pub damage: i64,
}

impl ShipList {
    /// The list that VGA Planets 3 came with.
    pub fn standard() -> &'static Self {
        static STANDARD: LazyLock<ShipList> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../data/standard-ship-list.json"))
                .expect("the standard ship list is well formed")
        });
        &STANDARD
    }

    /// The hulls that `race` can build.
    pub fn hulls_of(&self, race: Race) -> &[HullId] {
        &self.races[race.index()].hulls
    }

    /// The entry of an id that may not be in the list. For one that is, index the list.
    pub fn get<Id: ListId>(&self, id: Id) -> Option<&Id::Entry> {
        id.find(self)
    }
}

impl Hull {
    pub fn has(&self, function: HullFunction) -> bool {
        self.functions.contains(&function)
    }

    pub fn can_cloak(&self) -> bool {
        self.has(HullFunction::Cloak) || self.has(HullFunction::AdvancedCloak)
    }

    /// How far the hull flies in a turn at `warp`.
    pub fn range(&self, warp: Warp) -> i64 {
        warp.get() * warp.get() * self.speed_factor()
    }

    /// 2 with a gravitonic accelerator, else 1.
    pub fn speed_factor(&self) -> i64 {
        1 + i64::from(self.has(HullFunction::Gravitonic))
    }
}

impl Engine {
    pub fn fuel_factor(&self, warp: Warp) -> i64 {
        (warp.get() as usize).checked_sub(1).map_or(0, |index| self.fuel_factors[index])
    }
}

/// An id that names an entry of a ship list.
pub trait ListId: Copy {
    type Entry: 'static;

    fn find(self, list: &ShipList) -> Option<&Self::Entry>;
}

macro_rules! list_ids {
    ($($id:ty => $entry:ty, $field:ident;)*) => {$(
        impl ListId for $id {
            type Entry = $entry;

            fn find(self, list: &ShipList) -> Option<&$entry> {
                list.$field.get(usize::from(self.0).checked_sub(1)?)
            }
        }
    )*};
}

list_ids! {
    HullId => Hull, hulls;
    EngineId => Engine, engines;
    BeamId => Beam, beams;
    TorpedoId => Torpedo, torpedoes;
}

impl<Id: ListId> Index<Id> for ShipList {
    type Output = Id::Entry;

    fn index(&self, id: Id) -> &Id::Entry {
        self.get(id).expect("the world holds only listed parts")
    }
}
