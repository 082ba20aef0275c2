//! A node inside the test's process, which also hosts the ruleset of the tests.

use derive_more::Deref;
use orrery::{Config, Node, Registry, Switch};

use super::{Client, Database, PASSWORD, Tally};

pub(crate) fn config() -> Config {
    Config {
        listen: ([127, 0, 0, 1], 0).into(),
        admin_password: Some(PASSWORD.into()),
        rate_limit: Switch::Off,
        turn_workers: 2,
        connections: 6,
        ..Config::default()
    }
}

/// As a client, it is someone without a token.
#[derive(Deref)]
pub(crate) struct Server {
    #[deref]
    visitor: Client,
    pub(crate) node: Node,
    pub(crate) database: Database,
}

impl Server {
    pub(crate) async fn start() -> Self {
        Self::with(config()).await
    }

    /// A server that runs a turn only in [`Self::work`].
    pub(crate) async fn without_workers() -> Self {
        Self::with(Config { turn_workers: 0, ..config() }).await
    }

    /// The same, with its clock stopped at a time such as `2030-01-01T20:00:00Z`.
    pub(crate) async fn at(time: &str) -> Self {
        let server = Self::without_workers().await;
        server.database.set_clock(time).await;
        server
    }

    pub(crate) async fn with(config: Config) -> Self {
        Self::on(Database::new().await, config).await
    }

    pub(crate) async fn on(database: Database, config: Config) -> Self {
        let registry = Registry::standard().with::<Tally>();
        let node = Node::start(&config, database.options.clone(), registry).await.unwrap();
        Self { visitor: Client::new(format!("http://{}", node.address())), node, database }
    }

    /// Runs a turn if one is due, and tells whether it was published.
    pub(crate) async fn work(&self) -> bool {
        self.node.run_due_turn().await.unwrap().is_some()
    }
}
