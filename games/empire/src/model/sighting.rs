//! What a nation knows of sectors and ships that are not its own.

use orrery_ruleset::{Seat, Turn};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::ShipNumber;
use crate::map::Position;
use crate::tables::{Resources, SectorType, ShipType};

/// What was last seen of a sector.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Sighting {
    pub at: Position,
    #[serde(rename = "type")]
    pub kind: SectorType,
    /// The last turn that began with the sector in sight. Absent if it was only charted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<Turn>,
    /// Who held it then. Absent if nobody did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resources: Option<Resources>,
    /// From the last look at close range, while it had that owner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<Estimate>,
}

/// A land sector's figures, to the nearest 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Estimate {
    pub turn: Turn,
    pub efficiency: i64,
    pub civ: i64,
    pub mil: i64,
}

/// A foreign ship that is in sight now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ShipSighting {
    pub nation: Seat,
    pub ship: ShipNumber,
    #[serde(rename = "type")]
    pub kind: ShipType,
    pub at: Position,
}
