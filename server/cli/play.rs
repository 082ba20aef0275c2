//! `orrery play`: a game among bots, with no database.

use std::io::{self, Write};

use anyhow::Context;
use clap::Args;
use orrery_ruleset::{Seat, Secret};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::rules::{Match, read_object};
use crate::{Registry, progress};

#[derive(Args)]
pub(super) struct Play {
    /// The game to play
    #[arg(long)]
    ruleset: String,
    /// How many bots play
    #[arg(long, value_name = "N")]
    seats: u8,
    /// How many turns to run, unless the game ends sooner
    #[arg(long, value_name = "N")]
    turns: u32,
    /// The same seed gives the same game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many planets a map of Planets has; short for that setting
    #[arg(long, value_name = "N")]
    planets: Option<u32>,
    /// The ruleset's settings, as when a game is created
    #[arg(long, value_name = "JSON", default_value = "{}")]
    settings: String,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    turns: u32,
    digest: String,
    battles: u64,
    rules_seconds: f64,
    seats: Vec<Score>,
}

#[derive(Serialize)]
struct Score {
    seat: Seat,
    score: i64,
}

impl Play {
    pub(super) fn run(self, registry: &Registry, mut output: impl Write) -> anyhow::Result<()> {
        let rules = registry.choose(&self.ruleset, self.seats)?;
        let mut settings: Map<_, _> = read_object(&self.settings).context("--settings")?;
        if let Some(planets) = self.planets {
            settings.insert("planets".into(), planets.into());
        }
        let (settings, secret) = (Value::from(settings).to_string(), Secret::from_seed(self.seed));
        let bar = progress::turns("Playing", self.turns.into());
        let game = rules
            .play(&settings, self.seats, self.turns, &secret, &|| bar.inc(1))
            .context("cannot play")?;
        drop(bar);

        if self.json {
            writeln!(output, "{}", serde_json::to_string(&Report::of(&game))?)?;
        } else {
            write_table(&game, output)?;
        }
        Ok(())
    }
}

impl Report {
    fn of(game: &Match) -> Self {
        let seats = game.standings.seats.iter();
        Self {
            turns: game.turns,
            digest: hex::encode(&game.world.digest),
            battles: game.battles,
            rules_seconds: game.times.rules.as_secs_f64(),
            seats: seats.map(|one| Score { seat: one.seat, score: one.score }).collect(),
        }
    }
}

fn write_table(game: &Match, mut output: impl Write) -> io::Result<()> {
    let winners = game.standings.outcome.as_ref().map_or(&[][..], |outcome| &outcome.winners);
    writeln!(output, "Seat       Score")?;
    for standing in &game.standings.seats {
        let remark = match (winners.contains(&standing.seat), standing.out) {
            (true, _) => "  won",
            (false, true) => "  out",
            (false, false) => "",
        };
        writeln!(output, "{:>4}  {:>10}{remark}", standing.seat.0, standing.score)?;
    }
    let Report { turns, battles, rules_seconds, digest, .. } = Report::of(game);
    writeln!(output, "\n{turns} turns, {battles} battles, {rules_seconds:.3} s in the rules")?;
    writeln!(output, "Digest {digest}")
}
