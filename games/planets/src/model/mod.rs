//! The things that a game consists of.

mod alliance;
mod battle;
mod by_id;
mod code;
mod goals;
mod hazard;
mod intel;
mod mission;
mod planet;
mod player;
mod ship;
mod starbase;
mod unnamed;
mod world;

pub use alliance::{Alliances, Level, Offer, Terms};
pub use battle::{Battle, Combatant, Party};
pub use by_id::ById;
pub use code::FriendlyCode;
pub use goals::{PlanetGoals, Route, Stop, TaxGoal};
pub use hazard::{MineKind, Minefield, Storm, Wormhole, WormholeEnd};
pub use intel::{Contact, Industry, Intel, KnownMinefield, KnownPlanet, KnownWormhole, Scan};
pub use mission::{Arguments, Mission};
pub use planet::{Natives, Planet, Structures, Survey};
pub use player::{Activity, Player, Players, Score, SeenScore};
pub use ship::{Design, Ship, ThisTurn};
pub use starbase::{BaseMission, Parts, QueueEntry, Shipyard, Starbase, Storage, Tech};
pub use world::World;
