//! Starts and stops one node: the HTTP server, the scheduler, notifications and housekeeping.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::Context;
use sqlx::postgres::PgConnectOptions;
use tokio::net::TcpListener;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use crate::app::App;
use crate::background::every;
use crate::config::given;
use crate::rules::{Registry, TurnTimes};
use crate::scheduler::Scheduler;
use crate::{Config, accounts, database, http, notify};

/// How long requests and turns in flight get to end. A turn that is cut off runs again later.
const GRACE: Duration = Duration::from_secs(5);
const TIME_TO_HAND_BACK: Duration = Duration::from_secs(1);
const HOUSEKEEPING_PERIOD: Duration = Duration::from_secs(600);

/// A running server. Any number of them may share a database.
pub struct Node {
    address: SocketAddr,
    app: App,
    scheduler: Scheduler,
    tasks: TaskTracker,
}

impl Node {
    /// Migrates the database and begins to serve.
    pub async fn start(
        config: &Config,
        database: PgConnectOptions,
        registry: Registry,
    ) -> anyhow::Result<Self> {
        let app = App::new(config, &database, registry)?;
        let router = http::router(app.clone())?;
        let listener = TcpListener::bind(config.listen)
            .await
            .with_context(|| format!("cannot listen on {}", config.listen))?;
        let address = listener.local_addr()?;

        database::migrate(&database).await?;
        if let Some(password) = accounts::ensure_admin(&app, given(&config.admin_password)).await? {
            println!("The password of the user admin, shown only this once: {password}");
        }

        let (stopping, tasks) = (&app.stopping, TaskTracker::new());
        let scheduler = Scheduler::new(app.clone(), &database);
        scheduler.beat().await.context("cannot write the heartbeat")?;
        tasks.spawn(stopping.clone().run_until_cancelled_owned(scheduler.clone().keep_time()));
        if config.turn_workers > 0 {
            scheduler.retry_under_new_rules().await?;
            tasks.spawn(
                stopping.clone().run_until_cancelled_owned(scheduler.clone().run(tasks.clone())),
            );
        }
        let notifier = notify::Notifier::new(app.clone(), &database);
        tasks.spawn(stopping.clone().run_until_cancelled_owned(notifier.run(tasks.clone())));
        tasks.spawn(stopping.clone().run_until_cancelled_owned(keep_house(app.clone())));
        tasks.spawn(http::serve(listener, router, stopping.clone(), tasks.clone()));

        Ok(Self { address, app, scheduler, tasks })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Does once what a turn worker does, and gives the times if that published a turn.
    pub async fn run_due_turn(&self) -> anyhow::Result<Option<TurnTimes>> {
        self.scheduler.run_due_turn().await
    }

    /// Takes no more work, and gives the work in flight a moment to end.
    pub async fn stop(self) {
        self.app.stopping.cancel();
        self.tasks.close();
        if timeout(GRACE, self.tasks.wait()).await.is_err() {
            self.scheduler.hand_back_turns();
            if timeout(TIME_TO_HAND_BACK, self.tasks.wait()).await.is_err() {
                tracing::warn!("stopping with work in flight");
            }
        }
    }
}

async fn keep_house(app: App) {
    let forget = || async {
        app.limits.forget_idle_clients();
        http::forget_old_idempotency_keys(&app.db).await?;
        accounts::forget_expired_codes(&app.db).await?;
        Ok(notify::forget_old_events(&app.db).await?)
    };
    every(HOUSEKEEPING_PERIOD, "delete what has expired", forget).await;
}
