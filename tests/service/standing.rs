//! Reliability, ratings and the history of scores.

use serde_json::{Value, json};

use crate::support::{Client, Server, TestGame, each, interval};

async fn record(user: &Client) -> Value {
    user.get(&format!("/v1/players/{}", user.name().await)).await.is(200)
}

#[tokio::test]
async fn misses_follow_the_person_and_can_keep_them_out_of_a_game_unless_invited() {
    let server = Server::at("2030-01-01T12:00:00Z").await;
    let game = TestGame::start(&server, json!({"schedule": interval(86_400)})).await;
    for turn in 1..=3 {
        game.send(turn, 1, json!({})).await.is(200);
        game.wait_out(&server).await;
    }
    let (kept, missed) = (record(game.player(1)).await, record(game.player(2)).await);
    assert_eq!([&kept["turns_kept"], &kept["reliability"]], [3, 100]);
    assert_eq!([&missed["turns_missed"], &missed["walkouts"], &missed["reliability"]], [3, 1, 55]);

    let strict = TestGame::create(&server, json!({"options": {"min_reliability": 56}})).await;

    strict.join(game.player(1), json!({})).await.is(201);
    strict.join(game.player(2), json!({})).await.is_problem(409, "unreliable");
    strict.host_does("invitations", json!({"player": missed["username"]})).await.is(204);
    strict.join(game.player(2), json!({})).await.is(201);
}

#[tokio::test]
async fn the_end_of_a_game_rates_the_winner_above_the_others_and_a_walkout_last() {
    let server = Server::start().await;
    let game = TestGame::start_with(&server, json!({"settings": {"goal": 5}}), 3).await;
    let ada = server.sign_up("ada").await;
    game.leave(game.player(3), 3).await.is(204);
    game.join(&ada, json!({})).await.is(201);
    game.send(1, 1, json!({"number": 5})).await.is(200);
    game.send(1, 2, json!({"number": 2})).await.is(200);

    game.run(1).await;

    game.host_does("finish", json!({})).await.is(200);
    for (user, rating) in
        [(game.player(1), 1516), (game.player(2), 1505), (game.player(3), 1484), (&ada, 1500)]
    {
        let record = record(user).await;
        assert_eq!([&record["rating"], &record["rated_games"]], [rating, 1]);
    }
    assert_eq!(game.read().await["ending"]["reason"], "rules");
}

#[tokio::test]
async fn a_game_that_its_host_ends_is_unrated_and_only_then_shows_its_scores() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    game.send(1, 1, json!({"number": 5})).await.is(200);
    game.run(1).await;
    game.run(2).await;
    game.player(1).get(&game.route("scores")).await.is_problem(409, "wrong-status");

    game.host_does("finish", json!({})).await.is(200);

    assert_eq!(record(game.player(1)).await["rated_games"], 0);
    let last = server.get(&game.route("scores?limit=2")).await.is(200);
    assert_eq!(each(&last["turns"], "turn"), json!([3, 2]));
    assert_eq!(each(&last["turns"][0]["seats"], "score"), json!([5, 0, 2]));
    let rest = game.route(&format!("scores?cursor={}", last["next_cursor"].as_str().unwrap()));
    assert_eq!(each(&server.get(&rest).await.is(200)["turns"], "turn"), json!([1]));
}

#[tokio::test]
async fn a_host_cannot_harm_records_by_rushing_the_schedule() {
    let server = Server::at("2030-01-01T12:00:00Z").await;
    let game = TestGame::start(&server, json!({"schedule": interval(3 * 86_400)})).await;
    let mut rushed = interval(86_400);
    let daily = game.host.put(&game.route("schedule"), rushed.clone()).await.is(200);
    assert_eq!(daily["options"]["rated"], true);
    rushed["stages"] = json!([{"from_turn": 2, "seconds": 3600}]);

    game.host.put(&game.route("schedule"), rushed).await.is(200);

    for _ in 0..3 {
        game.wait_out(&server).await;
    }
    assert_eq!(game.read().await["open_seats"], 2);
    assert_eq!(record(game.player(1)).await["reliability"], 100);
}
