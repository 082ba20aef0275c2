//! One attempt at a turn: close it, run it with no lock held, and publish it.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure};
use orrery_ruleset::{Play, Secret, Timeline, Turn};
use sqlx::PgPool;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::Scheduler;
use crate::background::keep_trying;
use crate::database::{ToSql, is_outage};
use crate::games::{GameId, LockedGame, Status};
use crate::notify::{self, Audience, Event};
use crate::rules::{Hash256, Luck, Plays, Publication, Snapshot, TurnTimes};
use crate::turns;

/// How long after a node dies its turns are taken up again. A living node renews its leases.
const LEASE: Duration = Duration::from_secs(5);
const RENEWAL_PERIOD: Duration = Duration::from_secs(1);

pub(super) struct Attempt {
    pub(super) game: GameId,
    pub(super) ruleset: String,
    secret: Secret,
    timeline: Timeline,
    turn: Turn,
    /// The game's row holds this for as long as the attempt may publish.
    pub(super) lease: Uuid,
    /// A node has died while it ran this turn.
    pub(super) on_trial: bool,
    /// That happened in the attempt before this one, which was itself on trial.
    failed_trial: bool,
    began: Instant,
    /// Fires when nothing is left to do but publish.
    pub(super) has_run: CancellationToken,
}

impl Attempt {
    /// Closes the turn that has been due longest, and takes its lease. Once this returns, every
    /// order that was accepted for it is committed and no other will be.
    ///
    /// A lease that is still there has run out, so its node has died.
    pub(super) async fn close_due_turn(db: &PgPool, may_try: bool) -> sqlx::Result<Option<Self>> {
        let began = Instant::now();
        let closed = sqlx::query!(
            r#"WITH due AS (
                   SELECT id, lease IS NOT NULL AND on_trial AS failed_trial FROM games
                   WHERE run_at <= (SELECT attended_clock(heartbeat) FROM heartbeat)
                       AND ($2 OR (lease IS NULL AND NOT on_trial))
                   ORDER BY run_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
               ), game AS (
                   UPDATE games SET closed = true, on_trial = on_trial OR lease IS NOT NULL,
                       lease = gen_random_uuid(), retry_at = clock() + make_interval(secs => $1)
                   FROM due WHERE games.id = due.id
                   RETURNING games.id, ruleset, secret, timeline, turn, lease, on_trial, failed_trial
               )
               SELECT id, ruleset, secret, timeline, turn, lease AS "lease!", on_trial,
                   failed_trial AS "failed_trial!"
               FROM game, shut_gate(game.id)"#,
            LEASE.as_secs_f64(),
            may_try,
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
            on_trial: row.on_trial,
            failed_trial: row.failed_trial,
            began,
            has_run: CancellationToken::new(),
        }))
    }

    /// Gives the times if this attempt published the turn.
    #[tracing::instrument(name = "turn", skip_all, fields(game = %self.game, turn = %self.turn))]
    pub(super) async fn carry_out(&self, scheduler: &Scheduler) -> Option<TurnTimes> {
        let outcome = tokio::select! {
            outcome = self.run_and_publish(scheduler) => Some(outcome),
            () = scheduler.handing_back.cancelled() => None,
            never = self.keep_lease(&scheduler.db) => match never {},
        };
        let metrics = &scheduler.app.metrics;
        let count =
            |outcome: &str| metrics.turns.get_or_create(&[("outcome", outcome.into())]).inc();
        match outcome {
            Some(Ok(Some(times))) => {
                tracing::info!(seconds = times.total().as_secs_f64(), "published");
                count("published");
                metrics.turn_seconds.observe(times.total().as_secs_f64());
                return Some(times);
            }
            Some(Ok(None)) => tracing::info!("dropped, since the game has moved on"),
            Some(Err(error)) if !is_outage(&error) => {
                tracing::error!("failed: {error:#}");
                count("failed");
                keep_trying("count the failure", || self.count_failure(scheduler, &error)).await;
            }
            // Neither is the game's fault.
            Some(Err(_)) | None => {
                tracing::warn!("interrupted, since the database is away or the node is stopping");
                count("interrupted");
                keep_trying("hand the turn back", || self.hand_back(&scheduler.db)).await;
            }
        }
        None
    }

    async fn run_and_publish(&self, scheduler: &Scheduler) -> anyhow::Result<Option<TurnTimes>> {
        ensure!(!self.failed_trial, "a node died while it retried this turn");
        let (db, lane) = (&scheduler.db, &scheduler.lane);
        let limit = Duration::from_secs(scheduler.app.config.turn_seconds.into());
        let board = turns::board(&scheduler.app, (db, lane), self.game, &self.ruleset).await?;
        let (world, chain) = self.load_world(db).await?;
        let plays = self.load_plays(db).await?;
        let luck = Luck { secret: self.secret.clone(), timeline: self.timeline, turn: self.turn };

        let mut times = TurnTimes { load: self.began.elapsed(), ..TurnTimes::default() };
        let run =
            lane.run(move || (board.run_turn(&world, chain, &plays, &luck, &mut times), times));
        let (publication, times) = tokio::time::timeout(limit, run)
            .await
            .map_err(|_| anyhow!("the turn ran for more than {} seconds", limit.as_secs()))??;

        self.has_run.cancel();
        let ran = Instant::now();
        let published = self.publish(db, &publication?).await?;
        Ok(published.then(|| TurnTimes { commit: ran.elapsed(), ..times }))
    }

    async fn load_world(&self, db: &PgPool) -> sqlx::Result<(Snapshot, Hash256)> {
        let row = sqlx::query!(
            "SELECT format, world, digest, chain FROM turns
             WHERE (game_id, timeline, turn) = ($1, $2, $3)",
            self.game.0,
            self.timeline.sql(),
            self.turn.sql(),
        )
        .fetch_one(db)
        .await?;
        Ok((Snapshot { format: row.format, bytes: row.world, digest: row.digest }, row.chain.0))
    }

    /// Orders that were accepted are played even if their sender has left since.
    async fn load_plays(&self, db: &PgPool) -> sqlx::Result<Plays> {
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
        .fetch_all(db)
        .await?;
        let plays = seats.into_iter().map(|seat| match seat.document {
            None if !seat.is_held => Play::Bot,
            orders => Play::Person(orders),
        });
        Ok(plays.collect())
    }

    /// False if the lease has passed to another attempt, or the game was ended meanwhile.
    async fn publish(&self, db: &PgPool, publication: &Publication) -> anyhow::Result<bool> {
        let mut transaction = db.begin().await?;
        let game = LockedGame::find(&mut transaction, self.game).await?;
        let Some(mut game) = game.filter(|game| game.lease == Some(self.lease)) else {
            return Ok(false);
        };
        turns::publish(&mut transaction, &mut game, publication).await?;
        if game.status != Status::Finished {
            let deadline = game.countdown.deadline.filter(|_| game.status == Status::Running);
            let ready = Event::TurnReady { turn: game.turn, deadline };
            notify::send(&mut transaction, game.id, Audience::Everyone, &ready).await?;
        }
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
}
