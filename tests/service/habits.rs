//! What holds for all routes: errors, bodies, caching and the reference.

use std::io::Read;
use std::time::Duration;

use flate2::read::GzDecoder;
use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{Server, TestGame};

#[tokio::test]
async fn whatever_goes_wrong_the_answer_is_a_problem_document() {
    let server = Server::start().await;
    let post = |body: Vec<u8>| server.send(Method::POST, "/v1/users", body);

    for path in [
        "/v1/nothing",
        "/docs/nothing",
        "/v1/games/17",
        "/v1/games/%ff",
        "/v1/games/00000000-0000-0000-0000-000000000000",
        "/v1/games/00000000-0000-0000-0000-000000000000/turns/1/seats/1/result",
        "/v1/games/00000000-0000-0000-0000-000000000000/turns/-1/seats/999/orders",
    ] {
        server.get(path).await.is_problem(404, "not-found");
    }
    for (path, allowed) in [("/v1/users", "POST"), ("/docs", "GET,HEAD")] {
        let answer = server.delete(path).await;
        answer.is_problem(405, "method-not-allowed");
        assert_eq!(answer.header("allow"), allowed);
    }
    for body in [&b"{\"username\": "[..], b"username=ada", b"{} {}", b"\xff\xfe{\0}\0"] {
        post(body.into()).await.is_problem(400, "malformed");
    }
    post(vec![b'['; 1 << 20]).await.is_problem(400, "malformed");
    post(br#"["ada", "correct horse"]"#.into()).await.is_problem(422, "invalid");
    post(vec![b' '; (2 << 20) + 1]).await.is_problem(413, "too-large");
    let basic = server.with("authorization", "Basic YTpi").get("/v1/users/me").await;
    basic.is_problem(401, "unauthenticated");
    assert_eq!(basic.header("www-authenticate"), "Bearer");
}

#[tokio::test]
async fn only_a_map_a_script_or_a_zip_may_make_a_body_large() {
    let server = Server::start().await;
    let game = TestGame::create(&server, json!({})).await;
    let (many, long) = (json!(vec![0; 1 << 20]), " \n".repeat(1 << 20));
    let script = format!("Begin Races\nEnd\n{long}");

    for path in ["/v1/games", "/v1/solo-games", "/v1/planets/previews", "/v1/planets/imports"] {
        for body in [json!({"options": {"teams": many}}), json!({"settings": {"races": many}})] {
            game.host.post(path, body).await.is_problem(413, "too-large");
        }
    }
    let scripted = json!({"seats": 2, "settings": {"script": script}});
    game.host.post("/v1/planets/previews", scripted).await.is(200);
    let wish = json!({"motto": "a".repeat(16 << 10)});
    game.host.post(&game.route("seats"), wish).await.is_problem(413, "too-large");
}

#[tokio::test]
async fn a_refusal_that_comes_before_its_body_keeps_the_connection_or_says_that_it_ends() {
    let server = Server::start().await;
    let converse = async |later: &str| {
        let mut link = TcpStream::connect(server.node.address()).await.unwrap();
        let head = "POST /v1/games HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n";
        link.write_all(head.as_bytes()).await.unwrap();
        tokio::time::sleep(Duration::from_millis(100)).await;
        link.write_all(later.as_bytes()).await.unwrap();
        let mut answers = String::new();
        link.read_to_string(&mut answers).await.unwrap();
        answers
    };

    let late = converse("{}GET /healthz HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n").await;
    let never = converse("").await;

    assert!(late.starts_with("HTTP/1.1 401") && late.contains("HTTP/1.1 200"), "{late}");
    assert!(never.starts_with("HTTP/1.1 401") && never.contains("connection: close"), "{never}");
}

#[tokio::test]
async fn a_refusal_quotes_only_the_start_of_a_long_text() {
    let server = Server::start().await;

    let answer = server.post("/v1/users", json!({"é".repeat(100_000): 1})).await;

    answer.is_problem(422, "invalid");
    assert!(answer.bytes.len() < 13_000, "{}", answer.bytes.len());
}

#[tokio::test]
async fn a_body_is_read_as_people_save_and_send_it() {
    let server = Server::start().await;
    let game = TestGame::create(&server, json!({})).await;
    let as_form = server.with("content-type", "application/x-www-form-urlencoded");
    let saved = "\u{feff}\r\n{\"username\": \"ada\",\r\n\t\"password\": \"correct horse\"}\r\n\r\n";

    as_form.send(Method::POST, "/v1/users", saved).await.is(201);
    game.host.send(Method::POST, &format!("{}/start", game.path), "").await.is(200);
}

#[tokio::test]
async fn results_and_setups_come_in_gzip_or_plain_each_with_its_own_strong_tag() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    let player = game.player(1);

    for path in [game.at(1, 1, "result"), format!("{}/setup", game.path)] {
        let plain = player.with("accept-encoding", "*, gzip; q=0").get(&path).await;
        let packed = player.with("accept-encoding", "br, GZIP;q=0.5").get(&path).await;

        let mut unpacked = Vec::new();
        GzDecoder::new(&packed.bytes[..]).read_to_end(&mut unpacked).unwrap();
        assert!(plain.is(200).is_object());
        assert_eq!(unpacked, plain.bytes);
        assert_eq!([&packed, &plain].map(|one| one.header("content-encoding")), ["gzip", ""]);
        assert!(plain.header("etag").starts_with('"'));
        let holder = player.with("if-none-match", plain.header("etag"));
        assert_eq!(holder.get(&path).await.status, 304);
        assert_eq!(holder.with("accept-encoding", "gzip").get(&path).await.status, 200);
    }
}

#[tokio::test]
async fn a_node_without_its_database_is_healthy_but_not_ready() {
    let server = Server::start().await;
    server.get("/readyz").await.is(200);

    server.database.close_to_all().await;

    server.get("/healthz").await.is(200);
    server.get("/readyz").await.is_problem(503, "unavailable");
}

#[tokio::test]
async fn the_reference_needs_nothing_from_elsewhere() {
    let server = Server::start().await;
    assert!(server.get("/").await.text().contains("href=\"/docs\""));

    let page = server.get("/docs").await.text();

    let links = Vec::from_iter(page.split('"').filter(|part| part.starts_with('/')));
    assert_eq!(links, ["/docs/swagger-ui.css", "/docs/swagger-ui-bundle.js", "/openapi.json"]);
    assert!(!page.contains("//"));
    for link in links {
        let answer = server.with("accept-encoding", "gzip").get(link).await;
        assert_eq!((answer.status, answer.header("content-encoding")), (200, "gzip"));
    }
}
