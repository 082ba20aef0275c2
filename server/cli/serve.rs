//! `orrery serve`: runs a node until it is told to stop.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::pin::pin;

use anyhow::Context;
use clap::Args;
use sqlx::postgres::PgConnectOptions;
use tokio::signal::unix::{SignalKind, signal};
use tracing_subscriber::EnvFilter;

use crate::{Config, Node, PrivatePostgres, Registry};

#[derive(Args)]
pub(super) struct Serve {
    #[command(flatten)]
    config: Config,

    /// The Postgres to use [default: a private one in the data folder]
    #[arg(long, env = "DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,

    /// The folder of the private Postgres [default: ~/.local/share/orrery; for root, /var/lib/orrery]
    #[arg(long, env = "ORRERY_DATA_DIR")]
    data_dir: Option<PathBuf>,

    /// The folder of `initdb` and `postgres` [default: searched for]
    #[arg(long, env = "ORRERY_POSTGRES_BIN")]
    postgres_bin: Option<PathBuf>,

    /// What to log, such as `warn` or `info,tower_http=debug`
    #[arg(long, env = "ORRERY_LOG", default_value = "info,sqlx=warn")]
    log: String,
}

impl Serve {
    pub(super) fn run(self, registry: Registry) -> anyhow::Result<()> {
        tracing_subscriber::fmt()
            .with_env_filter(EnvFilter::try_new(&self.log).context("cannot read ORRERY_LOG")?)
            .with_writer(io::stderr)
            .with_ansi(io::stderr().is_terminal())
            .init();

        let private;
        let database = match self.database_url.filter(|url| !url.is_empty()) {
            Some(url) => url.parse().context("cannot read DATABASE_URL")?,
            None => {
                let data_dir = self.data_dir.map_or_else(PrivatePostgres::default_data_dir, Ok)?;
                tracing::info!("the data is in {}", data_dir.display());
                private = PrivatePostgres::start(&data_dir, self.postgres_bin.as_deref())?;
                private.options()
            }
        };

        let runtime = tokio::runtime::Runtime::new()?;
        let outcome = runtime.block_on(serve(&self.config, database, registry));
        // A turn that overran cannot be cancelled, and is not worth waiting for.
        runtime.shutdown_background();
        outcome
    }
}

async fn serve(
    config: &Config,
    database: PgConnectOptions,
    registry: Registry,
) -> anyhow::Result<()> {
    let mut told_to_stop = pin!(stop_signal()?);
    let node = tokio::select! {
        node = Node::start(config, database, registry) => node?,
        () = &mut told_to_stop => return Ok(()),
    };
    println!("Orrery is serving on http://{}", node.address());
    told_to_stop.await;
    tracing::info!("stopping");
    node.stop().await;
    Ok(())
}

/// Listens from the moment that it is called, not only once it is awaited.
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
