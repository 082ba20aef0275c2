//! The hosts whose formulas a game can follow.

use derive_more::Display;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Whose formulas a game follows. The order of the turn is PHost's in all three.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    /// PHost 3.5.
    #[default]
    #[display("phost")]
    Phost,
    /// Host 3.22.
    #[display("thost")]
    Thost,
    /// Planets Nu.
    #[display("nu")]
    Nu,
}

impl Dialect {
    pub const ALL: [Self; 3] = [Self::Phost, Self::Thost, Self::Nu];

    /// Nu descends from Host, so most rules only ask this.
    pub fn is_phost(self) -> bool {
        self == Self::Phost
    }
}
