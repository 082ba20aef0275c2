//! The phases in which ships work on themselves and their cargo.

pub(super) mod alchemy;
pub(super) mod ammunition;
pub(super) mod refit;
pub(super) mod repair;
