//! What keeps the tests short.

mod client;
mod database;
mod duel;
mod events;
mod folder;
mod game;
mod process;
mod receivers;
mod server;
mod tally;
mod tally_node;

use std::time::{Duration, Instant};

pub(crate) use client::{Answer, Client, PASSWORD};
pub(crate) use database::Database;
pub(crate) use duel::{attack, duel};
pub(crate) use folder::Folder;
pub(crate) use game::{TestGame, each, interval, manual};
pub(crate) use process::{Process, orrery, output_of, postmaster};
pub(crate) use receivers::{Hook, Smtp};
pub(crate) use server::{Server, config};
pub(crate) use tally::{Probe, Tally};
pub(crate) use tally_node::tally_node;

/// Long enough for a machine that is busy with other things. No test relies on being quick.
const PATIENCE: Duration = Duration::from_secs(90);

/// Waits until `condition` holds.
pub(crate) async fn until(what: &str, mut condition: impl AsyncFnMut() -> bool) {
    let start = Instant::now();
    while !condition().await {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}
