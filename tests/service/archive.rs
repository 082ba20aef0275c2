//! Archives of real games of Planets, replayed by the real program.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use itertools::Itertools;
use orrery_ruleset::Secret;
use serde_json::{Value, json};
use sqlx::ConnectOptions;

use crate::support::{Client, Process, Server, TestGame, each, orrery, until};

/// A game at turn 1, with people in seats 1 and 2 and a bot in seat 3.
async fn planets(server: &Client) -> TestGame {
    TestGame::start(server, json!({"ruleset": "planets", "settings": {"planets": 40}})).await
}

/// Seat 1 sets a tax and writes to seat 2, which sends nothing.
async fn play(game: &TestGame, turn: u64, tax: u64) {
    let result = game.result(turn, 1).await;
    let home = result["planets"].as_array().unwrap().iter().find(|planet| planet["owner"] == 1);
    let planets = json!([{"id": home.unwrap()["id"], "colonist_tax": tax}]);
    let messages = json!([{"to": [2], "text": "Grüße"}]);
    game.send(turn, 1, json!({"planets": planets, "messages": messages})).await.is(200);
    game.run(turn).await;
}

async fn after_three_turns(server: &Client) -> TestGame {
    let game = planets(server).await;
    for turn in 1..=3 {
        play(&game, turn, turn).await;
    }
    game
}

async fn finish(game: &TestGame) -> Value {
    game.host_does("finish", json!({})).await.is(200);
    game.host.get(&game.route("archive")).await.is(200)
}

/// What `orrery verify` exits with and says.
#[derive(Debug)]
struct Verdict(i32, String);

impl Verdict {
    fn of(archive: &Value, results: &[&Value]) -> Self {
        let results = results.iter().map(|result| result.to_string().into_bytes()).collect_vec();
        Self::of_files(archive.to_string().as_bytes(), &results)
    }

    /// The results' files are named `a`, `b` and so on.
    fn of_files(archive: &[u8], results: &[Vec<u8>]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("archive"), archive).unwrap();
        let mut command = orrery();
        command.current_dir(folder.path()).args(["verify", "archive"]);
        for (result, name) in results.iter().zip('a'..) {
            std::fs::write(folder.path().join(name.to_string()), result).unwrap();
            command.args(["--result", &name.to_string()]);
        }
        let output = command.output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        Self(output.status.code().unwrap(), said)
    }

    #[track_caller]
    fn is(&self, code: i32, words: &str) -> &Self {
        assert!(self.0 == code && self.1.contains(words), "not {code} and {words:?}: {self:?}");
        self
    }
}

fn with(document: &Value, pointer: &str, value: Value) -> Value {
    let mut changed = document.clone();
    *changed.pointer_mut(pointer).expect(pointer) = value;
    changed
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[tokio::test]
async fn the_secrets_hash_is_public_from_the_start_and_the_secret_and_archive_from_the_end() {
    let server = Server::start().await;
    let lobby = TestGame::create(&server, json!({})).await;
    let game = TestGame::start(&server, json!({})).await;
    let (running, result) = (game.read().await, game.result(1, 1).await);
    for client in [&*server, &game.host, game.player(1), &server.admin().await] {
        client.get(&game.route("archive")).await.is_problem(409, "wrong-status");
    }
    assert!(lobby.read().await["secret_hash"].is_string());

    let archive = finish(&game).await;

    let shown = game.read().await["secret"].take();
    let secret: Secret = serde_json::from_value(shown.clone()).unwrap();
    assert_eq!(running["secret_hash"], hex::encode(secret.hash()));
    assert_eq!(result["proof"]["secret_hash"], running["secret_hash"]);
    assert!(!format!("{running}{result}").contains(shown.as_str().unwrap()));
    assert_eq!(archive["start"]["secret"], shown);
    assert_eq!(server.get(&game.route("archive")).await.is(200), archive);
    lobby.host_does("finish", json!({})).await.is(200);
    lobby.host.get(&lobby.route("archive")).await.is_problem(404, "not-found");
}

#[tokio::test]
async fn games_that_are_played_alike_have_unlike_chains() {
    let server = Server::start().await;
    let mut chains = Vec::new();

    for _ in 0..2 {
        let game = TestGame::start(&server, json!({})).await;
        game.run(1).await;
        chains.push(game.result(2, 1).await["proof"]["chain"].take());
    }

    assert_ne!(chains[0], chains[1]);
}

#[tokio::test]
async fn an_archive_holds_every_act_however_many_and_comes_in_gzip_on_request() {
    let server = Server::start().await;
    let game = TestGame::start(&server, json!({})).await;
    for action in ["pause", "resume"].repeat(30) {
        game.host_does(action, json!({})).await.is(200);
    }

    let archive = finish(&game).await;

    let log = server.get(&game.route("acts?limit=200")).await.is(200);
    assert!(log["acts"].as_array().unwrap().len() > 60);
    assert_eq!(archive["acts"], log["acts"]);
    let packed = server.with("accept-encoding", "gzip").get(&game.route("archive")).await;
    let mut text = String::new();
    GzDecoder::new(&packed.bytes[..]).read_to_string(&mut text).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&text).unwrap(), archive);
}

