//! Forecasts and reasons of a real game, as a client gets them.

use flate2::read::GzDecoder;
use serde_json::{Value, json};

use crate::support::{Server, TestGame};

async fn planets(server: &Server) -> TestGame {
    let settings = json!({"planets": 60, "seed": 1, "options": {"RandomMeteorRate": 0, "AllowNewNatives": false}});
    TestGame::start(server, json!({"ruleset": "planets", "settings": settings})).await
}

fn homeworld(document: &Value) -> &Value {
    document["planets"].as_array().unwrap().iter().find(|planet| planet["owner"] == 1).unwrap()
}

#[tokio::test]
async fn a_draft_with_problems_is_foreseen_without_them_and_its_rest_comes_true() {
    let server = Server::start().await;
    let game = planets(&server).await;
    let home = homeworld(&game.result(1, 1).await)["id"].clone();
    let draft = json!({"planets": [{"id": home, "colonist_tax": 7, "build": {"factories": 9999}}]});

    let forecast =
        game.player(1).post(&game.at(1, 1, "forecast"), json!({"orders": draft})).await.is(200);

    assert_eq!(forecast["problems"], game.send(1, 1, draft).await.is(422)["errors"]);
    game.send(1, 1, forecast["sound_orders"].clone()).await.is(200);
    game.run(1).await;
    assert_eq!(homeworld(&forecast), homeworld(&game.result(2, 1).await));
    assert_eq!(homeworld(&forecast)["colonist_tax"], 7);
}

#[tokio::test]
async fn a_forecast_comes_in_gzip_on_request() {
    let server = Server::start().await;
    let game = planets(&server).await;
    let (path, draft) = (game.at(1, 1, "forecast"), json!({"orders": {}}));

    let packed = game.player(1).with("accept-encoding", "gzip").post(&path, draft.clone()).await;

    let forecast: Value = serde_json::from_reader(GzDecoder::new(&packed.bytes[..])).unwrap();
    assert_eq!(forecast, game.player(1).post(&path, draft).await.is(200));
}

#[tokio::test]
async fn the_reasons_of_a_result_add_up_to_its_changes() {
    let server = Server::start().await;
    let game = planets(&server).await;
    let before = homeworld(&game.result(1, 1).await).clone();
    let orders = json!({"planets": [{"id": before["id"], "build": {"factories": 5}}]});
    game.send(1, 1, orders).await.is(200);
    game.run(1).await;
    let read = async |turn| game.player(1).get(&game.at(turn, 1, "reasons")).await;

    let reasons = read(2).await.is(200);

    let entries = reasons["planets"][0]["entries"].as_array().unwrap();
    let supplies = Vec::from_iter(entries.iter().filter(|entry| entry["field"] == "/supplies"));
    assert_eq!(supplies[0]["text"], "supplies -5: orders");
    assert_eq!(supplies[1]["figures"]["factories"], 105);
    let sum: i64 = supplies.iter().map(|entry| entry["change"].as_i64().unwrap()).sum();
    assert_eq!(
        homeworld(&game.result(2, 1).await)["supplies"],
        before["supplies"].as_i64().unwrap() + sum
    );
    assert_eq!(read(1).await.is(200), json!({"planets": [], "ships": []}));
    read(3).await.is(404);
}
