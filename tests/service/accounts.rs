//! Signing up, logging in and out, and the admin.

use orrery::{Config, Switch};
use serde_json::{Value, json};

use crate::support::{PASSWORD, Server, config};

fn credentials(username: &str, password: &str) -> Value {
    json!({"username": username, "password": password})
}

#[tokio::test]
async fn a_token_works_until_it_is_revoked_and_others_go_on() {
    let server = Server::start().await;
    let laptop = server.sign_up("Ada").await;
    let phone = server.log_in("ada", PASSWORD).await;
    assert_eq!(laptop.get("/v1/users/me").await.is(200)["username"], "Ada");

    laptop.delete("/v1/tokens/current").await.is(204);

    laptop.get("/v1/users/me").await.is_problem(401, "unauthenticated");
    laptop.get("/v1/games").await.is_problem(401, "unauthenticated");
    assert_eq!(phone.get("/v1/users/me").await.is(200)["admin"], false);
}

#[tokio::test]
async fn a_wrong_password_and_an_unknown_name_get_one_answer() {
    let server = Server::start().await;
    server.sign_up("ada").await;

    let wrong = server.post("/v1/tokens", credentials("ada", "not the password")).await;

    let problem = wrong.is_problem(401, "wrong-credentials");
    for name in ["nobody", "nul\0", ""] {
        assert_eq!(server.post("/v1/tokens", credentials(name, PASSWORD)).await.is(401), problem);
    }
}

#[tokio::test]
async fn names_that_differ_by_case_or_unicode_form_are_one_name() {
    let server = Server::start().await;
    server.sign_up("Zoë").await;

    for name in ["ZOË", "zoe\u{308}", "Admin", "ａｄｍｉｎ"] {
        server
            .post("/v1/users", credentials(name, PASSWORD))
            .await
            .is_problem(409, "username-taken");
    }
}

#[tokio::test]
async fn a_bad_name_and_a_short_password_are_both_named() {
    let server = Server::start().await;

    for name in ["", "a b", "<b>", "nul\0", &"x".repeat(65)] {
        let answer = server.post("/v1/users", credentials(name, "short")).await;

        assert_eq!(answer.pointers(), ["/username", "/password"], "{name:?}");
    }
}

#[tokio::test]
async fn neither_passwords_nor_tokens_are_stored() {
    let server = Server::start().await;
    let token = server.sign_up("ada").await.token.unwrap();

    let stored = "SELECT concat(users, tokens) FROM users JOIN tokens ON user_id = users.id";
    let stored = server.database.value(stored).await;

    assert!(stored.contains("$argon2id$"), "{stored}");
    assert!(!stored.contains(PASSWORD) && !stored.contains(&token[7..]), "{stored}");
    assert!(!stored.contains(&hex::encode(&token)), "{stored}");
}

#[tokio::test]
async fn a_new_admin_password_replaces_the_old_and_its_tokens() {
    let first = Server::start().await;
    let admin = first.log_in("admin", PASSWORD).await;
    Server::on(first.database.clone(), config()).await;
    assert_eq!(admin.get("/v1/users/me").await.is(200)["admin"], true);

    let changed = Config { admin_password: Some("another one".into()), ..config() };
    let second = Server::on(first.database.clone(), changed).await;

    second.log_in("admin", "another one").await;
    second.post("/v1/tokens", credentials("admin", PASSWORD)).await.is(401);
    admin.get("/v1/users/me").await.is(401);
}

#[tokio::test]
async fn logins_are_limited_unless_the_limit_is_off() {
    for (rate_limit, last_status) in [(Switch::On, 429), (Switch::Off, 401)] {
        let server = Server::with(Config { rate_limit, ..config() }).await;
        let mut answers = Vec::new();

        while answers.len() < 100 && answers.last().is_none_or(|(status, _)| *status == 401) {
            let answer = server.post("/v1/tokens", credentials("nobody", PASSWORD)).await;
            answers.push((answer.status, answer.header("retry-after").parse::<u32>().is_ok()));
        }

        assert!(answers.len() > 30);
        assert_eq!(answers.last(), Some(&(last_status, rate_limit == Switch::On)));
    }
}

#[tokio::test]
async fn a_sign_up_is_repeated_only_with_its_key_and_its_password() {
    let server = Server::start().await;
    let keyed = server.with("idempotency-key", "one");
    let first = keyed.post("/v1/users", credentials("ada", PASSWORD)).await.is(201);

    assert_eq!(keyed.post("/v1/users", credentials("ada", PASSWORD)).await.is(201), first);
    keyed.post("/v1/users", credentials("ada", "not the password")).await.is(409);
    let other_key = server.with("idempotency-key", "two");
    other_key.post("/v1/users", credentials("ada", PASSWORD)).await.is(409);
}
