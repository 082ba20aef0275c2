//! `orrery serve`: runs a node until it is told to stop.

use std::io::{self, IsTerminal};
use std::pin::pin;

use anyhow::Context;
use clap::{Args, ValueEnum};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use sqlx::postgres::PgConnectOptions;
use tokio::signal::unix::{SignalKind, signal};
use tracing_subscriber::EnvFilter;

use super::storage::Storage;
use crate::{Config, Node, PrivatePostgres, Registry};

/// Each connection is a file, and many systems allow a process only 1,024 unless it asks.
const OPEN_FILES: u64 = 65_536;

#[derive(Args)]
pub(super) struct Serve {
    #[command(flatten)]
    config: Config,

    #[command(flatten)]
    storage: Storage,

    /// What to log, such as `warn` or `info,orrery=debug`
    #[arg(long, value_name = "FILTER", env = "ORRERY_LOG", default_value = "info,sqlx=warn")]
    #[arg(help_heading = "Log")]
    log: String,

    /// How to log [default: text on a terminal, else JSON]
    #[arg(long, env = "ORRERY_LOG_FORMAT", ignore_case = true, help_heading = "Log")]
    log_format: Option<LogFormat>,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Json,
    Text,
}

impl Serve {
    pub(super) fn run(self, registry: Registry) -> anyhow::Result<()> {
        self.start_logging()?;
        let (allowed, most) = getrlimit(Resource::RLIMIT_NOFILE)?;
        if let Err(error) =
            setrlimit(Resource::RLIMIT_NOFILE, OPEN_FILES.clamp(allowed, most), most)
        {
            tracing::warn!(%error, "cannot raise the limit on open files");
        }
        self.storage.with_database(PrivatePostgres::start, async |database| {
            serve(&self.config, database, registry).await
        })
    }

    fn start_logging(&self) -> anyhow::Result<()> {
        let is_terminal = io::stderr().is_terminal();
        let logger = tracing_subscriber::fmt()
            .with_env_filter(EnvFilter::try_new(&self.log).context("cannot read ORRERY_LOG")?)
            .with_writer(io::stderr);
        match (self.log_format, is_terminal) {
            (Some(LogFormat::Text), _) | (None, true) => logger.with_ansi(is_terminal).init(),
            _ => logger.json().flatten_event(true).with_span_list(false).init(),
        }
        std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
        Ok(())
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
