//! Connections to Postgres, its migrations and its backups.

mod backup;
mod batch;
mod columns;
mod private;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use sqlx::migrate::Migrator;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool};

pub(crate) use backup::{back_up, restore};
pub(crate) use batch::{Batcher, Question};
pub(crate) use columns::{Sql, ToSql};
pub use private::PrivatePostgres;

const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(10);
/// A connection that has rested this long is tested before use. Testing all costs a round trip.
const TRUSTED_REST: Duration = Duration::from_millis(500);

static MIGRATIONS: Migrator = sqlx::migrate!();

pub(crate) async fn connect(options: &PgConnectOptions) -> anyhow::Result<PgConnection> {
    options.connect().await.context("cannot connect to Postgres")
}

pub(crate) async fn migrate(options: &PgConnectOptions) -> anyhow::Result<()> {
    let mut connection = connect(options).await?;
    MIGRATIONS.run(&mut connection).await.context("cannot migrate the database")?;
    Ok(connection.close().await?)
}

pub(crate) fn pool(options: &PgConnectOptions, size: u32) -> PgPool {
    let options = options.clone().application_name("orrery").options([
        // The gate of a game relies on each statement seeing what is committed by then.
        ("default_transaction_isolation", "read committed"),
        // A node that freezes must not keep a game locked.
        ("idle_in_transaction_session_timeout", "30s"),
    ]);
    PgPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .test_before_acquire(false)
        .before_acquire(|connection, about| {
            Box::pin(async move {
                if about.idle_for > TRUSTED_REST {
                    connection.ping().await?;
                }
                Ok(true)
            })
        })
        .connect_lazy_with(options)
}

/// Whether the error is of Postgres being away or overloaded, so that trying again may help.
pub(crate) fn is_outage(error: &anyhow::Error) -> bool {
    let of_a_batch = || error.downcast_ref::<Arc<sqlx::Error>>().map(Arc::as_ref);
    match error.downcast_ref().or_else(of_a_batch) {
        Some(sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed) => true,
        // The classes of SQLSTATE: connection, rollback, resources, operator intervention.
        Some(sqlx::Error::Database(error)) => error.code().is_some_and(|code| {
            ["08", "40", "53", "57"].iter().any(|class| code.starts_with(class))
        }),
        _ => false,
    }
}
