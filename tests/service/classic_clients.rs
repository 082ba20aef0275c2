//! Playing Planets through the files of a classic client.

use orrery_classic::result::{Holdings, ResultFile};
use orrery_classic::text::decode_message;
use orrery_classic::turn::{Command, MAX_BYTES, TurnFile, commands_between};
use orrery_classic::zip;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, Client, Server, TestGame};

async fn start(server: &Client) -> TestGame {
    // A turn has new dice in each game, and after a rewind.
    let no_luck = json!({"RandomMeteorRate": 0, "AllowNewNatives": false});
    let settings =
        json!({"classic": true, "planets": 30, "seed": 1, "races": [1, 2, 3], "options": no_luck});
    TestGame::start(server, json!({"ruleset": "planets", "settings": settings})).await
}

async fn download(client: &Client, game: &TestGame, turn: u64, seat: usize) -> ResultFile {
    let answer = client.get(&game.at(turn, seat, "classic-result")).await;
    answer.is(200);
    let name = format!("player{seat}.rst");
    ResultFile::read(&name, &zip::unpack(&answer.bytes).unwrap()[&name]).unwrap()
}

/// The turn of a player who edits the result's records so.
fn turn_of(result: &ResultFile, edit: impl FnOnce(&mut Holdings)) -> TurnFile {
    let ResultFile { ships, mut planets, bases, player, timestamp, .. } = result.clone();
    planets.retain(|planet| planet.owner == player);
    let before = Holdings { ships, planets, bases };
    let mut after = before.clone();
    edit(&mut after);
    TurnFile { player, timestamp, commands: commands_between(&before, &after) }
}

async fn upload(game: &TestGame, turn: u64, query: &str, file: Vec<u8>) -> Answer {
    game.player(1).send(Method::PUT, &game.at(turn, 1, &format!("classic-turn{query}")), file).await
}

fn by_id(list: &Value, id: i16) -> &Value {
    list.as_array().unwrap().iter().find(|item| item["id"] == id).unwrap()
}

#[tokio::test]
async fn a_player_switches_between_the_api_and_a_classic_client() {
    let server = Server::start().await;
    let game = start(&server).await;
    assert_eq!(server.get(&game.route("setup")).await.is(200)["classic"], true);
    let first = download(game.player(1), &game, 1, 1).await;
    let (ship, home) = (first.ships[0], first.planets[0].id);
    let queue = json!([{"x": ship.x + 200, "y": ship.y}, {"x": ship.x + 200, "y": ship.y + 50}]);
    let goals = json!({"colonist_tax": "safe"});
    let orders = json!({"ships": [{"id": ship.id, "waypoints": queue, "warp": 4}]});
    game.send(1, 1, orders).await.is(200);
    game.run(1).await;
    game.send(2, 1, json!({"planets": [{"id": home, "goals": goals}], "memo": "Plan"}))
        .await
        .is(200);

    let second = download(game.player(1), &game, 2, 1).await;
    let turn = turn_of(&second, |it| {
        it.ships[0].warp = 5;
        it.planets[0].structures[1] += 2;
        it.planets[0].supplies -= 2;
        it.planets[0].money -= 6;
    });
    let answer = upload(&game, 2, "?ready=true", turn.write()).await;
    game.run(2).await;

    assert_eq!(second.ships[0].waypoint, [184, 0]);
    assert_eq!(answer.is(200), json!({"ready": true, "revision": 2}));
    assert_eq!(answer.header("etag"), "\"0-2-2\"");
    let third = game.result(3, 1).await;
    let (moved, planet) = (by_id(&third["ships"], ship.id), by_id(&third["planets"], home));
    assert_eq!((&moved["x"], &moved["waypoints"]), (&json!(ship.x + 41), &queue));
    assert_eq!(planet["factories"], second.planets[0].structures[1] + 2);
    assert_eq!((&planet["goals"], &third["memo"]), (&goals, &json!("Plan")));
}

