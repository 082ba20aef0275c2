//! Creating, listing, joining, leaving, starting and ending games.

use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::support::{Client, PASSWORD, Server, TestGame, each, interval, manual};

fn new_game(name: &str) -> Value {
    json!({"name": name, "ruleset": "tally", "seats": 2, "schedule": manual()})
}

fn of_seats(game: &Value, field: &str) -> Value {
    each(&game["seats"], field)
}

async fn names(client: &Client, query: &str) -> (Value, Value) {
    let mut page = client.get(&format!("/v1/games?{query}")).await.is(200);
    (each(&page["games"], "name"), page["next_cursor"].take())
}

#[tokio::test]
async fn a_new_game_waits_in_its_lobby_with_its_host_unseated() {
    let server = Server::start().await;
    let game = TestGame::create(&server, json!({"schedule": interval(60)})).await;

    let read = server.get(&game.path).await.is(200);

    assert_eq!((&read["status"], &read["turn"]), (&json!("lobby"), &json!(0)));
    assert_eq!(read.get("deadline"), Some(&Value::Null));
    assert_eq!(
        read["schedule"],
        json!({"kind": "interval", "seconds": 60, "run_when_ready": true})
    );
    assert_eq!(of_seats(&read, "player"), json!([null, null, null]));
    server.get(&format!("{}/setup", game.path)).await.is_problem(404, "not-found");
}

#[tokio::test]
async fn every_fault_of_a_new_game_is_named_and_nothing_is_created() {
    let server = Server::start().await;
    let ada = server.sign_up("ada").await;
    let cases = [
        ("ruleset", json!("chess"), "/ruleset"),
        ("seats", json!(0), "/seats"),
        ("seats", json!(31), "/seats"),
        ("seats", json!(-1), "/seats"),
        ("name", json!("nul\0"), "/name"),
        ("schedule", json!({"kind": "hourly"}), "/schedule/kind"),
        ("schedule", json!({"kind": "manual", "seconds": 5}), "/schedule"),
        ("schedule", interval(u32::MAX), "/schedule/seconds"),
        ("settings", json!({"gaol": 1}), "/settings/gaol"),
        ("settings", json!([]), "/settings"),
        ("colour", json!("red"), "/colour"),
    ];
    for (field, value, pointer) in cases {
        let mut new = new_game("Test");
        new[field] = value;
        assert_eq!(ada.post("/v1/games", new).await.pointers(), [pointer]);
    }

    let mut new = new_game(" ");
    (new["schedule"], new["settings"]) = (interval(0), json!({"goal": 0}));
    let answer = ada.post("/v1/games", new).await;

    assert_eq!(answer.pointers(), ["/name", "/schedule/seconds", "/settings/goal"]);
    assert_eq!(names(&ada, "").await.0, json!([]));
}

#[tokio::test]
async fn the_list_pages_by_cursor_and_filters() {
    let server = Server::start().await;
    let running = TestGame::start(&server, json!({"name": "a"})).await;
    let ada = server.sign_up("ada").await;
    for name in ["b", "c", "d"] {
        ada.post("/v1/games", new_game(name)).await.is(201);
    }

    let (first, cursor) = names(&server, "limit=2").await;
    ada.post("/v1/games", new_game("e")).await.is(201);
    let second = names(&server, &format!("limit=2&cursor={}", cursor.as_str().unwrap())).await;

    assert_eq!((first, second), (json!(["d", "c"]), (json!(["b", "a"]), Value::Null)));
    assert_eq!(names(&server, "status=running").await.0, json!(["a"]));
    assert_eq!(names(&ada, "mine=true").await.0, json!(["e", "d", "c", "b"]));
    assert_eq!(names(running.player(1), "mine=true").await.0, json!(["a"]));
    assert_eq!(names(running.player(1), "mine=true&status=lobby").await.0, json!([]));
    server.get("/v1/games?mine=true").await.is(401);
    for query in ["limit=0", "limit=201", "cursor=x", "status=odd", "colour=red"] {
        server.get(&format!("/v1/games?{query}")).await.is_problem(400, "malformed");
    }
}

#[tokio::test]
async fn a_player_gets_the_wished_seat_and_the_wish_reaches_the_rules() {
    let server = Server::start().await;
    let game = TestGame::create(&server, json!({})).await;
    let (ada, bob) = (server.sign_up("ada").await, server.sign_up("bob").await);

    assert_eq!(game.join(&ada, json!({"seat": 3, "motto": "Onward"})).await.is(201)["seat"], 3);

    game.join(&ada, json!({})).await.is_problem(409, "already-seated");
    game.join(&bob, json!({"seat": 3})).await.is_problem(409, "seat-taken");
    assert_eq!(game.join(&bob, json!({"seat": 4})).await.pointers(), ["/seat"]);
    assert_eq!(game.join(&bob, json!({"moto": "x"})).await.pointers(), ["/moto"]);
    let started = game.host_does("start", json!({})).await.is(200);
    assert_eq!((&started["status"], &started["turn"]), (&json!("running"), &json!(1)));
    assert_eq!(of_seats(&started, "bot"), json!([true, true, false]));
    assert_eq!(ada.get(&game.at(1, 3, "result")).await.is(200)["motto"], "Onward");
    game.join(&bob, json!({})).await.is_problem(409, "game-full");
}

