//! Resigning, substitutes and replacements, and what a newcomer gets to see.

use serde_json::json;

use crate::support::{Server, TestGame, each};

#[tokio::test]
async fn a_newcomer_gets_the_seats_history_but_not_its_private_messages() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    let messages = |to: u8| json!([{"to": [to], "text": "secret"}, {"text": "open"}]);
    let inbox = game.route("messages");
    game.send(1, 1, json!({"number": 4, "messages": messages(2)})).await.is(200);
    game.send(1, 2, json!({"messages": messages(1)})).await.is(200);
    game.run(1).await;
    game.player(2).post(&inbox, json!({"to": [1], "text": "secret too"})).await.is(201);
    game.send(2, 1, json!({"number": 5, "messages": messages(2)})).await.is(200);
    assert!(game.result(2, 1).await.to_string().contains("secret"));
    let ada = server.sign_up("ada").await;

    game.leave(game.player(1), 1).await.is(204);
    game.join(&ada, json!({})).await.is(201);

    let forecast = ada.post(&game.at(2, 1, "forecast"), json!({"orders": {}})).await.is(200);
    assert!(!forecast.to_string().contains("secret"));
    let result = ada.get(&game.at(2, 1, "result")).await.is(200);
    assert_eq!(result["played"], json!([4]));
    assert_eq!(each(&result["letters"], "text"), json!(["open", "open"]));
    for (turn, number) in [(1, 4), (2, 5)] {
        let orders = ada.get(&game.at(turn, 1, "orders")).await.is(200)["orders"].take();
        assert_eq!((&orders["number"], &orders["messages"]), (&json!(number), &json!([])));
    }
    game.send(2, 2, json!({"messages": [{"to": [1], "text": "welcome"}]})).await.is(200);
    game.run(2).await;
    assert!(ada.get(&game.at(3, 1, "result")).await.text().contains("welcome"));
    let read = ada.get(&inbox).await.text();
    assert!(read.contains("welcome") && !read.contains("secret"), "{read}");
    game.player(1).get(&inbox).await.is(403);
}

#[tokio::test]
async fn a_player_who_asks_for_a_substitute_plays_on_until_one_comes() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    let (ada, path) = (server.sign_up("ada").await, game.route("seats/1/substitute"));
    game.player(1).put(&path, json!({})).await.is(204);
    game.player(1).delete(&path).await.is(204);
    game.join(&ada, json!({})).await.is_problem(409, "game-full");
    game.player(1).put(&path, json!({})).await.is(204);
    game.be_ready(1, 1).await;
    assert_eq!(server.get("/v1/games?open=true").await.is(200)["games"][0]["open_seats"], 1);
    assert_eq!(game.join(&ada, json!({"motto": "Late"})).await.pointers(), [""]);

    game.join(&ada, json!({})).await.is(201);

    game.send(1, 1, json!({})).await.is(403);
    let seat = game.read().await["seats"][0].take();
    assert_eq!(
        [&seat["player"], &seat["ready"], &seat["open"]],
        [&json!("ada"), &json!(false), &json!(false)]
    );
    let record = server.get(&format!("/v1/players/{}", game.player(1).name().await)).await;
    assert_eq!(record.is(200)["reliability"], 100);
}

#[tokio::test]
async fn whoever_has_seen_one_seat_can_take_no_other() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    game.leave(game.player(2), 2).await.is(204);
    game.join(game.player(1), json!({"seat": 2})).await.is_problem(409, "already-seated");
    game.leave(game.player(1), 1).await.is(204);

    game.join(game.player(2), json!({"seat": 1})).await.is_problem(409, "seen-another-seat");

    assert_eq!(game.join(game.player(2), json!({})).await.is(201)["seat"], 2);
}

#[tokio::test]
async fn resigning_twice_counts_once() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    let ada = server.sign_up("ada").await;
    game.leave(game.player(1), 1).await.is(204);
    game.join(&ada, json!({})).await.is(201);

    game.leave(game.player(1), 1).await.is(204);

    assert_eq!(game.read().await["seats"][0]["player"], "ada");
    assert_eq!(game.acts().await, ["started", "vacated", "taken_over"]);
    let record = server.get(&format!("/v1/players/{}", game.player(1).name().await)).await;
    assert_eq!(record.is(200)["walkouts"], 1);
}

#[tokio::test]
async fn a_replaced_player_is_out_at_once_and_the_seat_waits_for_the_named_successor() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    let (ada, bob) = (server.sign_up("ada").await, server.sign_up("bob").await);

    game.host_does("seats/1/replace", json!({"player": "ada"})).await.is(200);

    game.player(1).get(&game.at(1, 1, "result")).await.is(403);
    game.join(game.player(1), json!({})).await.is_problem(403, "forbidden");
    game.join(&bob, json!({})).await.is_problem(409, "game-full");
    game.join(&ada, json!({})).await.is(201);
    game.host_does("seats/1/replace", json!({"player": "ada"})).await.is(200);
    assert_eq!(game.acts().await, ["started", "vacated", "invited", "offered", "taken_over"]);
    game.host_does("seats/3/replace", json!({})).await.is(200);
    assert_eq!(game.join(&bob, json!({})).await.is(201)["seat"], 3);
    game.host_does("seats/4/replace", json!({})).await.is(404);
}

#[tokio::test]
async fn a_host_who_plays_gains_no_rating_by_removing_a_rival() {
    let server = Server::start().await;
    let game = TestGame::create(&server, json!({})).await;
    game.join(&game.host, json!({})).await.is(201);
    game.join(&server.sign_up("ada").await, json!({})).await.is(201);
    game.host_does("start", json!({})).await.is(200);

    let replaced = game.host_does("seats/2/replace", json!({})).await.is(200);

    assert_eq!(replaced["options"]["rated"], false);
    game.join(&game.host, json!({"seat": 2})).await.is_problem(409, "already-seated");
}

#[tokio::test]
async fn a_host_who_removes_themselves_has_resigned() {
    let server = Server::start().await;
    let game = TestGame::create(&server, json!({})).await;
    game.join(&game.host, json!({})).await.is(201);
    game.join(&server.sign_up("ada").await, json!({})).await.is(201);
    game.host_does("start", json!({})).await.is(200);

    let replaced = game.host_does("seats/1/replace", json!({})).await.is(200);

    assert_eq!(replaced["options"]["rated"], true);
    let record = server.get(&format!("/v1/players/{}", game.host.name().await)).await;
    assert_eq!(record.is(200)["walkouts"], 1);
}
