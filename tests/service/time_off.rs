//! Pauses, extensions, changes of schedule and what else a host may do to a game's time.

use std::sync::atomic::Ordering::SeqCst;

use serde_json::{Value, json};

use crate::support::{Answer, Probe, Server, TestGame, interval, manual};

const NOON: &str = "2030-01-01T12:00:00Z";

async fn daily(server: &Server, people: usize) -> TestGame {
    TestGame::start_with(server, json!({"schedule": interval(86_400)}), people).await
}

async fn extension(game: &TestGame, seat: usize, turn: u64) -> Answer {
    let path = game.route(&format!("seats/{seat}/extensions"));
    game.player(seat).post(&path, json!({"turn": turn})).await
}

async fn vote(game: &TestGame, seat: usize, ballot: Value) -> Value {
    let path = game.route(&format!("seats/{seat}/vote"));
    game.player(seat).put(&path, ballot).await.is(200)["status"].take()
}

#[tokio::test]
async fn a_resumed_game_has_the_time_that_was_left_and_then_its_usual_hour() {
    let server = Server::at(NOON).await;
    let game = daily(&server, 2).await;
    server.database.set_clock("2030-01-02T09:00:00Z").await;

    let paused = game.host_does("pause", json!({})).await.is(200);
    assert_eq!((&paused["deadline"], &paused["seconds_left"]), (&Value::Null, &json!(10_800.0)));
    server.database.set_clock("2030-01-09T15:00:00Z").await;
    game.host_does("pause", json!({})).await.is(200);
    game.send(1, 1, json!({"number": 4})).await.is(200);
    assert!(!server.work().await);

    game.host_does("resume", json!({})).await.is(200);
    assert_eq!(game.deadline().await, "2030-01-09T18:00:00Z");
    game.wait_out(&server).await;
    assert_eq!(game.deadline().await, "2030-01-10T12:00:00Z");
    assert_eq!(game.acts().await, ["started", "paused", "resumed"]);
}

#[tokio::test]
async fn a_pause_while_a_turn_runs_holds_the_next_turn() {
    let server = Server::at(NOON).await;
    let (probe, settings) = Probe::new();
    let changes = json!({"settings": settings, "schedule": interval(3600)});
    let game = TestGame::start(&server, changes).await;
    probe.holds.store(true, SeqCst);

    tokio::join!(game.wait_out(&server), async {
        probe.sees_run(1).await;
        game.host_does("pause", json!({})).await.is(200);
        probe.holds.store(false, SeqCst);
    });

    let read = game.read().await;
    assert_eq!((&read["status"], &read["turn"]), (&json!("paused"), &json!(2)));
    assert_eq!(read["seconds_left"], 3600.0);
}

#[tokio::test]
async fn more_than_half_the_players_pause_and_resume_a_game() {
    let server = Server::at(NOON).await;
    let game = daily(&server, 3).await;
    assert_eq!(vote(&game, 1, json!({"pause": true})).await, "running");
    game.wait_out(&server).await;

    assert_eq!(vote(&game, 2, json!({"pause": true})).await, "running", "the first has lapsed");
    assert_eq!(vote(&game, 3, json!({"pause": true})).await, "paused");
    assert_eq!(vote(&game, 1, json!({"resume": true})).await, "paused");
    assert_eq!(vote(&game, 2, json!({"resume": true})).await, "running");
    assert_eq!(vote(&game, 1, json!({"pause": true})).await, "running");
}

#[tokio::test]
async fn a_seat_has_a_few_extensions_and_a_repeat_counts_once() {
    let server = Server::at(NOON).await;
    let game = daily(&server, 2).await;

    let (one, two) = tokio::join!(extension(&game, 1, 1), extension(&game, 1, 1));

    assert_eq!(one.is(200)["deadline"], "2030-01-03T12:00:00Z");
    assert_eq!(two.is(200)["seats"][0]["extensions_left"], 1);
    game.wait_out(&server).await;
    extension(&game, 1, 1).await.is_problem(409, "wrong-turn");
    extension(&game, 1, 2).await.is(200);
    game.wait_out(&server).await;
    extension(&game, 1, 3).await.is_problem(409, "no-extensions-left");
    assert_eq!(game.deadline().await, "2030-01-06T12:00:00Z");
    game.send(3, 1, json!({"number": -1})).await.is(200);
    server.database.set_clock("2030-01-06T12:00:00Z").await;
    extension(&game, 2, 3).await.is_problem(409, "turn-due");
    game.wait_out(&server).await;
    extension(&game, 1, 4).await.is_problem(403, "forbidden");
}

