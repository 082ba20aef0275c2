//! How a game ends.

use orrery_ruleset::Seat;
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use sqlx::types::Json;
use utoipa::ToSchema;

use super::{Act, Actor, LockedGame, Status};
use crate::http::Problem;
use crate::scheduler::Countdown;
use crate::standing;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub(crate) struct Ending {
    pub(crate) reason: EndReason,
    /// In a draw, every seat that was not beaten.
    pub(crate) winners: Vec<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum EndReason {
    Rules,
    Draw,
    Concession,
    /// The host or an admin ended it, unrated.
    CalledOff,
}

impl LockedGame {
    /// Ends the game as it stands, unrated.
    pub(crate) async fn finish(&mut self, db: &mut PgConnection, by: Actor) -> Result<(), Problem> {
        self.end(db, by, Ending { reason: EndReason::CalledOff, winners: Vec::new() }).await
    }

    /// A game ends once. A turn that is being run will not be published.
    pub(crate) async fn end(
        &mut self,
        db: &mut PgConnection,
        by: Actor,
        ending: Ending,
    ) -> Result<(), Problem> {
        if self.status == Status::Finished {
            return Ok(());
        }
        (self.status, self.countdown) = (Status::Finished, Countdown::default());
        self.store_countdown(db).await?;
        sqlx::query!(
            "WITH withdrawn AS (
                 UPDATE seats SET offered = false, offered_to = NULL WHERE game_id = $1 AND offered
             )
             UPDATE games SET ending = $2, lease = NULL, start_due = NULL WHERE id = $1",
            self.id.0,
            Json(&ending) as _,
        )
        .execute(&mut *db)
        .await?;
        if self.options.rated && ending.reason != EndReason::CalledOff {
            standing::rate(db, self, &ending).await?;
        }
        self.record(db, by, Act::Finished { ending }).await
    }
}
