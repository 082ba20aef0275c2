//! Finding a game, being let in, and the ways in which one starts.

use serde_json::{Value, json};

use crate::support::{Client, Server, TestGame, each, interval, until};

async fn found(client: &Client, query: &str) -> Value {
    each(&client.get(&format!("/v1/games?{query}")).await.is(200)["games"], "name")
}

#[tokio::test]
async fn the_list_holds_the_public_games_that_match_every_filter() {
    let server = Server::start().await;
    let slow = json!({"name": "Große Runde", "schedule": interval(86_400)});
    let slow = TestGame::start(&server, slow).await;
    let quick = json!({"name": "Quick", "schedule": interval(60), "options": {"anonymous": true}});
    let quick = TestGame::create(&server, quick).await;
    let unlisted = json!({"name": "Unlisted", "options": {"visibility": "unlisted"}});
    let unlisted = TestGame::create(&server, unlisted).await;
    unlisted.join(slow.player(1), json!({})).await.is(201);

    let (player, host) = (slow.player(1).name().await, quick.host.name().await);
    for (query, names) in [
        ("", json!(["Quick", "Große Runde"])),
        ("open=true", json!(["Quick"])),
        ("open=false&ruleset=tally", json!(["Große Runde"])),
        ("ruleset=planets", json!([])),
        ("anonymous=true", json!(["Quick"])),
        ("search=GROSSE", json!(["Große Runde"])),
        ("search=%25", json!([])),
        ("min_period_seconds=3600", json!(["Große Runde"])),
        ("max_period_seconds=3600", json!(["Quick"])),
        (&format!("player={player}"), json!(["Große Runde"])),
        (&format!("host={host}"), json!(["Quick"])),
    ] {
        assert_eq!(found(&server, query).await, names, "{query}");
    }
    assert_eq!(found(slow.player(1), "mine=true").await, json!(["Unlisted", "Große Runde"]));
    server.get("/v1/games?search=%00").await.is(400);
}

#[tokio::test]
async fn a_game_by_invitation_does_not_exist_for_anyone_else_even_when_finished() {
    let server = Server::start().await;
    let game =
        TestGame::create(&server, json!({"options": {"visibility": "invitation_only"}})).await;
    let (ada, bob) = (server.sign_up("ada").await, server.sign_up("bob").await);
    for name in ["ada", "ada", "bob"] {
        game.host_does("invitations", json!({"player": name})).await.is(204);
    }
    game.host.delete(&game.route("invitations/bob")).await.is(204);
    assert_eq!(game.host.get(&game.route("invitations")).await.is(200)["players"], json!(["ada"]));
    assert_eq!(found(&ada, "invited=true").await, json!(["Test"]));

    game.join(&bob, json!({})).await.is(404);
    game.join(&ada, json!({})).await.is(201);
    game.host_does("start", json!({})).await.is(200);
    game.host_does("finish", json!({})).await.is(200);

    let routes = ["setup", "acts", "deadlines", "scores", "messages", "turns/1/seats/2/result"];
    for path in routes.map(|what| game.route(what)).iter().chain([&game.path]) {
        let statuses = [ada.get(path).await, bob.get(path).await, server.get(path).await];
        assert_eq!(statuses.map(|answer| answer.status), [200, 404, 404], "{path}");
    }
    bob.post(&game.route("copies"), json!({"turn": 1, "seat": 1})).await.is(404);
}

#[tokio::test]
async fn teams_reach_the_rules() {
    let server = Server::start().await;

    let game = TestGame::start(&server, json!({"options": {"teams": [[3], [1, 2]]}})).await;

    assert_eq!(each(&game.read().await["seats"], "team"), json!([2, 2, 1]));
    assert_eq!(game.result(1, 1).await["team"], 2);
}

#[tokio::test]
async fn bad_options_are_named() {
    let server = Server::at("2030-01-01T12:00:00Z").await;
    let ada = server.sign_up("ada").await;
    for (options, pointer) in [
        (json!({"teams": [[1], [2, 1]]}), "teams/1/1"),
        (json!({"teams": [[3]]}), "teams/0/0"),
        (json!({"teams": [[1, 2]]}), "teams/0"),
        (json!({"start_at": "2030-01-01T11:00:00Z"}), "start_at"),
        (json!({"start_at": "2032-01-01T11:00:00Z"}), "start_at"),
        (json!({"min_reliability": 101}), "min_reliability"),
        (json!({"visibility": "secret"}), "visibility"),
        (json!({"anonymus": true}), "anonymus"),
    ] {
        let new = json!({"name": "a", "ruleset": "tally", "seats": 2, "preset": "daily", "options": options});

        assert_eq!(ada.post("/v1/games", new).await.pointers(), [format!("/options/{pointer}")]);
    }
}

#[tokio::test]
async fn every_preset_makes_a_game_and_what_is_given_wins() {
    let server = Server::start().await;
    let ada = server.sign_up("ada").await;
    let mut new =
        json!({"name": "a", "ruleset": "tally", "seats": 2, "options": {"extensions": 9}});
    assert_eq!(ada.post("/v1/games", new.clone()).await.pointers(), ["/schedule"]);

    let mut presets = server.get("/v1/presets").await.is(200);
    for preset in presets["presets"].as_array_mut().unwrap() {
        new["preset"] = preset["name"].clone();
        let game = ada.post("/v1/games", new.clone()).await.is(201);

        preset["options"]["extensions"] = 9.into();
        assert_eq!(
            [&game["schedule"], &game["options"]],
            [&preset["schedule"], &preset["options"]]
        );
    }
    new["preset"] = "hourly".into();
    assert_eq!(ada.post("/v1/games", new).await.pointers(), ["/preset"]);
}