#[tokio::test]
async fn leaving_and_returning_gains_no_time() {
    let server = Server::at(NOON).await;
    let changes = json!({"schedule": interval(86_400), "options": {"extensions": 1}});
    let game = TestGame::start(&server, changes).await;
    extension(&game, 1, 1).await.is(200);
    game.wait_out(&server).await;
    let deadline = game.deadline().await;

    game.leave(game.player(1), 1).await.is(204);
    server.database.set_clock("2030-01-04T11:00:00Z").await;
    game.join(game.player(1), json!({})).await.is(201);

    extension(&game, 1, 2).await.is_problem(409, "no-extensions-left");
    assert_eq!(game.deadline().await, deadline);
    game.wait_out(&server).await;
    assert_eq!(game.player(1).get(&game.path).await.is(200)["you"]["misses"], 2);
}

#[tokio::test]
async fn the_hosts_extension_counts_once_and_moves_one_deadline_only() {
    let server = Server::at(NOON).await;
    let game = daily(&server, 2).await;

    for (seconds, hour) in [(3600, 13), (3600, 13), (7200, 14)] {
        let extended = game.host_does("extend", json!({"turn": 1, "seconds": seconds})).await;
        assert_eq!(extended.is(200)["deadline"], format!("2030-01-02T{hour}:00:00Z"));
    }

    game.wait_out(&server).await;
    assert_eq!(game.deadline().await, "2030-01-03T12:00:00Z");
    let log = game.player(1).get(&game.route("acts?limit=1")).await.is(200);
    let (by_user, at) = (game.host.name().await, NOON);
    let act = json!({"kind": "extended", "seconds": 3600, "by": "host", "by_user": by_user, "turn": 1, "at": at});
    assert_eq!(log["acts"], json!([act]));
    assert_eq!(
        game.host_does("extend", json!({"turn": 2, "seconds": 0})).await.pointers(),
        ["/seconds"]
    );
    game.host.put(&game.route("schedule"), manual()).await.is(200);
    game.host_does("extend", json!({"turn": 2, "seconds": 5})).await.is_problem(409, "no-deadline");
}

#[tokio::test]
async fn a_host_who_plays_against_others_cannot_cut_a_deadline_short() {
    let server = Server::at(NOON).await;
    let game = TestGame::create(&server, json!({"schedule": interval(86_400)})).await;
    game.join(&game.host, json!({})).await.is(201);
    game.join(&server.sign_up("ada").await, json!({})).await.is(201);
    game.host_does("start", json!({})).await.is(200);

    for schedule in [interval(86_400), interval(1), manual()] {
        game.host.put(&game.route("schedule"), schedule).await.is(200);
        game.host_does("run", json!({"turn": 1})).await.is_problem(403, "forbidden");
        assert_eq!(game.deadline().await, "2030-01-02T12:00:00Z");
    }

    game.leave(&game.host, 1).await.is(204);
    game.host_does("run", json!({"turn": 1})).await.is_problem(403, "forbidden");
    game.join(&game.host, json!({})).await.is(201);
    game.wait_out(&server).await;
    game.make_due(2).await;
}

#[tokio::test]
async fn hosting_is_handed_over_at_once_and_in_sight_of_the_players() {
    let server = Server::at(NOON).await;
    let game = daily(&server, 2).await;
    let ada = server.sign_up("ada").await;

    let handed = game.host.put(&game.route("host"), json!({"player": "ADA"})).await.is(200);

    assert_eq!(handed["host"], "ada");
    game.host_does("pause", json!({})).await.is_problem(403, "forbidden");
    let changed = ada.put(&game.route("schedule"), interval(60)).await.is(200);
    assert_eq!(changed["deadline"], "2030-01-01T12:01:00Z");
    assert_eq!(game.acts().await, ["started", "host_changed", "unrated", "rescheduled"]);
}
