//! Makes a set of stored data, as people and bots would leave it on a server.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;

use super::{
    BACKUP, CONTENTS, Contents, MEMO, StoredGame, archive_files, digest_of, migrations_in,
    rules_versions, save_archive,
};
use crate::support::{Client, PASSWORD, Process, TestGame, interval, orrery, output_of};

/// Enough for bots to have spread and built.
const TURNS_OF_A_LONG_GAME: u64 = 20;

pub(super) async fn make(set: &Path) {
    let data = tempdir().unwrap();
    let mut serve = orrery();
    serve.env("ORRERY_DATA_DIR", data.path()).env("ORRERY_ADMIN_PASSWORD", PASSWORD);
    let server = Process::start(serve.env("ORRERY_RATE_LIMIT", "off"));
    let (ada, bob) = (server.sign_up("ada").await, server.sign_up("bob").await);
    let host = server.sign_up("host").await;

    let (mut games, mut answers) = (Vec::new(), BTreeMap::new());
    for (ruleset, settings) in [("planets", json!({"planets": 30})), ("empire", json!({}))] {
        let table = Table { host: &host, ada: &ada, bob: &bob, ruleset, settings };
        let running = [table.after(2).await, table.late_in_a_game(&server, set).await];
        for game in &running {
            table.send_orders(game, MEMO).await;
        }
        let finished = table.after(1).await;
        finished.host_does("finish", json!({})).await.is(200);

        for game in running.into_iter().chain([finished, table.lobby().await]) {
            let status = game.read().await["status"].as_str().unwrap().to_owned();
            let turn = game.turn().await;
            if status != "lobby" {
                for path in [game.route("setup"), game.at(turn, 1, "result")] {
                    answers.insert(path.clone(), digest_of(&ada, &path).await);
                }
            }
            let hosts_token = game.host.token.clone().unwrap();
            games.push(StoredGame {
                id: game.id().into(),
                hosts_token,
                ruleset: ruleset.into(),
                status,
                turn,
            });
        }
    }
    drop(server);

    output_of(orrery().arg("backup").arg(set.join(BACKUP)).env("ORRERY_DATA_DIR", data.path()));
    let contents = Contents {
        migrations: migrations_in(data.path()).await,
        rules_versions: rules_versions(),
        adas_token: ada.token.unwrap(),
        games,
        answers,
    };
    fs::write(set.join(CONTENTS), format!("{:#}\n", json!(contents))).unwrap();
}

/// Ada and Bob, who play one ruleset with a bot.
struct Table<'a> {
    host: &'a Client,
    ada: &'a Client,
    bob: &'a Client,
    ruleset: &'a str,
    settings: Value,
}

impl Table<'_> {
    async fn lobby(&self) -> TestGame {
        let new = json!({
            "name": "Stored", "ruleset": self.ruleset, "seats": 3, "settings": self.settings,
            "schedule": interval(86_400),
        });
        let game =
            TestGame::hosted_by(self.host.clone(), &self.host.post("/v1/games", new).await.is(201));
        game.join(self.ada, json!({"seat": 1})).await.is(201);
        game
    }

    async fn after(&self, turns: u64) -> TestGame {
        let game = self.lobby().await;
        game.join(self.bob, json!({"seat": 2})).await.is(201);
        game.host_does("start", json!({})).await.is(200);
        for turn in 1..=turns {
            self.send_orders(&game, "Grüße").await;
            self.run(&game, turn).await;
        }
        game
    }

    /// Bob changes nothing, but misses no turn.
    async fn run(&self, game: &TestGame, turn: u64) {
        self.bob.put(&game.at(turn, 2, "orders"), json!({"orders": {}})).await.is(200);
        game.run(turn).await;
    }

    /// A practice copy of the last turn of a long game, which leaves only its archive in the set.
    /// Ada takes over what a bot has built.
    async fn late_in_a_game(&self, server: &Client, set: &Path) -> TestGame {
        let long = self.after(1).await;
        long.leave(self.ada, 1).await.is(204);
        for turn in 2..=TURNS_OF_A_LONG_GAME {
            self.run(&long, turn).await;
        }
        long.host_does("finish", json!({})).await.is(200);
        let [archive, result] = archive_files(set, self.ruleset);
        save_archive(&long, &archive, &result).await;

        let last = json!({"turn": TURNS_OF_A_LONG_GAME + 1, "seat": 1});
        let copy = self.ada.post(&long.route("copies"), last).await.is(201);
        server.admin().await.delete(&format!("/v1/admin/games/{}", long.id())).await.is(204);
        TestGame::hosted_by(self.ada.clone(), &copy)
    }

    async fn send_orders(&self, game: &TestGame, memo: &str) {
        let turn = game.turn().await;
        let orders = if self.ruleset == "planets" {
            let view = self.ada.get(&game.at(turn, 1, "result")).await.is(200);
            let own = |list: &str| {
                let objects = view[list].as_array().unwrap().iter();
                Vec::from_iter(objects.filter(|object| object["owner"] == 1).take(1))
            };
            let planet = |planet: &Value| json!({"id": planet["id"], "colonist_tax": 7});
            let ship = |ship: &Value| {
                let waypoint = json!({"x": ship["x"].as_i64().unwrap() + 1, "y": ship["y"]});
                json!({"id": ship["id"], "warp": 2, "waypoints": [waypoint]})
            };
            json!({
                "planets": Value::from_iter(own("planets").into_iter().map(planet)),
                "ships": Value::from_iter(own("ships").into_iter().map(ship)),
                "messages": [{"to": [2], "text": "Peace?"}],
                "memo": memo,
            })
        } else {
            json!({
                "orders": [
                    {"op": "explore", "item": "civ", "from": [0, 0], "path": "n", "amount": 5},
                    {"op": "telegram", "to": [2], "text": "Peace?"},
                ],
                "goals": {"feed": true},
                "memo": memo,
            })
        };
        self.ada.put(&game.at(turn, 1, "orders"), json!({"orders": orders})).await.is(200);
    }
}
