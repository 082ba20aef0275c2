//! What a server's age costs: many games beside few, and a late turn beside an early one.

use std::time::Duration;

use reqwest::Method;
use serde_json::json;

use crate::client::Client;
use crate::site::Site;
use crate::{median, print_heading, print_ratio};

const FEW_GAMES: u32 = 1000;
const MANY_GAMES: u32 = 100_000;
const EARLY_TURN: u32 = 50;
const LATE_TURN: u32 = 500;
const AIM: &str = "at most 1.5";
const ROUNDS: u32 = 200;
const MEASURED_TURNS: u32 = 20;

const LISTS: [(&str, &str); 8] = [
    ("The newest games", "games?limit=20"),
    ("Games with an open seat", "games?limit=20&open=true"),
    ("Games in their lobby", "games?limit=20&status=lobby"),
    ("A filter that finds nothing", "games?limit=20&anonymous=true"),
    ("A search that finds nothing", "games?limit=20&search=winterfall"),
    ("A search for a word in a tenth of the names", "games?limit=20&search=winter"),
    ("A search for one game", "games?limit=20&search=number+777+of"),
    ("My games", "games?mine=true"),
];

pub(crate) async fn measure(site: &Site, shrink: u32) -> anyhow::Result<()> {
    let server = site.serve().await?;
    let original = StillGame::start(&server, "others").await?.path;
    let mut game = StillGame::start(&server, "player").await?;

    let mut times = Vec::new();
    for games in [FEW_GAMES, MANY_GAMES - FEW_GAMES] {
        add_games(site, &original, games / shrink).await?;
        let mut medians = Vec::new();
        for (_, path) in LISTS {
            let mut rounds = Vec::new();
            for _ in 0..ROUNDS {
                rounds.push(game.player.time(Method::GET, path, "").await?);
            }
            medians.push(median(rounds));
        }
        medians.push(game.time_turns_up_to(game.turn + MEASURED_TURNS).await?);
        times.push(medians);
    }
    let counts = [MANY_GAMES, FEW_GAMES].map(|games| format!("{} games", games / shrink));
    print_heading(&["Work", &counts[0], &counts[1], "Ratio", "Aim"]);
    let names = LISTS.map(|(name, _)| name).into_iter().chain(["From due to published"]);
    for (name, (many, few)) in names.zip(times[1].iter().zip(&times[0])) {
        print_ratio(name, *many, *few, AIM);
    }

    let early = game.time_turns_up_to(EARLY_TURN + MEASURED_TURNS).await?;
    let late = game.time_turns_up_to(game.turn + (LATE_TURN - EARLY_TURN) / shrink).await?;
    print_ratio(
        &format!("Turn {}, beside turn {EARLY_TURN}", game.turn - MEASURED_TURNS),
        late,
        early,
        AIM,
    );
    Ok(())
}

/// Of the games added, 2% are in their lobby and 18% wait for a deadline; the rest are over.
async fn add_games(site: &Site, original: &str, games: u32) -> anyhow::Result<()> {
    site.execute(&format!(
        "CREATE TABLE copies AS
         SELECT gen_random_uuid() AS copy, rank FROM generate_series(1, {games}) AS rank"
    ))
    .await?;
    for table in ["games", "seats", "tenures"] {
        site.copy_rows(table, original, "true").await?;
    }
    site.execute(
        "UPDATE games SET due_at = clock() + '1 day', deadline = clock() + '1 day', status = CASE
             WHEN rank % 50 = 0 THEN 'lobby' WHEN rank % 50 < 10 THEN 'running' ELSE 'finished'
         END::game_status,
         folded_name = 'number ' || number || ' of the '
             || ('{winter,spring,summer,autumn,north,south,east,west,rim,core}'::text[])[1 + rank % 10]
         FROM copies WHERE id = copy;
         DELETE FROM tenures USING copies WHERE game_id = copy AND rank % 50 = 0;
         DROP TABLE copies",
    )
    .await?;
    site.settle().await
}

/// A game in which nobody gives an order, so that it stays the same size.
struct StillGame {
    player: Client,
    path: String,
    turn: u32,
}

impl StillGame {
    async fn start(admin: &Client, name: &str) -> anyhow::Result<Self> {
        let (player, rival) =
            (admin.sign_up(name).await?, admin.sign_up(&format!("{name}2")).await?);
        let path = player.create_game(2, json!({"planets": 100})).await?;
        for user in [&player, &rival] {
            user.post(&format!("{path}/seats"), json!({})).await?;
        }
        player.post(&format!("{path}/start"), json!({})).await?;
        Ok(Self { player, path, turn: 1 })
    }

    /// The median of the last of them.
    async fn time_turns_up_to(&mut self, end: u32) -> anyhow::Result<Duration> {
        let mut times = Vec::new();
        while self.turn < end {
            times.push(self.player.run_turn(&self.path, self.turn).await?);
            self.turn += 1;
        }
        Ok(median(times.into_iter().rev().take(MEASURED_TURNS as usize)))
    }
}
