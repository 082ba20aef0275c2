//! The properties that every ruleset must have, as tests that any ruleset can run.
//!
//! A [`TestGame`] is one seeded game, played by hand or by bots. A [`Trial`] plays several and
//! panics, naming the seed and the turn, when a property does not hold.

pub mod bench;
mod foresight;
mod game;
mod growth;
mod long_run;
mod trial;

pub use foresight::{Reading, Tally};
pub use game::{Step, TestGame, json, stored};
pub use growth::{DueTurn, gzip};
pub use long_run::{Census, long_run};
pub use trial::Trial;
