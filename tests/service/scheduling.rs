//! When turns run.

use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::support::{Probe, Server, TestGame, config, interval, until};

/// Hourly, with no time to take an early run back.
fn prompt() -> Value {
    json!({"kind": "interval", "seconds": 3600, "take_back_seconds": 0})
}

#[tokio::test]
async fn a_turn_closes_and_runs_at_its_deadline_and_not_before() {
    let server = Server::without_workers().await;
    server.database.set_clock("2030-01-01T20:00:00Z").await;
    let game = TestGame::start(&server, json!({"schedule": interval(86_400)})).await;
    assert_eq!(game.read().await["deadline"], "2030-01-02T20:00:00Z");

    server.database.set_clock("2030-01-02T19:59:59.999Z").await;
    game.send(1, 1, json!({"number": 1})).await.is(200);
    assert!(!server.work().await);

    server.database.set_clock("2030-01-02T20:00:00Z").await;
    game.send(1, 1, json!({"number": 2})).await.is_problem(409, "turn-closed");
    server.database.set_clock("2030-01-02T20:00:07Z").await;
    assert!(server.work().await);

    assert!(!server.work().await);
    assert_eq!(game.result(2, 1).await["played"], json!([1]));
    assert_eq!(game.read().await["deadline"], "2030-01-03T20:00:00Z");
}

#[tokio::test]
async fn a_turn_runs_early_once_every_person_is_ready_at_the_same_time() {
    let server = Server::without_workers().await;
    let game = TestGame::start(&server, json!({"schedule": prompt()})).await;

    game.be_ready(1, 1).await;
    assert_eq!(game.read().await["seats"][0]["ready"], true);
    game.send(1, 1, json!({"number": 2})).await.is(200);
    game.be_ready(1, 2).await;
    assert!(!server.work().await);

    game.be_ready(1, 1).await;
    assert!(server.work().await);
    assert!(!server.work().await);
}

#[tokio::test]
async fn two_players_who_are_ready_at_once_do_not_miss_each_other() {
    let server = Server::without_workers().await;
    let game = TestGame::start(&server, json!({"schedule": prompt()})).await;

    for turn in 1..=20 {
        tokio::join!(game.be_ready(turn, 1), game.be_ready(turn, 2));

        assert!(server.work().await);
    }
}

#[tokio::test]
async fn being_ready_runs_a_turn_only_where_the_schedule_says_so() {
    let server = Server::without_workers().await;
    for (mut schedule, runs) in [
        (json!({"kind": "manual"}), false),
        (json!({"kind": "interval", "seconds": 3600, "run_when_ready": false}), false),
        (json!({"kind": "manual", "run_when_ready": true}), true),
    ] {
        schedule["take_back_seconds"] = 0.into();
        let game = TestGame::start(&server, json!({"schedule": schedule})).await;

        game.be_ready(1, 1).await;
        game.be_ready(1, 2).await;

        assert_eq!(server.work().await, runs);
    }
}

#[tokio::test]
async fn neither_a_beaten_seat_nor_one_that_was_left_holds_the_others_up() {
    let server = Server::without_workers().await;
    let beaten = TestGame::start(&server, json!({"schedule": prompt()})).await;
    beaten.send(1, 2, json!({"number": -1})).await.is(200);
    beaten.make_due(1).await;
    assert!(server.work().await);
    beaten.be_ready(2, 1).await;
    assert!(server.work().await);

    let left = TestGame::start(&server, json!({"schedule": prompt()})).await;
    left.be_ready(1, 1).await;
    left.leave(left.player(2), 2).await.is(204);
    assert!(server.work().await);

    left.leave(left.player(1), 1).await.is(204);
    assert!(!server.work().await, "bots alone keep to the schedule");
}

#[tokio::test]
async fn a_finished_game_never_runs_again() {
    let server = Server::without_workers().await;
    let game = TestGame::start(&server, json!({"schedule": interval(60)})).await;

    game.host_does("finish", json!({})).await.is(200);
    server.database.set_clock("2999-01-01T00:00:00Z").await;

    assert!(!server.work().await);
    assert_eq!(game.turn().await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn nodes_that_compete_run_each_turn_once() {
    let first = Server::start().await;
    let second = Server::on(first.database.clone(), config()).await;
    let (probe, settings) = Probe::new();
    let one = TestGame::start(&first, json!({"settings": settings})).await;
    let two = TestGame::start(&second, json!({"settings": settings})).await;

    for turn in 1..=10 {
        tokio::join!(one.run(turn), two.run(turn));
    }

    assert_eq!(probe.runs(), 20);
    assert_eq!(one.through(&second).result(11, 1).await["played"], json!(vec![0; 10]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_flood_of_orders_does_not_keep_a_turn_from_running() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    let flood = async |game: TestGame, seat: usize| {
        while game.send(1, seat, json!({"number": 1})).await.status == 200 {}
    };
    let floods = JoinSet::from_iter((0..12).map(|sender| flood(game.clone(), sender % 2 + 1)));
    let revision = async || game.orders(1, 1).await["revision"].as_u64().unwrap();
    until("the flood is on", async || revision().await > 20).await;

    game.run(1).await;

    floods.join_all().await;
    assert_eq!(game.result(2, 1).await["played"], json!([1]));
}
