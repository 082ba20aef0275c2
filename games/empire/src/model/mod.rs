//! The state of a game.

mod levels;
mod nation;
mod plague;
mod sector;
mod ship;
mod sighting;
mod stock;
mod world;

pub use levels::{Level, LevelKind, Levels};
pub use nation::{Budget, Nation, Stance};
pub use plague::{Plague, PlagueStage};
pub use sector::{Delivery, Sector};
pub use ship::{Ship, ShipNumber};
pub use sighting::{Estimate, ShipSighting, Sighting};
pub use stock::{Kinds, Stock};
pub(crate) use world::Holder;
pub use world::World;

/// The most mobility that a sector or a ship stores, and the most that a ship can owe.
pub const MAX_MOBILITY: i64 = 127;
