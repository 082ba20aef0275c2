//! Many games that fall due in the same second.

use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use anyhow::ensure;
use reqwest::Method;
use tokio::time::sleep;

use crate::midgame::MidGame;
use crate::site::{Site, id_of, word_after};
use crate::{median, percentile, print_heading, print_ratio};

const GAMES: u32 = 1000;
const GAMES_FOR_TWO_NODES: u32 = 200;
/// The disk makes one run of pgbench up to twice as long as the next.
const FLOOR_ROUNDS: u32 = 3;
const IDLE: Duration = Duration::from_secs(10);
const PAUSE_BETWEEN_REQUESTS: Duration = Duration::from_millis(5);
const POLL: Duration = Duration::from_millis(100);

pub(crate) async fn measure(site: &Site, shrink: u32) -> anyhow::Result<()> {
    let (server, games) = (site.serve().await?, GAMES / shrink);
    let game = MidGame::play(&server, shrink).await?;
    game.copy(site, games).await?;

    let (_, idle) = with_requests(&game, async {
        sleep(IDLE).await;
        Ok(())
    })
    .await?;
    let size = "SELECT pg_total_relation_size('turns') + pg_total_relation_size('results')";
    let size_before = site.number(&format!("({size})")).await?;
    let (time, busy) = with_requests(&game, run(site, games)).await?;
    let stored = (site.number(size).await? - size_before) / i64::from(games);

    print_heading(&["Work", "Time", "Beside", "Ratio", "Aim"]);
    print_ratio(
        &format!("{games} turns, beside pgbench"),
        time,
        floor(site, &game, games).await?,
        "at most 6",
    );
    print_ratio(
        "99th percentile of downloads meanwhile, beside idle",
        percentile(busy, 99),
        percentile(idle, 99),
        "at most 5",
    );
    println!("\nA turn takes {} KB on disk; the aim is at most 600.", stored / 1000);

    let (second, games) = (site.serve().await?, GAMES_FOR_TWO_NODES / shrink);
    run(site, games).await?;
    let metrics = second.page("/metrics").await?;
    let share = word_after(str::from_utf8(&metrics)?, r#"turns_total{outcome="published"}"#)?;
    println!("Of {games} more turns, a second node ran {share}.");
    Ok(())
}

/// Makes so many of the copies due, and gives the time until the last is published.
async fn run(site: &Site, games: u32) -> anyhow::Result<Duration> {
    let start = Instant::now();
    site.execute(&format!(
        "UPDATE games SET due_at = clock(), forced = true
         WHERE id IN (SELECT copy FROM copies LIMIT {games});
         NOTIFY turn_due"
    ))
    .await?;
    while site.number("SELECT count(*) FROM games WHERE run_at IS NOT NULL").await? > 0 {
        sleep(POLL).await;
    }
    let time = start.elapsed();
    ensure!(site.number("SELECT count(*) FROM games WHERE status = 'halted'").await? == 0);
    Ok(time)
}

/// Does the work, and gives the times of the downloads that a player made meanwhile.
async fn with_requests<T>(
    game: &MidGame,
    work: impl Future<Output = anyhow::Result<T>>,
) -> anyhow::Result<(T, Vec<Duration>)> {
    let (mut times, path) =
        (Vec::new(), format!("{}/turns/{}/seats/1/result", game.path, game.turn));
    let ask = async {
        loop {
            times.push(game.players[0].0.time(Method::GET, &path, "").await?);
            sleep(PAUSE_BETWEEN_REQUESTS).await;
        }
    };
    let outcome = tokio::select! { outcome = work => outcome, failure = ask => failure };
    Ok((outcome?, times))
}

/// Each transaction writes a turn's rows again, into tables like the real ones.
async fn floor(site: &Site, game: &MidGame, games: u32) -> anyhow::Result<Duration> {
    site.execute(
        "CREATE TABLE floor_turns (LIKE turns INCLUDING ALL);
         CREATE TABLE floor_results (LIKE results INCLUDING ALL)",
    )
    .await?;
    let (id, turn) = (id_of(&game.path), game.turn);
    let script = format!(
        "WITH game AS MATERIALIZED (SELECT gen_random_uuid() AS id), world AS (
             INSERT INTO floor_turns
             SELECT id, timeline, turn, format, rules_version, world, digest, standings, made_in, bots, chain
             FROM game, turns WHERE (game_id, timeline, turn) = ('{id}', 0, {turn})
         )
         INSERT INTO floor_results SELECT id, timeline, turn, seat, gzip, digest, ledger
         FROM game, results WHERE (game_id, timeline, turn) = ('{id}', 0, {turn})"
    );
    let clients = 2 * u32::try_from(available_parallelism()?.get())?;
    let arguments =
        [format!("--client={clients}"), format!("--transactions={}", games.div_ceil(clients))];
    let mut times = Vec::new();
    for _ in 0..FLOOR_ROUNDS {
        site.settle().await?;
        times.push(Duration::from_secs_f64(f64::from(games) / site.pgbench(&script, &arguments)?));
    }
    Ok(median(times))
}
