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
const MEASURED_TURNS: u32 = 30;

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

/// The two servers, and then the two games, are timed by turns, so that both suffer other load alike.
pub(crate) async fn measure(site: &Site, shrink: u32) -> anyhow::Result<()> {
    let small_site = Site::start().await?;
    let (large, small) = (site.serve().await?, small_site.serve().await?);
    let counts = [MANY_GAMES, FEW_GAMES].map(|games| games / shrink);
    add_games(site, &StillGame::start(&large, "others").await?.path, counts[0]).await?;
    add_games(&small_site, &StillGame::start(&small, "others").await?.path, counts[1]).await?;
    let mut games =
        [StillGame::start(&large, "player").await?, StillGame::start(&small, "player").await?];

    let [many, few] = counts.map(|games| format!("{games} games"));
    print_heading(&["Work", &many, &few, "Ratio", "Aim"]);
    for (name, path) in LISTS {
        let list = async |game: &mut StillGame| game.player.time(Method::GET, path, "").await;
        compare(name, &mut games, ROUNDS, list).await?;
    }
    compare("From due to published", &mut games, MEASURED_TURNS, StillGame::run_turn).await?;

    let [_, late] = games;
    let mut games = [late, StillGame::start(&small, "newcomer").await?];
    for (game, turn) in games.iter_mut().zip([LATE_TURN / shrink, EARLY_TURN]) {
        while game.turn < turn {
            game.run_turn().await?;
        }
    }
    let name = format!("Turn {}, beside turn {EARLY_TURN}", games[0].turn);
    compare(&name, &mut games, MEASURED_TURNS, StillGame::run_turn).await
}

async fn compare(
    name: &str,
    games: &mut [StillGame; 2],
    rounds: u32,
    time: impl AsyncFn(&mut StillGame) -> anyhow::Result<Duration>,
) -> anyhow::Result<()> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        for (game, times) in games.iter_mut().zip(&mut times) {
            times.push(time(game).await?);
        }
    }
    let [first, second] = times.map(median);
    print_ratio(name, first, second, AIM);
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
         INSERT INTO name_tails SELECT tail_of(folded_name, start), number
         FROM copies JOIN games ON id = copy, generate_series(1, length(folded_name)) AS start;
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

    async fn run_turn(&mut self) -> anyhow::Result<Duration> {
        self.turn += 1;
        self.player.run_turn(&self.path, self.turn - 1).await
    }
}
