//! What admins do, and the trace that it leaves.

use std::sync::atomic::Ordering::SeqCst;

use serde_json::{Value, json};

use crate::support::{Client, PASSWORD, Probe, Server, TestGame, interval};

/// One field of each item of a list, oldest first.
async fn column(user: &Client, path: &str, list: &str, pointer: &str) -> Vec<Value> {
    let page = user.get(path).await.is(200);
    let items = page[list].as_array().unwrap().iter().rev();
    items.map(|item| item.pointer(pointer).cloned().unwrap_or_default()).collect()
}

async fn promoted(server: &Server, user: &Client) {
    let path = format!("/v1/admin/users/{}/admin", user.name().await);
    server.admin().await.put(&path, json!({})).await.is(204);
}

#[tokio::test]
async fn users_are_found_banned_and_promoted_and_each_change_is_audited_once() {
    let server = Server::start().await;
    let (admin, zoe) = (server.admin().await, server.sign_up("Zoë").await);
    let ban = |name| admin.put(name, json!({"reason": "Spam"}));

    ban("/v1/admin/users/zoë/ban").await.is(204);
    ban("/v1/admin/users/zoë/ban").await.is(204);

    zoe.get("/v1/users/me").await.is(401);
    let login = server.post("/v1/tokens", json!({"username": "zoë", "password": PASSWORD})).await;
    assert_eq!(login.is_problem(403, "banned")["detail"], "this account is banned: Spam");
    for query in ["banned=true", "search=OË", "admin=false"] {
        assert_eq!(
            column(&admin, &format!("/v1/admin/users?{query}"), "users", "/username").await,
            ["Zoë"]
        );
    }
    admin.delete("/v1/admin/users/zoë/ban").await.is(204);
    let zoe = server.log_in("zoë", PASSWORD).await;
    promoted(&server, &zoe).await;
    zoe.delete("/v1/admin/users/Admin/admin").await.is_problem(409, "conflict");
    admin.delete("/v1/admin/users/zoë/admin").await.is(204);
    zoe.get("/v1/admin/users").await.is(403);
    let deeds = column(&admin, "/v1/admin/audit", "entries", "/deed/kind").await;
    assert_eq!(deeds, ["banned", "unbanned", "promoted", "demoted"]);
}

#[tokio::test]
async fn a_report_waits_in_the_queue_and_unmasks_no_seat_while_its_game_runs() {
    let server = Server::start().await;
    let admin = server.admin().await;
    let game = TestGame::start(&server, json!({"options": {"anonymous": true}})).await;
    let culprit = game.player(2).get("/v1/users/me").await.is(200)["username"].take();
    let report = |body| game.player(1).post("/v1/reports", body);
    let players = async |query| {
        column(&admin, &format!("/v1/admin/reports{query}"), "reports", "/player").await
    };

    let id = report(json!({"game": game.id(), "seat": 2, "reason": "Rude\nand loud"}))
        .await
        .is(201)["id"]
        .take();
    report(json!({"player": "admin", "reason": "Slow"})).await.is(201);
    report(json!({"game": game.id(), "reason": "Who?"})).await.is(422);

    assert_eq!(players("").await, [Value::Null, json!("admin")]);
    assert!(
        !game.player(1).get("/v1/users/me/export").await.text().contains(culprit.as_str().unwrap())
    );
    let close = format!("/v1/admin/reports/{}/close", id.as_str().unwrap());
    admin.post(&close, json!({"verdict": "Warned"})).await.is(204);
    game.host_does("finish", json!({})).await.is(200);
    assert_eq!(
        (players("").await, players("?closed=true").await),
        (vec![json!("admin")], vec![culprit])
    );
}

