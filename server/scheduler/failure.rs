//! What follows an attempt that did not publish its turn. The turn stays closed, with its orders.

use std::time::Duration;

use sqlx::PgPool;

use super::{Attempt, Scheduler};
use crate::games::{Actor, LockedGame};
use crate::notify::{self, Audience, Event};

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
        let mut transaction = scheduler.db.begin().await?;
        let game = LockedGame::find(&mut transaction, self.game).await?;
        let Some(mut game) = game.filter(|game| game.lease == Some(self.lease)) else {
            return Ok(());
        };
        let failures = sqlx::query_scalar!(
            "UPDATE games SET failures = failures + 1, last_failure = $2, failed_rules = $3,
                 lease = NULL, retry_at = clock() + make_interval(secs => $4)
             WHERE id = $1 RETURNING failures",
            game.id.0,
            // Postgres's text cannot hold NUL, which a message that quotes a player's text may.
            format!("{error:#}").replace('\0', ""),
            i32::from(version),
            PAUSE.as_secs_f64(),
        );
        if failures.fetch_one(&mut *transaction).await? >= FAILURES_TO_HALT {
            tracing::error!("the game is halted after {FAILURES_TO_HALT} failures");
            game.halt(&mut transaction, Actor::Server).await?;
            notify::send(&mut transaction, game.id, Audience::OtherAdmins, &Event::GameHalted)
                .await?;
        }
        Ok(transaction.commit().await?)
    }
}

impl Scheduler {
    /// Resumes the games that failed under older rules than this node has.
    pub(crate) async fn retry_under_new_rules(&self) -> anyhow::Result<()> {
        for rules in self.app.registry.all() {
            let mut transaction = self.db.begin().await?;
            let failed = sqlx::query_scalar!(
                "SELECT id FROM games
                 WHERE status = 'halted' AND failures >= $1 AND ruleset = $2 AND failed_rules < $3
                 FOR NO KEY UPDATE SKIP LOCKED",
                FAILURES_TO_HALT,
                rules.name(),
                i32::from(rules.version().0),
            );
            for id in failed.fetch_all(&mut *transaction).await? {
                let mut game = LockedGame::get(&mut transaction, id).await?;
                game.resume(&mut transaction, Actor::Server).await?;
            }
            transaction.commit().await?;
        }
        Ok(())
    }
}
