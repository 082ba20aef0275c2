//! Making universes: `orrery master`, previews, and games from scripts and files.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::{Client, Server, TestGame, orrery};

const EXAMPLE: &str = include_str!("../../docs/planets/frontier.vps");

/// Runs the command in `folder`, and gives all that it printed: as a success or as a failure.
fn master(folder: &TempDir, arguments: &str) -> Result<String, String> {
    let mut command = orrery();
    let output = command.current_dir(folder).arg("master").args(arguments.split(' ')).output();
    let output = output.unwrap();
    let text = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    if output.status.success() { Ok(text) } else { Err(text) }
}

fn read(folder: &TempDir, name: impl AsRef<Path>) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn universe(folder: &TempDir, name: &str) -> Value {
    serde_json::from_str(&read(folder, name)).unwrap()
}

fn with_example() -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("frontier.vps"), EXAMPLE).unwrap();
    folder
}

async fn planets_game(server: &Client, seats: u8, settings: Value) -> TestGame {
    let new = json!({"ruleset": "planets", "seats": seats, "settings": settings});
    TestGame::create(server, new).await
}

async fn planets_at_the_start(game: &TestGame) -> Value {
    game.host_does("start", json!({})).await.is(200);
    game.host.get(&format!("{}/setup", game.path)).await.is(200)["planets"].take()
}

#[test]
fn the_command_in_the_docs_gives_the_report_and_the_picture_in_the_docs() {
    let (folder, page) = (with_example(), include_str!("../../docs/planets/universes.md"));
    let command = page.lines().find_map(|line| line.strip_prefix("$ orrery master ")).unwrap();

    let report = master(&folder, command).unwrap();

    assert!(page.contains(&report), "{report}");
    assert!(read(&folder, "frontier.svg") == include_str!("../../docs/planets/frontier.svg"));
}

#[test]
fn options_make_the_same_universe_as_a_start_block_in_any_unicode_encoding() {
    let folder = tempdir().unwrap();
    let settings = [
        ("seed", "4"),
        ("map-seed", "5"),
        ("seats", "3"),
        ("planets", "70"),
        ("shape", "round"),
        ("wraparound", "yes"),
        ("wormholes", "1"),
        ("minerals", "0"),
        ("natives", "extra-abundant"),
        ("contraband", "4"),
        ("cargo", "some"),
        ("home-minerals", "5"),
        ("home-natives", "4"),
        ("home-cargo", "0"),
        ("cash", "2500"),
        ("population", "400000"),
        ("standard-ships", "no"),
        ("extra-freighters", "yes"),
        ("game-name", "Zoë"),
        ("host-name", "Ada"),
        ("rst-name", "turn"),
    ];
    let options = settings.map(|(name, value)| format!("--{name}={value}")).join(" ");
    let block = settings.map(|(name, value)| format!("{name} = {value}\r\n")).concat();
    let script = format!("\u{feff}Begin Start\r\n{block}End\r\n");
    let wide: Vec<u8> = script.encode_utf16().flat_map(u16::to_le_bytes).collect();
    master(&folder, &format!("options.json {options}")).unwrap();

    for bytes in [script.into_bytes(), wide] {
        fs::write(folder.path().join("start.vps"), bytes).unwrap();
        master(&folder, "start.vps script.json --overwrite").unwrap();

        assert!(read(&folder, "script.json") == read(&folder, "options.json"));
    }
}

#[test]
fn a_file_is_replaced_only_when_that_is_asked_for() {
    let folder = with_example();
    master(&folder, "u.json --seats 2 --seed 1").unwrap();
    let first = read(&folder, "u.json");

    for (arguments, refusal) in [
        ("u.json", "u.json exists: add --overwrite"),
        ("new.json --svg u.json", "u.json exists"),
        ("u.json /o --svg ./u.json", "is named twice"),
        ("u.json /o --svg nowhere/u.svg", "the folder of nowhere/u.svg does not exist"),
        ("u.json /o --seats 30 --planets 20", "--planets: 20 planets are too few for 30 seats"),
        ("frontier.vps u.json /o --seats 2", "frontier.vps: line 3: the script is for 5 players"),
        ("frontier.vps /o", "frontier.vps is a script"),
        ("frontier.vps u.json /oz", "any of the switches /bovgx, not 3 files"),
    ] {
        let said = master(&folder, arguments).unwrap_err();

        assert!(said.contains(refusal), "{said}");
        assert!(read(&folder, "u.json") == first && read(&folder, "frontier.vps") == EXAMPLE);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2, "{arguments}");
    }

    master(&folder, "u.json --seats 2 --seed 2 /OX").unwrap();
    assert!(read(&folder, "u.json") != first);
}

