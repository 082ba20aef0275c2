//! What Orrery asks of a game.
//!
//! A [`Ruleset`] is a set of pure functions: no I/O, no clock, and no luck but the [`Dice`] that
//! it is handed. The same inputs give the same bytes on every platform.

mod briefing;
mod dice;
mod fault;
mod forecast;
mod ledger;
mod long_list;
mod mail;
mod ruleset;
mod seat;
mod secret;
mod standings;
mod strict;
#[cfg(feature = "testing")]
pub mod testing;
mod turn;

pub use briefing::Briefing;
pub use dice::{Dice, Rolls};
pub use fault::{Fault, Faults, Pointer, read_json};
pub use forecast::{Doubts, MAX_FORECAST_TURNS, Salvage, salvage};
pub use ledger::{Books, Explanation, Label, Ledger};
pub use long_list::at_most;
pub use mail::{Draft, Letter};
pub use ruleset::{Calculator, Document, Entrant, RulesVersion, Ruleset, Stored};
pub use seat::{BySeat, Seat, Team};
pub use secret::Secret;
pub use standings::{Outcome, Standing, Standings};
pub use strict::Strict;
pub use turn::{Play, Timeline, Turn, gather_orders};
