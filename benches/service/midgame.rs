//! A classic game of Planets half way through, with a person in each seat.

use orrery_planets::Planets;
use orrery_ruleset::{Ruleset, Seat, Secret, Timeline, Turn};
use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::client::Client;
use crate::site::Site;

pub(crate) const SEATS: u8 = 11;
const TURN: u32 = 50;

pub(crate) struct MidGame {
    pub(crate) path: String,
    pub(crate) turn: u32,
    /// From seat 1, each with the request that has sent the orders for that turn.
    pub(crate) players: Vec<(Client, String)>,
}

impl MidGame {
    /// The people play as bots would, so their orders are as large as real ones.
    pub(crate) async fn play(admin: &Client, shrink: u32) -> anyhow::Result<Self> {
        let path = admin.create_game(SEATS, json!({"planets": 500})).await?;
        let mut game = Self { path, turn: 1, players: Vec::new() };
        for seat in Seat::all(SEATS) {
            let player = admin.sign_up(&format!("player{seat}")).await?;
            player.post(&format!("{}/seats", game.path), json!({"seat": seat})).await?;
            game.players.push((player, String::new()));
        }
        admin.post(&format!("{}/start", game.path), json!({})).await?;
        let setup = serde_json::from_value(admin.get(&format!("{}/setup", game.path)).await?)?;

        loop {
            for (seat, (player, request)) in (1..).zip(&mut game.players) {
                let seat = format!("{}/turns/{}/seats/{seat}", game.path, game.turn);
                let view = player.get(&format!("{seat}/result")).await?;
                *request = bot_orders::<Planets>(&setup, view, game.turn)?;
                player.send(Method::PUT, &format!("{seat}/orders"), request).await?;
            }
            if game.turn == TURN / shrink {
                return Ok(game);
            }
            admin.run_turn(&game.path, game.turn).await?;
            game.turn += 1;
        }
    }

    /// Makes so many games like this one, with its first turn and its last, and gives their ids.
    pub(crate) async fn copy(&self, site: &Site, games: u32) -> anyhow::Result<Vec<Uuid>> {
        let copies = format!("SELECT gen_random_uuid() AS copy FROM generate_series(1, {games})");
        site.execute(&format!("CREATE TABLE copies AS {copies}")).await?;
        for table in ["games", "seats", "tenures", "setups"] {
            site.copy_rows(table, &self.path, "true").await?;
        }
        for table in ["turns", "results", "orders"] {
            site.copy_rows(table, &self.path, &format!("turn IN (1, {})", self.turn)).await?;
        }
        site.settle().await?;
        Ok(sqlx::query_scalar("SELECT copy FROM copies").fetch_all(&site.db).await?)
    }
}

/// The request that sends what a bot would do with a result.
pub(crate) fn bot_orders<R: Ruleset>(
    setup: &R::Setup,
    view: Value,
    turn: u32,
) -> anyhow::Result<String> {
    let dice = Secret([0; 32]).bot_dice(Timeline::default(), Turn(turn));
    Ok(json!({"orders": R::bot(setup, &serde_json::from_value(view)?, &dice)}).to_string())
}
