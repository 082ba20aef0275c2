//! A game with its host and players.

use serde_json::{Value, json};
use uuid::Uuid;

use super::{Answer, Client, Server, until};

pub(crate) fn manual() -> Value {
    json!({"kind": "manual"})
}

pub(crate) fn interval(seconds: u32) -> Value {
    json!({"kind": "interval", "seconds": seconds})
}

/// One field of each item of a list.
pub(crate) fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[derive(Clone)]
pub(crate) struct TestGame {
    pub(crate) path: String,
    pub(crate) host: Client,
    players: Vec<Client>,
}

impl TestGame {
    /// A game of Tally in its lobby, with three seats and nobody in them.
    ///
    /// `changes` replace fields of the request that creates it.
    pub(crate) async fn create(server: &Client, changes: Value) -> Self {
        let mut new = json!({"name": "Test", "ruleset": "tally", "seats": 3, "schedule": manual()});
        new.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let host = server.sign_up(&Uuid::new_v4().to_string()).await;
        let game = host.post("/v1/games", new).await.is(201);
        Self::hosted_by(host, &game)
    }

    /// The game that a request of `host` has answered with.
    pub(crate) fn hosted_by(host: Client, game: &Value) -> Self {
        let path = format!("/v1/games/{}", game["id"].as_str().unwrap());
        Self { path, host, players: Vec::new() }
    }

    /// The same at turn 1, with people in seats 1 and 2.
    pub(crate) async fn start(server: &Client, changes: Value) -> Self {
        Self::start_with(server, changes, 2).await
    }

    /// The same, with people in the first `people` seats.
    pub(crate) async fn start_with(server: &Client, changes: Value, people: usize) -> Self {
        let mut game = Self::create(server, changes).await;
        for seat in 1..=people {
            let player = server.sign_up(&Uuid::new_v4().to_string()).await;
            game.join(&player, json!({"seat": seat})).await.is(201);
            game.players.push(player);
        }
        game.host_does("start", json!({})).await.is(200);
        game
    }

    /// The same game, reached through another server.
    pub(crate) fn through(&self, server: &Client) -> Self {
        let mut game = self.clone();
        for client in game.players.iter_mut().chain([&mut game.host]) {
            client.base.clone_from(&server.base);
        }
        game
    }

    pub(crate) fn id(&self) -> &str {
        self.path.trim_start_matches("/v1/games/")
    }

    pub(crate) fn player(&self, seat: usize) -> &Client {
        &self.players[seat - 1]
    }

    pub(crate) fn at(&self, turn: u64, seat: usize, what: &str) -> String {
        format!("{}/turns/{turn}/seats/{seat}/{what}", self.path)
    }

    pub(crate) fn route(&self, what: &str) -> String {
        format!("{}/{what}", self.path)
    }

    /// The log's kinds, oldest first.
    pub(crate) async fn acts(&self) -> Vec<String> {
        let acts = self.host.get(&self.route("acts")).await.is(200)["acts"].take();
        let kinds = acts.as_array().unwrap().iter().rev();
        kinds.map(|act| act["kind"].as_str().unwrap().to_owned()).collect()
    }

    pub(crate) async fn deadline(&self) -> Value {
        self.read().await["deadline"].take()
    }

    /// Lets the time pass until the deadline, and the turn run.
    pub(crate) async fn wait_out(&self, server: &Server) {
        server.database.set_clock(self.deadline().await.as_str().unwrap()).await;
        // A worker passes over a game whose row is locked, as it is for a reminder.
        until("the turn runs", async || server.work().await).await;
    }

    pub(crate) async fn read(&self) -> Value {
        self.host.get(&self.path).await.is(200)
    }

    pub(crate) async fn turn(&self) -> u64 {
        self.read().await["turn"].as_u64().unwrap()
    }

    pub(crate) async fn join(&self, user: &Client, wish: Value) -> Answer {
        user.post(&format!("{}/seats", self.path), wish).await
    }

    pub(crate) async fn leave(&self, user: &Client, seat: usize) -> Answer {
        user.delete(&format!("{}/seats/{seat}", self.path)).await
    }

    pub(crate) async fn host_does(&self, action: &str, body: Value) -> Answer {
        self.host.post(&format!("{}/{action}", self.path), body).await
    }

    pub(crate) async fn admin_does(&self, admin: &Client, action: &str, body: Value) -> Answer {
        admin.post(&format!("/v1/admin/games/{}/{action}", self.id()), body).await
    }

    pub(crate) async fn send(&self, turn: u64, seat: usize, orders: Value) -> Answer {
        self.player(seat).put(&self.at(turn, seat, "orders"), json!({"orders": orders})).await
    }

    pub(crate) async fn be_ready(&self, turn: u64, seat: usize) {
        let body = json!({"orders": {}, "ready": true});
        self.player(seat).put(&self.at(turn, seat, "orders"), body).await.is(200);
    }

    pub(crate) async fn orders(&self, turn: u64, seat: usize) -> Value {
        self.player(seat).get(&self.at(turn, seat, "orders")).await.is(200)
    }

    pub(crate) async fn result(&self, turn: u64, seat: usize) -> Value {
        self.player(seat).get(&self.at(turn, seat, "result")).await.is(200)
    }

    pub(crate) async fn make_due(&self, turn: u64) {
        self.host_does("run", json!({"turn": turn})).await.is(202);
    }

    pub(crate) async fn run(&self, turn: u64) {
        self.make_due(turn).await;
        self.reaches_turn(turn + 1).await;
    }

    pub(crate) async fn reaches_turn(&self, turn: u64) {
        until(&format!("turn {turn}"), async || self.turn().await >= turn).await;
    }

    pub(crate) async fn reaches_status(&self, status: &str) {
        until(status, async || self.read().await["status"] == status).await;
    }
}