#[tokio::test]
async fn a_game_replays_while_its_seats_change_hands() {
    let server = Server::start().await;
    let (game, heir) = (planets(&server).await, server.sign_up("heir").await);
    play(&game, 1, 5).await;
    let own = game.result(2, 2).await;
    game.leave(game.player(2), 2).await.is(204);
    play(&game, 2, 6).await;
    game.join(&heir, json!({"seat": 2})).await.is(201);
    let inherited = heir.get(&game.at(2, 2, "result")).await.is(200);
    // Orders are played although their sender has left.
    game.send(3, 1, json!({"memo": "Farewell"})).await.is(200);
    game.leave(game.player(1), 1).await.is(204);
    game.run(3).await;

    let archive = finish(&game).await;

    let bots = archive["turns"].as_array().unwrap().iter().map(|turn| each(&turn["seats"], "bot"));
    assert_eq!(
        Value::from_iter(bots),
        json!([[false, false, true], [false, true, true], [false, false, true]])
    );
    assert_eq!(archive["turns"][2]["seats"][0]["orders"], json!({"memo": "Farewell"}));
    assert_ne!(own, inherited);
    Verdict::of(&archive, &[&own, &inherited])
        .is(0, "b, the result of seat 2 at turn 2, matches\n")
        .is(0, "Every turn matches (3 replayed)");
}

#[tokio::test]
async fn a_change_to_an_archive_fails_at_its_turn() {
    let server = Server::start().await;
    let archive = finish(&after_three_turns(&server).await).await;
    let (turns, other_hash) = (&archive["turns"], json!("00".repeat(32)));

    for (pointer, value, words) in [
        ("/turns/0/seats/0/orders/planets/0/colonist_tax", json!(9), "turn 1 differs"),
        ("/turns/1/seats/0/orders/planets/0/colonist_tax", json!(9), "turn 2 differs"),
        ("/turns/2/seats/0/orders/messages/0/text", json!("Grüsse"), "turn 3 differs"),
        ("/turns/1/seats/0/orders", Value::Null, "turn 2 differs"),
        ("/turns/1/seats/1/bot", json!(true), "turn 2 differs"),
        ("/turns/1/seats/0/bot", json!(true), "turn 2 differs: seat 1 has both"),
        ("/turns/1/seats", json!([]), "turn 2 differs: it must list the seats"),
        ("/turns/1/digest", other_hash.clone(), "turn 2 differs"),
        ("/turns/1/timeline", json!(1), "turn 2 of timeline 1 differs"),
        ("/turns", json!([turns[0], turns[2]]), "turn 2 differs: the archive has turn 3"),
        ("/turns", json!([turns[0], turns[1]]), "turn 3 differs"),
        ("/start/secret", other_hash.clone(), "the start differs: the secret"),
        ("/start/settings/planets", json!(41), "the start differs"),
        ("/start/entrants/0/wish", json!({"race": 4}), "the start differs"),
        ("/end/chain", other_hash, "the end differs"),
    ] {
        Verdict::of(&with(&archive, pointer, value), &[]).is(1, words);
    }
}

