//! One attempt at a turn: close it, run it with no lock held, and publish it.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use orrery_ruleset::{BySeat, Play, Secret, Timeline, Turn};
use sqlx::PgPool;
use uuid::Uuid;

use super::Scheduler;
use crate::database::{ToSql, is_outage};
use crate::games::{GameId, LockedGame, Status};
use crate::rules::{Luck, Publication, Snapshot, TurnTimes};
use crate::turns;

/// How long after a node dies its turns are taken up again. A living node renews its leases.
const LEASE: Duration = Duration::from_secs(5);
const RENEWAL_PERIOD: Duration = Duration::from_secs(1);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);
const FAILURES_TO_HALT: i16 = 3;

pub(super) struct Attempt {
    game: GameId,
    ruleset: String,
    secret: Secret,
    timeline: Timeline,
    turn: Turn,
    /// The game's row holds this for as long as the attempt may publish.
    lease: Uuid,
    began: Instant,
}

impl Attempt {
    /// Closes the turn that has been due longest, and takes its lease. Once this returns, every
    /// order that was accepted for it is committed and no other will be.
    pub(super) async fn close_due_turn(db: &PgPool) -> sqlx::Result<Option<Self>> {
        let began = Instant::now();
        let closed = sqlx::query!(
            r#"WITH game AS (
                   UPDATE games SET closed = true, lease = gen_random_uuid(),
                       retry_at = clock() + make_interval(secs => $1)
                   WHERE id = (SELECT id FROM games WHERE run_at <= (SELECT clock())
                               ORDER BY run_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
                   RETURNING id, ruleset, secret, timeline, turn, lease
               )
               SELECT id, ruleset, secret, timeline, turn, lease AS "lease!"
               FROM game, shut_gate(game.id)"#,
            LEASE.as_secs_f64(),
        )
        .fetch_optional(db)
        .await?;
        Ok(closed.map(|row| Self {
            game: row.id,
            ruleset: row.ruleset,
            secret: row.secret.0,
            timeline: row.timeline.0,
            turn: row.turn.0,
            lease: row.lease,
            began,
        }))
    }

    /// Gives the times if this attempt published the turn.
    #[tracing::instrument(name = "turn", skip_all, fields(game = %self.game, turn = %self.turn))]
    pub(super) async fn carry_out(self, scheduler: &Scheduler) -> Option<TurnTimes> {
        let outcome = tokio::select! {
            outcome = self.run_and_publish(scheduler) => outcome,
            never = self.keep_lease(&scheduler.db) => match never {},
        };
        match outcome {
            Ok(Some(times)) => {
                tracing::info!(took = ?times.total(), "published");
                return Some(times);
            }
            Ok(None) => tracing::info!("dropped, since the game has moved on"),
            // That is not the game's fault. The lease runs out, and the turn is tried again.
            Err(error) if is_outage(&error) => tracing::warn!("interrupted: {error:#}"),
            Err(error) => {
                tracing::error!("failed: {error:#}");
                if let Err(error) = self.count_failure(&scheduler.db, &error).await {
                    tracing::warn!(%error, "cannot record the failure");
                }
            }
        }
        None
    }

    async fn run_and_publish(&self, scheduler: &Scheduler) -> anyhow::Result<Option<TurnTimes>> {
        let (db, lane, limit) = (&scheduler.db, &scheduler.lane, scheduler.turn_limit);
        let board = turns::board(&scheduler.app, (db, lane), self.game, &self.ruleset).await?;
        let world = self.load_world(db).await?;
        let plays = self.load_plays(scheduler).await?;
        let luck = Luck { secret: self.secret.clone(), timeline: self.timeline, turn: self.turn };

        let mut times = TurnTimes { load: self.began.elapsed(), ..TurnTimes::default() };
        let run = lane.run(move || (board.run_turn(&world, plays, &luck, &mut times), times));
        let (publication, times) = tokio::time::timeout(limit, run)
            .await
            .map_err(|_| anyhow!("the turn ran for more than {} seconds", limit.as_secs()))??;

        let ran = Instant::now();
        let published = self.publish(db, &publication?).await?;
        Ok(published.then(|| TurnTimes { commit: ran.elapsed(), ..times }))
    }

