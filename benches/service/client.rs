//! A user of the API.

use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use axum::body::Bytes;
use reqwest::{Method, RequestBuilder, header};
use serde_json::{Value, json};

pub(crate) const PASSWORD: &str = "benchmark";
const POLL: Duration = Duration::from_millis(1);

#[derive(Clone)]
pub(crate) struct Client {
    http: reqwest::Client,
    pub(crate) address: String,
    pub(crate) token: Option<String>,
}

impl Client {
    pub(crate) async fn admin(address: String) -> anyhow::Result<Self> {
        #[expect(deprecated, reason = "reqwest wants some provider, though nothing here uses TLS")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build()?;
        Self { http, address, token: None }.log_in("admin").await
    }

    pub(crate) async fn sign_up(&self, username: &str) -> anyhow::Result<Self> {
        self.post("users", json!({"username": username, "password": PASSWORD})).await?;
        self.log_in(username).await
    }

    async fn log_in(&self, username: &str) -> anyhow::Result<Self> {
        let login =
            self.post("tokens", json!({"username": username, "password": PASSWORD})).await?;
        let token = Some(login["token"].as_str().context("a login gives a token")?.into());
        Ok(Self { token, ..self.clone() })
    }

    /// Creates a game of Planets that runs by hand, and gives its path.
    pub(crate) async fn create_game(&self, seats: u8, settings: Value) -> anyhow::Result<String> {
        let new = json!({
            "name": "Benchmark",
            "ruleset": "planets",
            "seats": seats,
            "schedule": {"kind": "manual"},
            "settings": settings,
        });
        let game = self.post("games", new).await?;
        Ok(format!("games/{}", game["id"].as_str().context("a game has an id")?))
    }

    /// Gives the time until a worker has published the next turn.
    pub(crate) async fn run_turn(&self, game: &str, turn: u32) -> anyhow::Result<Duration> {
        let start = Instant::now();
        self.post(&format!("{game}/run"), json!({"turn": turn})).await?;
        self.wait_for_end_of(game, turn).await.map(|()| start.elapsed())
    }

    pub(crate) async fn wait_for_end_of(&self, game: &str, turn: u32) -> anyhow::Result<()> {
        loop {
            let game = self.get(game).await?;
            ensure!(game["status"] == "running", "a game is {} at turn {turn}", game["status"]);
            if game["turn"] != turn {
                return Ok(());
            }
            tokio::time::sleep(POLL).await;
        }
    }

    pub(crate) async fn get(&self, path: &str) -> anyhow::Result<Value> {
        Ok(serde_json::from_slice(&answer(self.request(Method::GET, &in_api(path))).await?)?)
    }

    pub(crate) async fn post(&self, path: &str, body: Value) -> anyhow::Result<Value> {
        Ok(serde_json::from_slice(&self.send(Method::POST, path, &body.to_string()).await?)?)
    }

    pub(crate) async fn send(
        &self,
        method: Method,
        path: &str,
        body: &str,
    ) -> anyhow::Result<Bytes> {
        self.fetch(method, &in_api(path), body.into()).await
    }

    /// Takes gzip as clients do, and gives the bytes as they came.
    pub(crate) async fn fetch(
        &self,
        method: Method,
        whole_path: &str,
        body: Vec<u8>,
    ) -> anyhow::Result<Bytes> {
        let request = self.request(method, whole_path).header(header::ACCEPT_ENCODING, "gzip");
        answer(request.header("x-orrery-session", "1").body(body)).await
    }

    pub(crate) async fn time(
        &self,
        method: Method,
        path: &str,
        body: &str,
    ) -> anyhow::Result<Duration> {
        let start = Instant::now();
        self.send(method, path, body).await.map(|_| start.elapsed())
    }

    pub(crate) async fn page(&self, whole_path: &str) -> anyhow::Result<Bytes> {
        answer(self.request(Method::GET, whole_path)).await
    }

    fn request(&self, method: Method, whole_path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("http://{}{whole_path}", self.address));
        match &self.token {
            Some(token) => request.bearer_auth(token),
            None => request,
        }
    }
}

fn in_api(path: &str) -> String {
    format!("/v1/{path}")
}

async fn answer(request: RequestBuilder) -> anyhow::Result<Bytes> {
    let response = request.send().await?;
    let url = response.url().clone();
    ensure!(response.status().is_success(), "{url}: {}", response.text().await?);
    let is_endless = url.path() == "/v1/events";
    Ok(if is_endless { Bytes::new() } else { response.bytes().await? })
}

/// A seat's own `planets` or `ships`.
pub(crate) fn own<'a>(view: &'a Value, list: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    view[list].as_array().into_iter().flatten().filter(|object| object["owner"] == view["seat"])
}
