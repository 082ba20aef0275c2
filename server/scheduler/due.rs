//! Tells the workers when to look for a due turn.

use std::time::Duration;

use sqlx::{PgConnection, PgPool};

pub(super) const CHANNEL: &str = "turn_due";

/// Has every node look at the deadlines again, once the transaction commits.
pub(crate) async fn wake_workers(transaction: &mut PgConnection) -> sqlx::Result<()> {
    sqlx::query!("SELECT pg_notify($1, '')", CHANNEL).execute(transaction).await.map(drop)
}

/// How long until some game wants a worker, by the database's clock.
pub(super) async fn time_to_next(db: &PgPool) -> sqlx::Result<Option<Duration>> {
    let seconds =
        sqlx::query_scalar!("SELECT date_part('epoch', (SELECT min(run_at) FROM games) - clock())")
            .fetch_one(db)
            .await?;
    Ok(seconds.map(|seconds| Duration::from_secs_f64(seconds.max(0.0))))
}