#[tokio::test]
async fn a_game_starts_by_itself_when_full_or_at_its_time_unless_it_is_empty() {
    let server = Server::at("2030-01-01T12:00:00Z").await;
    let ada = server.sign_up("ada").await;
    let at_time = json!({"start_at": "2030-01-05T20:00:00Z", "start_when_full": true});
    let changes = |seats| json!({"seats": seats, "schedule": interval(86_400), "options": at_time});
    let timed = TestGame::create(&server, changes(2)).await;
    let full = TestGame::create(&server, changes(1)).await;
    let empty = TestGame::create(&server, changes(2)).await;
    timed.join(&ada, json!({})).await.is(201);
    full.join(&ada, json!({})).await.is(201);

    full.reaches_status("running").await;
    assert_eq!(full.deadline().await, "2030-01-02T12:00:00Z");
    assert_eq!(timed.read().await["status"], "lobby");

    server.database.set_clock("2030-01-05T20:00:01Z").await;
    timed.reaches_status("running").await;
    assert_eq!(timed.deadline().await, "2030-01-06T20:00:00Z");
    until("the empty game is passed over", async || empty.acts().await == ["not_started"]).await;
    empty.join(&ada, json!({})).await.is(201);
    assert_eq!(
        server.database.value("SELECT count(start_due) FROM games WHERE turn = 0").await,
        "0"
    );
    assert_eq!(empty.read().await["status"], "lobby");
}

/// The path of a game that has just been made.
fn path_of(game: &Value) -> String {
    format!("/v1/games/{}", game["id"].as_str().unwrap())
}

#[tokio::test]
async fn one_request_starts_a_solo_game_that_nobody_else_can_enter() {
    let server = Server::without_workers().await;
    let (ada, bob) = (server.sign_up("ada").await, server.sign_up("bob").await);
    let new = json!({"ruleset": "tally", "seats": 3, "seat": 2, "wish": {"motto": "Alone"}});

    let game = ada.post("/v1/solo-games", new).await.is(201);

    let path = path_of(&game);
    assert_eq!(each(&game["seats"], "bot"), json!([true, false, true]));
    let ready = json!({"orders": {"number": 4}, "ready": true});
    ada.put(&format!("{path}/turns/1/seats/2/orders"), ready).await.is(200);
    assert!(server.work().await);
    assert_eq!(ada.get(&format!("{path}/turns/2/seats/2/result")).await.is(200)["motto"], "Alone");
    bob.get(&path).await.is(404);
    let (to_bob, holiday) = (
        json!({"player": "bob"}),
        json!({"until": jiff::Timestamp::now() + jiff::SignedDuration::from_hours(1), "stand_in": "bob"}),
    );
    ada.post(&format!("{path}/invitations"), to_bob.clone()).await.is_problem(409, "solo");
    ada.put(&format!("{path}/host"), to_bob).await.is_problem(409, "solo");
    ada.put(&format!("{path}/seats/2/holiday"), holiday).await.is_problem(409, "solo");
    ada.post(&format!("{path}/copies"), json!({"turn": 1, "seat": 1})).await.is(201);
    let bad = json!({"ruleset": "tally", "seats": 3, "seat": 4, "wish": {"moto": ""}});
    assert_eq!(ada.post("/v1/solo-games", bad).await.pointers(), ["/wish/moto", "/seat"]);
}

#[tokio::test]
async fn a_game_with_others_can_be_copied_at_any_turn_but_only_once_it_is_finished() {
    let server = Server::without_workers().await;
    let game = TestGame::start(&server, json!({})).await;
    for turn in 1..=2 {
        game.send(turn, 2, json!({"number": 5})).await.is(200);
        game.make_due(turn).await;
        assert!(server.work().await);
    }
    let (copies, wish) = (game.route("copies"), json!({"turn": 2, "seat": 2}));
    for user in [game.player(2), &game.host] {
        user.post(&copies, wish.clone()).await.is_problem(409, "wrong-status");
    }
    game.host_does("finish", json!({})).await.is(200);
    let ada = server.sign_up("ada").await;
    assert_eq!(
        ada.post(&copies, json!({"turn": 4, "seat": 0})).await.pointers(),
        ["/seat", "/turn"]
    );

    let path = path_of(&ada.post(&copies, wish).await.is(201));

    let at = |turn, what| format!("{path}/turns/{turn}/seats/2/{what}");
    ada.put(&at(2, "orders"), json!({"orders": {"number": 9}, "ready": true})).await.is(200);
    assert!(server.work().await);
    assert_eq!(ada.get(&at(3, "result")).await.is(200)["played"], json!([5, 9]));
    ada.post(&at(1, "forecast"), json!({"orders": {}})).await.is(404);
    assert_eq!(game.result(3, 2).await["played"], json!([5, 5]));
    assert_eq!(server.database.value("SELECT count(DISTINCT secret) FROM games").await, "2");
}
