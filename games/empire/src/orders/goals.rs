//! Standing goals, for which governors write orders every turn.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Sectors;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Goals {
    /// Moves food to every sector that would lack it for its people and their babies.
    pub feed: bool,
    /// Moves civilians to where they are wanted. An earlier entry is served first.
    #[schema(max_items = 10)]
    pub staff: Vec<Staffing>,
}

/// Brings sectors up to a number of civilians, with food for them, from sectors that have more
/// than that number and more than an earlier entry wants there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Staffing {
    pub sectors: Sectors,
    #[schema(minimum = 1, maximum = 999)]
    pub civ: i64,
}
