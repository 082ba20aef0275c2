//! PHost's games and rules, brought to a server.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use orrery_classic::{Files, zip};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, Client, Folder, Server, TestGame, each, manual};

fn zip_of(files: Files) -> Vec<u8> {
    zip::pack(
        &files
            .into_iter()
            .map(|(name, file)| (format!("My Game/{}", name.to_uppercase()), file))
            .collect(),
    )
}

async fn preview(user: &Client, zip: &[u8]) -> Answer {
    user.send(Method::POST, "/v1/planets/import-previews", zip).await
}

async fn import(user: &Client, zip: &[u8], more: Value) -> Answer {
    let mut request = json!({"zip": BASE64_STANDARD.encode(zip), "schedule": manual()});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    user.post("/v1/planets/imports", request).await
}

#[tokio::test]
async fn an_imported_game_goes_on_at_its_turn_once_its_caveats_are_accepted_and_can_be_verified() {
    let folder = Folder::at_turn_1();
    folder.exits(0, "host game");
    folder.write("flak.hst", "an add-on's");
    let (server, zip) = (Server::start().await, zip_of(folder.files()));
    let (host, ada) = (server.sign_up("host").await, server.sign_up("ada").await);

    let seen = preview(&host, &zip).await.is(200);
    let refused = import(&host, &zip, json!({"accept": ["anything"]})).await;
    let repeating = host.with("Idempotency-Key", "once");
    let lobby = import(&repeating, &zip, json!({"accept": seen["caveats"]})).await.is(201);

    assert_eq!((&seen["name"], &seen["turn"]), (&json!("Alpha Game"), &json!(2)));
    assert_eq!(
        seen["seats"][1],
        json!({"seat": 2, "race": 2, "planets": 1, "starbases": 1, "ships": 2, "out": false})
    );
    assert!(seen["caveats"][0].as_str().unwrap().ends_with("are not imported: `flak.hst`"));
    assert_eq!(
        refused.is(422)["errors"],
        json!([{"pointer": "/accept", "detail": seen["caveats"][0]}])
    );
    assert_eq!(import(&repeating, &zip, json!({"accept": seen["caveats"]})).await.is(201), lobby);
    assert_eq!([&lobby["first_turn"], &lobby["open_seats"]], [2, 3]);
    assert_eq!(lobby["options"]["rated"], false);

    let game = TestGame::hosted_by(host, &lobby);
    game.host_does("seats/2/replace", json!({"player": "ada"})).await.is(200);
    assert_eq!(game.join(&ada, json!({})).await.is(201)["seat"], 2);
    ada.get(&game.at(2, 2, "result")).await.is(404);
    assert_eq!(game.host_does("start", json!({})).await.is(200)["turn"], 2);
    let result = ada.get(&game.at(2, 2, "result")).await.is(200);
    let home = &folder.result(2).planets[0];
    assert_eq!(each(&result["planets"], "id"), json!([home.id]));
    assert_eq!(result["planets"][0]["megacredits"], home.money);
    let orders = json!({"orders": {"planets": [{"id": home.id, "colonist_tax": 7}]}});
    ada.put(&game.at(2, 2, "orders"), orders).await.is(200);
    game.run(2).await;
    let next = ada.get(&game.at(3, 2, "result")).await.is(200);
    assert_eq!(next["planets"][0]["colonist_tax"], 7);
    assert_eq!(ada.get(&game.at(3, 2, "classic-result")).await.status, 200);

    game.host_does("finish", json!({})).await.is(200);
    folder.write("archive", ada.get(&game.route("archive")).await.is(200).to_string());
    folder.write("result", result.to_string());
    folder.exits(0, "verify game/archive --result game/result");
}

#[tokio::test]
async fn what_cannot_be_imported_is_refused_with_its_cause_and_makes_no_game() {
    let (server, mut files) = (Server::start().await, Folder::mastered().files());
    let (host, good) = (server.sign_up("host").await, zip_of(files.clone()));
    files.get_mut("ship.hst").unwrap().truncate(9999);
    let detail =
        |answer: Answer| answer.is(422)["errors"][0]["detail"].as_str().unwrap().to_owned();

    assert!(detail(preview(&host, &zip_of(files)).await).starts_with("ship.hst: is cut short"));
    assert!(detail(preview(&host, b"no zip").await).starts_with("the zip: is cut short, damaged"));
    assert_eq!(import(&host, &good, json!({"zip": "%"})).await.pointers(), ["/zip"]);
    let options = json!({"options": {"rated": true, "teams": [[1, 2]]}});
    assert_eq!(
        import(&host, &good, options).await.pointers(),
        ["/options/teams", "/options/rated"]
    );
    assert_eq!(import(&host, &good, json!({"name": " "})).await.pointers(), ["/name"]);
    assert_eq!(host.get("/v1/games").await.is(200)["games"], json!([]));
}

#[tokio::test]
async fn options_and_a_ship_list_in_classic_files_start_a_new_game() {
    let (server, mut files) = (Server::start().await, Folder::mastered().files());
    let user = server.sign_up("host").await;
    files.retain(|name, _| name.ends_with("spec.dat") || name == "truehull.dat");
    files.get_mut("beamspec.dat").unwrap()[..5].copy_from_slice(b"R\xe4yon");
    files.insert("pconfig.src".into(), b"ScanRange = 100 200\r\nNumExperienceLevels = 4".into());
    let convert = async |body: Vec<u8>| {
        user.send(Method::POST, "/v1/planets/classic-settings?seats=3", body).await
    };

    let mut converted = convert(zip_of(files)).await.is(200);

    assert!(converted["caveats"][0].as_str().unwrap().contains("NumExperienceLevels = 4"));
    converted["settings"]["planets"] = json!(20);
    let new = json!({"ruleset": "planets", "settings": converted["settings"]});
    let game = TestGame::start(&server, new).await;
    let setup = user.get(&game.route("setup")).await.is(200);
    assert_eq!(setup["options"]["ScanRange"], json!([100, 200, 200]));
    assert_eq!(setup["ship_list"]["beams"][0]["name"], "Räyon");
    assert_eq!(
        convert(b"AllowHiss = n".into()).await.is(200)["settings"]["options"],
        json!({"AllowHiss": false})
    );
    assert!(
        convert(b"AllowHiss = ?".into()).await.is(422).to_string().contains("line 1: AllowHiss")
    );
}

#[tokio::test]
async fn a_real_game_is_imported_at_turn_131() {
    let Some(files) = Folder::fixture("phost-game") else { return };
    let (server, zip) = (Server::start().await, zip_of(files));
    let host = server.sign_up("host").await;

    let caveats = preview(&host, &zip).await.is(200)["caveats"].take();
    let lobby = import(&host, &zip, json!({"accept": caveats})).await.is(201);

    assert_eq!(caveats.as_array().unwrap().len(), 1, "{caveats}");
    assert!(caveats[0].as_str().unwrap().ends_with("`c2score.txt`, `ptscore.out`"));
    let game = TestGame::hosted_by(host, &lobby);
    game.join(&game.host, json!({"seat": 1})).await.is(201);
    game.host_does("start", json!({})).await.is(200);
    let result = game.host.get(&game.at(131, 1, "result")).await.is(200);
    assert_eq!(each(&result["ships"], "id"), json!([303, 421, 432]));
    game.run(131).await;
}
