//! Games of Planets on real server processes, which compete and are killed.

use nix::sys::signal::Signal;
use serde_json::{Value, json};
use sqlx::ConnectOptions;
use tempfile::tempdir;

use crate::support::{Database, Process, TestGame, attack, duel, interval, manual, orrery, until};

fn planets(schedule: Value) -> Value {
    json!({"ruleset": "planets", "schedule": schedule, "settings": {"planets": 60}})
}

fn node_on(database: &Database) -> Process {
    let url = database.options.to_url_lossy();
    Process::start(orrery().env("DATABASE_URL", url.as_str()).env("ORRERY_RATE_LIMIT", "off"))
}

async fn homeworld(game: &TestGame, turn: u64, seat: usize) -> Value {
    let result = game.result(turn, seat).await;
    let mut planets = result["planets"].as_array().unwrap().iter();
    planets.find(|planet| planet["owner"] == seat).unwrap().clone()
}

/// Orders that leave a mark for each turn in which they are played.
fn one_more_factory(planet: &Value) -> Value {
    json!({"planets": [{"id": planet["id"], "build": {"factories": 1}}]})
}

fn factories(planet: &Value) -> u64 {
    planet["factories"].as_u64().unwrap()
}

#[tokio::test]
async fn two_servers_play_a_game_by_its_deadlines_and_run_each_turn_once() {
    let database = Database::new().await;
    let nodes = [node_on(&database), node_on(&database)];
    let game = TestGame::start(&nodes[0], planets(interval(1))).await;
    let home = homeworld(&game, 1, 1).await;

    let (mut accepted, mut turn) = (0, 0);
    while accepted < 5 {
        let game = game.through(&nodes[turn as usize % 2]);
        turn = game.turn().await;
        let answer = game.send(turn, 1, one_more_factory(&home)).await;
        match answer.status {
            200 => accepted += 1,
            _ => drop(answer.is_problem(409, "turn-closed")),
        }
        game.reaches_turn(turn + 1).await;
    }

    assert_eq!(factories(&homeworld(&game, turn + 1, 1).await), factories(&home) + 5);
    let whole = "SELECT count(*) = 3 * (SELECT turn FROM games) FROM results";
    assert_eq!(database.value(whole).await, "true");
}

#[tokio::test]
async fn a_server_that_is_killed_while_it_publishes_leaves_the_turn_to_another() {
    let database = Database::new().await;
    let mut doomed = node_on(&database);
    let game = TestGame::start(&doomed, planets(manual())).await;
    let home = homeworld(&game, 1, 1).await;
    game.send(1, 1, one_more_factory(&home)).await.is(200);
    let brake = database.stall_inserts_into("results").await;
    game.make_due(1).await;
    until("the results are written", async || database.stalled().await == 1).await;

    doomed.end_with(Signal::SIGKILL);
    drop(brake);

    let heir = node_on(&database);
    let game = game.through(&heir);
    game.reaches_turn(2).await;
    assert_eq!(factories(&homeworld(&game, 2, 1).await), factories(&home) + 1);
    assert_eq!(game.turn().await, 2);
}

#[tokio::test]
async fn kill_9_at_any_moment_of_a_turn_loses_nothing() {
    let folder = tempdir().unwrap();
    let mut server = Process::with_private_postgres(folder.path());
    let mut game = TestGame::start(&server, planets(manual())).await;
    let home = homeworld(&game, 1, 1).await;

    for (turn, delay) in (1..).zip([0, 5, 20, 80]) {
        game.send(turn, 1, one_more_factory(&home)).await.is(200);
        game.make_due(turn).await;
        tokio::time::sleep(std::time::Duration::from_millis(delay)).await;
        server.end_with(Signal::SIGKILL);

        server = Process::with_private_postgres(folder.path());
        game = game.through(&server);
        game.reaches_turn(turn + 1).await;
        assert_eq!(game.turn().await, turn + 1);
        assert_eq!(factories(&homeworld(&game, turn + 1, 1).await), factories(&home) + turn);
    }
}

