//! The promises, while nodes are killed, Postgres crashes and clients race the deadlines.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use jiff::Timestamp;
use nix::sys::signal::{Signal, kill};
use orrery::PrivatePostgres;
use orrery_ruleset::{Rolls, Secret};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::support::{Answer, Client, Database, Process, interval, postmaster, tally_node, until};

struct Plan {
    seed: u64,
    games: usize,
    period_seconds: u32,
    faults: u32,
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn no_order_is_lost_and_no_turn_doubled_under_faults() {
    run(Plan { seed: 1, games: 20, period_seconds: 3, faults: 8 }).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "long: run with --ignored --nocapture"]
async fn no_order_is_lost_and_no_turn_doubled_in_200_games() {
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse().unwrap());
    run(Plan { seed, games: 200, period_seconds: 10, faults: 40 }).await;
}

/// The two nodes, as clients know them.
struct Cluster {
    bases: Mutex<[String; 2]>,
    period_millis: i64,
    calm: CancellationToken,
}

impl Cluster {
    /// None if the answer was lost, or says that the outcome is unknown.
    async fn ask(
        &self,
        (user, rolls): (&Client, &mut Rolls),
        method: Method,
        path: &str,
        body: Value,
    ) -> Option<Answer> {
        let mut user = user.clone();
        user.base.clone_from(&self.bases.lock().unwrap()[rolls.below(2) as usize]);
        let answer = user.try_send(method, path, body.to_string()).await;
        answer.ok().filter(|answer| answer.status != 503)
    }
}

/// What one seat sent for one turn, and what it was told.
#[derive(Debug, Default)]
struct Sent {
    accepted: Vec<i64>,
    refused: u32,
    /// The last, if its answer was lost.
    in_doubt: Option<i64>,
}

/// Sends one new number after another, ever closer to each deadline, until one is refused.
async fn race(
    cluster: &Cluster,
    (player, game, seat): (&Client, &str, usize),
    mut rolls: Rolls,
) -> BTreeMap<u64, Sent> {
    let (mut turns, mut number) = (BTreeMap::<u64, Sent>::new(), 0);
    while !cluster.calm.is_cancelled() {
        sleep(Duration::from_millis(rolls.between(100, cluster.period_millis / 3) as u64)).await;
        let read = cluster.ask((player, &mut rolls), Method::GET, game, json!({})).await;
        let Some(read) = read.map(|answer| answer.is(200)) else { continue };
        let turn = read["turn"].as_u64().unwrap();
        if turns.contains_key(&turn) {
            continue;
        }
        let deadline: Timestamp = read["deadline"].as_str().unwrap().parse().unwrap();
        let path = format!("{game}/turns/{turn}/seats/{seat}/orders");
        let sent = turns.entry(turn).or_default();
        while sent.accepted.len() < 10 && sent.refused == 0 && sent.in_doubt.is_none() {
            number += 1;
            let body = json!({"orders": {"number": number}});
            match cluster.ask((player, &mut rolls), Method::PUT, &path, body).await {
                Some(answer) if answer.status == 200 => sent.accepted.push(number),
                Some(answer) => {
                    answer.is_problem(409, "turn-closed");
                    sent.refused += 1;
                }
                None => sent.in_doubt = Some(number),
            }
            let left = Timestamp::now().duration_until(deadline).as_millis().max(0) as i64;
            sleep(Duration::from_millis(rolls.between(left * 2 / 3, left + 20) as u64)).await;
        }
    }
    turns
}

async fn start_node(database: &Database) -> Process {
    until("Postgres is back", async || database.is_up().await).await;
    let mut command = tally_node(database);
    tokio::task::spawn_blocking(move || Process::start(&mut command)).await.unwrap()
}

