//! The phases of a planet's own turn.

pub(crate) mod growth;
pub(crate) mod happiness;
pub(crate) mod losses;
pub(crate) mod production;
pub(super) mod terraforming;