#[tokio::test]
async fn of_twenty_who_want_the_last_seat_at_once_one_gets_it() {
    let server = Server::start().await;
    let game = TestGame::create(&server, json!({"seats": 1})).await;
    let mut users = Vec::new();
    for number in 0..20 {
        users.push((game.clone(), server.sign_up(&format!("user{number}")).await));
    }

    let join = async |(game, user): (TestGame, Client)| game.join(&user, json!({})).await.status;
    let mut statuses = JoinSet::from_iter(users.into_iter().map(join)).join_all().await;

    statuses.sort_unstable();
    assert_eq!(statuses, [&[201][..], &[409; 19]].concat());
}

#[tokio::test]
async fn leaving_the_lobby_frees_the_seat_and_forgets_the_wish() {
    let server = Server::start().await;
    let game = TestGame::create(&server, json!({"seats": 1})).await;
    let ada = server.sign_up("ada").await;
    game.join(&ada, json!({"motto": "Onward"})).await.is(201);
    game.leave(&game.host, 1).await.is_problem(403, "forbidden");

    game.leave(&ada, 1).await.is(204);

    assert_eq!(of_seats(&game.read().await, "wish"), json!([{}]));
    game.join(&ada, json!({})).await.is(201);
}

#[tokio::test]
async fn a_bot_takes_over_from_whoever_leaves_once_their_orders_are_played() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    game.send(1, 1, json!({"number": 7})).await.is(200);

    game.leave(game.player(1), 1).await.is(204);

    game.player(1).get(&game.at(1, 1, "result")).await.is(403);
    game.run(1).await;
    game.run(2).await;
    game.host_does("finish", json!({})).await.is(200);
    assert_eq!(game.result(3, 1).await["played"], json!([7, 1]));
}

#[tokio::test]
async fn only_the_host_or_an_admin_starts_runs_and_ends_a_game() {
    let server = Server::start().await;
    let game = TestGame::create(&server, json!({})).await;
    let (ada, admin) = (server.sign_up("ada").await, server.log_in("admin", PASSWORD).await);
    game.join(&ada, json!({})).await.is(201);

    for (action, body, status) in
        [("start", json!({}), 200), ("run", json!({"turn": 1}), 202), ("finish", json!({}), 200)]
    {
        let path = format!("{}/{action}", game.path);
        server.post(&path, body.clone()).await.is_problem(401, "unauthenticated");
        ada.post(&path, body.clone()).await.is_problem(403, "forbidden");
        admin.post(&path, body).await.is(status);
    }
}

#[tokio::test]
async fn a_game_starts_once_and_runs_only_the_turn_that_is_named() {
    let server = Server::start().await;
    let game = TestGame::create(&server, json!({})).await;
    game.host_does("run", json!({"turn": 0})).await.is_problem(409, "wrong-status");

    let (one, two) =
        tokio::join!(game.host_does("start", json!({})), game.host_does("start", json!({})));
    game.run(1).await;

    assert_eq!((one.status.min(two.status), one.status.max(two.status)), (200, 409));
    for turn in [1, 3] {
        game.host_does("run", json!({"turn": turn})).await.is_problem(409, "wrong-turn");
    }
    assert_eq!(game.turn().await, 2);
}

#[tokio::test]
async fn a_game_ends_when_its_rules_say_so_and_only_then_shows_scores() {
    let server = Server::start().await;
    let settings = json!({"settings": {"goal": 5}, "schedule": interval(3600)});
    let game = TestGame::start(&server, settings).await;
    game.run(1).await;
    assert_eq!(game.read().await.get("standings"), None);
    game.send(2, 2, json!({"number": 5})).await.is(200);

    game.run(2).await;

    let ended = game.read().await;
    assert_eq!((&ended["status"], &ended["deadline"]), (&json!("finished"), &Value::Null));
    assert_eq!(ended["standings"]["outcome"]["winners"], json!([2]));
    assert_eq!(of_seats(&ended["standings"], "score"), json!([0, 5, 2]));
    game.send(3, 2, json!({})).await.is_problem(409, "turn-closed");
    game.host_does("run", json!({"turn": 3})).await.is_problem(409, "wrong-status");
}

#[tokio::test]
async fn a_request_repeated_with_its_key_counts_once() {
    let server = Server::start().await;
    let ada = server.sign_up("ada").await.with("idempotency-key", "one");
    let bob = server.sign_up("bob").await.with("idempotency-key", "one");
    ada.post("/v1/games", new_game("")).await.is(422);

    let (first, second) =
        tokio::join!(ada.post("/v1/games", new_game("a")), ada.post("/v1/games", new_game("a")));

    assert_eq!(first.is(201), second.is(201));
    ada.post("/v1/games", new_game("b")).await.is_problem(422, "key-reused");
    assert_eq!(names(&server, "").await.0, json!(["a"]));
    let seats = format!("/v1/games/{}/seats", first.is(201)["id"].as_str().unwrap());
    for _ in 0..2 {
        assert_eq!(bob.post(&seats, json!({})).await.is(201), json!({"seat": 1}));
    }
}