#[test]
fn masters_switches_log_in_detail_beside_the_file() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("game4")).unwrap();
    fs::write(folder.path().join("old.vps"), "Begin Tech\nTechHuge = 3\nEnd").unwrap();

    let said = master(&folder, "old.vps game4/u.yig /b /vG --seats 2 --races any,lizard").unwrap();

    assert!(said.starts_with("warning: line 2: `TechHuge`") && said.contains("Planet 90, "));
    assert_eq!(read(&folder, "game4/master.log").trim_end(), said.trim_end());
    assert_eq!(universe(&folder, "game4/u.yig")["starts"][1]["race"], 2);
}

#[tokio::test]
async fn a_previewed_map_is_played_with_homeworlds_that_the_preview_does_not_show() {
    let server = Server::start().await;
    let (ada, settings) = (server.sign_up("ada").await, json!({"shape": "clusters"}));
    let request = json!({"seats": 4, "settings": settings, "svg": true});
    server.post("/v1/planets/previews", request.clone()).await.is(401);

    let preview = ada.post("/v1/planets/previews", request).await.is(200);
    let settings = json!({"shape": "clusters", "map_seed": preview["map_seed"]});
    let game = planets_game(&server, 4, settings).await;

    assert_eq!(planets_at_the_start(&game).await, preview["planets"]);
    let keys = |object: &Value| object.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(keys(&preview), ["map", "map_seed", "planets", "svg", "warnings", "wraparound"]);
    assert_eq!(keys(&preview["planets"][0]), ["id", "name", "x", "y"]);
    assert_eq!(preview["svg"].as_str().unwrap().matches("<circle").count(), 180);
}

#[tokio::test]
async fn a_preview_names_what_is_wrong_with_its_script_or_seats() {
    let server = Server::start().await;
    let ada = server.sign_up("ada").await;

    for (request, pointer) in [
        (json!({"seats": 2, "settings": {"script": "Begin Start"}}), "/settings/script"),
        (json!({"seats": 30, "settings": {"planets": 20}}), "/settings/planets"),
        (json!({"seats": 31}), "/seats"),
    ] {
        assert_eq!(ada.post("/v1/planets/previews", request).await.pointers(), [pointer]);
    }
}

#[tokio::test]
async fn a_game_from_a_large_file_says_so_and_keeps_the_file_to_itself() {
    let (server, folder) = (Server::start().await, tempdir().unwrap());
    master(&folder, "u.json --seats 2 --planets 5000").unwrap();
    let file = universe(&folder, "u.json");
    let game = planets_game(&server, 2, json!({"universe": file})).await;
    let ada = server.sign_up("ada").await;

    let joined = game.join(&ada, json!({})).await.is(201);

    let shown = ada.get(&game.path).await.is(200);
    assert_eq!(shown["settings"], json!({"planets": 5000, "wraparound": false}));
    assert!(shown["notices"][0].as_str().unwrap().contains("from a file"));
    assert_eq!(joined["notices"], shown["notices"]);
    assert_eq!(planets_at_the_start(&game).await[4999]["name"], file["planets"][4999]["name"]);
    let result = ada.get(&game.at(1, 1, "result")).await.is(200);
    let own = result["planets"].as_array().unwrap().iter().find(|it| it["owner"] == 1).unwrap();
    assert_eq!(own["id"], file["fairness"][0]["homeworld"]);
}

#[tokio::test]
async fn a_game_from_a_script_hides_it_and_keeps_its_computer_players_seats() {
    let server = Server::start().await;
    let game = planets_game(&server, 5, json!({"script": EXAMPLE, "seed": 31_337_713})).await;
    let ada = server.sign_up("ada").await;

    game.join(&ada, json!({"seat": 5})).await.is_problem(409, "seat-taken");

    for path in [game.path.as_str(), "/v1/games"] {
        let text = ada.get(path).await.text();
        assert!(text.contains("The host chose the seed") && text.contains("spiral"), "{text}");
        assert!(!text.contains("31337713") && !text.contains("resD"), "{text}");
    }
    let seats = game.read().await["seats"].take();
    assert_eq!([&seats[3]["bot"], &seats[4]["bot"]], [false, true]);
    assert_eq!(planets_at_the_start(&game).await[0]["name"], "Heart of Gold");
}
