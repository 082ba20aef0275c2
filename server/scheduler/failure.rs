//! What follows an attempt that did not publish its turn. The turn stays closed, with its orders.

use std::time::Duration;

use sqlx::PgPool;

use super::{Attempt, Scheduler};
use crate::games::Status;

const PAUSE: Duration = Duration::from_secs(1);
const FAILURES_TO_HALT: i16 = 3;

impl Attempt {
    /// Ends the lease, so that nobody takes this node for dead.
    pub(super) async fn hand_back(&self, db: &PgPool) -> anyhow::Result<()> {
        let update = sqlx::query!(
            "UPDATE games SET lease = NULL, retry_at = clock() + make_interval(secs => $3)
             WHERE id = $1 AND lease = $2",
            self.game.0,
            self.lease,
            PAUSE.as_secs_f64(),
        );
        Ok(update.execute(db).await.map(drop)?)
    }

    pub(super) async fn count_failure(
        &self,
        scheduler: &Scheduler,
        error: &anyhow::Error,
    ) -> anyhow::Result<()> {
        let version =
            scheduler.app.registry.get(&self.ruleset).map_or(0, |rules| rules.version().0);
        let status = sqlx::query_scalar!(
            "UPDATE games SET failures = failures + 1, last_failure = $3, lease = NULL,
                 retry_at = clock() + make_interval(secs => $4), failed_rules = $6,
                 status = CASE WHEN failures + 1 >= $5::smallint THEN 'halted' ELSE status END
             WHERE id = $1 AND lease = $2 RETURNING status",
            self.game.0,
            self.lease,
            // Postgres's text cannot hold NUL, which a message that quotes a player's text may.
            format!("{error:#}").replace('\0', ""),
            PAUSE.as_secs_f64(),
            FAILURES_TO_HALT,
            i32::from(version),
        )
        .fetch_optional(&scheduler.db)
        .await?;
        if status == Some(Status::Halted) {
            tracing::error!("the game is halted after {FAILURES_TO_HALT} failures");
        }
        Ok(())
    }
}

impl Scheduler {
    /// Resumes the games that failed under older rules than this node has.
    pub(crate) async fn retry_under_new_rules(&self) -> anyhow::Result<()> {
        for rules in self.app.registry.all() {
            sqlx::query!(
                "UPDATE games SET status = 'running', failures = 0
                 WHERE status = 'halted' AND failures >= $1 AND ruleset = $2 AND failed_rules < $3",
                FAILURES_TO_HALT,
                rules.name(),
                i32::from(rules.version().0),
            )
            .execute(&self.db)
            .await?;
        }
        Ok(())
    }
}
