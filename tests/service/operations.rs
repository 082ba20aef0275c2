//! What an operator relies on: limits, CORS, metrics, logs and backups.

use std::fs::{self, File};
use std::num::NonZero;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use nix::sys::signal::Signal;
use orrery::{Config, Switch};
use reqwest::Method;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{
    PASSWORD, Process, Server, TestGame, config, interval, manual, orrery, output_of,
};

#[tokio::test]
async fn behind_a_trusted_proxy_each_client_has_its_own_rate_and_elsewhere_the_header_is_ignored() {
    for (proxies, second_client) in [("127.0.0.1", 200), ("", 429)] {
        let server = Server::with(Config {
            rate_limit: Switch::On,
            requests_per_minute: NonZero::<u32>::MIN,
            trusted_proxies: proxies.parse().unwrap(),
            ..config()
        })
        .await;
        let from = |hops| server.with("x-forwarded-for", hops);

        from("192.0.2.1").get("/v1/games").await.is(200);

        from("192.0.2.7, 192.0.2.1").get("/v1/games").await.is_problem(429, "too-many-requests");
        from("192.0.2.2").get("/v1/games").await.is(second_client);
        from("192.0.2.1").get("/readyz").await.is(200);
    }
}

#[tokio::test]
async fn a_user_has_a_quota_of_games_and_of_planets_unless_limits_are_off() {
    for (rate_limit, refused) in [(Switch::On, 429), (Switch::Off, 201)] {
        let server = Server::with(Config {
            rate_limit,
            games_per_user: 2,
            places_per_user: 700,
            ..config()
        })
        .await;
        let (ada, admin) = (server.sign_up("ada").await, server.admin().await);
        let new = |ruleset, planets: Option<u32>| {
            let settings = planets.map_or(json!({}), |planets| json!({"planets": planets}));
            json!({"name": "Test", "ruleset": ruleset, "seats": 2, "schedule": manual(), "settings": settings})
        };

        let first = ada.post("/v1/games", new("planets", Some(500))).await.is(201);
        ada.post("/v1/games", new("planets", Some(201))).await.is(refused);
        admin.post("/v1/games", new("planets", Some(701))).await.is(201);
        let racing = tokio::join!(
            ada.post("/v1/games", new("tally", None)),
            ada.post("/v1/solo-games", new("tally", None))
        );

        assert_eq!(racing.0.status + racing.1.status, 201 + refused);
        ada.post(&format!("/v1/games/{}/finish", first["id"].as_str().unwrap()), json!({}))
            .await
            .is(200);
        ada.post("/v1/games", new("planets", Some(700))).await.is(201);
    }
}

#[tokio::test]
async fn only_pages_of_the_named_origins_may_call_and_read_the_etag() {
    let cors_origins = "HTTPS://Client.example.org/, http://localhost:5173".into();
    let (open, closed) =
        (Server::with(Config { cors_origins, ..config() }).await, Server::start().await);
    let allowed = async |server: &Server, origin| {
        let page = server.with("origin", origin).with("access-control-request-method", "PUT");
        let page = page.with("access-control-request-headers", "authorization");
        let answer = page.send(Method::OPTIONS, "/v1/users/me/password", "").await;
        ["origin", "headers"]
            .map(|what| answer.header(&format!("access-control-allow-{what}")).to_owned())
    };

    let origin = "https://client.example.org";
    assert_eq!(allowed(&open, origin).await, [origin, "authorization"]);
    assert_eq!(allowed(&open, "https://example.org").await[0], "");
    assert_eq!(allowed(&closed, origin).await[0], "");
    let refusal = open.with("origin", origin).get("/v1/users/me").await;
    assert!(refusal.header("access-control-expose-headers").contains("etag"));
}

#[tokio::test]
async fn metrics_count_requests_turns_and_games_name_none_and_outlive_the_database() {
    let server = Server::without_workers().await;
    let game = TestGame::start(&server, json!({})).await;
    game.make_due(1).await;
    assert!(server.work().await);

    let metrics = server.get("/metrics").await.text();

    for line in [
        r#"orrery_requests_total{method="POST",route="/v1/games/{id}/seats",status="201"} 2"#,
        r#"orrery_turns_total{outcome="published"} 1"#,
        r#"orrery_games{status="running"} 1"#,
        r#"orrery_games{status="halted"} 0"#,
        "orrery_scheduler_lag_seconds 0.0",
        "orrery_database_up 1",
    ] {
        assert!(metrics.lines().any(|other| other == line), "{line} in {metrics}");
    }
    assert!(!metrics.contains(game.id()));
    server.database.close_to_all().await;
    assert!(server.get("/metrics").await.text().contains("orrery_database_up 0"));
}

