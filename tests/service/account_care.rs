//! Passwords, addresses and tokens over the years, and the end of an account.

use orrery::{Config, Registration, Switch};
use serde_json::{Value, json};

use crate::support::{PASSWORD, Server, Smtp, TestGame, config};

const NEW_PASSWORD: &str = "battery staple";

#[tokio::test]
async fn a_new_password_takes_the_old_one_and_revokes_the_other_tokens() {
    let server = Server::start().await;
    let laptop = server.sign_up("ada").await;
    let script = laptop.named_token(json!({"name": "Script"})).await;
    let change = |old, new| {
        laptop.put("/v1/users/me/password", json!({"password": old, "new_password": new}))
    };

    change("not the password", NEW_PASSWORD).await.is_problem(403, "wrong-password");
    assert_eq!(change(PASSWORD, "short").await.pointers(), ["/new_password"]);
    script.get("/v1/users/me").await.is(200);
    change(PASSWORD, NEW_PASSWORD).await.is(204);

    laptop.get("/v1/users/me").await.is(200);
    script.get("/v1/users/me").await.is(401);
    server.log_in("ada", NEW_PASSWORD).await;
    server.post("/v1/tokens", json!({"username": "ada", "password": PASSWORD})).await.is(401);
}

#[tokio::test]
async fn a_password_is_reset_once_by_a_fresh_code_from_a_verified_address() {
    let smtp = Smtp::start();
    let server = Server::with(smtp.config()).await;
    server.database.set_clock("2030-01-01T00:00:00Z").await;
    let new = json!({"username": "ada", "password": PASSWORD, "email": " Ada@example.org "});
    assert_eq!(server.post("/v1/users", new).await.is(201)["email_verified"], false);
    let ada = server.log_in("ada", PASSWORD).await;
    let ask = async |account| {
        server.post("/v1/password-resets", json!({"account": account})).await.is(202)
    };
    let reset = |code: &str| {
        server.post(
            "/v1/password-resets/confirm",
            json!({"code": code, "new_password": NEW_PASSWORD}),
        )
    };
    let verification = smtp.code().await;
    ask("ada").await;
    ask("nobody").await;
    assert_eq!(server.database.value("SELECT count(*) FROM codes").await, "1");
    assert_eq!(reset(&verification).await.pointers(), ["/code"]);
    server.post("/v1/email-verifications", json!({"code": verification})).await.is(204);

    ask("ADA").await;
    let stale = smtp.code().await;
    server.database.set_clock("2030-01-01T01:00:01Z").await;
    ask("ada@EXAMPLE.org").await;
    let fresh = smtp.code().await;

    reset(&stale).await.is(422);
    reset(&format!(" {}\r\n", fresh.to_uppercase())).await.is(204);
    reset(&fresh).await.is(422);
    ada.get("/v1/users/me").await.is(401);
    server.log_in("ada", NEW_PASSWORD).await;
}

#[tokio::test]
async fn a_code_does_not_outlive_its_address_and_an_address_gets_few() {
    let smtp = Smtp::start();
    let server = Server::with(Config { rate_limit: Switch::On, ..smtp.config() }).await;
    let ada = server.sign_up("ada").await;
    let set =
        |address| ada.put("/v1/users/me/email", json!({"email": address, "password": PASSWORD}));
    for bad in [
        "",
        "ada",
        "a@example.org, b@example.org",
        "a@example.org\r\nBcc: b@example.org",
        "\"\0\"@a.org",
    ] {
        assert_eq!(set(bad).await.pointers(), ["/email"], "{bad:?}");
    }
    set("own@example.org").await.is(200);
    let code = smtp.code().await;

    for status in [200, 200, 200, 200, 200, 429] {
        set("other@example.org").await.is(status);
    }

    server.post("/v1/email-verifications", json!({"code": code})).await.is(422);
    ada.delete("/v1/users/me/email").await.is(204);
    assert_eq!(ada.get("/v1/users/me").await.is(200)["email"], Value::Null);
}

#[tokio::test]
async fn a_token_limited_to_one_game_plays_and_hears_only_that_game_until_revoked() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    let (ada, other) = (game.player(1), TestGame::create(&server, json!({})).await);
    other.join(ada, json!({})).await.is(201);
    other.host_does("start", json!({})).await.is(200);
    let bot = ada.named_token(json!({"name": "Bot", "game": game.id()})).await;
    game.run(1).await;

    bot.put(&game.at(2, 1, "orders"), json!({"orders": {}})).await.is(200);
    bot.get(&other.at(1, 1, "result")).await.is(403);
    bot.post("/v1/tokens/named", json!({"name": "More"})).await.is_problem(403, "forbidden");
    let mut events = bot.events("?after=0").await;
    events.expect("game_started").await;
    events.expect("turn_ready").await;

    let tokens = ada.get("/v1/tokens").await.is(200)["tokens"].take();
    assert_eq!((&tokens[0]["name"], &tokens[0]["game"]), (&json!("Bot"), &json!(game.id())));
    assert_eq!([&tokens[0]["current"], &tokens[1]["current"]], [false, true]);
    let path = format!("/v1/tokens/{}", tokens[0]["id"].as_str().unwrap());
    game.player(2).delete(&path).await.is(404);
    ada.delete(&path).await.is(204);
    bot.get(&game.at(2, 1, "orders")).await.is(401);
}

