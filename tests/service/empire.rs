//! A game of Empire on a real server process, from its first orders to its end.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{Process, TestGame, orrery, output_of};

const TURNS: u64 = 8;

/// Has the capital send settlers in every direction, and leaves their welfare to the governors.
fn opening() -> Value {
    let explore =
        |way| json!({"op": "explore", "item": "civ", "from": [0, 0], "path": way, "amount": 5});
    let mut orders = Vec::from(["u", "n", "b", "g", "y"].map(explore));
    orders.push(json!({"op": "designate", "sectors": [[2, 0]], "type": "agribusiness"}));
    json!({"orders": orders, "goals": {"feed": true, "staff": [{"sectors": {}, "civ": 300}]}})
}

#[tokio::test]
async fn people_and_a_bot_play_empire_to_its_end() {
    let folder = tempdir().unwrap();
    let server = Process::with_private_postgres(folder.path());
    let settings = json!({"turn_limit": TURNS});
    let game = TestGame::start(&server, json!({"ruleset": "empire", "settings": settings})).await;

    let off_the_map = json!({"orders": [{"op": "capital", "at": [1, 0]}]});
    assert_eq!(game.send(1, 1, off_the_map).await.pointers(), ["/orders/orders/0/at"]);
    let question = json!({"orders": opening()});
    let forecast = game.player(1).post(&game.at(1, 1, "forecast"), question).await.is(200);
    game.send(1, 1, opening()).await.is(200);
    game.send(1, 2, json!({"orders": [{"op": "telegram", "to": [1], "text": "Peace?"}]}))
        .await
        .is(200);
    game.run(1).await;

    let result = game.result(2, 1).await;
    assert!(result["sectors"].as_array().unwrap().len() > 2);
    assert_eq!(result["results"], forecast["results"]);
    assert_eq!(result["nation"], forecast["nation"]);
    assert_eq!(result["letters"][0]["text"], "Peace?");

    for turn in 2..=TURNS {
        game.run(turn).await;
    }

    game.reaches_status("finished").await;
    let last = game.result(TURNS + 1, 1).await;
    let places = last["nations"].as_array().unwrap().iter().map(|nation| nation["place"].clone());
    assert_eq!(
        Value::from_iter(places),
        json!([2, 3, 1]),
        "the bot beats a settler, who beats an idler"
    );
    assert_eq!(last["outcome"]["winners"], json!([3]));
}

#[test]
fn bots_play_empire_on_the_command_line() {
    let arguments = ["play", "--ruleset", "empire", "--seats", "2", "--turns", "3", "--json"];

    let report: Value = serde_json::from_str(&output_of(orrery().args(arguments))).unwrap();

    assert_eq!(report["turns"], 3);
    assert!(report["seats"][0]["score"].as_i64() > Some(1546));
}
