//! Downloads and orders a second, beside pgbench with the same bytes and as many connections.

use std::time::{Duration, Instant};

use itertools::Itertools;
use reqwest::Method;
use tokio::task::JoinSet;
use uuid::Uuid;

use crate::load::repeat_until;
use crate::midgame::{MidGame, SEATS};
use crate::site::Site;

/// The seats of one game, which mostly wait for answers, and of enough to keep the cores busy.
const GAMES: [usize; 2] = [1, 6];
const SECONDS: u64 = 5;

struct Work {
    name: String,
    aim: f64,
    bytes: i64,
    request: (Method, u32, &'static str),
    /// What pgbench does to the same row, up to its `WHERE`.
    statement: &'static str,
}

pub(crate) async fn measure(site: &Site, shrink: u32) -> anyhow::Result<()> {
    let server = site.serve().await?;
    let game = MidGame::play(&server, shrink).await?;
    let ids = game.copy(site, GAMES[1].try_into()?).await?;
    let requests = game.players.iter().map(|(_, request)| request);
    let typical = requests.sorted_by_key(|it| it.len()).collect_vec()[usize::from(SEATS / 2)];

    let mut works = Vec::new();
    for (turn, aim) in [(game.turn, 1.0), (1, 0.4)] {
        let bytes = format!("SELECT avg(length(gzip))::int8 FROM results WHERE turn = {turn}");
        works.push(Work {
            name: format!("A result of turn {turn}"),
            aim,
            bytes: site.number(&bytes).await?,
            request: (Method::GET, turn, "result"),
            statement: "SELECT gzip FROM results",
        });
    }
    works.push(Work {
        name: "Orders".into(),
        aim: 0.5,
        bytes: typical.len().try_into()?,
        request: (Method::PUT, game.turn, "orders"),
        statement: "UPDATE orders SET document = :document, revision = revision + 1",
    });

    let [few, many] = GAMES.map(|games| games * usize::from(SEATS));
    let rates = ["Orrery", "pgbench"].map(|who| format!("{who}, {few} clients | {many}"));
    println!("| Requests a second | Bytes | {} | Ratio of the best | Aim |", rates.join(" | "));
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for work in &works {
        let (mut own, mut floors) = ([0.0; 2], [0.0; 2]);
        for (index, games) in GAMES.into_iter().enumerate() {
            floors[index] = floor(site, work, &ids[..games], typical)?;
            own[index] = rate(&game, work, &ids[..games]).await?;
        }
        let ratio = own[0].max(own[1]) / floors[0].max(floors[1]);
        let (Work { name, aim, bytes, .. }, rates) =
            (work, own.iter().chain(&floors).format(" | "));
        println!("| {name} | {bytes} | {rates:.0} | {ratio:.2} | at least {aim} |");
    }
    Ok(())
}

/// Each client has a seat of its own.
fn floor(site: &Site, work: &Work, games: &[Uuid], document: &str) -> anyhow::Result<f64> {
    let Work { statement, request: (_, turn, _), .. } = work;
    let branches = games.iter().enumerate().map(|(index, id)| {
        format!(
            "\\elif :game = {index}\n\
             {statement} WHERE (game_id, timeline, turn, seat) = ('{id}', 0, {turn}, :seat);\n"
        )
    });
    let script = format!(
        "\\set game :client_id / {SEATS}\n\\set seat :client_id % {SEATS} + 1\n\
         \\if false\n{}\\endif",
        branches.format(""),
    );
    let arguments = [
        format!("--client={}", games.len() * usize::from(SEATS)),
        format!("--time={SECONDS}"),
        format!("--define=document={document}"),
    ];
    site.pgbench(&script, &arguments)
}

/// Each player asks again as soon as the answer is there.
async fn rate(game: &MidGame, work: &Work, games: &[Uuid]) -> anyhow::Result<f64> {
    let ((method, turn, route), start) = (&work.request, Instant::now());
    let end = start + Duration::from_secs(SECONDS);
    let mut players = JoinSet::new();
    for id in games {
        for (seat, (player, orders)) in (1..).zip(game.players.clone()) {
            let path = format!("games/{id}/turns/{turn}/seats/{seat}/{route}");
            let body = if method.is_safe() { String::new() } else { orders };
            players.spawn(repeat_until(end, player, (method.clone(), path, body)));
        }
    }
    let answers = players.join_all().await.into_iter().sum::<anyhow::Result<u32>>()?;
    Ok(f64::from(answers) / start.elapsed().as_secs_f64())
}
