//! Turns that panic, overrun, lose their lease or lose their database.

use std::sync::atomic::Ordering::SeqCst;

use orrery::Config;
use serde_json::json;

use crate::support::{Probe, Server, TestGame, config, until};

#[tokio::test]
async fn a_turn_that_panics_twice_is_still_played() {
    let server = Server::start().await;
    let (probe, settings) = Probe::new();
    let game = TestGame::start(&server, json!({"settings": settings})).await;
    game.send(1, 1, json!({"number": 4})).await.is(200);

    for turn in 1..=2 {
        probe.panics.store(2, SeqCst);
        game.run(turn).await;
    }

    assert_eq!(game.result(3, 1).await["played"], json!([4, 0]));
    assert_eq!(probe.runs(), 6);
}

#[tokio::test]
async fn a_turn_that_panics_three_times_halts_its_game_alone_and_keeps_the_orders() {
    let server = Server::start().await;
    let (probe, settings) = Probe::new();
    let game = TestGame::start(&server, json!({"settings": settings})).await;
    let other = TestGame::start(&server, json!({})).await;
    game.send(1, 1, json!({"number": 4})).await.is(200);
    probe.panics.store(u32::MAX, SeqCst);

    game.make_due(1).await;
    game.reaches_status("halted").await;
    other.run(1).await;

    assert_eq!((probe.runs(), game.turn().await), (3, 1));
    assert_eq!(game.orders(1, 1).await["orders"], json!({"number": 4}));
    game.send(1, 1, json!({})).await.is_problem(409, "turn-closed");
    assert!(server.database.value("SELECT max(last_failure) FROM games").await.contains("oak"));
    assert!(!game.read().await.to_string().contains("oak"));
}

#[tokio::test]
async fn a_turn_that_never_ends_halts_its_game_and_frees_its_worker() {
    let server = Server::with(Config { turn_seconds: 1, turn_workers: 1, ..config() }).await;
    let (probe, settings) = Probe::new();
    let game = TestGame::start(&server, json!({"settings": settings})).await;
    let other = TestGame::start(&server, json!({})).await;
    probe.holds.store(true, SeqCst);

    game.make_due(1).await;
    game.reaches_status("halted").await;
    other.run(1).await;

    probe.holds.store(false, SeqCst);
    assert_eq!((probe.runs(), game.turn().await), (3, 1));
}

#[tokio::test]
async fn a_damaged_world_halts_its_game_and_is_not_played() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    server.database.execute("UPDATE turns SET digest = sha256(digest)").await;

    game.make_due(1).await;

    game.reaches_status("halted").await;
    assert_eq!(game.turn().await, 1);
}

#[tokio::test]
async fn of_two_attempts_at_a_turn_only_the_later_publishes() {
    let server = Server::without_workers().await;
    let (probe, settings) = Probe::new();
    let game = TestGame::start(&server, json!({"settings": settings})).await;
    probe.holds.store(true, SeqCst);
    game.make_due(1).await;

    let later = async {
        probe.sees_run(1).await;
        assert!(!server.work().await, "the lease keeps other workers off");
        // The first attempt may renew its lease at any moment, and then it is lapsed again.
        let lapse = "UPDATE games SET retry_at = clock()";
        until("the later attempt publishes", async || {
            server.database.execute(lapse).await;
            server.work().await
        })
        .await;
    };
    let release = async {
        probe.sees_run(2).await;
        probe.holds.store(false, SeqCst);
    };
    let (earlier_published, (), ()) = tokio::join!(server.work(), later, release);

    assert!(!earlier_published);
    assert_eq!(game.turn().await, 2);
}

#[tokio::test]
async fn a_slow_turn_keeps_its_lease_and_stays_closed_if_the_clock_steps_back() {
    let server = Server::start().await;
    let (probe, settings) = Probe::new();
    let game = TestGame::start(&server, json!({"settings": settings})).await;
    probe.holds.store(true, SeqCst);
    game.make_due(1).await;
    probe.sees_run(1).await;

    let lease_end = async || server.database.value("SELECT retry_at FROM games").await;
    let first = lease_end().await;
    until("the lease is renewed", async || lease_end().await != first).await;
    server.database.set_clock("2001-01-01T00:00:00Z").await;

    game.send(1, 1, json!({})).await.is_problem(409, "turn-closed");
    probe.holds.store(false, SeqCst);
    game.reaches_turn(2).await;
}

#[tokio::test]
async fn a_turn_is_dropped_if_its_game_ends_while_it_runs() {
    let server = Server::without_workers().await;
    let (probe, settings) = Probe::new();
    let game = TestGame::start(&server, json!({"settings": settings})).await;
    probe.holds.store(true, SeqCst);
    game.make_due(1).await;

    let (published, ()) = tokio::join!(server.work(), async {
        probe.sees_run(1).await;
        game.host_does("finish", json!({})).await.is(200);
        probe.holds.store(false, SeqCst);
    });

    assert!(!published);
    assert_eq!((&game.read().await["status"], game.turn().await), (&json!("finished"), 1));
}

#[tokio::test]
async fn losing_the_database_in_a_turn_is_not_the_games_failure() {
    let server = Server::without_workers().await;
    let game = TestGame::start(&server, json!({})).await;
    game.send(1, 1, json!({"number": 4})).await.is(200);
    game.make_due(1).await;
    let database = &server.database;
    database
        .execute(
            "CREATE FUNCTION die() RETURNS trigger LANGUAGE plpgsql
             AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(9); END';
             CREATE TRIGGER die AFTER INSERT ON results EXECUTE FUNCTION die()",
        )
        .await;

    for year in 2901..=2904 {
        database.set_clock(&format!("{year}-01-01T00:00:00Z")).await;
        assert!(!server.work().await);
    }

    assert_eq!(database.value("SELECT max(turn) FROM turns").await, "1");
    database.execute("DROP TRIGGER die ON results").await;
    database.set_clock("2905-01-01T00:00:00Z").await;
    assert!(server.work().await);
    assert_eq!(game.result(2, 1).await["played"], json!([4]));
}
