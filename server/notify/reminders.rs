//! Reminds the players who have sent no orders and are not on holiday, once for each deadline.

use sqlx::PgPool;

use super::{Audience, Event, send};
use crate::accounts::UserId;

const BATCH: i64 = 50;

/// A reminder goes out when a quarter of the turn is left, or 12 hours if that is less.
///
/// The game's row is locked meanwhile, so the game cannot have been paused or finished.
pub(super) async fn remind(db: &PgPool) -> anyhow::Result<()> {
    loop {
        let mut transaction = db.begin().await?;
        let games = sqlx::query!(
            r#"SELECT games.id, games.turn, games.deadline AS "deadline!", array(
                   SELECT user_id FROM occupants JOIN seats USING (game_id, seat)
                   WHERE seats.game_id = games.id AND NOT is_out
                       AND (away_until >= games.deadline) IS NOT TRUE AND NOT EXISTS (
                       SELECT FROM orders
                       WHERE (orders.game_id, orders.timeline, orders.turn, orders.seat)
                           = (games.id, games.timeline, games.turn, seats.seat)
                   )
               ) AS "silent!"
               FROM games
               JOIN turns ON (turns.game_id, turns.timeline, turns.turn)
                   = (games.id, games.timeline, games.turn)
               LEFT JOIN reminders ON reminders.game_id = games.id
               WHERE run_at > (SELECT clock()) AND run_at <= (SELECT clock()) + interval '12 hours'
                   AND NOT closed AND due_at = games.deadline
                   AND games.deadline - (games.deadline - published_at) / 4 <= (SELECT clock())
                   AND reminders.deadline IS DISTINCT FROM games.deadline
               LIMIT $1 FOR NO KEY UPDATE OF games SKIP LOCKED"#,
            BATCH,
        )
        .fetch_all(&mut *transaction)
        .await?;

        for game in &games {
            // Another node may have got there since this transaction looked.
            let claim = sqlx::query!(
                "INSERT INTO reminders VALUES ($1, $2)
                 ON CONFLICT (game_id) DO UPDATE SET deadline = $2 WHERE reminders.deadline <> $2",
                game.id.0,
                game.deadline,
            );
            if claim.execute(&mut *transaction).await?.rows_affected() == 1 {
                let event =
                    Event::DeadlineNear { turn: game.turn.0, deadline: game.deadline.into() };
                for &user in &game.silent {
                    send(&mut transaction, game.id, Audience::User(UserId(user)), &event).await?;
                }
            }
        }
        transaction.commit().await?;
        if games.len() < BATCH as usize {
            return Ok(());
        }
    }
}
