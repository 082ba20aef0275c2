//! Missed turns, holidays and stand-ins.

use serde_json::{Value, json};

use crate::support::{Client, Server, TestGame, interval, until};

const NOON: &str = "2030-01-01T12:00:00Z";

async fn daily(server: &Server, options: Value) -> TestGame {
    TestGame::start(server, json!({"schedule": interval(86_400), "options": options})).await
}

/// Null for someone without a seat.
async fn misses(game: &TestGame, user: &Client) -> Value {
    user.get(&game.path).await.is(200)["you"]["misses"].clone()
}

/// Seat 1 plays the turn, and seat 2 does not.
async fn only_seat_one_plays(game: &TestGame, server: &Server) {
    game.send(game.turn().await, 1, json!({})).await.is(200);
    game.wait_out(server).await;
}

#[tokio::test]
async fn three_misses_in_a_row_give_the_seat_to_a_bot_and_offer_it() {
    let server = Server::at(NOON).await;
    let game = daily(&server, json!({})).await;

    for count in [json!(1), json!(2), Value::Null] {
        only_seat_one_plays(&game, &server).await;
        assert_eq!(misses(&game, game.player(2)).await, count);
    }

    game.player(2).get(&game.at(4, 2, "result")).await.is(403);
    let seat = game.read().await["seats"][1].take();
    assert_eq!((&seat["bot"], &seat["open"]), (&json!(true), &json!(true)));
    only_seat_one_plays(&game, &server).await;
    let ada = server.sign_up("ada").await;
    assert_eq!(game.join(&ada, json!({})).await.is(201)["seat"], 2);
    assert_eq!(ada.get(&game.at(5, 2, "result")).await.is(200)["played"], json!([0, 0, 0, 1]));
    only_seat_one_plays(&game, &server).await;
    assert_eq!(misses(&game, &ada).await, 0, "neither the seat's misses nor the turn of arrival");
}

#[tokio::test]
async fn unready_orders_end_a_row_of_misses_and_a_forced_run_or_a_beaten_seat_adds_none() {
    let server = Server::at(NOON).await;
    let game = daily(&server, json!({})).await;
    game.wait_out(&server).await;
    game.make_due(2).await;
    assert!(server.work().await);
    assert_eq!(misses(&game, game.player(1)).await, 1);

    game.send(3, 2, json!({"number": -1})).await.is(200);
    for _ in 0..4 {
        only_seat_one_plays(&game, &server).await;
    }

    assert_eq!(misses(&game, game.player(1)).await, 0);
    assert_eq!(misses(&game, game.player(2)).await, 0);
}

#[tokio::test]
async fn a_quick_game_removes_nobody_unless_it_says_so() {
    let server = Server::at(NOON).await;
    for (options, left) in [(json!({}), json!(4)), (json!({"max_misses": 4}), Value::Null)] {
        let changes = json!({"schedule": interval(3599), "options": options});
        let game = TestGame::start(&server, changes).await;

        for _ in 0..4 {
            only_seat_one_plays(&game, &server).await;
        }

        assert_eq!(misses(&game, game.player(2)).await, left);
        game.host_does("finish", json!({})).await.is(200);
    }
}

#[tokio::test]
async fn a_holiday_excuses_as_many_turns_as_the_game_allows() {
    let server = Server::at(NOON).await;
    let game = daily(&server, json!({"holiday_turns": 2})).await;
    let (path, away) = (game.route("seats/2/holiday"), game.player(2));
    for until in [NOON, "2031-01-01T00:00:00Z"] {
        assert_eq!(away.put(&path, json!({"until": until})).await.pointers(), ["/until"]);
    }
    let holiday = json!({"until": "2030-02-01T00:00:00Z"});
    away.put(&path, holiday.clone()).await.is(204);
    assert_eq!(game.read().await["seats"][1]["away_until"], holiday["until"]);

    for count in [0, 0, 1] {
        only_seat_one_plays(&game, &server).await;
        assert_eq!(misses(&game, away).await, count);
    }

    away.put(&path, holiday).await.is_problem(409, "no-holiday-left");
}

#[tokio::test]
async fn a_stand_in_plays_the_seat_until_the_holiday_ends() {
    let server = Server::at(NOON).await;
    let game = daily(&server, json!({})).await;
    let (ada, accept) = (server.sign_up("ada").await, game.route("seats/2/stand-in"));
    ada.post(&accept, json!({})).await.is(403);
    let holiday = json!({"until": "2030-01-03T00:00:00Z", "stand_in": "ada"});
    game.player(2).put(&game.route("seats/2/holiday"), holiday).await.is(204);
    let asked = ada.get("/v1/games?invited=true").await.is(200);
    assert_eq!(asked["games"][0]["stand_in_for"], json!([2]));
    ada.get(&game.at(1, 2, "result")).await.is(403);

    ada.post(&accept, json!({})).await.is(204);

    ada.put(&game.at(1, 2, "orders"), json!({"orders": {"number": 7}})).await.is(200);
    ada.put(&game.route("seats/2/vote"), json!({"draw": true})).await.is(403);
    only_seat_one_plays(&game, &server).await;
    assert_eq!(game.result(2, 2).await["played"], json!([7]));
    server.database.set_clock("2030-01-03T00:00:00Z").await;
    until("the stand-in is gone", async || ada.get(&game.at(2, 2, "result")).await.status == 403)
        .await;
    game.leave(game.player(1), 1).await.is(204);
    game.join(&ada, json!({})).await.is_problem(409, "seen-another-seat");
}

#[tokio::test]
async fn a_stand_in_goes_when_the_player_returns_and_cannot_have_a_seat_of_their_own() {
    let server = Server::at(NOON).await;
    let game = daily(&server, json!({})).await;
    let (path, accept) = (game.route("seats/2/holiday"), game.route("seats/2/stand-in"));
    let holiday = |name| json!({"until": "2030-01-09T00:00:00Z", "stand_in": name});
    game.player(2).put(&path, holiday(game.player(1).name().await)).await.is(204);
    game.player(1).post(&accept, json!({})).await.is_problem(409, "seen-another-seat");
    let ada = server.sign_up("ada").await;
    game.player(2).put(&path, holiday("ada".into())).await.is(204);
    ada.post(&accept, json!({})).await.is(204);

    game.player(2).delete(&path).await.is(204);

    ada.get(&game.at(1, 2, "result")).await.is(403);
    ada.post(&accept, json!({})).await.is(403);
}

#[tokio::test]
async fn a_game_that_all_players_have_left_ends_after_ten_turns() {
    let server = Server::at(NOON).await;
    let game = daily(&server, json!({})).await;

    for _ in 0..3 + 10 {
        game.wait_out(&server).await;
    }

    assert_eq!(game.read().await["ending"], json!({"reason": "abandoned", "winners": []}));
}
