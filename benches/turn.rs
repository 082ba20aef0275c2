//! Times whole turns by part, as a worker runs them on a private Postgres: `cargo bench`.
//!
//! Eleven bots play Planets, and the last turns of each game are the ones that count.

mod support;

use std::time::Duration;

use anyhow::Context;
use clap::Parser;
use orrery::TurnTimes;
use serde_json::json;

use self::support::{Rig, median};

const SEATS: u8 = 11;
const MEASURED_TURNS: u32 = 10;

type Part = (&'static str, fn(&TurnTimes) -> Duration);
const PARTS: [Part; 7] = [
    ("load", |times| times.load),
    ("bots", |times| times.bots),
    ("rules", |times| times.rules),
    ("views", |times| times.views),
    ("encoding", |times| times.encoding),
    ("commit", |times| times.commit),
    ("whole turn", TurnTimes::total),
];

#[derive(Parser)]
struct Options {
    /// How many turns each game plays
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..))]
    turns: u32,
    /// The size of each game
    #[arg(long, default_values_t = [500, 5000])]
    planets: Vec<u32>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let rig = Rig::start().await?;

    let first = options.turns.saturating_sub(MEASURED_TURNS) + 1;
    println!("Milliseconds for {SEATS} seats, the median of turns {first} to {}\n", options.turns);
    println!("| planets | {} |", PARTS.map(|(name, _)| format!("{name:>10}")).join(" | "));
    println!("|--------:|{}", "-----------:|".repeat(PARTS.len()));
    for planets in options.planets {
        let turns = play(&rig, planets, options.turns).await?;
        let medians = PARTS.map(|(_, part)| median(turns[first as usize - 1..].iter().map(part)));
        let cells = medians.map(|time| format!("{:>10.2}", time.as_secs_f64() * 1000.0));
        println!("| {planets:>7} | {} |", cells.join(" | "));
    }
    rig.node.stop().await;
    Ok(())
}

async fn play(rig: &Rig, planets: u32, turns: u32) -> anyhow::Result<Vec<TurnTimes>> {
    let game = rig.create_game(SEATS, json!({"planets": planets})).await?;
    rig.post(&format!("{game}/start"), json!({})).await?;

    let mut times = Vec::new();
    for turn in 1..=turns {
        rig.post(&format!("{game}/run"), json!({"turn": turn})).await?;
        times.push(rig.node.run_due_turn().await?.with_context(|| format!("turn {turn} failed"))?);
    }
    Ok(times)
}
