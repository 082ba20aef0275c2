//! One bad game, or one greedy client, holds up nobody else.

use std::process::Stdio;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::SeqCst;

use futures_util::future::join_all;
use orrery::Config;
use serde_json::json;

use crate::support::{
    Database, PASSWORD, Probe, Process, Server, TestGame, config, interval, tally_node, until,
};

#[tokio::test]
async fn a_turn_that_kills_its_node_halts_alone_and_a_bystander_is_not_blamed() {
    let server = Server::without_workers().await;
    let (database, admin) = (&server.database, server.admin().await);
    let killer = TestGame::start(&server, json!({"settings": {"kills": true}})).await;
    let bystander = TestGame::start(&server, json!({"settings": {"milliseconds": 1500}})).await;
    killer.send(1, 1, json!({"number": 4})).await.is(200);
    bystander.send(1, 1, json!({"number": 5})).await.is(200);
    let mut told = admin.events("").await;
    bystander.make_due(1).await;
    killer.make_due(1).await;

    // The first death blames nobody, and the next three are trials.
    for _ in 0..4 {
        let mut node = tally_node(database).stdout(Stdio::null()).spawn().unwrap();
        until("the node dies", async || node.try_wait().unwrap().is_some()).await;
        assert!(!node.wait().unwrap().success());
        database.execute("UPDATE games SET retry_at = clock() WHERE lease IS NOT NULL").await;
    }
    let _survivor = Process::start(&mut tally_node(database));

    killer.reaches_status("halted").await;
    bystander.reaches_turn(2).await;
    assert_eq!(bystander.result(2, 1).await["played"], json!([5]));
    assert_eq!(killer.orders(1, 1).await["orders"], json!({"number": 4}));
    assert_eq!(told.expect("game_halted").await["game"]["id"], killer.id());
    let halted = admin.get("/v1/admin/games?status=halted").await.is(200)["games"].take();
    assert_eq!(halted.as_array().unwrap().len(), 1);
    assert_eq!(halted[0]["error"], "a node died while it retried this turn");
}

#[tokio::test]
async fn slow_turns_on_every_worker_and_a_flood_of_logins_hold_up_no_other_game() {
    const LOGINS: u32 = 400;
    let server = Server::with(Config { turn_workers: 2, ..config() }).await;
    let (probe, settings) = Probe::new();
    probe.holds.store(true, SeqCst);
    for _ in 0..2 {
        TestGame::start(&server, json!({"settings": settings})).await.make_due(1).await;
    }
    probe.sees_run(2).await;
    let game = TestGame::start(&server, json!({"schedule": interval(1)})).await;
    let other = TestGame::start(&server, json!({})).await;

    let answered = AtomicU32::new(0);
    let flood = join_all((0..LOGINS).map(async |_| {
        server.post("/v1/tokens", json!({"username": "admin", "password": PASSWORD})).await.is(201);
        answered.fetch_add(1, SeqCst);
    }));
    let play = async {
        until("the logins are queued", async || answered.load(SeqCst) > 0).await;
        game.reaches_turn(game.turn().await + 1).await;
        other.send(1, 1, json!({"number": 4})).await.is(200);
        other.run(1).await;
    };

    tokio::select! {
        _ = flood => panic!("the games waited for the logins"),
        () = play => probe.holds.store(false, SeqCst),
    }
}

#[tokio::test]
async fn a_turn_that_is_cut_off_by_a_shutdown_is_handed_back_and_not_blamed() {
    let server = Server::start().await;
    let other = Server::on(server.database.clone(), Config { turn_workers: 0, ..config() }).await;
    let (probe, settings) = Probe::new();
    let game = TestGame::start(&other, json!({"settings": settings})).await;
    probe.holds.store(true, SeqCst);
    game.make_due(1).await;
    probe.sees_run(1).await;

    server.node.stop().await;

    probe.holds.store(false, SeqCst);
    let blame = "SELECT lease IS NOT NULL OR on_trial OR failures > 0 FROM games";
    assert_eq!(other.database.value(blame).await, "false");
    until("the other node runs it", async || other.work().await).await;
}

#[tokio::test]
async fn new_rules_try_a_failed_turn_again_and_leave_an_admins_halt_alone() {
    let server = Server::start().await;
    let (probe, settings) = Probe::new();
    let failed = TestGame::start(&server, json!({"settings": settings})).await;
    let stopped = TestGame::start(&server, json!({})).await;
    stopped.admin_does(&server.admin().await, "halt", json!({})).await.is(200);
    probe.panics.store(3, SeqCst);
    failed.make_due(1).await;
    failed.reaches_status("halted").await;
    let restart = async |database: &Database| Server::on(database.clone(), config()).await;

    restart(&server.database).await;
    assert_eq!(failed.read().await["status"], "halted");
    server.database.execute("UPDATE games SET failed_rules = 0").await;
    restart(&server.database).await;

    failed.reaches_turn(2).await;
    assert_eq!(stopped.read().await["status"], "halted");
}
