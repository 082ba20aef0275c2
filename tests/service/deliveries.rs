//! Webhooks and e-mail, against receivers on loopback.

use orrery::{Config, Switch};
use serde_json::json;
use standardwebhooks::Webhook;

use crate::support::{Hook, Server, Smtp, TestGame, interval, until};

/// Waits until every attempt has ended, and `count` deliveries are left.
async fn settles_at(server: &Server, count: &str) {
    let left = "SELECT CASE WHEN bool_or(under_way) OR EXISTS (SELECT FROM outbox) THEN -1
                ELSE count(*) END FROM deliveries";
    until("deliveries settle", async || server.database.value(left).await == count).await;
}

async fn retry_now(server: &Server) {
    settles_at(server, "1").await;
    server.database.execute("UPDATE deliveries SET next_at = clock(); NOTIFY delivery").await;
}

#[tokio::test]
async fn a_webhook_is_signed_and_a_games_name_stays_text_in_discord_and_slack() {
    let (server, hook) = (Server::with(Hook::config()).await, Hook::start().await);
    let game = TestGame::create(&server, json!({"name": "<!channel> [a](b) @everyone"})).await;
    let webhook = hook.add_for(&game.host).await;
    assert_eq!(hook.add_for(&game.host).await, webhook, "a repeat adds nothing");

    game.join(&game.host, json!({})).await.is(201);
    game.host_does("start", json!({})).await.is(200);

    let call = hook.next().await;
    let verifier = Webhook::new(webhook["secret"].as_str().unwrap()).unwrap();
    verifier.verify(call.body.as_bytes(), &call.headers).unwrap();
    assert!(
        verifier.verify(call.body.replace("started", "ended").as_bytes(), &call.headers).is_err()
    );
    let body = call.json();
    assert_eq!(
        (&body["type"], &body["data"]["game"]["id"]),
        (&json!("game_started"), &json!(game.id()))
    );
    assert_eq!(body["content"], r"\<!channel\> \[a\](b) @everyone: The game has started.");
    assert_eq!(body["allowed_mentions"], json!({"parse": []}));
    assert_eq!(body["text"], "&lt;!channel&gt; [a](b) @everyone: The game has started.");
}

#[tokio::test]
async fn a_failed_call_is_repeated_under_one_id_and_no_redirect_is_followed() {
    let (server, hook) = (Server::with(Hook::config()).await, Hook::start().await);
    let ada = server.sign_up("ada").await;
    let id = hook.add_for(&ada).await["id"].take();
    let last_error =
        async || ada.get("/v1/users/me/webhooks").await.is(200)["webhooks"][0]["last_error"].take();
    hook.refuse_with(500);
    hook.refuse_with(307);

    ada.post(&format!("/v1/users/me/webhooks/{}/test", id.as_str().unwrap()), json!({}))
        .await
        .is(202);

    let first = hook.next().await;
    for status in ["500 Internal Server Error", "307 Temporary Redirect"] {
        settles_at(&server, "1").await;
        assert_eq!(last_error().await, format!("it answered {status}"));
        retry_now(&server).await;
        let again = hook.next().await;
        assert_eq!(
            (&*again.path, &again.headers["webhook-id"]),
            ("/hook", &first.headers["webhook-id"])
        );
    }
    settles_at(&server, "0").await;
    assert!(last_error().await.is_null() && hook.is_empty());
}

#[tokio::test]
async fn a_call_is_given_up_after_nine_attempts() {
    let (server, hook) = (Server::with(Hook::config()).await, Hook::start().await);
    let admin = server.admin().await;
    hook.add_for(&admin).await;
    (0..9).for_each(|_| hook.refuse_with(503));

    admin.announce().await;

    for _ in 0..8 {
        hook.next().await;
        retry_now(&server).await;
    }
    hook.next().await;
    settles_at(&server, "0").await;
}

#[tokio::test]
async fn a_dead_webhook_does_not_gather_deliveries_without_end() {
    let (server, hook) = (Server::with(Hook::config()).await, Hook::start().await);
    let admin = server.admin().await;
    hook.add_for(&admin).await;
    let backlog = "INSERT INTO deliveries (user_id, webhook_id, content, next_at)
                   SELECT user_id, id, '{}', 'infinity' FROM webhooks, generate_series(1, 100)";
    server.database.execute(backlog).await;

    admin.announce().await;

    settles_at(&server, "100").await;
    assert!(hook.is_empty());
}