#[tokio::test]
async fn orders_are_checked_against_the_view_and_tell_nothing_of_what_it_hides() {
    let server = node_on(&Database::new().await);
    let game = TestGame::start(&server, planets(manual())).await;
    let home = homeworld(&game, 1, 1).await;
    let theirs = game.result(1, 2).await["ships"].take();
    let theirs = theirs.as_array().unwrap().iter().find(|ship| ship["owner"] == 2).unwrap();

    let too_many = json!({"planets": [{"id": home["id"], "build": {"factories": 9999}}]});
    let pointers = game.send(1, 1, too_many).await.pointers();
    let refusal = async |id: &Value| {
        let answer = game.send(1, 1, json!({"ships": [{"id": id, "warp": 1}]})).await;
        answer.is(422)["errors"][0]["detail"].as_str().unwrap().replace(&id.to_string(), "N")
    };

    assert_eq!(pointers[0], "/orders/planets/0/build/factories");
    assert_eq!(refusal(&theirs["id"]).await, refusal(&json!(497)).await);
}

#[tokio::test]
async fn orders_in_a_form_that_the_schema_lacks_or_without_end_are_refused() {
    let server = node_on(&Database::new().await);
    let game = TestGame::start(&server, planets(manual())).await;
    let id = homeworld(&game, 1, 1).await["id"].take();

    for (orders, pointer) in [
        (json!({"planets": [{"id": id, "build": [1, 2]}]}), "/planets/0/build"),
        (json!({"ships": [{"id": 1, "waypoints": [[1, 2]]}]}), "/ships/0/waypoints/0"),
        (json!({"ships": [{"id": 1, "mission": {"kill": null}}]}), "/ships/0/mission/kill"),
        (json!({"ships": vec![json!({"id": 1}); 50_001]}), "/ships"),
    ] {
        assert_eq!(game.send(1, 1, orders).await.pointers(), [format!("/orders{pointer}")]);
    }
}

#[tokio::test]
async fn a_participant_and_nobody_else_gets_a_battle_tick_by_tick() {
    let server = node_on(&Database::new().await);
    let new = json!({"ruleset": "planets", "schedule": manual(), "settings": duel()});
    let game = TestGame::start(&server, new).await;
    game.send(1, 1, attack(&game.result(1, 1).await)).await.is(200);
    game.run(1).await;

    let battle = game.result(2, 2).await["battles"][0].take();
    let replay = game.player(2).get(&game.at(2, 2, "battles/0")).await.is(200);

    assert_eq!(replay["outcome"], battle["outcome"]);
    assert_eq!(replay["complete"], true);
    assert!(replay["frames"].as_array().unwrap().len() > 100);
    game.player(2).get(&game.at(2, 2, "battles/9")).await.is_problem(404, "not-found");
    game.player(1).get(&game.at(2, 2, "battles/0")).await.is(403);
}

#[tokio::test]
async fn a_player_gets_the_odds_of_an_attack_on_the_homeworld() {
    let server = node_on(&Database::new().await);
    let mut request = planets(manual());
    request["settings"]["dialect"] = json!("thost");
    request["settings"]["races"] = json!([3, 9]);
    let game = TestGame::start(&server, request).await;
    let home = json!({"planet": {"id": homeworld(&game, 1, 1).await["id"]}});
    let raider = json!({"ship": {"owner": 2, "hull": 24, "beams": 1, "launchers": 0}});
    let ask = async |kind, body| game.player(1).post(&game.at(1, 1, kind), body).await;

    let exact = ask("odds/duel", json!({"left": home, "right": raider})).await.is(200);
    let fleets = json!({"left": [home], "right": [raider, raider], "samples": 20});
    let sampled = ask("odds/fleets", fleets).await.is(200);
    let refusal = ask("odds/duel", json!({"left": home, "right": {"ship": {"id": 497}}})).await;

    assert_eq!((&exact["cases"], &exact["left_wins"]), (&json!(110), &json!(110)));
    assert_eq!(exact["right"]["unit"]["beam_type"], 10);
    assert_eq!(sampled["samples"], 20);
    assert_eq!(sampled["right"][1]["destroyed"]["estimate"], 1.0);
    assert!(sampled["left_wins"]["low"].as_f64().unwrap() < 0.9);
    assert_eq!(refusal.pointers(), ["/right/ship/id"]);
}
