//! Orders as a player writes them. Numbers are still unchecked here, so that one answer can name
//! every fault.

use orrery_ruleset::{Draft, Seat, at_most};
use serde::{Deserialize, Serialize};
use serde_with::rust::double_option;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::goods::{Goods, is_default};
use crate::ids::{MinefieldId, PlanetId, ShipId};
use crate::model::{
    BaseMission, Design, Mission, Offer, PlanetGoals, Route, Shipyard, Storage, Structures,
};
use crate::space::Point;

/// As many as the largest map has planets.
const MOST_ENTRIES: usize = 50_000;

/// One seat's orders for one turn. They name only what changes, and are accepted or refused whole.
///
/// The order of the entries never matters. At each place ships hand over and unload cargo,
/// supplies are sold, tech is bought, everything else is bought, and ships load. Holds and tanks
/// are judged at the end.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Orders {
    #[serde(
        skip_serializing_if = "is_default",
        deserialize_with = "at_most::<MOST_ENTRIES, _, _>"
    )]
    #[schema(max_items = 50_000)]
    pub planets: Vec<PlanetOrders>,
    #[serde(
        skip_serializing_if = "is_default",
        deserialize_with = "at_most::<MOST_ENTRIES, _, _>"
    )]
    #[schema(max_items = 50_000)]
    pub ships: Vec<ShipOrders>,
    #[serde(skip_serializing_if = "is_default")]
    pub alliances: Vec<AllianceOrder>,
    /// Delivered with the next result.
    #[serde(skip_serializing_if = "is_default")]
    #[schema(max_items = 50)]
    pub messages: Vec<Draft>,
    /// Private notes of up to 65,536 bytes. Every view returns them until they are replaced.
    pub memo: Option<String>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlanetOrders {
    pub id: PlanetId,
    #[schema(minimum = 0, maximum = 100)]
    pub colonist_tax: Option<i64>,
    #[schema(minimum = 0, maximum = 100)]
    pub native_tax: Option<i64>,
    #[schema(min_length = 3, max_length = 3)]
    pub friendly_code: Option<String>,
    /// Each brings one megacredit.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schema(minimum = 0)]
    pub sell_supplies: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub build: Construction,
    #[serde(default, skip_serializing_if = "is_default")]
    pub starbase: BaseOrders,
    /// Replaces all of the planet's standing goals.
    pub goals: Option<PlanetGoals>,
    /// Gives the planet to a seat that has a ship there.
    pub give_to: Option<Seat>,
}

/// What to add this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Construction {
    #[serde(skip_serializing_if = "is_default")]
    pub mines: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub factories: i64,
    /// Defense posts.
    #[serde(skip_serializing_if = "is_default")]
    pub defense: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub starbase: bool,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct BaseOrders {
    #[serde(skip_serializing_if = "is_default")]
    pub tech: TechOrder,
    /// Parts and torpedoes to add to the storage.
    #[serde(skip_serializing_if = "is_default")]
    pub buy: Storage,
    #[serde(skip_serializing_if = "is_default")]
    pub buy_fighters: i64,
    /// The base's own defense posts.
    #[serde(skip_serializing_if = "is_default")]
    pub buy_defense: i64,
    /// The ship to build from stored parts. It stands until it is built, and null cancels it.
    #[serde(with = "double_option")]
    #[schema(value_type = Option<Design>)]
    pub build_order: Option<Option<Design>>,
    /// Also buys the parts that `build_order` still lacks.
    #[serde(skip_serializing_if = "is_default")]
    pub buy_missing: bool,
    pub mission: Option<BaseMission>,
    pub shipyard: Option<Shipyard>,
}

