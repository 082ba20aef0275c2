//! The one way to change a game: lock it, look, and write before the transaction ends.

use jiff::Timestamp;
use orrery_ruleset::{Timeline, Turn};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{GameId, Status};
use crate::http::Problem;
use crate::scheduler::Schedule;

/// A game that nobody else can change, and that no orders reach, until the transaction ends.
pub(crate) struct LockedGame {
    pub(crate) id: GameId,
    pub(crate) ruleset: String,
    pub(crate) schedule: Schedule,
    pub(crate) status: Status,
    pub(crate) timeline: Timeline,
    pub(crate) turn: Turn,
    pub(crate) deadline: Option<jiff_sqlx::Timestamp>,
    pub(crate) lease: Option<Uuid>,
    /// The database's time once the lock was held.
    pub(crate) now: Timestamp,
}

impl LockedGame {
    /// Locks the row and then the gate, as everything must that takes both.
    pub(crate) async fn find(
        transaction: &mut PgConnection,
        id: GameId,
    ) -> sqlx::Result<Option<Self>> {
        sqlx::query_as!(
            Self,
            r#"WITH game AS MATERIALIZED (SELECT * FROM games WHERE id = $1 FOR NO KEY UPDATE)
               SELECT id, ruleset, schedule, status, timeline, turn, deadline, lease,
                   clock() AS "now!"
               FROM game, shut_gate(game.id)"#,
            id.0,
        )
        .fetch_optional(transaction)
        .await
    }

    pub(crate) async fn get(transaction: &mut PgConnection, id: GameId) -> Result<Self, Problem> {
        Self::find(transaction, id).await?.ok_or(Problem::NotFound("game"))
    }

    /// Ends the game as it stands. A turn that is being run will not be published.
    pub(crate) async fn finish(&self, transaction: &mut PgConnection) -> sqlx::Result<()> {
        sqlx::query!(
            "UPDATE games SET status = 'finished', deadline = NULL, due_at = NULL, lease = NULL
             WHERE id = $1",
            self.id.0,
        )
        .execute(transaction)
        .await
        .map(drop)
    }
}

impl Status {
    pub(crate) fn must_be(self, wanted: Self) -> Result<(), Problem> {
        if self == wanted { Ok(()) } else { Err(Problem::WrongStatus(self)) }
    }
}
