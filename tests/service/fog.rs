//! Who may see and act for a seat.

use serde_json::json;

use crate::support::{Client, PASSWORD, Server, TestGame};

/// The statuses of reading the result, the reasons and the orders, of sending orders and a forecast.
async fn tries(client: &Client, game: &TestGame, turn: u64, seat: usize) -> [u16; 5] {
    let draft = json!({"orders": {}});
    [
        client.get(&game.at(turn, seat, "result")).await.status,
        client.get(&game.at(turn, seat, "reasons")).await.status,
        client.get(&game.at(turn, seat, "orders")).await.status,
        client.put(&game.at(turn, seat, "orders"), draft.clone()).await.status,
        client.post(&game.at(turn, seat, "forecast"), draft).await.status,
    ]
}

#[tokio::test]
async fn while_a_game_runs_a_seat_is_its_players_alone() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    let elsewhere = TestGame::start(&server, json!({})).await;
    let admin = server.log_in("admin", PASSWORD).await;
    game.run(1).await;
    assert_eq!(tries(game.player(1), &game, 2, 1).await, [200; 5]);

    // A past turn, the open one and one to come; a person's seat and a bot's.
    for (turn, seat) in [(1, 1), (2, 1), (3, 1), (2, 3)] {
        for other in [game.player(2), &game.host, &admin, elsewhere.player(1)] {
            assert_eq!(tries(other, &game, turn, seat).await, [403; 5]);
        }
        assert_eq!(tries(&server, &game, turn, seat).await, [401; 5]);
    }
    assert_eq!(tries(game.player(1), &game, 2, 4).await, [404; 5]);
    assert_eq!(game.orders(2, 1).await["revision"], 1);
}

#[tokio::test]
async fn a_known_etag_tells_a_stranger_nothing() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    let path = game.at(1, 1, "result");
    let tag = game.player(1).get(&path).await.header("etag").to_owned();

    let answer = game.player(2).with("if-none-match", &tag).get(&path).await;

    answer.is_problem(403, "forbidden");
    assert_eq!(answer.header("etag"), "");
}

#[tokio::test]
async fn a_revoked_token_reaches_no_seat() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    assert_eq!(tries(game.player(1), &game, 1, 1).await, [200; 5]);

    game.player(1).delete("/v1/tokens/current").await.is(204);

    assert_eq!(tries(game.player(1), &game, 1, 1).await, [401; 5]);
}

#[tokio::test]
async fn a_finished_game_is_open_to_read() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;

    game.host_does("finish", json!({})).await.is(200);

    assert_eq!(tries(game.player(2), &game, 1, 1).await, [200, 200, 200, 403, 403]);
    assert_eq!(tries(&server, &game, 1, 1).await, [200, 200, 200, 403, 403]);
    assert_eq!(tries(game.player(1), &game, 1, 1).await, [200, 200, 200, 409, 200]);
}
