//! Events: who gets which, when, and through which stream.

use orrery::{Config, Switch};
use serde_json::json;

use crate::support::{Server, TestGame, config, interval, until};

#[tokio::test]
async fn a_player_hears_of_a_games_life_from_any_node_and_a_stranger_does_not() {
    let server = Server::start().await;
    let other = Server::on(server.database.clone(), Config { turn_workers: 0, ..config() }).await;
    let mut stranger = other.sign_up("eve").await.events("").await;
    let game = TestGame::start(&server, json!({"schedule": interval(86_400)})).await;
    let mut events = game.through(&other).player(1).events("?after=0").await;

    game.run(1).await;
    let deadline = game.read().await["deadline"].take();
    for action in ["pause", "resume", "finish"] {
        game.host_does(action, json!({})).await.is(200);
    }
    server.admin().await.announce().await;

    assert_eq!(
        events.expect("game_started").await["game"],
        json!({"id": game.id(), "name": "Test"})
    );
    let ready = events.expect("turn_ready").await;
    assert_eq!((&ready["turn"], &ready["deadline"]), (&json!(2), &deadline));
    for kind in ["game_paused", "game_resumed", "game_ended", "announcement"] {
        events.expect(kind).await;
    }
    assert_eq!(stranger.expect("announcement").await["text"], "Mark");
    assert_eq!(stranger.last_id, "1", "ids tell nothing of others' events");
}

#[tokio::test]
async fn a_stream_resumes_after_the_last_event_with_no_gap_and_no_repeat() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    let mut first = game.player(1).events("?after=0").await;
    first.expect("game_started").await;
    let resumer = game.player(1).with("last-event-id", &first.last_id);
    drop(first);

    for turn in 1..=3 {
        game.run(turn).await;
    }

    let mut second = resumer.events("?after=0").await;
    for turn in 2..=4 {
        assert_eq!(second.expect("turn_ready").await["turn"], turn);
    }
    game.player(1).with("last-event-id", "x").get("/v1/events").await.is_problem(400, "malformed");
}

#[tokio::test]
async fn a_stream_outlives_a_lost_database_link_and_ends_with_its_token_or_its_node() {
    let server = Server::start().await;
    let (ada, admin) = (server.sign_up("ada").await, server.admin().await);
    let (mut revoked, mut kept) = (ada.events("").await, admin.events("").await);
    let cut = "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
               WHERE datname = current_database() AND query LIKE 'LISTEN%outbox%'";
    until("the listener is cut off", async || server.database.value(cut).await == "1").await;

    ada.delete("/v1/tokens/current").await.is(204);
    admin.announce().await;

    assert_eq!(revoked.next().await, None);
    kept.expect("announcement").await;
    server.node.stop().await;
    assert_eq!(kept.next().await, None);
}

#[tokio::test]
async fn only_a_seat_without_orders_is_reminded_and_only_once_for_each_deadline() {
    let server = Server::without_workers().await;
    Server::on(server.database.clone(), Config { turn_workers: 0, ..config() }).await;
    let (database, admin) = (&server.database, server.admin().await);
    database.set_clock("2030-01-01T20:00:00Z").await;
    let daily = || TestGame::start(&server, json!({"schedule": interval(86_400)}));
    let (game, paused, finished) = (daily().await, daily().await, daily().await);
    game.send(1, 1, json!({})).await.is(200);
    paused.host_does("pause", json!({})).await.is(200);
    finished.host_does("finish", json!({})).await.is(200);
    let mut late = game.player(2).events("?after=0").await;
    late.expect("game_started").await;

    database.set_clock("2030-01-02T14:00:00Z").await;
    assert_eq!(late.expect("deadline_near").await["deadline"], "2030-01-02T20:00:00Z");
    game.host_does("extend", json!({"turn": 1, "seconds": 3600})).await.is(200);
    database.set_clock("2030-01-02T19:00:00Z").await;
    assert_eq!(late.expect("deadline_near").await["deadline"], "2030-01-02T21:00:00Z");
    admin.announce().await;
    late.expect("announcement").await;

    let reminders = "SELECT count(*) FROM events WHERE notice ->> 'kind' = 'deadline_near'";
    assert_eq!(database.value(reminders).await, "2");
}

#[tokio::test]
async fn a_player_hears_of_a_message_without_its_text_and_is_warned_before_losing_the_seat() {
    let server = Server::at("2030-01-01T20:00:00Z").await;
    let terms = json!({"schedule": interval(86_400), "options": {"max_misses": 2}});
    let game = TestGame::start(&server, terms).await;
    let mut events = game.player(2).events("?after=0").await;

    let secret = json!({"to": [2], "text": "Attack at dawn"});
    game.player(1).post(&game.route("messages"), secret).await.is(201);
    for turn in 1..=3 {
        game.send(turn, 1, json!({})).await.is(200);
        game.wait_out(&server).await;
    }
    server.admin().await.announce().await;

    events.expect("game_started").await;
    let message = events.expect("message").await;
    assert!(message["from"] == 1 && !message.to_string().contains("dawn"), "{message}");
    assert_eq!(events.expect("seat_at_risk").await["misses_left"], 1);
    for kind in ["turn_ready", "seat_lost", "announcement"] {
        events.expect(kind).await;
    }
}

#[tokio::test]
async fn a_user_may_have_ten_streams_and_gets_a_place_back_by_closing_one() {
    let server = Server::with(Config { rate_limit: Switch::On, ..config() }).await;
    let ada = server.sign_up("ada").await;
    let mut streams = Vec::new();
    for _ in 0..10 {
        streams.push(ada.events("").await);
    }

    ada.get("/v1/events").await.is_problem(429, "over-quota");

    streams.pop();
    let has_nine =
        async || server.get("/metrics").await.text().contains("orrery_event_streams 9\n");
    until("the server sees it close", has_nine).await;
    ada.events("").await;
}
