//! Standing goals, which the governors turn into orders each turn.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Design, Structures};
use crate::goods::{Goods, is_default};
use crate::ids::PlanetId;
use crate::units::Happiness;

/// What a planet's governor works toward, with what the turn's own orders leave to spend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PlanetGoals {
    /// The structures to build up to.
    #[serde(skip_serializing_if = "is_default")]
    pub build: Option<Structures>,
    #[serde(skip_serializing_if = "is_default")]
    pub colonist_tax: Option<TaxGoal>,
    #[serde(skip_serializing_if = "is_default")]
    pub native_tax: Option<TaxGoal>,
    /// The ship that the starbase builds again and again.
    #[serde(skip_serializing_if = "is_default")]
    pub repeat_build: Option<Design>,
}

/// How a governor taxes colonists or natives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TaxGoal {
    /// As much as the people bear without becoming less happy, once they are happy enough to
    /// multiply.
    Safe,
    /// Hard for one turn, then not at all until they have recovered, so that they multiply.
    Growth,
    /// As much as leaves them this happy.
    Happiness(Happiness),
}

/// A round of planets that a ship serves again and again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Route {
    pub stops: Vec<Stop>,
    /// The stop that the ship is heading for, counted from 0.
    #[serde(default)]
    pub next: usize,
}

/// A planet on a route, and the most that the ship unloads and then loads there, if it is yours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Stop {
    pub planet: PlanetId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unload: Goods,
    #[serde(default, skip_serializing_if = "is_default")]
    pub load: Goods,
}