/// The levels to rise to.
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TechOrder {
    pub hull: Option<i64>,
    pub engine: Option<i64>,
    pub beam: Option<i64>,
    pub torpedo: Option<i64>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ShipOrders {
    pub id: ShipId,
    #[schema(min_length = 1, max_length = 20)]
    pub name: Option<String>,
    #[schema(min_length = 3, max_length = 3)]
    pub friendly_code: Option<String>,
    #[schema(minimum = 0, maximum = 9)]
    pub warp: Option<i64>,
    /// Replaces the ship's course. It flies toward one waypoint a turn, and `[]` stops it.
    #[schema(max_items = 64)]
    pub waypoints: Option<Vec<Point>>,
    /// Null for none.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<Seat>)]
    pub primary_enemy: Option<Option<Seat>>,
    /// Replaces the mission and all its arguments, which are the next five fields.
    pub mission: Option<Mission>,
    /// The ship to tow, intercept or hand something to.
    pub target: Option<ShipId>,
    /// The most to lay, scoop, build or move. Without it, or with 0, as much as possible.
    #[schema(minimum = 0, maximum = 10000)]
    pub amount: Option<i64>,
    /// The field to add to or scoop from.
    pub minefield: Option<MinefieldId>,
    /// The seat that is to own the mines.
    pub for_seat: Option<Seat>,
    /// The most to take with `beam_up_multiple`.
    pub goods: Option<Goods>,
    /// Onto the planet below. Clans settle an unowned one and attack a foreign one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unload: Cargo,
    /// From your planet below, or its starbase.
    #[serde(default, skip_serializing_if = "is_default")]
    pub load: Cargo,
    /// To your ships at the same place, and to at most one foreign one.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schema(max_items = 100)]
    pub transfers: Vec<Transfer>,
    /// Into open space.
    #[serde(default, skip_serializing_if = "is_default")]
    pub jettison: Cargo,
    /// Destroyed at once, wherever the ship is. This alone gets rid of money and ammunition.
    #[serde(default, skip_serializing_if = "is_default")]
    pub discard: Cargo,
    /// The standing cargo route. Null ends it.
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<Route>)]
    pub route: Option<Option<Route>>,
    /// Opens a chunnel to this ship, this turn.
    pub chunnel_to: Option<ShipId>,
    /// Gives the ship to a seat that has a ship or a planet at the same place.
    pub give_to: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Transfer {
    pub to: ShipId,
    pub cargo: Cargo,
}

/// Amounts to move. Money and ammunition move only among your own ships and planets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Cargo {
    /// On a planet this is called neutronium, and may be called so here.
    #[serde(alias = "neutronium", skip_serializing_if = "is_default")]
    pub fuel: i64,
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
    #[serde(skip_serializing_if = "is_default")]
    pub torpedoes: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub fighters: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AllianceOrder {
    pub seat: Seat,
    /// Replaces your offer to that seat. Null withdraws it.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    pub offer: Option<Offer>,
}

impl PlanetOrders {
    /// Orders that change nothing.
    pub fn new(id: PlanetId) -> Self {
        Self {
            id,
            colonist_tax: None,
            native_tax: None,
            friendly_code: None,
            sell_supplies: 0,
            build: Construction::default(),
            starbase: BaseOrders::default(),
            goals: None,
            give_to: None,
        }
    }
}

impl Construction {
    pub fn structures(self) -> Structures {
        Structures { mines: self.mines, factories: self.factories, defense: self.defense }
    }
}

impl ShipOrders {
    /// Orders that change nothing.
    pub fn new(id: ShipId) -> Self {
        Self {
            id,
            name: None,
            friendly_code: None,
            warp: None,
            waypoints: None,
            primary_enemy: None,
            mission: None,
            target: None,
            amount: None,
            minefield: None,
            for_seat: None,
            goods: None,
            unload: Cargo::default(),
            load: Cargo::default(),
            transfers: Vec::new(),
            jettison: Cargo::default(),
            discard: Cargo::default(),
            route: None,
            chunnel_to: None,
            give_to: None,
        }
    }

    pub(crate) fn moves_cargo(&self) -> bool {
        !self.transfers.is_empty()
            || ![self.load, self.unload, self.jettison, self.discard].iter().all(is_default)
    }
}

impl Cargo {
    /// All but the ammunition.
    pub fn goods(self) -> Goods {
        let Self { fuel, tritanium, duranium, molybdenum, clans, supplies, megacredits, .. } = self;
        Goods { neutronium: fuel, tritanium, duranium, molybdenum, clans, supplies, megacredits }
    }

    /// Each amount with its key.
    pub(super) fn amounts(self) -> [(&'static str, i64); 9] {
        [
            ("fuel", self.fuel),
            ("tritanium", self.tritanium),
            ("duranium", self.duranium),
            ("molybdenum", self.molybdenum),
            ("clans", self.clans),
            ("supplies", self.supplies),
            ("megacredits", self.megacredits),
            ("torpedoes", self.torpedoes),
            ("fighters", self.fighters),
        ]
    }
}

impl From<Goods> for Cargo {
    fn from(goods: Goods) -> Self {
        let Goods { neutronium, tritanium, duranium, molybdenum, clans, supplies, megacredits } =
            goods;
        Self {
            fuel: neutronium,
            tritanium,
            duranium,
            molybdenum,
            clans,
            supplies,
            megacredits,
            ..Self::default()
        }
    }
}
