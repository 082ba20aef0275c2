//! The fields of each order.

use orrery_ruleset::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Sectors;
use crate::map::{Direction, Path, Position};
use crate::model::{ShipNumber, Stance};
use crate::tables::{Item, SectorType, ShipType};

/// Sets the stance toward another nation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Declare {
    pub nation: Seat,
    pub stance: Stance,
}

/// Moves people or goods between own sectors, by the cheapest way. The source pays mobility.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub item: Item,
    pub from: Position,
    pub to: Position,
    #[schema(minimum = 1, maximum = 9999)]
    pub amount: i64,
    /// Runs after the fighting rather than before the exploring.
    #[serde(default)]
    pub late: bool,
}

/// Launches a ship from an own harbor. It gets the nation's next ship number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Build {
    pub at: Position,
    #[serde(rename = "type")]
    pub kind: ShipType,
    /// Runs after the fighting rather than before the exploring.
    #[serde(default)]
    pub late: bool,
}

/// Moves people or goods between a ship and the own harbor in which it lies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Cargo {
    pub ship: ShipNumber,
    pub item: Item,
    #[schema(minimum = 1, maximum = 9999)]
    pub amount: i64,
    /// Runs after the fighting rather than before the exploring.
    #[serde(default)]
    pub late: bool,
}

/// Sends people along a path to settle the unowned sector at its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Explore {
    /// `civ` or `mil`.
    pub item: Item,
    pub from: Position,
    pub path: Path,
    #[schema(minimum = 1, maximum = 9999)]
    pub amount: i64,
}

/// Sails a ship along a path, as far as it can go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Navigate {
    pub ship: ShipNumber,
    pub path: Path,
}

/// Fires the guns of a ship or a fortress at a sector or a ship.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Fire {
    /// The ship that fires. Give this or `from`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ship: Option<ShipNumber>,
    /// The fortress that fires.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Position>,
    /// The sector to hit. Give this or `target`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Position>,
    /// The ship to hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<ForeignShip>,
    /// From 1 to the game's `fire_rounds`.
    #[schema(minimum = 1, maximum = 10)]
    pub rounds: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ForeignShip {
    pub nation: Seat,
    pub ship: ShipNumber,
}

/// Sends military from a sector against the one next to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub from: Position,
    pub to: Position,
    #[schema(minimum = 1, maximum = 9999)]
    pub amount: i64,
}

/// Lands military from a ship on the sector next to it, to take it or to reinforce it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Assault {
    pub ship: ShipNumber,
    pub to: Position,
    #[schema(minimum = 1, maximum = 9999)]
    pub amount: i64,
}

/// Plans what sectors are to become.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Designate {
    pub sectors: Sectors,
    #[serde(rename = "type")]
    pub kind: SectorType,
}

/// Sets how much of an item distribution keeps in sectors.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Threshold {
    pub sectors: Sectors,
    pub item: Item,
    /// 0 clears the threshold.
    #[schema(minimum = 0, maximum = 9999)]
    pub amount: i64,
}

/// Sets the sector through which sectors export and import.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Distribute {
    pub sectors: Sectors,
    /// Null clears the center.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    pub center: Option<Position>,
}

/// Has sectors pass an item to a neighbor in every update.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deliver {
    pub sectors: Sectors,
    pub item: Item,
    /// What stays, rounded down to a multiple of 8.
    #[serde(default)]
    #[schema(minimum = 0, maximum = 9999)]
    pub threshold: i64,
    /// Null clears the delivery.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    pub direction: Option<Direction>,
}

/// Names an own capital or mountain as the seat of government.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Capital {
    pub at: Position,
}

/// Does nothing. It stands where a telegram was taken out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Pass {}