async fn run(plan: Plan) {
    let began = Instant::now();
    let folder = tempfile::tempdir().unwrap();
    let postgres = PrivatePostgres::start(folder.path(), None).unwrap();
    let database = Database { options: postgres.options() };
    let mut nodes = [start_node(&database).await, start_node(&database).await];
    let bases = Mutex::new(nodes.each_ref().map(|node| node.base.clone()));
    let cluster = Cluster {
        bases,
        period_millis: 1000 * i64::from(plan.period_seconds),
        calm: CancellationToken::new(),
    };
    let mut players = [nodes[0].sign_up("ada").await, nodes[1].sign_up("bob").await];
    let games = start_games(&plan, &players).await;

    let dice =
        |index: usize| Secret::from_seed((plan.seed << 32) + index as u64).layout_dice().rolls();
    let seats = Vec::from_iter(games.iter().flat_map(|game| [(game, 1), (game, 2)]));
    let races = seats.iter().enumerate().map(|(index, &(game, seat))| {
        race(&cluster, (&players[seat - 1], game, seat), dice(index + 1))
    });
    let havoc = async {
        let mut rolls = dice(0);
        for fault in 0..plan.faults {
            sleep(Duration::from_millis(rolls.between(500, 4000) as u64)).await;
            let victims = match fault % 4 {
                // Postgres ends without a checkpoint, and recovers from its log.
                1 => {
                    let dead = postmaster(folder.path()).unwrap();
                    kill(dead, Signal::SIGQUIT).unwrap();
                    let is_new = || postmaster(folder.path()).is_some_and(|pid| pid != dead);
                    until("Postgres is back", async || is_new() && database.is_up().await).await;
                    vec![]
                }
                3 => vec![0, 1],
                _ => vec![rolls.below(2) as usize],
            };
            for &node in &victims {
                nodes[node].end_with(Signal::SIGKILL);
            }
            for node in victims {
                nodes[node] = start_node(&database).await;
                cluster.bases.lock().unwrap()[node].clone_from(&nodes[node].base);
            }
        }
        cluster.calm.cancel();
    };
    let (logs, ()) = tokio::join!(join_all(races), havoc);

    players.iter_mut().for_each(|player| player.base.clone_from(&nodes[0].base));
    every_game_goes_on(&database).await;
    nodes[1].end_with(Signal::SIGKILL);
    for (&(game, seat), log) in seats.iter().zip(&logs) {
        assert_played_as_told(&players[seat - 1], game, seat, log).await;
    }
    each_turn_was_published_and_announced_once(&database).await;

    let all = || logs.iter().flat_map(BTreeMap::values);
    let accepted: usize = all().map(|sent| sent.accepted.len()).sum();
    let refused: u32 = all().map(|sent| sent.refused).sum();
    let in_doubt = all().filter(|sent| sent.in_doubt.is_some()).count();
    let turns = database.value("SELECT sum(turn - 1) FROM games").await;
    println!(
        "{} games, {} faults, {turns} turns in {:.0?}; orders: {accepted} accepted, {refused} late, \
         {in_doubt} without an answer",
        plan.games,
        plan.faults,
        began.elapsed(),
    );
    assert!(accepted > seats.len() && refused > 0, "the clients did race the deadlines");
}

async fn start_games(plan: &Plan, players: &[Client; 2]) -> Vec<String> {
    let mut games = Vec::new();
    for _ in 0..plan.games {
        let schedule = interval(plan.period_seconds);
        // A turn lasts long enough for a fault to strike in the middle of it.
        let new = json!({"name": "Chaos", "ruleset": "tally", "seats": 3, "schedule": schedule,
                         "settings": {"milliseconds": 30}});
        let id = players[0].post("/v1/games", new).await.is(201)["id"].take();
        let game = format!("/v1/games/{}", id.as_str().unwrap());
        for player in players {
            player.post(&format!("{game}/seats"), json!({})).await.is(201);
        }
        players[0].post(&format!("{game}/start"), json!({})).await.is(200);
        games.push(game);
    }
    games
}

async fn every_game_goes_on(database: &Database) {
    database.execute("CREATE TABLE before AS SELECT id, turn FROM games").await;
    let stuck = "SELECT count(*) FROM games JOIN before USING (id, turn)";
    until("every game has run another turn", async || database.value(stuck).await == "0").await;
    assert_eq!(database.value("SELECT bool_and(status = 'running') FROM games").await, "true");
}

async fn assert_played_as_told(
    player: &Client,
    game: &str,
    seat: usize,
    log: &BTreeMap<u64, Sent>,
) {
    let turn = player.get(game).await.is(200)["turn"].as_u64().unwrap();
    let result = player.get(&format!("{game}/turns/{turn}/seats/{seat}/result")).await.is(200);
    let played: Vec<i64> = serde_json::from_value(result["played"].clone()).unwrap();

    assert_eq!(played.len() as u64, turn - 1, "{game} has played each turn once");
    assert!(log.keys().all(|&sent_for| sent_for < turn));
    let nothing = Sent::default();
    for (turn, number) in (1..).zip(played) {
        let sent = log.get(&turn).unwrap_or(&nothing);
        let last_accepted = sent.accepted.last().copied().unwrap_or(0);
        let is_right = number == last_accepted || Some(number) == sent.in_doubt;
        assert!(is_right, "{game}, turn {turn}, seat {seat}: {number} was played after {sent:?}");
    }
}

async fn each_turn_was_published_and_announced_once(database: &Database) {
    let torn = "SELECT count(*) FROM games WHERE (turn, 3 * turn) <> (
                    (SELECT count(*) FROM turns WHERE game_id = id),
                    (SELECT count(*) FROM results WHERE game_id = id))";
    assert_eq!(database.value(torn).await, "0");
    let miscounted = "WITH told AS (
            SELECT game_id, (event ->> 'turn')::integer AS turn, count(*) FROM (
                SELECT game_id, event FROM outbox UNION ALL SELECT game_id, notice FROM events
            ) AS sent WHERE event ->> 'kind' = 'turn_ready' GROUP BY 1, 2
        )
        SELECT count(*) FROM turns FULL JOIN told USING (game_id, turn)
        WHERE turn > 1 AND (told.count IS DISTINCT FROM 2 OR published_at IS NULL)";
    assert_eq!(database.value(miscounted).await, "0");
}
