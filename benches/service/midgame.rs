//! A classic game of Planets half way through, with a person in each seat.

use orrery_planets::Planets;
use orrery_ruleset::{Ruleset, Seat, Secret, Timeline, Turn};
use reqwest::Method;
use serde_json::{Value, json};

use crate::client::Client;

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

    pub(crate) fn route(&self, turn: u32, seat: usize, route: &str) -> String {
        format!("{}/turns/{turn}/seats/{seat}/{route}", self.path)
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
