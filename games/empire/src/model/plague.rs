//! How ill a sector or a ship is.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    ToSchema,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum PlagueStage {
    #[default]
    Healthy,
    /// Looks healthy, so no view ever shows it.
    Incubating,
    /// Whatever leaves carries the plague along.
    Infectious,
    Deadly,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plague {
    pub stage: PlagueStage,
    /// Time units until the next stage.
    pub time: i64,
}

impl Plague {
    pub(crate) fn is_infectious(self) -> bool {
        self.stage == PlagueStage::Infectious
    }

    /// The stage as its owner sees it.
    pub(crate) fn symptoms(self) -> PlagueStage {
        if self.stage == PlagueStage::Incubating { PlagueStage::Healthy } else { self.stage }
    }
}