#[tokio::test]
async fn a_bad_turn_is_refused_with_its_cause_and_the_earlier_orders_stay() {
    let server = Server::start().await;
    let (game, twin) = (start(&server).await, start(&server).await);
    let stale = download(game.player(1), &game, 1, 1).await;
    game.run(1).await;
    let result = download(game.player(1), &game, 2, 1).await;
    let foreign = download(game.player(2), &game, 2, 2).await;
    let elsewhere = download(twin.player(1), &twin, 1, 1).await;
    let good = turn_of(&result, |it| it.ships[0].warp = 3).write();
    upload(&game, 2, "", good.clone()).await.is(200);
    let stored = game.orders(2, 1).await;
    let mut flipped = good.clone();
    flipped[37] ^= 1;

    for (file, kind, cause) in [
        (turn_of(&stale, |_| {}).write(), "stale-file", "it answers the result of"),
        (turn_of(&elsewhere, |_| {}).write(), "stale-file", "or from another game"),
        (
            turn_of(&foreign, |_| {}).write(),
            "foreign-file",
            "the turn of player 2, not of player 1",
        ),
        (flipped, "damaged-file", "its checksum is wrong"),
        (good[..100].to_vec(), "damaged-file", "it is cut short"),
        (turn_of(&result, |it| it.planets[0].money += 1).write(), "invalid", "are left after"),
    ] {
        let problem = upload(&game, 2, "", file).await.is_problem(422, kind);
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
    upload(&game, 2, "", vec![0; MAX_BYTES + 1]).await.is_problem(413, "too-large");
    upload(&game, 1, "", turn_of(&stale, |_| {}).write()).await.is_problem(409, "turn-closed");
    let outdated = game.player(1).with("if-match", "\"0-2-0\"");
    outdated
        .send(Method::PUT, &game.at(2, 1, "classic-turn"), good)
        .await
        .is_problem(412, "orders-changed");
    assert_eq!(game.orders(2, 1).await, stored);
}

#[tokio::test]
async fn every_result_has_its_own_timestamp_even_if_time_stands_still() {
    let server = Server::without_workers().await;
    server.database.set_clock("2030-01-01T12:00:00Z").await;
    let (game, admin) = (start(&server).await, server.admin().await);
    let stamp = async |turn| download(game.player(1), &game, turn, 1).await.timestamp.to_string();
    let run = async || {
        game.make_due(1).await;
        assert!(server.work().await);
    };

    run().await;
    let (first, second) = (stamp(1).await, stamp(2).await);
    game.admin_does(&admin, "rewind", json!({"turn": 1})).await.is(200);
    game.host_does("resume", json!({})).await.is(200);
    run().await;

    assert_eq!(stamp(1).await, first);
    assert!(first.starts_with("01-01-20301") && first < second && second < stamp(2).await);
}

#[tokio::test]
async fn a_turn_is_told_what_it_cannot_do_and_its_key_is_not_kept() {
    let server = Server::start().await;
    let game = start(&server).await;
    let mut turn = turn_of(&download(game.player(1), &game, 1, 1).await, |_| {});
    let message = |to, text: &str| Command::Message { from: 1, to, text: text.into() };
    turn.commands =
        vec![message(1, "language German"), message(12, "Hello"), Command::Password([7; 10])];
    let mut file = turn.write();
    let key = file.len() - 248;
    file[key..key + 204].fill(b'K');

    let receipt = upload(&game, 1, "", file).await.is(200);

    let warnings = [
        "the command `language German` has no effect",
        "a turn cannot carry messages to the host, so those are left out",
    ];
    assert_eq!(receipt["warnings"], json!(warnings));
    assert_eq!(server.database.value("SELECT document FROM orders").await, "{}");
}

#[tokio::test]
async fn a_seats_zip_does_not_change_when_something_hidden_does() {
    let server = Server::start().await;
    let (game, admin) = (start(&server).await, server.admin().await);
    let home = download(game.player(2), &game, 1, 2).await.planets[0].id;
    // The timestamp is all that tells the two branches apart, and two sums count it.
    let files = async |seat| {
        let zip = game.player(seat).get(&game.at(2, seat, "classic-result")).await.bytes;
        let mut files = zip::unpack(&zip).unwrap();
        let result = files.get_mut(&format!("player{seat}.rst")).unwrap();
        *result =
            ResultFile { timestamp: Default::default(), ..ResultFile::read("", result).unwrap() }
                .write();
        files.get_mut(&format!("util{seat}.dat")).unwrap().drain(..22);
        files
    };
    game.run(1).await;
    let before = (files(1).await, files(2).await);

    game.admin_does(&admin, "rewind", json!({"turn": 1})).await.is(200);
    let secret = json!({"id": home, "friendly_code": "xyz", "build": {"mines": 5}});
    let orders = json!({"planets": [secret], "messages": [{"to": [3], "text": "Against 1?"}]});
    game.send(1, 2, orders).await.is(200);
    game.host_does("resume", json!({})).await.is(200);
    game.run(1).await;

    assert!(files(1).await == before.0);
    assert!(files(2).await != before.1);
}

#[tokio::test]
async fn a_newcomers_zip_lacks_the_private_letters_of_the_player_before() {
    let server = Server::start().await;
    let game = start(&server).await;
    game.send(1, 2, json!({"messages": [{"to": [1], "text": "secret"}, {"text": "open"}]}))
        .await
        .is(200);
    game.run(1).await;
    let letters = async |client| {
        let texts =
            download(client, &game, 2, 1).await.messages.into_iter().map(|it| decode_message(&it));
        texts.filter(|text| text.starts_with("(-r2")).collect::<String>()
    };
    assert!(letters(game.player(1)).await.contains("secret"));
    let ada = server.sign_up("ada").await;

    game.leave(game.player(1), 1).await.is(204);
    game.join(&ada, json!({})).await.is(201);

    let inherited = letters(&ada).await;
    assert!(inherited.contains("open") && !inherited.contains("secret"), "{inherited}");
}

#[tokio::test]
async fn a_game_beyond_the_limits_says_so() {
    let server = Server::start().await;
    let settings = json!({"planets": 30, "options": {"NumShips": 2000}});
    let game = TestGame::start(&server, json!({"ruleset": "planets", "settings": settings})).await;

    let download = game.player(1).get(&game.at(1, 1, "classic-result")).await;

    assert_eq!(server.get(&game.route("setup")).await.is(200)["classic"], false);
    assert_eq!(
        download.is_problem(409, "beyond-limits")["detail"],
        "the game is too large for this: classic files hold 999 ship slots, not 2000"
    );
    upload(&game, 1, "", Vec::new()).await.is_problem(409, "beyond-limits");
}
