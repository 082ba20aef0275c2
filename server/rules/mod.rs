//! The rulesets as the rest of the server sees them: behind traits that speak JSON and bytes.
//!
//! [`Rules`] and a game's setup make a [`Board`]; a board and a seat's view make a [`Desk`]. All
//! their work is pure, and may be heavy.

mod adapter;
mod chain;
mod encoding;
mod registry;
mod schemas;
mod turn;

use std::any::Any;
use std::ops::RangeInclusive;
use std::sync::Arc;

use orrery_ruleset::{
    Briefing, BySeat, Calculator, Draft, Entrant, Faults, Letter, RulesVersion, Seat, Secret,
    Standings, Turn,
};
use serde_json::value::RawValue;

pub(crate) use adapter::DeskOf;
pub(crate) use chain::{Hash256, Link, Origin, Plays, Proof, canonical};
pub(crate) use encoding::{Packed, Snapshot, json_text, read_object, saved_text, unpack};
pub use registry::Registry;
pub(crate) use schemas::{DOCUMENTS, REFERENCE, Schemas};
pub use turn::TurnTimes;
pub(crate) use turn::{Luck, Match};

/// One ruleset. Documents are JSON text, and faults point into the document at fault.
pub(crate) trait Rules: Send + Sync {
    fn name(&self) -> &'static str;
    fn version(&self) -> RulesVersion;
    fn seats(&self) -> RangeInclusive<u8>;
    fn calculators(&self) -> &'static [Calculator];
    fn schemas(&self) -> anyhow::Result<Schemas>;

    /// The orders that change nothing.
    fn no_orders(&self) -> String;

    /// Gives the settings with their defaults spelled out, so that those stay as they are, and
    /// what the players may know of them.
    fn check_settings(
        &self,
        settings: &str,
        seats: u8,
    ) -> Result<(String, Briefing<String>), Faults>;

    fn check_wish(&self, wish: &str) -> Result<(), Faults>;

    /// A stored result without its private letters.
    fn withhold_letters(&self, result: &Packed) -> anyhow::Result<Packed>;

    /// Stored orders without their messages.
    fn withhold_drafts(&self, orders: &str) -> anyhow::Result<String>;

    /// Makes the setup and turn 1. An error that is [`Faults`] is the settings' fault.
    fn create(
        &self,
        settings: &str,
        entrants: &BySeat<Entrant<String>>,
        secret: &Secret,
    ) -> anyhow::Result<(Packed, Publication)>;

    /// As [`Self::create`], from a world that is already there.
    fn take_up(
        &self,
        opening: &Opening,
        settings: &str,
        entrants: &BySeat<Entrant<String>>,
        secret: &Secret,
    ) -> anyhow::Result<(Packed, Publication)>;

    /// A stored ledger in words.
    fn reasons(&self, ledger: &[u8]) -> anyhow::Result<Packed>;

    fn board(&self, setup: &[u8]) -> anyhow::Result<Arc<dyn Board>>;

    /// Lets bots play, until the rules end the game or `turns` have run.
    fn play(
        &self,
        settings: &str,
        seats: u8,
        turns: u32,
        secret: &Secret,
        after_turn: &dyn Fn(),
    ) -> anyhow::Result<Match>;
}

/// One game's rules and setup.
pub(crate) trait Board: Send + Sync {
    /// `chain` is the hash that came with `world`.
    fn run_turn(
        &self,
        world: &Snapshot,
        chain: Hash256,
        plays: &Plays,
        luck: &Luck,
        times: &mut TurnTimes,
    ) -> anyhow::Result<Publication>;

    /// Each seat's result of a world that is already there.
    fn results(&self, world: &Snapshot, seats: u8, link: Link) -> anyhow::Result<BySeat<Packed>>;

    fn desk(&self, view: &[u8]) -> anyhow::Result<Arc<dyn Desk>>;
}

/// What one seat has before it in one turn. It holds nothing that the seat may not know.
pub(crate) trait Desk: Any + Send + Sync {
    /// Gives the messages in orders that pass, each with its pointer.
    fn check(&self, orders: &str) -> Result<Vec<(String, Draft)>, Faults>;

    /// An error that is [`Faults`] means that the text is no document of orders.
    fn forecast(&self, orders: &str, turns: u8) -> anyhow::Result<Box<RawValue>>;
}

/// A world that was made elsewhere, with its setup in JSON.
pub(crate) struct Opening {
    pub(crate) setup: String,
    pub(crate) world: Snapshot,
    pub(crate) turn: Turn,
}

/// A new turn, ready to be stored.
pub(crate) struct Publication {
    pub(crate) world: Snapshot,
    pub(crate) link: Link,
    /// The seats that bots played in the turn that has run.
    pub(crate) bots: Vec<Seat>,
    pub(crate) rules_version: RulesVersion,
    pub(crate) results: BySeat<Packed>,
    pub(crate) ledgers: BySeat<Vec<u8>>,
    pub(crate) standings: Standings,
    pub(crate) deliveries: Vec<Delivery>,
}

/// A letter, and the seats in whose results it came.
pub(crate) struct Delivery {
    pub(crate) letter: Letter,
    pub(crate) readers: Vec<Seat>,
}