#[tokio::test]
async fn registration_can_need_an_invitation_that_works_once_or_be_closed() {
    let server = Server::with(Config { registration: Registration::Invitation, ..config() }).await;
    let code =
        server.admin().await.post("/v1/admin/invitations", json!({})).await.is(201)["code"].take();
    let new =
        |name, code: &Value| json!({"username": name, "password": PASSWORD, "invitation": code});

    server.post("/v1/users", new("ada", &Value::Null)).await.is_problem(403, "invitation-needed");
    server.post("/v1/users", new("admin", &code)).await.is(409);
    let closed = Config { registration: Registration::Closed, ..config() };
    let closed = Server::on(server.database.clone(), closed).await;
    closed.post("/v1/users", new("ada", &code)).await.is_problem(403, "registration-closed");
    server.post("/v1/users", new("ada", &code)).await.is(201);

    assert_eq!(server.post("/v1/users", new("bob", &code)).await.pointers(), ["/invitation"]);
    server.post("/v1/tokens", json!({"username": "bob", "password": PASSWORD})).await.is(401);
}

#[tokio::test]
async fn a_blocked_players_messages_stay_away_until_they_are_unblocked() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    let (ada, bob, inbox) = (game.player(1), game.player(2), format!("{}/messages", game.path));
    let block = format!("/v1/users/me/blocks/{}", bob.name().await.to_uppercase());
    let count = async || ada.get(&inbox).await.is(200)["messages"].as_array().unwrap().len();

    ada.put(&block, json!({})).await.is(204);
    bob.post(&inbox, json!({"text": "Boo"})).await.is(201);

    assert_eq!(ada.get("/v1/users/me/blocks").await.is(200)["blocked"], json!([bob.name().await]));
    assert_eq!(count().await, 0);
    bob.put(&block, json!({})).await.is(409);
    ada.delete(&block).await.is(204);
    assert_eq!(count().await, 1);
}

#[tokio::test]
async fn an_export_holds_all_of_ones_own_orders_and_nobody_elses_and_no_secret() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    game.send(1, 2, json!({"number": 987_654})).await.is(200);
    for turn in 1..=27 {
        game.send(turn, 1, json!({"number": turn})).await.is(200);
        game.run(turn).await;
    }

    let answer = game.player(1).get("/v1/users/me/export").await;

    let export = answer.is(200);
    let numbers = export["orders"].as_array().unwrap().iter().map(|sent| &sent["orders"]["number"]);
    assert!(numbers.map(|number| number.as_u64().unwrap()).eq(1..=27));
    assert_eq!(export["user"]["username"], game.player(1).name().await);
    assert_eq!(export["seats"][0]["game"], game.id());
    for secret in [":987654", "argon2", &game.player(2).name().await] {
        assert!(!answer.text().contains(secret), "{secret}");
    }
    assert_eq!(game.host.get("/v1/users/me/export").await.is(200)["orders"], json!([]));
}

#[tokio::test]
async fn a_deleted_account_leaves_no_trace_of_its_person_and_its_games_go_on() {
    let smtp = Smtp::start();
    let server = Server::with(smtp.config()).await;
    let (game, past) =
        (TestGame::start(&server, json!({})).await, TestGame::create(&server, json!({})).await);
    let (ada, name) = (game.player(1), game.player(1).name().await);
    past.join(ada, json!({})).await.is(201);
    past.host_does("start", json!({})).await.is(200);
    past.host_does("finish", json!({})).await.is(200);
    game.host.put(&format!("{}/host", game.path), json!({"player": name})).await.is(200);
    game.send(1, 1, json!({"number": 4})).await.is(200);
    ada.put("/v1/users/me/email", json!({"email": "ada@example.org", "password": PASSWORD}))
        .await
        .is(200);
    let delete = |password| {
        ada.send(reqwest::Method::DELETE, "/v1/users/me", json!({"password": password}).to_string())
    };

    delete("not the password").await.is(403);
    delete(PASSWORD).await.is(204);

    ada.get("/v1/users/me").await.is(401);
    let everything = server.database.value("database_to_xml(true, false, '')").await;
    assert!(everything.contains(game.id()));
    assert!(!everything.contains(&name) && !everything.contains("ada@example.org"));
    assert_eq!(past.read().await["seats"][0]["player"], "[deleted]");
    game.player(2).post(&format!("{}/run", game.path), json!({"turn": 1})).await.is(202);
    game.reaches_turn(2).await;
    server.sign_up(&name).await;
}
