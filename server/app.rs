//! What the handlers and the background tasks of a node share.

use std::sync::Arc;

use derive_more::Deref;
use sqlx::PgPool;
use sqlx::postgres::PgConnectOptions;
use tokio_util::sync::CancellationToken;

use crate::config::{Config, cores};
use crate::database::{Batcher, pool};
use crate::lane::{Lane, SpareLane};
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::notify::{Mailer, Streams};
use crate::rules::Registry;
use crate::turns::{Caches, Filing, Inquiry};

#[derive(Clone, Deref)]
#[deref(forward)]
pub(crate) struct App(Arc<Shared>);

pub(crate) struct Shared {
    pub(crate) config: Config,
    pub(crate) db: PgPool,
    /// What most requests ask of Postgres goes by these, many to a statement.
    pub(crate) inquiries: Batcher<Inquiry>,
    pub(crate) filings: Batcher<Filing>,
    pub(crate) registry: Registry,
    pub(crate) caches: Caches,
    /// For hashing passwords.
    pub(crate) password_lane: Lane,
    /// For checking orders and serving results, on which a deadline may hang.
    pub(crate) rules_lane: Lane,
    /// For battle odds, which can take seconds and so get only the cores that are idle.
    pub(crate) odds_lane: SpareLane,
    pub(crate) forecast_lane: Lane,
    /// For checking settings and making universes.
    pub(crate) universe_lane: Lane,
    pub(crate) archive_lane: Lane,
    pub(crate) limits: Limits,
    pub(crate) metrics: Metrics,
    pub(crate) streams: Streams,
    /// None if the operator has named no mail server.
    pub(crate) mailer: Option<Mailer>,
    /// Cancelled when the node is told to stop.
    pub(crate) stopping: CancellationToken,
}

impl App {
    pub(crate) fn new(
        config: &Config,
        database: &PgConnectOptions,
        registry: Registry,
    ) -> anyhow::Result<Self> {
        Ok(Self(Arc::new(Shared {
            config: config.clone(),
            db: pool(database, config.connections),
            inquiries: Batcher::new(database),
            filings: Batcher::new(database),
            registry,
            caches: Caches::new(),
            password_lane: Lane::new(cores().div_ceil(2)),
            rules_lane: Lane::new(2 * cores()),
            odds_lane: SpareLane::new(cores().div_ceil(2), cores())?,
            forecast_lane: Lane::new(cores()),
            universe_lane: Lane::new(cores()),
            archive_lane: Lane::new(cores().div_ceil(2)),
            limits: Limits::new(config),
            metrics: Metrics::new(),
            streams: Streams::default(),
            mailer: Mailer::new(config)?,
            stopping: CancellationToken::new(),
        })))
    }
}
