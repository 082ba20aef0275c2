//! A forecast beside the checking and storing of the same orders.

use anyhow::ensure;
use reqwest::Method;
use serde_json::{Value, json};

use crate::client::{Client, own};
use crate::site::Site;
use crate::{median, print_heading, print_ratio};

const PLANETS: usize = 50;
const SHIPS: usize = 100;
const ROUNDS: usize = 200;

pub(crate) async fn measure(site: &Site) -> anyhow::Result<()> {
    let server = site.serve().await?;
    let (seat, view) = settled_seat(&server).await?;
    let orders = orders_for_everything(&view);
    let body = |turns: u8| json!({"orders": orders, "turns": turns}).to_string();
    let requests = [
        ("checking and storing", Method::PUT, "orders", json!({"orders": orders}).to_string()),
        ("A forecast of 1 turn", Method::POST, "forecast", body(1)),
        ("A forecast of 0 turns", Method::POST, "forecast", body(0)),
        ("A forecast of 10 turns", Method::POST, "forecast", body(10)),
    ];

    // By turns, so that whatever else the machine does slows all of them alike.
    let mut times = requests.each_ref().map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for ((_, method, route, body), times) in requests.iter().zip(&mut times) {
            times.push(server.time(method.clone(), &format!("{seat}/{route}"), body).await?);
        }
    }

    let medians = times.map(median);
    print_heading(&["Work", "Time", "Checking and storing", "Ratio", "Aim"]);
    for ((name, ..), time) in requests.iter().zip(medians).skip(1) {
        print_ratio(name, time, medians[0], "at most 2");
    }
    Ok(())
}

/// The path and the view of a seat at turn 2, whose freighters have settled a grid of planets.
async fn settled_seat(admin: &Client) -> anyhow::Result<(String, Value)> {
    let colony = |index: usize| {
        let place = format!("X = {}\nY = {}", 1500 + 60 * (index % 7), 1500 + 60 * (index / 7));
        let ship = format!(
            "Begin Ship\nPlayer = 1\nHull = 16\nEngine = 9\n{place}\n\
             Fuel = 200\nClans = 150\nSupplies = 50\nMegacredits = 500\nEnd\n"
        );
        format!("Begin Planet\n{place}\nClimate = 50\nEnd\n{ship}{ship}")
    };
    let script: String = (0..PLANETS - 1).map(colony).collect();
    let game = admin.create_game(2, json!({"planets": 500, "seed": 1, "script": script})).await?;
    admin.post(&format!("{game}/seats"), json!({"seat": 1})).await?;
    admin.post(&format!("{game}/start"), json!({})).await?;

    let seat = format!("{game}/turns/1/seats/1");
    let view = admin.get(&format!("{seat}/result")).await?;
    let settlers = own(&view, "ships").filter(|ship| ship["clans"] == 150);
    let cargo = json!({"clans": 150, "supplies": 50});
    let ships = Vec::from_iter(
        settlers.map(|ship| json!({"id": ship["id"], "unload": cargo, "friendly_code": "bdm"})),
    );
    let body = json!({"orders": {"ships": ships}}).to_string();
    admin.send(Method::PUT, &format!("{seat}/orders"), &body).await?;
    admin.run_turn(&game, 1).await?;

    let seat = format!("{game}/turns/2/seats/1");
    let view = admin.get(&format!("{seat}/result")).await?;
    let counts = ["planets", "ships"].map(|list| own(&view, list).count());
    ensure!(counts == [PLANETS, SHIPS], "the seat has {counts:?} planets and ships");
    Ok((seat, view))
}

/// Every planet taxes and builds, and every ship loads and sets out on a flight of two turns.
fn orders_for_everything(view: &Value) -> Value {
    let planets = own(view, "planets").map(|planet| {
        json!({"id": planet["id"], "colonist_tax": 5, "build": {"factories": 10, "mines": 10}})
    });
    let ships = own(view, "ships").map(|ship| {
        let goal = json!({"x": ship["x"], "y": ship["y"].as_i64().map(|y| y + 120)});
        json!({"id": ship["id"], "warp": 9, "waypoints": [goal], "load": {"clans": 10}})
    });
    json!({"planets": Vec::from_iter(planets), "ships": Vec::from_iter(ships)})
}