#[tokio::test]
async fn an_announcement_is_listed_for_all_until_it_is_withdrawn() {
    let server = Server::start().await;
    let admin = server.admin().await.with("idempotency-key", "one");
    let announce =
        async || admin.post("/v1/admin/announcements", json!({"text": "Hello"})).await.is(201);

    let made = announce().await;

    assert_eq!(announce().await, made);
    assert_eq!(server.get("/v1/announcements").await.is(200)["announcements"], json!([made]));
    admin
        .delete(&format!("/v1/admin/announcements/{}", made["id"].as_str().unwrap()))
        .await
        .is(204);
    assert_eq!(server.get("/v1/announcements").await.is(200)["announcements"], json!([]));
}

#[tokio::test]
async fn each_act_on_a_game_is_seen_by_its_players_and_outlives_it_in_the_audit_log() {
    let server = Server::start().await;
    let admin = server.admin().await;
    let game = TestGame::start(&server, json!({"schedule": interval(86_400)})).await;
    let does = async |action, body| game.admin_does(&admin, action, body).await.is(200);

    game.host_does("pause", json!({})).await.is(200);
    admin.post(&format!("{}/resume", game.path), json!({})).await.is(200);
    does("pause", json!({})).await;
    does("extend", json!({"turn": 1, "seconds": 60})).await;
    does("halt", json!({})).await;
    game.send(1, 1, json!({})).await.is(409);
    game.host_does("resume", json!({})).await.is(409);
    does("resume", json!({})).await;
    does("seats/2/replace", json!({})).await;
    game.player(2).get(&game.at(1, 2, "result")).await.is(403);
    game.admin_does(&admin, "run", json!({"turn": 1})).await.is(202);
    game.reaches_turn(2).await;

    let acts = ["resumed", "paused", "extended", "halted", "resumed", "vacated", "ran_early"];
    let seen = column(game.player(1), &format!("{}/acts", game.path), "acts", "").await;
    let by_admin = seen.iter().filter(|act| act["by"] == "admin").map(|act| &act["kind"]);
    assert_eq!(Vec::from_iter(by_admin), acts);
    let mut events = game.player(1).events("").await;
    admin.delete(&format!("/v1/admin/games/{}", game.id())).await.is(204);
    while events.next().await.unwrap()["kind"] != "game_deleted" {}
    game.host.get(&game.path).await.is(404);
    let audit = format!("/v1/admin/audit?game={}", game.id());
    let deeds = column(&admin, &audit, "entries", "/deed").await;
    assert_eq!(Vec::from_iter(deeds[..7].iter().map(|deed| &deed["act"]["kind"])), acts);
    assert_eq!(deeds[7], json!({"kind": "deleted_game", "name": "Test"}));
}

#[tokio::test]
async fn all_deadlines_move_at_once_and_the_next_keep_their_hour() {
    let server = Server::without_workers().await;
    let (database, admin) = (&server.database, server.admin().await.with("idempotency-key", "one"));
    database.set_clock("2030-01-01T20:00:00Z").await;
    let daily = TestGame::start(&server, json!({"schedule": interval(86_400)})).await;
    TestGame::start(&server, json!({"schedule": interval(7 * 86_400)})).await;
    TestGame::start(&server, json!({})).await;

    for _ in 0..2 {
        assert_eq!(
            admin.post("/v1/admin/extensions", json!({"seconds": 7200})).await.is(201)["games"],
            2
        );
    }

    database.set_clock("2030-01-02T21:59:00Z").await;
    daily.send(1, 1, json!({})).await.is(200);
    database.set_clock("2030-01-02T22:00:30Z").await;
    let backlog = admin.get("/v1/admin/scheduler").await.is(200);
    assert_eq!((&backlog["lag_seconds"], &backlog["due_turns"]), (&json!(30.0), &json!(1)));
    assert!(server.work().await);
    assert_eq!(daily.read().await["deadline"], "2030-01-03T20:00:00Z");
    assert_eq!(daily.acts().await, ["started", "extended"]);
}

