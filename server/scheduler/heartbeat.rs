//! Notices downtime, and gives the players back the time that it cost them.

use sqlx::PgPool;
use sqlx::types::Json;

use super::due;
use crate::games::Act;

/// Says that the service is up. After a gap, it first moves each deadline that fell inside it or
/// falls soon after, so that players have the least of the gap, one period and 12 hours.
///
/// The SQL function `attended_clock` says what a gap is, and keeps every node from closing a turn
/// between one and this.
pub(super) async fn beat(db: &PgPool) -> sqlx::Result<()> {
    let on_time = sqlx::query!(
        "UPDATE heartbeat SET beat_at = greatest(beat_at, clock())
         WHERE attended_clock(heartbeat) IS NOT NULL"
    );
    if on_time.execute(db).await?.rows_affected() == 1 {
        return Ok(());
    }

    let mut transaction = db.begin().await?;
    // Of several nodes that come back at once, only the first finds the gap.
    let moved = sqlx::query!(
        "WITH gap AS MATERIALIZED (
             SELECT beat_at AS began, clock() AS ended FROM heartbeat
             WHERE attended_clock(heartbeat) IS NULL FOR UPDATE
         ), beaten AS (
             UPDATE heartbeat SET beat_at = clock() FROM gap
         ), moved AS (
             UPDATE games SET (deadline, due_at) = (
                 SELECT later, CASE WHEN due_at = deadline THEN later ELSE due_at END
                 FROM (SELECT ended + least(ended - began, period, '12 hours')) AS new (later)
             )
             FROM gap
             WHERE run_at IS NOT NULL AND NOT closed AND deadline > began
                 AND deadline < ended + least(ended - began, period, '12 hours')
             RETURNING id, turn
         )
         INSERT INTO acts (game_id, turn, role, act) SELECT id, turn, 'server', $1 FROM moved",
        Json(Act::MovedAfterDowntime) as _,
    )
    .execute(&mut *transaction)
    .await?;
    // Moving many deadlines must not look like another gap.
    sqlx::query!("UPDATE heartbeat SET beat_at = greatest(beat_at, clock())")
        .execute(&mut *transaction)
        .await?;
    due::wake_workers(&mut transaction).await?;
    transaction.commit().await?;
    if moved.rows_affected() > 0 {
        tracing::info!(games = moved.rows_affected(), "moved deadlines after downtime");
    }
    Ok(())
}
