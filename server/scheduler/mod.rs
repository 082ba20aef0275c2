//! Runs each turn once, when it is due, on whichever node gets to it first.

mod attempt;
mod backlog;
mod calendar;
mod countdown;
mod deadlines;
mod due;
mod failure;
mod heartbeat;
mod schedule;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use derive_more::Deref;
use sqlx::PgPool;
use sqlx::postgres::{PgConnectOptions, PgListener};
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::background::{every, keep_trying};
use crate::lane::Lane;
use crate::rules::TurnTimes;
use crate::{database, games, seats};

use attempt::Attempt;
pub(crate) use backlog::Backlog;
pub(crate) use countdown::Countdown;
pub(crate) use due::wake_workers;
pub(crate) use schedule::{MAX_WAIT, Schedule};

/// Bounds the delay when a notification is lost, or a deadline was set by a node that then died.
const LONGEST_SLEEP: Duration = Duration::from_secs(2);
/// Keeps a game that is due, but locked by someone, from being asked for without pause.
const SHORTEST_SLEEP: Duration = Duration::from_millis(10);
/// The same for a game that waits for the trial of another to end.
const SHORTEST_SLEEP_IN_TRIAL: Duration = Duration::from_millis(200);
const TICK: Duration = Duration::from_secs(1);
const SLOW_TURN: Duration = Duration::from_secs(1);

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(deadlines::list_deadlines))
}

#[derive(Clone, Deref)]
#[deref(forward)]
pub(crate) struct Scheduler(Arc<Shared>);

pub(crate) struct Shared {
    app: App,
    /// Connections and threads of its own, so that no crowd of requests delays a turn.
    db: PgPool,
    lane: Lane,
    workers: Arc<Semaphore>,
    /// Places for turns that are slow or only wait for Postgres, which leave their workers to others.
    siding: Semaphore,
    /// The one place for a turn that was running when a node died. If this node dies too, no other
    /// such turn shares the blame.
    trial: Arc<Semaphore>,
    wake: Notify,
    handing_back: CancellationToken,
}

impl Scheduler {
    pub(crate) fn new(app: App, database: &PgConnectOptions) -> Self {
        let workers = app.config.turn_workers;
        Self(Arc::new(Shared {
            app,
            // For each worker's turn and the one before, and one each for listening, closing, leases
            // and the heartbeat.
            db: database::pool(database, 2 * u32::from(workers) + 4),
            // The workers are the bound. A turn that overruns keeps its thread but not its worker,
            // or one game could block them all.
            lane: Lane::new(Semaphore::MAX_PERMITS),
            workers: Arc::new(Semaphore::new(workers.into())),
            siding: Semaphore::new(2 * usize::from(workers)),
            trial: Arc::new(Semaphore::new(1)),
            wake: Notify::new(),
            handing_back: CancellationToken::new(),
        }))
    }

    /// Adds a task to `turns` for each turn that falls due.
    pub(crate) async fn run(self, turns: TaskTracker) {
        tokio::join!(
            keep_trying("listen for due turns", || self.listen()),
            keep_trying("look for due turns", || self.dispatch(&turns)),
        );
    }

    /// Gives up the turns that are being run, for another node to take at once.
    pub(crate) fn hand_back_turns(&self) {
        self.handing_back.cancel();
    }

    /// What every node does all the time, whether it runs turns or not.
    pub(crate) async fn keep_time(self) {
        tokio::join!(
            every(TICK, "write the heartbeat", || self.beat()),
            every(TICK, "start games and end holidays", || self.do_chores()),
        );
    }

    /// A node must do this before it serves, or it would refuse orders that downtime made late.
    pub(crate) async fn beat(&self) -> anyhow::Result<()> {
        Ok(heartbeat::beat(&self.db).await?)
    }

    async fn do_chores(&self) -> anyhow::Result<()> {
        seats::dismiss_stand_ins(&self.app.db).await?;
        Ok(games::start_due_games(&self.app).await?)
    }

    pub(crate) async fn run_due_turn(&self) -> anyhow::Result<Option<TurnTimes>> {
        self.beat().await?;
        match Attempt::close_due_turn(&self.db, true).await? {
            Some(attempt) => Ok(attempt.carry_out(self).await),
            None => Ok(None),
        }
    }

    async fn dispatch(&self, turns: &TaskTracker) -> anyhow::Result<()> {
        loop {
            let worker = Arc::clone(&self.workers).acquire_owned().await?;
            let trial = Arc::clone(&self.trial).try_acquire_owned().ok();
            if let Some(attempt) = Attempt::close_due_turn(&self.db, trial.is_some()).await? {
                let trial = trial.filter(|_| attempt.on_trial);
                turns.spawn(self.clone().work(attempt, worker, trial));
            } else {
                let wait = due::time_to_next(&self.db).await?.unwrap_or(LONGEST_SLEEP);
                let least = if trial.is_some() { SHORTEST_SLEEP } else { SHORTEST_SLEEP_IN_TRIAL };
                tokio::select! {
                    () = tokio::time::sleep(wait.clamp(least, LONGEST_SLEEP)) => {}
                    () = self.wake.notified() => {}
                }
            }
        }
    }

    async fn work(
        self,
        attempt: Attempt,
        worker: OwnedSemaphorePermit,
        trial: Option<OwnedSemaphorePermit>,
    ) {
        let step_aside = async {
            attempt.has_run.run_until_cancelled(tokio::time::sleep(SLOW_TURN)).await;
            let _place = self.siding.acquire().await;
            drop(worker);
            std::future::pending::<Infallible>().await
        };
        tokio::select! {
            _ = attempt.carry_out(&self) => {}
            never = step_aside => match never {},
        }
        drop(trial);
        // The game has a new time, which may be the next.
        self.wake.notify_one();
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