#[tokio::test]
async fn a_halted_turns_error_is_for_admins_who_do_not_play_and_a_resume_plays_its_orders() {
    let server = Server::start().await;
    let (admin, (probe, settings)) = (server.admin().await, Probe::new());
    let game = TestGame::start(&server, json!({"settings": settings})).await;
    promoted(&server, game.player(1)).await;
    game.send(1, 1, json!({"number": 4})).await.is(200);
    probe.panics.store(3, SeqCst);
    game.make_due(1).await;
    game.reaches_status("halted").await;
    let errors =
        async |user| column(user, "/v1/admin/games?status=halted", "games", "/error").await;

    assert!(errors(&admin).await[0].as_str().unwrap().contains("the third oak"));
    assert_eq!(errors(game.player(1)).await, [Value::Null]);
    game.admin_does(&admin, "resume", json!({})).await.is(200);

    game.reaches_turn(2).await;
    assert_eq!(game.result(2, 1).await["played"], json!([4]));
}

#[tokio::test]
async fn a_rewind_keeps_that_turns_orders_and_the_old_branch_and_serves_nothing_stale() {
    let server = Server::start().await;
    let admin = server.admin().await;
    let game = TestGame::start(&server, json!({})).await;
    for (turn, number) in [(1, 4), (2, 5), (3, -1)] {
        game.send(turn, 1, json!({"number": number})).await.is(200);
        game.run(turn).await;
    }
    let tag = game.player(1).get(&game.at(2, 1, "orders")).await.header("etag").to_owned();
    assert_eq!(game.admin_does(&admin, "rewind", json!({"turn": 5})).await.pointers(), ["/turn"]);

    let rewound = game.admin_does(&admin, "rewind", json!({"turn": 2})).await.is(200);

    assert_eq!((&rewound["status"], &rewound["turn"]), (&json!("paused"), &json!(2)));
    assert_eq!(game.orders(2, 1).await["orders"], json!({"number": 5}));
    assert_eq!(game.result(2, 1).await["played"], json!([4]));
    game.player(1).get(&game.at(3, 1, "result")).await.is(404);
    game.player(1)
        .with("if-match", &tag)
        .put(&game.at(2, 1, "orders"), json!({"orders": {}}))
        .await
        .is(412);
    assert_eq!(server.database.value("SELECT bool_or(is_out) FROM seats").await, "false");
    game.send(2, 2, json!({"number": 7})).await.is(200);
    game.host_does("resume", json!({})).await.is(200);
    game.run(2).await;
    assert_eq!(game.result(3, 1).await["played"], json!([4, 5]));
    assert_eq!(game.result(3, 2).await["played"], json!([0, 7]));
    assert_eq!(game.orders(3, 1).await["revision"], 0);
    assert_eq!(server.database.value("SELECT max(turn) FROM turns WHERE timeline = 0").await, "4");
}

#[tokio::test]
async fn a_rewind_drops_a_turn_in_flight_and_is_not_for_an_admin_who_has_played() {
    let server = Server::without_workers().await;
    let (admin, (probe, settings)) = (server.admin().await, Probe::new());
    let game = TestGame::start(&server, json!({"settings": settings})).await;
    let rewind = async |admin| game.admin_does(admin, "rewind", json!({"turn": 1})).await;
    promoted(&server, game.player(2)).await;
    rewind(game.player(2)).await.is_problem(403, "forbidden");
    game.leave(game.player(2), 2).await.is(204);
    rewind(game.player(2)).await.is_problem(403, "forbidden");
    probe.holds.store(true, SeqCst);
    game.make_due(1).await;

    let (published, ()) = tokio::join!(server.work(), async {
        probe.sees_run(1).await;
        rewind(&admin).await.is(200);
        probe.holds.store(false, SeqCst);
    });

    assert!(!published);
    game.send(1, 1, json!({})).await.is(200);
    game.host_does("finish", json!({})).await.is(200);
    rewind(&admin).await.is_problem(409, "wrong-status");
}
