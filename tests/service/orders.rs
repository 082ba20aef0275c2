//! Sending orders, and the promise that accepted means played.

use reqwest::Method;
use serde_json::json;
use tokio::task::JoinSet;

use crate::support::{Server, TestGame, interval, until};

#[tokio::test]
async fn the_last_orders_are_the_ones_played() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    assert_eq!(game.orders(1, 1).await["revision"], 0);

    assert_eq!(game.send(1, 1, json!({"number": 4, "bet": 2})).await.is(200)["revision"], 1);
    assert_eq!(game.send(1, 1, json!({"number": 5})).await.is(200)["revision"], 2);
    game.run(1).await;

    let stored = json!({"orders": {"number": 5}, "ready": false, "revision": 2});
    assert_eq!(game.orders(1, 1).await, stored);
    assert_eq!(game.result(2, 1).await["played"], json!([5]));
    assert_eq!(game.result(2, 2).await["played"], json!([0]));
    assert_eq!(game.result(1, 1).await["played"], json!([]));
}

#[tokio::test]
async fn bad_orders_are_refused_with_every_problem_and_the_earlier_ones_stay() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    game.send(1, 1, json!({"number": 4})).await.is(200);

    let answer = game.send(1, 1, json!({"number": -2, "bet": 11})).await;

    assert_eq!(answer.pointers(), ["/orders/number", "/orders/bet"]);
    assert_eq!(answer.is(422)["errors"][1]["detail"], "must be 0 to 10, not 11");
    let cases = [
        (r#"{"orders": {"numbr": 1}}"#, "/orders/numbr"),
        (r#"{"orders": {"number": 1e999}}"#, "/orders/number"),
        (r#"{"orders": {"number": 99999999999999999999}}"#, "/orders/number"),
        (r#"{"orders": {"number": 1, "number": 2}}"#, "/orders"),
        (r#"{"orders": []}"#, "/orders"),
        (r#"{"orders": null}"#, "/orders"),
        (r#"{"orders": {}, "redy": true}"#, "/redy"),
        (r#"{"ready": true}"#, ""),
    ];
    for (body, pointer) in cases {
        let answer = game.player(1).send(Method::PUT, &game.at(1, 1, "orders"), body).await;
        assert_eq!(answer.pointers(), [pointer], "{body}");
    }
    assert_eq!(game.orders(1, 1).await["orders"], json!({"number": 4}));
}

#[tokio::test]
async fn only_the_open_turn_takes_orders() {
    let server = Server::without_workers().await;
    let game = TestGame::start(&server, json!({})).await;
    game.send(2, 1, json!({})).await.is_problem(409, "turn-closed");

    game.make_due(1).await;

    game.send(1, 1, json!({})).await.is_problem(409, "turn-closed");
    assert!(server.work().await);
    game.send(1, 1, json!({})).await.is_problem(409, "turn-closed");
    game.send(2, 1, json!({})).await.is(200);
    for (turn, what) in [(0, "result"), (3, "result"), (3, "orders"), (4_294_967_295, "orders")] {
        game.player(1).get(&game.at(turn, 1, what)).await.is_problem(404, "not-found");
    }
}

#[tokio::test]
async fn if_match_keeps_one_device_from_overwriting_another() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    let path = game.at(1, 1, "orders");
    let mut tag = game.player(1).get(&path).await.header("etag").to_owned();

    for revision in 1..=5 {
        let device = game.player(1).with("if-match", &tag);
        let send = |number| device.put(&path, json!({"orders": {"number": number}}));
        let (one, two) = tokio::join!(send(1), send(2));

        let (number, winner, loser) = if one.status == 200 { (1, one, two) } else { (2, two, one) };
        loser.is_problem(412, "orders-changed");
        assert_eq!(winner.is(200)["revision"], revision);
        assert_eq!(game.orders(1, 1).await["orders"]["number"], number);
        tag = winner.header("etag").to_owned();
    }
    game.player(1).with("if-match", "nonsense").put(&path, json!({"orders": {}})).await.is(412);
    game.player(1).with("if-match", "*").put(&path, json!({"orders": {}})).await.is(200);
}

#[tokio::test]
async fn a_forecast_looks_one_turn_ahead_by_default_and_stores_nothing() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    let path = game.at(1, 1, "forecast");
    let ask = |body| game.player(1).post(&path, body);

    assert_eq!(ask(json!({"orders": {"number": 3}})).await.is(200)["played"], json!([3]));
    assert_eq!(ask(json!({"orders": {}, "turns": 2})).await.is(200)["played"], json!([0, 0]));
    assert_eq!(ask(json!({"orders": {}, "turns": 11})).await.pointers(), ["/turns"]);
    assert_eq!(ask(json!({"orders": {"bet": "all"}})).await.pointers(), ["/orders/bet"]);
    assert_eq!(game.orders(1, 1).await["revision"], 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn orders_racing_the_deadline_are_each_played_or_refused() {
    let server = Server::start().await;
    let schedule = json!({"kind": "interval", "seconds": 1, "run_when_ready": false});
    let game = TestGame::start(&server, json!({"schedule": schedule})).await;
    let first = game.turn().await;

    // Sends ever higher numbers until one is refused, and gives the last that was accepted.
    let race = async |game: TestGame, seat: usize, turn: u64| {
        for number in 1.. {
            let answer = game.send(turn, seat, json!({"number": number})).await;
            if answer.status != 200 {
                answer.is_problem(409, "turn-closed");
                return (seat, number - 1);
            }
        }
        unreachable!()
    };
    let mut accepted = 0;
    for turn in first..first + 4 {
        let racers = JoinSet::from_iter([1, 2].map(|seat| race(game.clone(), seat, turn)));
        for (seat, last) in racers.join_all().await {
            game.reaches_turn(turn + 1).await;
            assert_eq!(game.result(turn + 1, seat).await["played"][turn as usize - 1], last);
            accepted += last;
        }
    }
    assert!(accepted > 0);
}

#[tokio::test]
async fn a_turn_waits_for_orders_that_were_on_their_way_to_the_disk_at_the_deadline() {
    let server = Server::start().await;
    let database = &server.database;
    database.set_clock("2030-01-01T12:00:00Z").await;
    let game = TestGame::start(&server, json!({"schedule": interval(60)})).await;
    let brake = database.stall_inserts_into("orders").await;

    let (answer, ()) = tokio::join!(game.send(1, 1, json!({"number": 9})), async {
        until("the write stalls", async || database.stalled().await == 1).await;
        database.set_clock("2030-01-01T12:01:00Z").await;
        until("the turn waits too", async || database.stalled().await == 2).await;
        drop(brake);
    });

    answer.is(200);
    game.reaches_turn(2).await;
    assert_eq!(game.result(2, 1).await["played"], json!([9]));
}
