//! A node on a private Postgres, and its admin as a client.

use std::time::Duration;

use anyhow::Context;
use orrery::{Config, Node, PrivatePostgres, Registry, Switch};
use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

/// The program's own.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// It runs a turn only when it is asked to.
pub(crate) struct Rig {
    pub(crate) node: Node,
    http: reqwest::Client,
    token: String,
    _storage: (PrivatePostgres, TempDir),
}

impl Rig {
    pub(crate) async fn start() -> anyhow::Result<Self> {
        // On the disk that holds the build, since a temporary folder may be in memory.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let postgres = PrivatePostgres::start(folder.path(), None)?;
        let config = Config {
            listen: ([127, 0, 0, 1], 0).into(),
            admin_password: Some("benchmark".into()),
            rate_limit: Switch::Off,
            turn_workers: 0,
            turn_seconds: 3600,
            connections: 2,
            ..Config::default()
        };
        let node = Node::start(&config, postgres.options(), Registry::standard()).await?;

        #[expect(deprecated, reason = "reqwest wants some provider, though nothing here uses TLS")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build()?;
        let rig = Self { node, http, token: String::new(), _storage: (postgres, folder) };
        let login =
            rig.post("tokens", json!({"username": "admin", "password": "benchmark"})).await?;
        Ok(Self { token: login["token"].as_str().context("a login gives a token")?.into(), ..rig })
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

    pub(crate) async fn post(&self, path: &str, body: Value) -> anyhow::Result<Value> {
        Ok(serde_json::from_str(&self.send(Method::POST, path, &body.to_string()).await?)?)
    }

    pub(crate) async fn send(
        &self,
        method: Method,
        path: &str,
        body: &str,
    ) -> anyhow::Result<String> {
        let request =
            self.http.request(method, format!("http://{}/v1/{path}", self.node.address()));
        let response = request.bearer_auth(&self.token).body(body.to_owned()).send().await?;
        anyhow::ensure!(response.status().is_success(), "{path}: {}", response.text().await?);
        Ok(response.text().await?)
    }
}

pub(crate) fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times = Vec::from_iter(times);
    times.sort_unstable();
    (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2
}
