//! Data that each release has stored, under `tests/stored/`, opens and goes on in this version.
//!
//! If a set fails, mend the program and not the set: operators have the same data.

mod making;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use orrery::PrivatePostgres;
use orrery_empire::Empire;
use orrery_planets::Planets;
use orrery_ruleset::{RulesVersion, Ruleset};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::tempdir;

use crate::support::{Client, Database, PASSWORD, Process, TestGame, orrery, output_of};

const SETS: &str = "tests/stored";
const BACKUP: &str = "orrery.backup";
const CONTENTS: &str = "contents.json";
/// In the orders that wait in the backup.
const MEMO: &str = "Sent before the backup";

/// What a set holds. Ada has seat 1 in every game.
#[derive(Serialize, Deserialize)]
struct Contents {
    /// The checksum of each.
    migrations: Vec<String>,
    rules_versions: BTreeMap<String, RulesVersion>,
    adas_token: String,
    games: Vec<StoredGame>,
    /// The SHA-256 of answers that may never change, by their paths.
    answers: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    id: String,
    hosts_token: String,
    ruleset: String,
    status: String,
    turn: u64,
}

#[tokio::test]
async fn every_stored_set_opens_and_goes_on() {
    let sets = Vec::from_iter(fs::read_dir(SETS).unwrap().map(|set| set.unwrap().path()));
    assert!(!sets.is_empty());

    for set in sets {
        go_on_from(&set.canonicalize().unwrap()).await;
    }
}

/// `tools/store-set` has it kept.
#[tokio::test]
async fn a_new_set_opens_and_goes_on() {
    let set = tempdir().unwrap();

    making::make(set.path()).await;

    go_on_from(set.path()).await;
    if let Some(kept) = std::env::var_os("KEEP_SET_IN").map(PathBuf::from) {
        fs::create_dir_all(&kept).unwrap();
        for file in fs::read_dir(&set).unwrap().map(Result::unwrap) {
            fs::write(kept.join(file.file_name()), fs::read(file.path()).unwrap()).unwrap();
        }
    }
}

async fn go_on_from(set: &Path) {
    let contents: Contents =
        serde_json::from_slice(&fs::read(set.join(CONTENTS)).unwrap()).unwrap();
    for ruleset in contents.rules_versions.keys() {
        let [archive, result] = archive_files(set, ruleset);
        assert_verifies(&archive, &result, contents.has_todays_rules(ruleset));
    }

    let data = tempdir().unwrap();
    output_of(orrery().arg("restore").arg(set.join(BACKUP)).env("ORRERY_DATA_DIR", data.path()));
    assert!(
        migrations_in(data.path()).await.starts_with(&contents.migrations),
        "a migration of {set:?} was edited, so its databases would not start: add a new one"
    );

    let server = Process::with_private_postgres(data.path());
    let user_of = |token: &str| {
        let mut user = Client::clone(&server);
        user.token = Some(token.into());
        user
    };
    let ada = user_of(&contents.adas_token);
    server.log_in("bob", PASSWORD).await;
    let newcomer = server.sign_up("newcomer").await;
    for (path, digest) in &contents.answers {
        assert_eq!(digest_of(&ada, path).await, *digest, "{path}");
    }
    for stored in &contents.games {
        let game = TestGame::hosted_by(user_of(&stored.hosts_token), &json!({"id": stored.id}));
        let now = game.read().await;
        assert_eq!(
            (now["status"].as_str(), now["turn"].as_u64()),
            (Some(&*stored.status), Some(stored.turn))
        );
        for list in ["acts", "messages", "votes"] {
            ada.get(&game.route(list)).await.is(200);
        }
        match stored.status.as_str() {
            "running" => run_the_orders_that_wait(&ada, &game, stored.turn).await,
            "lobby" => {
                game.join(&newcomer, json!({})).await.is(201);
                game.host_does("start", json!({})).await.is(200);
            }
            _ => {}
        }
        if stored.status != "finished" {
            play_a_turn_and_finish(&ada, &game).await;
        }
        let [archive, result] = archive_files(data.path(), &stored.ruleset);
        save_archive(&game, &archive, &result).await;
        let is_all_replayed =
            stored.status == "lobby" || contents.has_todays_rules(&stored.ruleset);
        assert_verifies(&archive, &result, is_all_replayed);
    }
}

async fn run_the_orders_that_wait(ada: &Client, game: &TestGame, turn: u64) {
    let orders = ada.get(&game.at(turn, 1, "orders")).await.is(200)["orders"].take();
    ada.post(&game.at(turn, 1, "forecast"), json!({"orders": orders})).await.is(200);
    ada.get(&game.at(turn, 1, "reasons")).await.is(200);

    game.run(turn).await;

    assert_eq!(ada.get(&game.at(turn + 1, 1, "result")).await.is(200)["memo"], MEMO);
}

async fn play_a_turn_and_finish(ada: &Client, game: &TestGame) {
    let turn = game.turn().await;
    ada.put(&game.at(turn, 1, "orders"), json!({"orders": {"memo": "Sent after it"}}))
        .await
        .is(200);

    game.run(turn).await;

    assert_eq!(ada.get(&game.at(turn + 1, 1, "result")).await.is(200)["memo"], "Sent after it");
    game.host_does("finish", json!({})).await.is(200);
}

impl Contents {
    fn has_todays_rules(&self, ruleset: &str) -> bool {
        self.rules_versions[ruleset] == rules_versions()[ruleset]
    }
}

fn rules_versions() -> BTreeMap<String, RulesVersion> {
    [(Planets::NAME.into(), Planets::VERSION), (Empire::NAME.into(), Empire::VERSION)].into()
}

/// Turns that another version of the rules ran are checked against the chain alone.
#[track_caller]
fn assert_verifies(archive: &Path, result: &Path, is_all_replayed: bool) {
    let output = orrery().arg("verify").arg(archive).arg("--result").arg(result).output().unwrap();
    assert_eq!(
        output.status.code(),
        Some(if is_all_replayed { 0 } else { 3 }),
        "{archive:?}: {}If the rules now play otherwise, raise their VERSION.",
        String::from_utf8_lossy(&[output.stdout, output.stderr].concat())
    );
}

/// An archive, and a result that was saved from its game.
fn archive_files(folder: &Path, ruleset: &str) -> [PathBuf; 2] {
    ["archive", "result"].map(|what| folder.join(format!("{ruleset}-{what}.json.gz")))
}

async fn save_archive(game: &TestGame, archive: &Path, result: &Path) {
    let last = game.at(game.turn().await, 1, "result");
    for (path, file) in [(game.route("archive"), archive), (last, result)] {
        let answer = game.host.with("accept-encoding", "gzip").get(&path).await;
        answer.is(200);
        fs::write(file, answer.bytes).unwrap();
    }
}

async fn digest_of(reader: &Client, path: &str) -> String {
    let answer: Value = reader.get(path).await.is(200);
    hex::encode(Sha256::digest(answer.to_string()))
}

/// Of a data folder on which no server runs.
async fn migrations_in(data: &Path) -> Vec<String> {
    let postgres = PrivatePostgres::start(data, None).unwrap();
    let sql = "SELECT json_agg(encode(checksum, 'hex') ORDER BY version) FROM _sqlx_migrations";
    serde_json::from_str(&Database { options: postgres.options() }.value(sql).await).unwrap()
}
