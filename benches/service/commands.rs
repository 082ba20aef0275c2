//! Every command but `serve`, on a usual input and on ten times as much.

use std::time::Duration;

use reqwest::Method;
use serde_json::json;

use crate::client::Client;
use crate::site::Site;
use crate::{empire_settings, median, print_heading, print_ratio};

const ROUNDS: usize = 3;
const TENFOLD_AIM: &str = "at most 12";
const QUESTION: &str = r#"{"kind":"planet_limits","input":{"dialect":"phost","config":{},"race":1,"planet":{"temperature":50,"clans":900}}}"#;

pub(crate) async fn measure(site: &Site, shrink: u32) -> anyhow::Result<()> {
    let server = site.serve().await?;
    let (seed, turns) = (getrandom::u32()?, 30 / shrink);
    let time = |arguments: String, input: &str| {
        let times = (0..ROUNDS).map(|_| site.run(&arguments, input));
        times.collect::<anyhow::Result<Vec<_>>>().map(median)
    };
    let play = format!("play --seats 11 --turns {turns} --seed {seed} --ruleset");

    let mut columns = Vec::new();
    for (size, empire) in [1, 10].into_iter().zip(empire_settings()) {
        let (planets, classic_planets) = (500 * size, 50 * size);
        let master = format!("master --overwrite --seed {seed}");
        archive_a_game(site, &server, planets, turns).await?;
        columns.push(vec![
            ("`play`, 500 planets", time(format!("{play} planets --planets {planets}"), "")?),
            ("`play`, Empire", time(format!("{play} empire --settings {empire}"), "")?),
            ("`verify`, 500 planets", time("verify archive".into(), "")?),
            ("`master`, 500 planets", time(format!("{master} --planets {planets} map"), "")?),
            (
                "`master --phost`, 50 planets",
                time(format!("{master} --planets {classic_planets} --phost game{size}"), "")?,
            ),
            ("`host`, 50 planets", time(format!("host game{size}"), "")?),
            (
                "`calc`, 10,000 lines",
                time("calc".into(), &format!("{QUESTION}\n").repeat(10_000 * size))?,
            ),
        ]);
    }
    for (column, copies) in columns.iter_mut().zip([0, 9]) {
        for _ in 0..2 * copies {
            archive_a_game(site, &server, 2000, turns).await?;
        }
        column.push(("`backup`, 2 games", time("backup backup".into(), "")?));
        column.push(("`restore`, 2 games", restore(site).await?));
    }

    print_heading(&["Command", "Tenfold", "Usual", "Ratio", "Aim"]);
    for ((name, usual), (_, tenfold)) in columns[0].iter().zip(&columns[1]) {
        print_ratio(name, *tenfold, *usual, TENFOLD_AIM);
    }
    for arguments in ["openapi", "completions bash", "reset-code admin"] {
        println!("| `{arguments}` | | {:.2?} | | |", time(arguments.into(), "")?);
    }
    Ok(())
}

async fn archive_a_game(
    site: &Site,
    admin: &Client,
    planets: usize,
    turns: u32,
) -> anyhow::Result<()> {
    let game = admin.create_game(11, json!({"planets": planets})).await?;
    admin.post(&format!("{game}/start"), json!({})).await?;
    for turn in 1..=turns {
        admin.run_turn(&game, turn).await?;
    }
    admin.post(&format!("{game}/finish"), json!({})).await?;
    let archive = admin.send(Method::GET, &format!("{game}/archive"), "").await?;
    Ok(std::fs::write(site.path("archive"), archive)?)
}

/// Into a Postgres of its own, since a restore needs an empty database.
async fn restore(site: &Site) -> anyhow::Result<Duration> {
    Site::start().await?.run(&format!("restore {}", site.path("backup").display()), "")
}
