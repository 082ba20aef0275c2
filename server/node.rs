//! Starts and stops one node: the HTTP server, the scheduler and the housekeeping.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::Context;
use axum::serve::ListenerExt;
use sqlx::postgres::PgConnectOptions;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::app::App;
use crate::rules::{Registry, TurnTimes};
use crate::scheduler::Scheduler;
use crate::{Config, accounts, database, http};

/// How long requests and turns in flight get to end. A turn that is cut off runs again later.
const GRACE: Duration = Duration::from_secs(5);
const HOUSEKEEPING_PERIOD: Duration = Duration::from_secs(600);

/// A running server. Any number of them may share a database.
pub struct Node {
    address: SocketAddr,
    scheduler: Scheduler,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

impl Node {
    /// Migrates the database and begins to serve.
    pub async fn start(
        config: &Config,
        database: PgConnectOptions,
        registry: Registry,
    ) -> anyhow::Result<Self> {
        let listener = TcpListener::bind(config.listen)
            .await
            .with_context(|| format!("cannot listen on {}", config.listen))?;
        let address = listener.local_addr()?;

        database::migrate(&database).await?;
        let app = App::new(config, database::pool(&database, config.connections), registry);
        let admin_password = config.admin_password.clone().filter(|given| !given.is_empty());
        if let Some(password) = accounts::ensure_admin(&app, admin_password).await? {
            println!("The password of the user admin, shown only this once: {password}");
        }

        let (stopping, tasks) = (CancellationToken::new(), TaskTracker::new());
        let scheduler = Scheduler::new(app.clone(), &database, config);
        if config.turn_workers > 0 {
            tasks.spawn(scheduler.clone().run(stopping.clone(), tasks.clone()));
        }
        tasks.spawn(stopping.clone().run_until_cancelled_owned(keep_house(app.clone())));

        let service = http::router(app)?.into_make_service_with_connect_info::<SocketAddr>();
        // This fails only on a connection that is already lost.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let server = axum::serve(listener, service);
        tasks
            .spawn(server.with_graceful_shutdown(stopping.clone().cancelled_owned()).into_future());

        Ok(Self { address, scheduler, stopping, tasks })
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
        self.stopping.cancel();
        self.tasks.close();
        if tokio::time::timeout(GRACE, self.tasks.wait()).await.is_err() {
            tracing::warn!("stopping with work in flight");
        }
    }
}

async fn keep_house(app: App) {
    loop {
        app.login_limit.forget_idle_clients();
        if let Err(error) = http::forget_old_idempotency_keys(&app.db).await {
            tracing::warn!(%error, "cannot delete old idempotency keys");
        }
        tokio::time::sleep(HOUSEKEEPING_PERIOD).await;
    }
}
