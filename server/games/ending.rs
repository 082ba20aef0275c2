//! How a game ends.

use orrery_ruleset::{Outcome, Seat};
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

impl Ending {
    /// None if the game stopped before it was decided.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        let is_decided = !matches!(self.reason, EndReason::CalledOff | EndReason::Abandoned);
        is_decided.then(|| Outcome { winners: self.winners.clone() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum EndReason {
    Rules,
    Draw,
    Concession,
    /// The host or an admin ended it, unrated.
    CalledOff,
    /// Every player left, and nobody came in their place.
    Abandoned,
}

impl LockedGame {
    /// Ends the game as it stands, unrated.
    pub(crate) async fn finish(&mut self, db: &mut PgConnection, by: Actor) -> Result<(), Problem> {
        self.end(db, by, Ending { reason: EndReason::CalledOff, winners: Vec::new() }).await
    }

    /// From now on, nothing in the game counts for anyone's record.
    pub(crate) async fn unrate(&mut self, db: &mut PgConnection) -> Result<(), Problem> {
        if !std::mem::take(&mut self.options.rated) {
            return Ok(());
        }
        self.store_terms(db).await?;
        self.record(db, Actor::Server, Act::Unrated).await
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
        if self.options.rated && ending.outcome().is_some() {
            standing::rate(db, self, &ending).await?;
        }
        self.record(db, by, Act::Finished { ending }).await
    }
}