#[tokio::test]
async fn a_reminder_that_could_not_be_sent_is_dropped_once_its_game_has_ended() {
    let (server, hook) = (Server::with(Hook::config()).await, Hook::start().await);
    server.database.set_clock("2030-01-01T20:00:00Z").await;
    let game = TestGame::start(&server, json!({"schedule": interval(86_400)})).await;
    let only_reminders = json!({"email": [], "webhook": ["deadline_near"]});
    game.player(1).put("/v1/users/me/notifications", only_reminders).await.is(200);
    hook.add_for(game.player(1)).await;
    hook.refuse_with(500);
    server.database.set_clock("2030-01-02T19:00:00Z").await;
    assert_eq!(hook.next().await.json()["type"], "deadline_near");

    game.host_does("finish", json!({})).await.is(200);
    retry_now(&server).await;

    settles_at(&server, "0").await;
    assert!(hook.is_empty());
}

#[tokio::test]
async fn the_choices_for_a_game_win_over_the_general_ones_until_they_are_deleted() {
    let (server, hook) = (Server::with(Hook::config()).await, Hook::start().await);
    let game = TestGame::start(&server, json!({})).await;
    let (ada, for_game) = (game.player(1), format!("/v1/users/me/notifications/{}", game.id()));
    let only = |kind| json!({"email": [], "webhook": [kind]});
    ada.put("/v1/users/me/notifications", only("turn_ready")).await.is(200);
    ada.put(&for_game, only("game_paused")).await.is(200);
    assert_eq!(ada.put(&for_game, only("lunch")).await.pointers(), ["/webhook/0"]);
    hook.add_for(ada).await;

    game.run(1).await;
    game.host_does("pause", json!({})).await.is(200);
    assert_eq!(hook.next().await.json()["type"], "game_paused");
    ada.delete(&for_game).await.is(204);
    game.host_does("resume", json!({})).await.is(200);
    game.run(2).await;

    assert_eq!(hook.next().await.json()["data"]["turn"], 3);
    assert_eq!(ada.get(&for_game).await.is(200), only("turn_ready"));
}

#[tokio::test]
async fn mail_goes_only_to_a_verified_address_and_is_repeated_if_refused() {
    let smtp = Smtp::start();
    let public_url = Some("https://orrery.example.org".into());
    let server = Server::with(Config { public_url, ..smtp.config() }).await;
    let game = TestGame::start(&server, json!({})).await;
    settles_at(&server, "0").await;
    let unverified = json!({"email": "bob@example.org", "password": crate::support::PASSWORD});
    game.player(2).put("/v1/users/me/email", unverified).await.is(200);
    smtp.code().await;
    smtp.verify(game.player(1), "ada@example.org").await;
    smtp.refuse_with(451);

    game.run(1).await;
    let refused = smtp.next().await;
    retry_now(&server).await;

    let mail = smtp.next().await;
    for part in [
        "RCPT TO:<ada@example.org>",
        "Subject: Test: Turn 2 is ready",
        "https://orrery.example.org/games/",
    ] {
        assert!(mail.contains(part), "{mail}");
    }
    assert!(mail.contains(refused.lines().find(|line| line.starts_with("Message-ID")).unwrap()));
    settles_at(&server, "0").await;
    assert!(smtp.is_empty());
}

#[tokio::test]
async fn a_quick_game_does_not_flood_a_mailbox() {
    let smtp = Smtp::start();
    let server = Server::with(Config { rate_limit: Switch::On, ..smtp.config() }).await;
    let game = TestGame::start(&server, json!({})).await;
    settles_at(&server, "0").await;
    smtp.verify(game.player(1), "ada@example.org").await;

    for turn in 1..=8 {
        game.run(turn).await;
    }
    settles_at(&server, "0").await;
    game.host_does("finish", json!({})).await.is(200);

    for _ in 0..6 {
        assert!(smtp.next().await.contains("is ready"));
    }
    assert!(smtp.next().await.contains("The game has ended"));
}
