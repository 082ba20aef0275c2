//! What a browser gets: a login in a cookie, and the client's files.

use serde_json::json;

use crate::support::{Answer, Client, PASSWORD, Server};

const OWN_PAGE: &str = "x-orrery-session";

async fn log_in(browser: &Client) -> Answer {
    browser.sign_up("ada").await;
    browser.post("/v1/sessions", json!({"username": "ada", "password": PASSWORD})).await
}

/// Ada's browser, on a page that may be anyone's.
async fn with_cookie(server: &Server) -> Client {
    let answer = log_in(&server.with(OWN_PAGE, "1")).await;
    server.with("cookie", answer.header("set-cookie").split(';').next().unwrap())
}

#[tokio::test]
async fn a_browser_gets_its_token_only_in_a_cookie_that_scripts_cannot_read() {
    let server = Server::start().await;

    let answer = log_in(&server.with(OWN_PAGE, "1").with("origin", "https://example.org")).await;

    answer.is(204);
    assert!(answer.bytes.is_empty());
    for attribute in ["; HttpOnly", "; SameSite=Strict", "; Secure"] {
        assert!(answer.header("set-cookie").contains(attribute), "{attribute}");
    }
}

#[tokio::test]
async fn another_site_can_neither_log_a_browser_in_nor_act_with_its_cookie() {
    let server = Server::start().await;
    let browser = with_cookie(&server).await;
    let token = json!({"name": "Bot"});

    assert_eq!(browser.name().await, "ada");
    browser.post("/v1/tokens/named", token.clone()).await.is_problem(401, "unauthenticated");
    browser.with(OWN_PAGE, "1").post("/v1/tokens/named", token).await.is(201);
    let credentials = json!({"username": "ada", "password": PASSWORD});
    server.post("/v1/sessions", credentials).await.is_problem(403, "forbidden");
}

#[tokio::test]
async fn logging_out_revokes_the_token_and_a_dead_cookie_is_removed() {
    let server = Server::start().await;
    let browser = with_cookie(&server).await.with(OWN_PAGE, "1");
    assert_eq!(browser.get("/v1/sessions").await.is(200)["user"]["username"], "ada");

    assert!(browser.delete("/v1/sessions").await.header("set-cookie").contains("Max-Age=0"));

    browser.get("/v1/users/me").await.is(401);
    let session = browser.get("/v1/sessions").await;
    assert_eq!(session.is(200), json!({"user": null}));
    assert!(session.header("set-cookie").contains("Max-Age=0"));
}

#[tokio::test]
async fn the_clients_addresses_open_the_front_page_under_a_strict_policy() {
    let server = Server::start().await;
    let browser = server.with("accept", "text/html,*/*");

    let page = browser.get("/games/any/play").await;

    assert_eq!(page.bytes, server.get("/").await.bytes);
    assert!(page.header("content-security-policy").starts_with("default-src 'none'"));
    assert!(!page.header("content-security-policy").contains("unsafe"));
    browser.get("/v1/nothing").await.is_problem(404, "not-found");
    browser.get("/assets/nothing.js").await.is_problem(404, "not-found");
    server.get("/games/any/play").await.is_problem(404, "not-found");
}
