//! Downloads and orders a second, beside pgbench with the same bytes and as many connections.

use std::time::{Duration, Instant};

use reqwest::Method;
use tokio::task::JoinSet;

use crate::load::repeat_until;
use crate::midgame::{MidGame, SEATS};
use crate::print_heading;
use crate::site::{Site, id_of};

const SECONDS: u64 = 5;

pub(crate) async fn measure(site: &Site, shrink: u32) -> anyhow::Result<()> {
    let server = site.serve().await?;
    let game = MidGame::play(&server, shrink).await?;
    let id = id_of(&game.path);
    site.settle().await?;
    let arguments = [format!("--client={SEATS}"), format!("--time={SECONDS}")];
    let own_row =
        |turn| format!("(game_id, timeline, turn, seat) = ('{id}', 0, {turn}, :client_id + 1)");
    let print = |work: &str, bytes: i64, rate: f64, floor: f64, aim: f64| {
        println!(
            "| {work} | {bytes} | {rate:.0} | {floor:.0} | {:.2} | at least {aim} |",
            rate / floor
        );
    };
    print_heading(&["Requests a second", "Bytes", "Orrery", "pgbench", "Ratio", "Aim"]);

    for (turn, aim) in [(game.turn, 1.0), (1, 0.4)] {
        let bytes = format!("SELECT avg(length(gzip))::int8 FROM results WHERE turn = {turn}");
        let floor =
            site.pgbench(&format!("SELECT gzip FROM results WHERE {}", own_row(turn)), &arguments)?;
        let rate = rate(&game, Method::GET, turn, "result").await?;
        print(&format!("A result of turn {turn}"), site.number(&bytes).await?, rate, floor, aim);
    }

    let mut requests = Vec::from_iter(game.players.iter().map(|(_, request)| request));
    requests.sort_by_key(|request| request.len());
    let typical = requests[requests.len() / 2];
    let script = format!(
        "UPDATE orders SET document = :document, revision = revision + 1 WHERE {}",
        own_row(game.turn)
    );
    let floor = site
        .pgbench(&script, &[&arguments[..], &[format!("--define=document={typical}")]].concat())?;
    print(
        "Orders",
        typical.len().try_into()?,
        rate(&game, Method::PUT, game.turn, "orders").await?,
        floor,
        0.5,
    );
    Ok(())
}

/// Each player asks again as soon as the answer is there.
async fn rate(game: &MidGame, method: Method, turn: u32, route: &str) -> anyhow::Result<f64> {
    let start = Instant::now();
    let mut players = JoinSet::new();
    for (seat, (player, orders)) in (1..).zip(game.players.clone()) {
        let (method, path) = (method.clone(), game.route(turn, seat, route));
        let body = if method.is_safe() { String::new() } else { orders };
        players.spawn(repeat_until(
            start + Duration::from_secs(SECONDS),
            player,
            (method, path, body),
        ));
    }
    let answers = players.join_all().await.into_iter().sum::<anyhow::Result<u32>>()?;
    Ok(f64::from(answers) / start.elapsed().as_secs_f64())
}