#[tokio::test]
async fn a_world_that_the_server_meddled_with_fails_although_its_chain_is_whole() {
    let server = Server::start().await;
    let game = planets(&server).await;
    play(&game, 1, 5).await;
    play(&game, 2, 6).await;
    let undo_turn_2 = "
        UPDATE turns SET (world, digest) = (SELECT world, digest FROM turns WHERE turn = 2)
        WHERE turn = 3";
    let digest = server.database.value("SELECT digest FROM turns WHERE turn = 3").await;
    server.database.execute(undo_turn_2).await;
    game.run(3).await;
    server.database.execute(&format!("UPDATE turns SET digest = '{digest}' WHERE turn = 3")).await;

    let archive = finish(&game).await;

    Verdict::of(&archive, &[]).is(1, "turn 3 differs: the rules make another world");
}

#[tokio::test]
async fn a_saved_result_exposes_a_history_that_was_written_anew() {
    let server = Server::start().await;
    let game = planets(&server).await;
    play(&game, 1, 5).await;
    let (first, saved) = (game.result(1, 2).await, game.result(2, 2).await);
    server.database.execute("DELETE FROM turns WHERE turn = 2; UPDATE games SET turn = 1").await;
    play(&game, 1, 6).await;
    // The first node keeps what it has served.
    let url = server.database.options.to_url_lossy();
    let fresh_node = Process::start(orrery().env("DATABASE_URL", url.as_str()));
    let genuine = game.through(&fresh_node).result(2, 2).await;

    let archive = finish(&game).await;

    Verdict::of(&archive, &[&first, &genuine]).is(0, "Every turn matches");
    Verdict::of(&archive, &[&saved]).is(1, "a differs at turn 2: its chain hash pins another");
    for (pointer, value, words) in [
        ("/planets/0/x", json!(1), "another value at /planets/0/x"),
        ("/proof/seat", json!(1), "another value at /"),
        ("/proof/seat", json!(9), "the game has no such seat"),
        ("/proof/turn", json!(3), "turn 3, which the archive does not reach"),
        ("/proof/secret_hash", json!("00".repeat(32)), "a game with another secret"),
    ] {
        Verdict::of(&archive, &[&with(&genuine, pointer, value)]).is(1, words);
    }
}

#[tokio::test]
async fn timelines_that_were_abandoned_are_replayed_too() {
    let server = Server::start().await;
    let (game, admin) = (after_three_turns(&server).await, server.admin().await);
    let abandoned = game.result(4, 1).await;
    let rewind = async |turn| {
        game.admin_does(&admin, "rewind", json!({"turn": turn})).await.is(200);
        game.admin_does(&admin, "resume", json!({})).await.is(200);
    };
    rewind(3).await;
    rewind(2).await;
    play(&game, 2, 7).await;
    play(&game, 3, 8).await;
    let (kept, new) = (game.result(2, 1).await, game.result(4, 1).await);
    rewind(3).await;

    let archive = finish(&game).await;

    assert_eq!(each(&archive["turns"], "timeline"), json!([0, 0, 0, 2, 2]));
    Verdict::of(&archive, &[&abandoned, &kept, &new])
        .is(0, "rewound to turn 2, on timeline 2")
        .is(0, "c, the result of seat 1 at turn 4 of timeline 2, matches\n")
        .is(0, "(5 replayed)");
    let tax = "/turns/4/seats/0/orders/planets/0/colonist_tax";
    Verdict::of(&with(&archive, tax, json!(1)), &[]).is(1, "turn 3 of timeline 2 differs");
}

