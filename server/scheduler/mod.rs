//! Runs each turn once, when it is due, on whichever node gets to it first.

mod attempt;
mod due;
mod schedule;

use std::sync::Arc;
use std::time::Duration;

use derive_more::Deref;
use sqlx::PgPool;
use sqlx::postgres::{PgConnectOptions, PgListener};
use tokio::sync::{Notify, Semaphore};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::app::App;
use crate::lane::Lane;
use crate::rules::TurnTimes;
use crate::{Config, database};

use attempt::Attempt;
pub(crate) use due::{run_if_all_ready, run_now, wake_workers};
pub(crate) use schedule::Schedule;

/// Bounds the delay when a notification is lost, or a deadline was set by a node that then died.
const LONGEST_SLEEP: Duration = Duration::from_secs(2);
/// Keeps a game that is due, but locked by someone, from being asked for without pause.
const SHORTEST_SLEEP: Duration = Duration::from_millis(10);

#[derive(Clone, Deref)]
#[deref(forward)]
pub(crate) struct Scheduler(Arc<Shared>);

pub(crate) struct Shared {
    app: App,
    /// Connections and threads of its own, so that no crowd of requests delays a turn.
    db: PgPool,
    lane: Lane,
    workers: Arc<Semaphore>,
    turn_limit: Duration,
    wake: Notify,
}

impl Scheduler {
    pub(crate) fn new(app: App, database: &PgConnectOptions, config: &Config) -> Self {
        let workers = config.turn_workers;
        Self(Arc::new(Shared {
            app,
            // One for each worker, and one each for listening, closing and renewing leases.
            db: database::pool(database, u32::from(workers) + 3),
            // The workers are the bound. A turn that overruns keeps its thread but not its worker,
            // or one game could block them all.
            lane: Lane::new(Semaphore::MAX_PERMITS),
            workers: Arc::new(Semaphore::new(workers.into())),
            turn_limit: Duration::from_secs(config.turn_seconds.into()),
            wake: Notify::new(),
        }))
    }

    /// Adds a task to `turns` for each turn that falls due, until `stopping`.
    pub(crate) async fn run(self, stopping: CancellationToken, turns: TaskTracker) {
        tokio::select! {
            () = stopping.cancelled() => {}
            () = keep_trying("listen for due turns", || self.listen()) => {}
            () = keep_trying("look for due turns", || self.dispatch(&turns)) => {}
        }
    }

    pub(crate) async fn run_due_turn(&self) -> anyhow::Result<Option<TurnTimes>> {
        match Attempt::close_due_turn(&self.db).await? {
            Some(attempt) => Ok(attempt.carry_out(self).await),
            None => Ok(None),
        }
    }

    async fn dispatch(&self, turns: &TaskTracker) -> anyhow::Result<()> {
        loop {
            let worker = Arc::clone(&self.workers).acquire_owned().await?;
            if let Some(attempt) = Attempt::close_due_turn(&self.db).await? {
                let scheduler = self.clone();
                turns.spawn(async move {
                    attempt.carry_out(&scheduler).await;
                    drop(worker);
                    // The game has a new time, which may be the next.
                    scheduler.wake.notify_one();
                });
            } else {
                let wait = due::time_to_next(&self.db).await?.unwrap_or(LONGEST_SLEEP);
                tokio::select! {
                    () = tokio::time::sleep(wait.clamp(SHORTEST_SLEEP, LONGEST_SLEEP)) => {}
                    () = self.wake.notified() => {}
                }
            }
        }
    }

    async fn listen(&self) -> anyhow::Result<()> {
        let mut listener = PgListener::connect_with(&self.db).await?;
        listener.listen(due::CHANNEL).await?;
        loop {
            // Also at first and after a lost connection, when something may have been missed.
            self.wake.notify_one();
            listener.try_recv().await?;
        }
    }
}

async fn keep_trying<Work: Future<Output = anyhow::Result<()>>>(
    what: &str,
    work: impl Fn() -> Work,
) {
    while let Err(error) = work().await {
        tracing::warn!("cannot {what}: {error:#}");
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}
