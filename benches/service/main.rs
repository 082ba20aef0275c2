//! Measures the running service, each figure beside its floor or its usual case in the same run:
//! `cargo bench --bench service`. `docs/performance.md` explains the parts.

mod burst;
mod client;
mod commands;
mod forecast;
mod growth;
mod load;
mod midgame;
mod routes;
mod site;
mod streams;
mod traffic;
mod turn;

use std::time::Duration;

use clap::{Parser, ValueEnum};
use serde_json::{Value, json};

/// The program's own, for the part that runs a node in this process.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// A whole turn, by its steps
    Turn,
    /// Forecasts beside checking and storing the same orders
    Forecast,
    /// Downloads and orders beside pgbench
    Traffic,
    /// Many games due at once beside pgbench, requests meanwhile, and a second node
    Burst,
    /// Many games beside few, and a late turn beside an early one
    Growth,
    /// The memory of a node, idle and with many event streams
    Streams,
    /// Every route, on usual and tenfold games
    Routes,
    /// Every command, on usual and tenfold input
    Commands,
}

#[derive(Parser)]
struct Options {
    /// [default: all]
    parts: Vec<Part>,
    /// Divides the numbers of games, streams and turns, for a quick trial
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=25))]
    shrink: u32,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// One thread, since the server and Postgres need the cores.
#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let Options { parts, shrink, .. } = Options::parse();
    for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
        let site = site::Site::start().await?;
        match part {
            Part::Turn => turn::measure(&site, shrink).await?,
            Part::Forecast => forecast::measure(&site).await?,
            Part::Traffic => traffic::measure(&site, shrink).await?,
            Part::Burst => burst::measure(&site, shrink).await?,
            Part::Growth => growth::measure(&site, shrink).await?,
            Part::Streams => streams::measure(&site, shrink).await?,
            Part::Routes => routes::measure(&site, shrink).await?,
            Part::Commands => commands::measure(&site, shrink).await?,
        }
        println!();
    }
    Ok(())
}

/// Of a world of Empire, and of one with ten times its land and sea.
fn empire_settings() -> [Value; 2] {
    [1, 10].map(
        |size| json!({"area_per_nation": 100 * size, "continent_size": 30 * size, "islands": 0}),
    )
}

fn percentile(times: impl IntoIterator<Item = Duration>, percent: usize) -> Duration {
    let mut times = Vec::from_iter(times);
    times.sort_unstable();
    times[(times.len() - 1) * percent / 100]
}

fn median(times: impl IntoIterator<Item = Duration>) -> Duration {
    percentile(times, 50)
}

fn print_heading(columns: &[&str]) {
    println!("| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

fn print_ratio(work: &str, time: Duration, beside: Duration, aim: &str) {
    println!(
        "| {work} | {time:.2?} | {beside:.2?} | {:.2} | {aim} |",
        time.div_duration_f64(beside)
    );
}
