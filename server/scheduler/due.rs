//! Makes a turn due before its deadline, and tells when the next one is.

use std::time::Duration;

use sqlx::{PgConnection, PgPool};

use crate::database::ToSql;
use crate::games::{LockedGame, Status};

pub(super) const CHANNEL: &str = "turn_due";

/// Has every node look at the deadlines again, once the transaction commits.
pub(crate) async fn wake_workers(transaction: &mut PgConnection) -> sqlx::Result<()> {
    sqlx::query!("SELECT pg_notify($1, '')", CHANNEL).execute(transaction).await.map(drop)
}

/// Leaves the deadline as it is, since the next one is counted from it.
pub(crate) async fn run_now(transaction: &mut PgConnection, game: &LockedGame) -> sqlx::Result<()> {
    sqlx::query!("UPDATE games SET due_at = least(due_at, clock()) WHERE id = $1", game.id.0)
        .execute(&mut *transaction)
        .await?;
    wake_workers(transaction).await
}

/// Bots and beaten seats hold nobody up, but somebody must be ready: bots alone keep to the
/// schedule.
pub(crate) async fn run_if_all_ready(
    transaction: &mut PgConnection,
    game: &LockedGame,
) -> sqlx::Result<()> {
    if game.status != Status::Running || !game.schedule.runs_when_ready() {
        return Ok(());
    }
    let all_ready = sqlx::query_scalar!(
        "SELECT bool_and(is_out OR ready IS TRUE) AND bool_or(ready)
         FROM holders JOIN seats USING (game_id, seat)
         LEFT JOIN orders
             ON (orders.game_id, timeline, turn, orders.seat) = ($1, $2, $3, seats.seat)
         WHERE seats.game_id = $1",
        game.id.0,
        game.timeline.sql(),
        game.turn.sql(),
    )
    .fetch_one(&mut *transaction)
    .await?;
    if all_ready == Some(true) { run_now(transaction, game).await } else { Ok(()) }
}

/// How long until some game wants a worker, by the database's clock.
pub(super) async fn time_to_next(db: &PgPool) -> sqlx::Result<Option<Duration>> {
    let seconds =
        sqlx::query_scalar!("SELECT date_part('epoch', (SELECT min(run_at) FROM games) - clock())")
            .fetch_one(db)
            .await?;
    Ok(seconds.map(|seconds| Duration::from_secs_f64(seconds.max(0.0))))
}
