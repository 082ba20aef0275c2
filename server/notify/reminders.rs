//! Reminds the players who have sent no orders, once for each deadline.

use orrery_ruleset::Seat;
use sqlx::PgPool;

use super::{Audience, Event, send};

const BATCH: i64 = 50;

/// A reminder goes out when a quarter of the turn is left, or 12 hours if that is less.
///
/// The game's row is locked meanwhile, so the game cannot have been paused or finished.
pub(super) async fn remind(db: &PgPool) -> anyhow::Result<()> {
    loop {
        let mut transaction = db.begin().await?;
        let games = sqlx::query!(
            r#"SELECT games.id, games.turn, games.deadline AS "deadline!", array(
                   SELECT seats.seat FROM seats
                   WHERE seats.game_id = games.id AND NOT is_out AND NOT EXISTS (
                       SELECT FROM orders
                       WHERE (orders.game_id, orders.timeline, orders.turn, orders.seat)
                           = (games.id, games.timeline, games.turn, seats.seat)
                   )
               ) AS "silent!"
               FROM games
               JOIN turns ON (turns.game_id, turns.timeline, turns.turn)
                   = (games.id, games.timeline, games.turn)
               LEFT JOIN reminders ON reminders.game_id = games.id
               WHERE run_at BETWEEN (SELECT clock()) AND (SELECT clock()) + interval '12 hours'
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
                let silent = game.silent.iter().map(|&seat| seat.try_into().map(Seat));
                let silent = silent.collect::<Result<Vec<_>, _>>()?;
                send(&mut transaction, game.id, Audience::Seats(&silent), &event).await?;
            }
        }
        transaction.commit().await?;
        if games.len() < BATCH as usize {
            return Ok(());
        }
    }
}
