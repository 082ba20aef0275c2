//! Nothing tells who holds an anonymous seat while its game runs.

use serde_json::{Value, json};

use crate::support::{Client, PASSWORD, Server, TestGame, each, interval};

/// All that anyone can learn about a user by name.
async fn traces(asker: &Client, name: &str) -> [Value; 2] {
    [
        asker.get(&format!("/v1/players/{name}")).await.is(200),
        asker.get(&format!("/v1/games?player={name}")).await.is(200),
    ]
}

#[tokio::test]
async fn a_game_full_of_events_names_no_player_and_leaves_no_trace_until_it_ends() {
    let server = Server::at("2030-01-01T12:00:00Z").await;
    let changes = json!({"schedule": interval(86_400), "options": {"anonymous": true}});
    let game = TestGame::create(&server, changes).await;
    let names = ["lovelace", "babbage", "hopper", "turing"];
    let mut users = Vec::new();
    for name in names {
        users.push((server.sign_up(name).await, traces(&server, name).await));
        game.host_does("invitations", json!({"player": name})).await.is(204);
    }
    let [away, absent, stand_in, newcomer] = [0, 1, 2, 3].map(|index| &users[index].0);
    let rival = server.sign_up("rival").await;
    for (user, seat) in [(away, 1), (absent, 2), (&rival, 3)] {
        game.join(user, json!({"seat": seat})).await.is(201);
    }
    let invited = game.host.get(&game.route("invitations")).await.is(200);
    game.host_does("start", json!({})).await.is(200);

    let holiday = json!({"until": "2030-02-02T02:02:02Z", "stand_in": "hopper"});
    away.put(&game.route("seats/1/holiday"), holiday).await.is(204);
    stand_in.post(&game.route("seats/1/stand-in"), json!({})).await.is(204);
    away.post(&game.route("seats/1/extensions"), json!({"turn": 1})).await.is(200);
    away.put(&game.route("seats/1/vote"), json!({"draw": true})).await.is(200);
    absent.post(&game.route("messages"), json!({"text": "Hello"})).await.is(201);
    for turn in 1..=3 {
        rival.put(&game.at(turn, 3, "orders"), json!({"orders": {}})).await.is(200);
        game.wait_out(&server).await;
    }
    game.join(newcomer, json!({})).await.is(201);

    let admin = server.log_in("admin", PASSWORD).await;
    let routes = ["acts", "votes", "messages", "deadlines", "scores", "turns/4/seats/1/result"];
    let paths = routes.map(|what| game.route(what));
    for asker in [&rival, &game.host, &admin, &*server] {
        for path in paths.iter().chain([&game.path, &"/v1/games".to_owned()]) {
            let text = asker.get(path).await.text();
            assert!(!names.iter().chain(&["02:02:02"]).any(|it| text.contains(it)), "{text}");
        }
        for (name, (_, before)) in names.iter().zip(&users) {
            assert_eq!(&traces(asker, name).await, before);
        }
    }
    assert_eq!(game.host.get(&game.route("invitations")).await.is(200), invited);
    let own = rival.get(&game.path).await.is(200);
    assert_eq!(each(&own["seats"], "player"), json!([null, null, "rival"]));

    let ended = game.host_does("finish", json!({})).await.is(200);
    assert_eq!(each(&ended["seats"], "player"), json!(["lovelace", "turing", "rival"]));
    assert_eq!(traces(&server, "babbage").await[0]["turns_missed"], 3);
}

#[tokio::test]
async fn an_anonymous_lobby_does_not_show_which_seat_was_just_taken() {
    let server = Server::start().await;
    let changes = json!({"seats": 30, "options": {"anonymous": true}});
    let (game, ada) = (TestGame::create(&server, changes).await, server.sign_up("ada").await);
    let before = game.read().await;

    let mut seats = Vec::new();
    for _ in 0..8 {
        let seat = game.join(&ada, json!({"motto": "Ada"})).await.is(201)["seat"].as_u64().unwrap();
        let after = game.read().await;
        assert_eq!((&after["seats"], &after["open_seats"]), (&before["seats"], &json!(29)));
        game.leave(&ada, seat as usize).await.is(204);
        seats.push(seat);
    }

    assert!(seats.iter().any(|&seat| seat != seats[0]), "always seat {}", seats[0]);
    assert!(game.acts().await.is_empty());
}

#[tokio::test]
async fn a_host_cannot_probe_for_a_player_by_name() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({"options": {"anonymous": true}})).await;
    server.sign_up("stranger").await;

    for name in [game.player(1).name().await, "stranger".into()] {
        let named = json!({"player": name});
        game.host_does("seats/1/replace", named.clone()).await.is_problem(409, "would-unmask");
        game.host_does("invitations", named).await.is(204);
    }

    assert_eq!(game.acts().await, ["started", "invited", "invited"]);
}