#[tokio::test]
async fn the_log_is_json_with_request_ids_and_without_secrets() {
    let folder = tempdir().unwrap();
    let log = folder.path().join("log");
    let mut command = orrery();
    command.env("ORRERY_DATA_DIR", folder.path()).env("ORRERY_ADMIN_PASSWORD", PASSWORD);
    command.env("ORRERY_LOG", "debug").stderr(File::create(&log).unwrap());
    let mut server = Process::start(&mut command);
    let ada = server.sign_up("ada").await;

    let given = ada.with("x-request-id", "from-the-proxy").get("/v1/users/me").await;
    let made = ada.with("x-request-id", "\"odd\"").get("/v1/games?search=hush&limit=0").await;
    assert!(server.end_with(Signal::SIGTERM).success());

    assert_eq!(given.header("x-request-id"), "from-the-proxy");
    let log = fs::read_to_string(log).unwrap();
    let lines =
        Vec::from_iter(log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    for answer in [given, made] {
        let is_its = |line: &Value| line["span"]["request_id"] == answer.header("x-request-id");
        assert!(lines.iter().any(|line| is_its(line) && line["status"] == answer.status));
    }
    for secret in [PASSWORD, ada.token.as_ref().unwrap(), "hush", "$argon2"] {
        assert!(!log.contains(secret), "{secret}");
    }
}

fn on_data(data_dir: &Path, verb: &str, argument: impl AsRef<Path>) -> Command {
    let mut command = orrery();
    command.arg(verb).arg(argument.as_ref()).env("ORRERY_DATA_DIR", data_dir);
    command
}

#[track_caller]
fn complaint_of(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn a_backup_of_a_running_server_goes_on_with_every_game_on_an_empty_machine() {
    let folder = tempdir().unwrap();
    let [old, new, file] = ["old", "new", "backup"].map(|name| folder.path().join(name));
    let first = Process::with_private_postgres(&old);
    let odd = "\\. \\N \"é\"";
    let mut planets = json!({"name": odd, "ruleset": "planets", "settings": {"planets": 60}});
    let game = TestGame::start(&first, planets.clone()).await;
    let lobby = TestGame::create(&first, planets.clone()).await;
    planets["schedule"] = interval(3);
    let timed = TestGame::start(&first, planets.clone()).await;
    game.run(1).await;
    let seen = game.result(2, 1).await["planets"].take();
    let home = &seen.as_array().unwrap().iter().find(|planet| planet["owner"] == 1).unwrap()["id"];
    game.send(2, 1, json!({"planets": [{"id": home, "colonist_tax": 9}]})).await.is(200);

    output_of(&mut on_data(&old, "backup", &file));
    output_of(&mut on_data(&new, "restore", &file));
    let second = Process::with_private_postgres(&new);

    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let restored = game.through(&second);
    assert_eq!(restored.read().await, game.read().await);
    game.run(2).await;
    restored.run(2).await;
    assert_eq!(restored.result(3, 1).await, game.result(3, 1).await);
    lobby.through(&second).join(restored.player(1), json!({})).await.is(201);
    lobby.through(&second).host_does("start", json!({})).await.is(200);
    let timed = timed.through(&second);
    timed.reaches_turn(timed.turn().await + 1).await;
    TestGame::create(&second, planets).await;
}

#[tokio::test]
async fn a_restore_takes_only_a_whole_backup_and_only_into_an_empty_database() {
    let folder = tempdir().unwrap();
    let [old, new, file] = ["old", "new", "backup"].map(|name| folder.path().join(name));
    assert!(complaint_of(on_data(&old, "backup", &file)).contains("there is no data in"));
    Process::with_private_postgres(&old).sign_up("ada").await;
    let whole = on_data(&old, "backup", "-").output().unwrap().stdout;
    let mut flipped = whole.clone();
    *flipped.last_mut().unwrap() ^= 1;

    for damaged in [&whole[..whole.len() - 1], &flipped, b"", b"SELECT 1;"] {
        fs::write(&file, damaged).unwrap();
        let complaint = complaint_of(on_data(&new, "restore", &file));
        assert!(complaint.contains("damaged"), "{complaint}");
    }
    fs::write(&file, whole).unwrap();
    assert!(complaint_of(on_data(&old, "restore", &file)).contains("not empty"));
    output_of(on_data(&new, "restore", "-").stdin(File::open(&file).unwrap()));

    Process::with_private_postgres(&new).log_in("ada", PASSWORD).await;
}

#[tokio::test]
async fn without_e_mail_the_operator_hands_out_a_reset_code() {
    let folder = tempdir().unwrap();
    let server = Process::with_private_postgres(folder.path());
    server.sign_up("ada").await;
    server.post("/v1/password-resets", json!({"account": "ada"})).await.is_problem(409, "no-mail");

    let code = output_of(&mut on_data(folder.path(), "reset-code", "ADA"));

    let reset = json!({"code": code, "new_password": "battery staple"});
    server.post("/v1/password-resets/confirm", reset).await.is(204);
    server.log_in("ada", "battery staple").await;
}
