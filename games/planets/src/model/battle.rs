//! A battle as a seat is told of it.

use derive_more::Display;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::battle::{Outcome, Recording, Sides};
use crate::ids::{HullId, PlanetId, ShipId};
use crate::space::Point;

/// A ship, or a planet with its starbase.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Combatant {
    #[display("ship {_0}")]
    Ship(ShipId),
    #[display("planet {_0}")]
    Planet(PlanetId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Battle {
    pub at: Point,
    #[schema(inline)]
    pub parties: Sides<Party>,
    pub recording: Recording,
    pub outcome: Outcome,
}

/// Who fought on one side.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = BattleParty)]
pub struct Party {
    pub id: Combatant,
    pub hull: Option<HullId>,
    /// A ship's name, if you may know it.
    pub name: Option<String>,
}
