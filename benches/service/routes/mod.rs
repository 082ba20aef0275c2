//! Every route of the API, through the life of a usual and a tenfold game of each ruleset. Each
//! round has new users and a new game, so no request finds a cache that a repeat has filled.

mod walk;

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};
use orrery_classic::result::ResultFile;
use orrery_classic::turn::TurnFile;
use orrery_classic::zip;
use orrery_empire::Empire;
use orrery_planets::Planets;
use orrery_ruleset::Ruleset;
use reqwest::Method;
use serde_json::{Value, json};

use crate::midgame::{SEATS, bot_orders};
use crate::site::Site;
use crate::{median, print_heading};
use walk::{Times, Walk};

const ROUNDS: u32 = 3;
const TURN: u32 = 40;

pub(crate) async fn measure(site: &Site, shrink: u32) -> anyhow::Result<()> {
    let server = site.serve().await?;
    let [usual_empire, tenfold_empire] = crate::empire_settings();
    let games = [
        ("Planets", Planets::NAME, json!({"planets": 500, "classic": true})),
        ("Tenfold", Planets::NAME, json!({"planets": 5000})),
        ("Empire", Empire::NAME, usual_empire),
        ("Tenfold", Empire::NAME, tenfold_empire),
    ];
    let mut columns = games.each_ref().map(|_| Times::new());
    for round in 0..ROUNDS.div_ceil(shrink) {
        for (column, ((_, ruleset, settings), times)) in games.iter().zip(&mut columns).enumerate()
        {
            let (values, files) = (BTreeMap::new(), BTreeMap::new());
            let mut walk = Walk { site, admin: &server, times, values, files };
            walk.set("round", format!("{round}-{column}"));
            live(&mut walk, ruleset, settings, TURN / shrink).await?;
        }
    }

    let routes = routes_of(&serde_json::from_slice(&server.page("/openapi.json").await?)?);
    print_heading(&[&["Route"][..], &games.each_ref().map(|(name, ..)| *name)].concat());
    let medians = routes.iter().map(|route| {
        (route, columns.each_ref().map(|times| times.get(route).cloned().map(median)))
    });
    let rows = medians.sorted_by_key(|(_, medians)| *medians.iter().max().unwrap_or(&None));
    for (route, medians) in rows.rev() {
        // Only a game that has gone on for a while has battles.
        ensure!(shrink > 1 || medians.iter().any(Option::is_some), "no script has {route}");
        let cells = medians.map(|time| time.map(|time| format!("{time:.1?}")).unwrap_or_default());
        println!("| `{route}` | {} |", cells.join(" | "));
    }
    Ok(())
}

fn routes_of(document: &Value) -> Vec<String> {
    let paths = document["paths"].as_object().into_iter().flatten();
    let routes = paths.flat_map(|(path, methods)| {
        let methods = methods.as_object().into_iter().flatten();
        methods.map(move |(method, _)| format!("{} {path}", method.to_uppercase()))
    });
    routes.collect()
}

async fn live(
    walk: &mut Walk<'_>,
    ruleset: &str,
    settings: &Value,
    turn: u32,
) -> anyhow::Result<()> {
    walk.set("ruleset", ruleset);
    walk.set("settings", settings);
    walk.set("seats", SEATS);
    walk.set("seat", 1);
    walk.set("username", walk.fill("cyd{round}"));
    walk.set("address", &walk.admin.address);
    walk.set("tomorrow", Timestamp::now() + SignedDuration::from_hours(24));
    walk.follow("opening.txt").await?;

    if ruleset == Planets::NAME {
        play_to::<Planets>(walk, turn).await?;
    } else {
        play_to::<Empire>(walk, turn).await?;
    }
    walk.follow("midgame.txt").await?;
    if ruleset == Planets::NAME {
        walk.follow("planets.txt").await?;
    }
    if settings["classic"] == true {
        make_classic_files(walk).await?;
        walk.follow("classic.txt").await?;
    }
    walk.follow("ending.txt").await?;
    if ruleset == Planets::NAME {
        replay_a_battle(walk, turn).await?;
    }
    walk.follow("parting.txt").await
}

/// Ada plays as a bot would, and has the orders for the last turn ready to send.
async fn play_to<R: Ruleset>(walk: &mut Walk<'_>, last: u32) -> anyhow::Result<()> {
    let (ada, game) = (walk.user("ada"), walk.fill("games/{id}"));
    let setup = serde_json::from_value(ada.get(&format!("{game}/setup")).await?)?;
    for turn in 1..=last {
        let seat = format!("{game}/turns/{turn}/seats/1");
        walk.set("turn", turn);
        if turn == last {
            // From the database, or the timed download would be the second.
            let view = walk.site.stored_result(&game, turn).await?;
            walk.set("orders", bot_orders::<R>(&setup, view, turn)?);
        } else {
            let orders = bot_orders::<R>(&setup, ada.get(&format!("{seat}/result")).await?, turn)?;
            ada.send(Method::PUT, &format!("{seat}/orders"), &orders).await?;
            walk.ask("cyd", r#"POST /v1/games/{id}/run {"turn": {turn}}"#).await?;
            ada.wait_for_end_of(&game, turn).await?;
        }
    }
    Ok(())
}

async fn make_classic_files(walk: &mut Walk<'_>) -> anyhow::Result<()> {
    let path = walk.fill("games/{id}/turns/{turn}/seats/1/classic-result");
    let files = zip::unpack(&walk.user("ada").send(Method::GET, &path, "").await?)?;
    let ResultFile { player, timestamp, .. } =
        ResultFile::read("player1.rst", &files["player1.rst"])?;
    walk.files.insert("player1.trn", TurnFile { player, timestamp, commands: Vec::new() }.write());

    let folder = walk.fill("phost{round}");
    walk.site.run(&format!("master --phost --planets 500 {folder}"), "")?;
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        let entry = entry?;
        anyhow::Ok((entry.file_name().to_string_lossy().into_owned(), std::fs::read(entry.path())?))
    };
    let game = zip::pack(&std::fs::read_dir(walk.site.path(&folder))?.map(read).try_collect()?);
    walk.set("zip", BASE64_STANDARD.encode(&game));
    walk.files.insert("game.zip", game);
    Ok(())
}

/// The game is finished, so every seat's results are open.
async fn replay_a_battle(walk: &mut Walk<'_>, last: u32) -> anyhow::Result<()> {
    for (turn, seat) in (last / 2..=last).rev().cartesian_product(1..=SEATS) {
        walk.set("turn", turn);
        walk.set("seat", seat);
        let path = walk.fill("games/{id}/turns/{turn}/seats/{seat}/result");
        let result = walk.admin.get(&path).await?;
        if !result["battles"].as_array().context("a result has battles")?.is_empty() {
            walk.set("index", 0);
            return walk
                .ask("ada", "GET /v1/games/{id}/turns/{turn}/seats/{seat}/battles/{index}")
                .await;
        }
    }
    Ok(())
}
