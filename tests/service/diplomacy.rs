//! Messages, and ending a game by vote.

use orrery::{Config, Switch};
use serde_json::{Value, json};

use crate::support::{Answer, Client, Server, TestGame, config, each};

async fn write(game: &TestGame, seat: usize, message: Value) -> Answer {
    game.player(seat).post(&game.route("messages"), message).await
}

async fn inbox(game: &TestGame, reader: &Client) -> Value {
    reader.get(&game.route("messages")).await.is(200)["messages"].take()
}

async fn vote(game: &TestGame, seat: usize, ballot: Value) -> Value {
    game.player(seat).put(&game.route(&format!("seats/{seat}/vote")), ballot).await.is(200)
}

#[tokio::test]
async fn one_inbox_holds_the_messages_sent_at_once_and_those_that_came_with_a_turn() {
    let server = Server::start().await;
    let game = TestGame::start_with(&server, json!({}), 3).await;
    write(&game, 1, json!({"to": [2], "text": "one"})).await.is(201);
    write(&game, 1, json!({"to": [3, 2, 3], "text": "two"})).await.is(201);
    let letters = json!([{"text": "all"}, {"to": [2], "text": "guess", "anonymous": true}]);
    game.send(1, 3, json!({"messages": letters})).await.is(200);

    game.run(1).await;

    let second = inbox(&game, game.player(2)).await;
    assert_eq!(each(&second, "text"), json!(["guess", "all", "two", "one"]));
    assert_eq!(each(&second, "from"), json!([null, 3, 1, 1]));
    assert_eq!(each(&second, "with_turn"), json!([true, true, false, false]));
    assert_eq!(each(&inbox(&game, game.player(1)).await, "text"), json!(["all", "two", "one"]));
    let third = inbox(&game, game.player(3)).await;
    assert_eq!((each(&third, "number"), &third[1]["to"]), (json!([2, 1]), &json!([2, 3])));
    game.host.get(&game.route("messages")).await.is(403);
    game.host_does("finish", json!({})).await.is(200);
    assert_eq!(each(&inbox(&game, &server).await, "text"), json!(["all"]));
}

#[tokio::test]
async fn one_setting_governs_messages_at_once_and_in_orders() {
    let server = Server::start().await;
    for (setting, public, private) in
        [("full", true, true), ("public_only", true, false), ("none", false, false)]
    {
        let game = TestGame::start(&server, json!({"options": {"diplomacy": setting}})).await;
        for (to, is_allowed) in [(json!([]), public), (json!([2]), private)] {
            let message = json!({"to": to, "text": "Hello"});

            let at_once = write(&game, 1, message.clone()).await.status;
            let in_orders = game.send(1, 1, json!({"messages": [message]})).await.status;

            assert_eq!([at_once, in_orders], if is_allowed { [201, 200] } else { [422, 422] });
        }
    }
}

#[tokio::test]
async fn bad_messages_and_floods_are_refused() {
    let server = Server::with(Config { rate_limit: Switch::On, ..config() }).await;
    let game = TestGame::start(&server, json!({})).await;
    assert_eq!(
        write(&game, 1, json!({"to": [4], "text": ""})).await.pointers(),
        ["/to/0", "/text"]
    );
    assert_eq!(write(&game, 1, json!({"text": "\0"})).await.pointers(), ["/text"]);
    write(&game, 1, json!({"text": "Again"})).await.is(201);
    let copies = "INSERT INTO messages (game_id, turn, author_id, to_seats, text, with_turn)
                  SELECT game_id, turn, author_id, to_seats, text, with_turn
                  FROM messages, generate_series(1, 118)";
    server.database.execute(copies).await;

    write(&game, 1, json!({"text": "The 120th"})).await.is(201);

    write(&game, 1, json!({"text": "More"})).await.is_problem(429, "over-quota");
    write(&game, 2, json!({"text": "Stop"})).await.is(201);
}

#[tokio::test]
async fn a_blocked_player_can_neither_write_to_nor_invite_the_blocker() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    game.player(1).block(game.player(2)).await;
    game.player(1).block(&game.host).await;
    let private = json!({"to": [1], "text": "Hey"});

    assert_eq!(write(&game, 2, private.clone()).await.pointers(), ["/to"]);
    let in_orders = game.send(1, 2, json!({"messages": [private]})).await;
    assert_eq!(in_orders.pointers(), ["/orders/messages/0/to"]);
    write(&game, 2, json!({"text": "Hey, all"})).await.is(201);
    assert_eq!(inbox(&game, game.player(1)).await, json!([]));
    let blocker = json!({"player": game.player(1).name().await});
    game.host_does("invitations", blocker).await.is(403);
}

#[tokio::test]
async fn in_an_anonymous_game_a_block_changes_nothing_and_a_seat_can_be_muted() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({"options": {"anonymous": true}})).await;
    game.player(1).block(game.player(2)).await;

    write(&game, 2, json!({"to": [1], "text": "Hey"})).await.is(201);

    assert_eq!(each(&inbox(&game, game.player(1)).await, "text"), json!(["Hey"]));
    game.player(1).put(&game.route("seats/1/muted"), json!({"seats": [2]})).await.is(204);
    assert_eq!(inbox(&game, game.player(1)).await, json!([]));
}

#[tokio::test]
async fn a_draw_needs_every_person_who_is_not_beaten() {
    let server = Server::start().await;
    let game = TestGame::start_with(&server, json!({"seats": 4}), 3).await;
    vote(&game, 1, json!({"draw": true})).await;
    assert_eq!(vote(&game, 2, json!({"draw": true})).await["status"], "running");
    let votes = game.player(3).get(&game.route("votes")).await.is(200);
    assert_eq!(each(&votes["votes"], "seat"), json!([1, 2]));

    game.send(1, 3, json!({"number": -1})).await.is(200);
    game.run(1).await;

    let ended = game.read().await;
    assert_eq!(ended["ending"], json!({"reason": "draw", "winners": [1, 2, 4]}));
    assert_eq!(ended["standings"]["outcome"]["winners"], json!([1, 2, 4]));
}

#[tokio::test]
async fn a_team_wins_when_all_others_concede_to_it() {
    let server = Server::start().await;
    let changes = json!({"seats": 4, "options": {"teams": [[1, 4]]}});
    let game = TestGame::start_with(&server, changes, 3).await;
    vote(&game, 1, json!({"concede_to": 1})).await;
    vote(&game, 2, json!({"concede_to": 1})).await;
    vote(&game, 2, json!({})).await;
    assert_eq!(vote(&game, 3, json!({"concede_to": 4})).await["status"], "running");

    let ended = vote(&game, 2, json!({"concede_to": 1})).await;

    assert_eq!(ended["ending"], json!({"reason": "concession", "winners": [1, 4]}));
}
