//! Times whole turns by part, as a worker runs them on a private Postgres: `cargo bench`.
//!
//! Eleven bots play Planets, and the last turns of each game are the ones that count.

use std::time::Duration;

use anyhow::Context;
use clap::Parser;
use orrery::{Config, Node, PrivatePostgres, Registry, Switch, TurnTimes};
use serde_json::{Value, json};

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
    // On the disk that holds the build, since a temporary folder may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let postgres = PrivatePostgres::start(folder.path(), None)?;
    let config = Config {
        listen: ([127, 0, 0, 1], 0).into(),
        admin_password: Some("benchmark".into()),
        rate_limit: Switch::Off,
        turn_workers: 0,
        turn_seconds: 3600,
        connections: 2,
        ..Config::default()
    };
    let node = Node::start(&config, postgres.options(), Registry::standard()).await?;
    let host = Host::log_in(&node).await?;

    let first = options.turns.saturating_sub(MEASURED_TURNS) + 1;
    println!("Milliseconds for {SEATS} seats, the median of turns {first} to {}\n", options.turns);
    println!("| planets | {} |", PARTS.map(|(name, _)| format!("{name:>10}")).join(" | "));
    println!("|--------:|{}", "-----------:|".repeat(PARTS.len()));
    for planets in options.planets {
        let turns = play(&node, &host, planets, options.turns).await?;
        let medians = PARTS.map(|(_, part)| median(turns[first as usize - 1..].iter().map(part)));
        let cells = medians.map(|time| format!("{:>10.2}", time.as_secs_f64() * 1000.0));
        println!("| {planets:>7} | {} |", cells.join(" | "));
    }
    node.stop().await;
    Ok(())
}

async fn play(
    node: &Node,
    host: &Host,
    planets: u32,
    turns: u32,
) -> anyhow::Result<Vec<TurnTimes>> {
    let new = json!({
        "name": "Benchmark",
        "ruleset": "planets",
        "seats": SEATS,
        "schedule": {"kind": "manual"},
        "settings": {"planets": planets},
    });
    let game = host.post("games", new).await?;
    let game = format!("games/{}", game["id"].as_str().context("a game has an id")?);
    host.post(&format!("{game}/start"), json!({})).await?;

    let mut times = Vec::new();
    for turn in 1..=turns {
        host.post(&format!("{game}/run"), json!({"turn": turn})).await?;
        times.push(node.run_due_turn().await?.with_context(|| format!("turn {turn} failed"))?);
    }
    Ok(times)
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times = Vec::from_iter(times);
    times.sort_unstable();
    (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2
}

struct Host {
    http: reqwest::Client,
    base: String,
    token: String,
}

impl Host {
    async fn log_in(node: &Node) -> anyhow::Result<Self> {
        #[expect(deprecated, reason = "reqwest wants some provider, though nothing here uses TLS")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build()?;
        let host =
            Self { http, base: format!("http://{}/v1", node.address()), token: String::new() };
        let answer =
            host.post("tokens", json!({"username": "admin", "password": "benchmark"})).await?;
        Ok(Self {
            token: answer["token"].as_str().context("a login gives a token")?.into(),
            ..host
        })
    }

    async fn post(&self, path: &str, body: Value) -> anyhow::Result<Value> {
        let request = self.http.post(format!("{}/{path}", self.base)).bearer_auth(&self.token);
        let response = request.json(&body).send().await?;
        anyhow::ensure!(response.status().is_success(), "{path}: {}", response.text().await?);
        Ok(response.json().await?)
    }
}