    async fn load_world(&self, db: &PgPool) -> sqlx::Result<Snapshot> {
        sqlx::query_as!(
            Snapshot,
            "SELECT format, world AS bytes, digest FROM turns
             WHERE (game_id, timeline, turn) = ($1, $2, $3)",
            self.game.0,
            self.timeline.sql(),
            self.turn.sql(),
        )
        .fetch_one(db)
        .await
    }

    /// Orders that were accepted are played even if their sender has left since.
    async fn load_plays(&self, scheduler: &Scheduler) -> anyhow::Result<BySeat<Play<String>>> {
        let seats = sqlx::query!(
            r#"SELECT document AS "document?", user_id IS NOT NULL AS "is_held!"
               FROM seats LEFT JOIN holders USING (game_id, seat)
               LEFT JOIN orders
                   ON (orders.game_id, timeline, turn, orders.seat) = ($1, $2, $3, seats.seat)
               WHERE seats.game_id = $1 ORDER BY seats.seat"#,
            self.game.0,
            self.timeline.sql(),
            self.turn.sql(),
        )
        .fetch_all(&scheduler.db)
        .await?;
        let rules = scheduler.app.registry.get(&self.ruleset)?;
        let plays = seats.into_iter().map(|seat| match seat.document {
            Some(orders) => Play::Person(orders),
            None if seat.is_held => Play::Person(rules.no_orders()),
            None => Play::Bot,
        });
        Ok(plays.collect())
    }

    /// False if the lease has passed to another attempt, or the game was ended meanwhile.
    async fn publish(&self, db: &PgPool, publication: &Publication) -> anyhow::Result<bool> {
        let mut transaction = db.begin().await?;
        let game = LockedGame::find(&mut transaction, self.game).await?;
        let Some(game) = game.filter(|game| game.lease == Some(self.lease)) else {
            return Ok(false);
        };
        turns::publish(&mut transaction, &game, publication).await?;
        transaction.commit().await?;
        Ok(true)
    }

    async fn keep_lease(&self, db: &PgPool) -> Infallible {
        loop {
            tokio::time::sleep(RENEWAL_PERIOD).await;
            let renewal = sqlx::query!(
                "UPDATE games SET retry_at = clock() + make_interval(secs => $3)
                 WHERE id = $1 AND lease = $2",
                self.game.0,
                self.lease,
                LEASE.as_secs_f64(),
            );
            if let Err(error) = renewal.execute(db).await {
                tracing::warn!(%error, "cannot renew the lease");
            }
        }
    }

    /// The turn stays closed and keeps its orders, also when the game halts.
    async fn count_failure(&self, db: &PgPool, error: &anyhow::Error) -> sqlx::Result<()> {
        let status = sqlx::query_scalar!(
            "UPDATE games SET failures = failures + 1, last_failure = $3, lease = NULL,
                 retry_at = clock() + make_interval(secs => $4),
                 status = CASE WHEN failures + 1 >= $5::smallint THEN 'halted' ELSE status END
             WHERE id = $1 AND lease = $2 RETURNING status",
            self.game.0,
            self.lease,
            // Postgres's text cannot hold NUL, which a message that quotes a player's text may.
            format!("{error:#}").replace('\0', ""),
            PAUSE_AFTER_FAILURE.as_secs_f64(),
            FAILURES_TO_HALT,
        )
        .fetch_optional(db)
        .await?;
        if status == Some(Status::Halted) {
            tracing::error!("the game is halted after {FAILURES_TO_HALT} failures");
        }
        Ok(())
    }
}
