//! Whole turns by their steps, as a worker runs them. Eleven bots play, and the last turns count.

use std::time::Duration;

use anyhow::Context;
use orrery::{Config, Node, Registry, Switch, TurnTimes};
use serde_json::json;

use crate::client::{Client, PASSWORD};
use crate::site::Site;
use crate::{median, print_heading};

const SEATS: u8 = 11;
const TURNS: u32 = 50;
const MEASURED_TURNS: usize = 10;

type Step = (&'static str, fn(&TurnTimes) -> Duration);
const STEPS: [Step; 7] = [
    ("Load", |times| times.load),
    ("Bots", |times| times.bots),
    ("Rules", |times| times.rules),
    ("Views", |times| times.views),
    ("Encoding", |times| times.encoding),
    ("Commit", |times| times.commit),
    ("Whole turn", TurnTimes::total),
];

/// Only a node in this process can tell its steps apart.
pub(crate) async fn measure(site: &Site, shrink: u32) -> anyhow::Result<()> {
    let config = Config {
        listen: ([127, 0, 0, 1], 0).into(),
        admin_password: Some(PASSWORD.into()),
        rate_limit: Switch::Off,
        turn_workers: 0,
        ..Config::default()
    };
    let node = Node::start(&config, site.postgres.options(), Registry::standard()).await?;
    let admin = Client::admin(node.address().to_string()).await?;

    print_heading(&[&["Planets"][..], &STEPS.map(|(name, _)| name)].concat());
    for planets in [500, 5000] {
        let game = admin.create_game(SEATS, json!({"planets": planets})).await?;
        admin.post(&format!("{game}/start"), json!({})).await?;
        let mut turns = Vec::new();
        for turn in 1..=TURNS / shrink {
            admin.post(&format!("{game}/run"), json!({"turn": turn})).await?;
            turns.push(node.run_due_turn().await?.with_context(|| format!("turn {turn} failed"))?);
        }
        let medians =
            STEPS.map(|(_, step)| median(turns.iter().rev().take(MEASURED_TURNS).map(step)));
        println!("| {planets} | {} |", medians.map(|time| format!("{time:.1?}")).join(" | "));
    }
    node.stop().await;
    Ok(())
}