#[tokio::test]
async fn turns_that_other_rules_ran_are_named_and_the_rest_replay_from_a_snapshot() {
    let server = Server::start().await;
    let game = after_three_turns(&server).await;
    let (old, new) = (game.result(2, 1).await, game.result(4, 1).await);
    server.database.execute("UPDATE turns SET rules_version = 0 WHERE turn <= 3").await;

    let archive = finish(&game).await;

    Verdict::of(&archive, &[&old, &new])
        .is(3, "Not replayed: the making of the universe, by version 0")
        .is(3, "Not replayed: turns 1 to 2, run by version 0")
        .is(3, "at turn 2, matches in its chain hash alone")
        .is(3, "at turn 4, matches\n")
        .is(3, "(1 replayed)");
    for (pointer, value, words) in [
        ("/turns/0/seats/0/orders/planets/0/colonist_tax", json!(9), "turn 1 differs"),
        ("/turns/2/snapshot", Value::Null, "turn 3 differs: its snapshot is missing"),
        ("/turns/2/snapshot/world", json!("AAAA"), "turn 3 differs: its snapshot is wrong"),
    ] {
        Verdict::of(&with(&archive, pointer, value), &[]).is(1, words);
    }
}

#[tokio::test]
async fn a_copy_replays_from_its_snapshot_and_keeps_the_secret_of_its_running_original() {
    let server = Server::start().await;
    let ada = server.sign_up("ada").await;
    let new = json!({"ruleset": "planets", "seats": 2, "settings": {"planets": 30}});
    let path_of = |game: Value| format!("/v1/games/{}", game["id"].as_str().unwrap());
    let run = async |path: &str, turn: u64| {
        ada.post(&format!("{path}/run"), json!({"turn": turn})).await.is(202);
        until("it has run", async || ada.get(path).await.is(200)["turn"] == turn + 1).await;
    };
    let original = path_of(ada.post("/v1/solo-games", new).await.is(201));
    run(&original, 1).await;
    let secret = server.database.value("SELECT encode(secret, 'hex') FROM games").await;

    for turn in [1, 2] {
        let copy = ada.post(&format!("{original}/copies"), json!({"turn": turn, "seat": 2})).await;
        let copy = path_of(copy.is(201));
        let first = ada.get(&format!("{copy}/turns/{turn}/seats/2/result")).await.is(200);
        run(&copy, turn).await;
        let finished = ada.post(&format!("{copy}/finish"), json!({})).await.is(200);
        let archive = ada.get(&format!("{copy}/archive")).await.is(200);

        assert!(!format!("{finished}{archive}").contains(&secret));
        server.get(&format!("{copy}/archive")).await.is(404);
        Verdict::of(&archive, &[&first])
            .is(0, &format!("began at turn {turn} from a snapshot"))
            .is(0, "(1 replayed)");
    }
}

#[tokio::test]
async fn files_verify_alike_however_they_were_saved() {
    let server = Server::start().await;
    let game = planets(&server).await;
    play(&game, 1, 5).await;
    let result = game.player(2).get(&game.at(2, 2, "result")).await.bytes;
    finish(&game).await;
    let archive = server.get(&game.route("archive")).await.bytes;
    let forms = |bytes: &[u8]| {
        let pretty = format!("{:#}\n", serde_json::from_slice::<Value>(bytes).unwrap());
        let windows = format!("\u{feff}{}", pretty.replace('\n', "\r\n"));
        let utf_16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let escaped = pretty.replace('ü', "\\u00fc");
        [
            bytes.into(),
            gzip(bytes),
            gzip(windows.as_bytes()),
            windows.into(),
            utf_16,
            escaped.into(),
        ]
    };

    for form in forms(&archive) {
        Verdict::of_files(&form, &forms(&result))
            .is(0, "f, the result of seat 2 at turn 2, matches");
    }

    let cut = |bytes: &[u8]| bytes[..bytes.len() / 2].to_vec();
    Verdict::of_files(&cut(&archive), &[]).is(1, "it is not a whole archive: EOF");
    Verdict::of_files(&cut(&gzip(&archive)), &[]).is(1, "cannot read archive");
    Verdict::of_files(&result, &[]).is(1, "it is not a whole archive: missing field");
    Verdict::of_files(br#"{"format": 2}"#, &[]).is(1, "it is in format 2");
    Verdict::of_files(&archive, &[b"{}".into()]).is(1, "cannot read a: it is not a whole result");
    let vast = gzip(&vec![b' '; 1 << 20]).repeat(129);
    Verdict::of_files(&archive, &[vast]).is(1, "more than the limit of 128 MiB");
}
