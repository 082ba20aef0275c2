//! The time that an open turn has left, and all that changes it.

use jiff::{SignedDuration, Timestamp};
use jiff_sqlx::ToSqlx;
use orrery_ruleset::Turn;
use sqlx::PgConnection;

use super::schedule::MAX_WAIT;
use super::{Schedule, due};
use crate::games::{Act, Actor, LockedGame, Refusal, Status};
use crate::http::Problem;

/// The times of the open turn.
#[derive(Default)]
pub(crate) struct Countdown {
    /// Where the schedule put the deadline. The next is counted from here, so that nothing which
    /// moves one deadline makes the calendar drift.
    pub(crate) beat: Option<Timestamp>,
    pub(crate) deadline: Option<Timestamp>,
    /// When orders stop: the deadline, or sooner if the turn runs early.
    pub(crate) due_at: Option<Timestamp>,
    /// When the countdown was stopped. The deadline moves by the length of the stop.
    pub(crate) stopped_at: Option<Timestamp>,
    /// Someone has run the turn before its time, which nothing takes back.
    pub(crate) forced: bool,
    /// What the host has added to this turn.
    pub(crate) granted_seconds: i32,
}

impl LockedGame {
    /// Gives the turn a fresh deadline, which waits if the game does not run.
    pub(crate) async fn restart_countdown(&mut self, db: &mut PgConnection) -> anyhow::Result<()> {
        let deadline = self.schedule.deadline(self.turn, self.countdown.beat, self.now)?;
        let runs = self.status == Status::Running;
        self.countdown = Countdown {
            beat: deadline,
            deadline,
            due_at: deadline.filter(|_| runs),
            stopped_at: (!runs).then_some(self.now),
            ..Countdown::default()
        };
        Ok(self.store_countdown(db).await?)
    }

    /// Orders may still be sent. A turn that is already being run is published, and the pause
    /// holds the next.
    pub(crate) async fn pause(&mut self, db: &mut PgConnection, by: Actor) -> Result<(), Problem> {
        if self.status == Status::Paused {
            return Ok(());
        }
        self.status.must_be(Status::Running)?;
        self.stop(db, Status::Paused).await?;
        self.record(db, by, Act::Paused).await
    }

    /// Unlike a pause, this takes no orders, and only an admin ends it.
    pub(crate) async fn halt(&mut self, db: &mut PgConnection, by: Actor) -> Result<(), Problem> {
        if self.status == Status::Halted {
            return Ok(());
        }
        self.status.must_be_under_way()?;
        self.stop(db, Status::Halted).await?;
        self.record(db, by, Act::Halted).await
    }

    async fn stop(&mut self, db: &mut PgConnection, status: Status) -> sqlx::Result<()> {
        self.status = status;
        self.countdown.stopped_at.get_or_insert(self.now);
        self.countdown.due_at = None;
        self.countdown.forced &= self.closed;
        self.store_countdown(db).await?;
        self.clear_votes_on_pausing(db).await
    }

    /// Goes on with the time that was left. A turn that had failed is tried again.
    pub(crate) async fn resume(&mut self, db: &mut PgConnection, by: Actor) -> Result<(), Problem> {
        if self.status == Status::Running {
            return Ok(());
        }
        self.status.must_be_under_way()?;
        if self.status == Status::Halted {
            sqlx::query!("UPDATE games SET failures = 0 WHERE id = $1", self.id.0)
                .execute(&mut *db)
                .await?;
        }
        let stop = self.now.duration_since(self.countdown.stopped_at.take().unwrap_or(self.now));
        self.status = Status::Running;
        self.countdown.deadline = self.countdown.deadline.map(|deadline| deadline + stop);
        self.countdown.due_at = if self.closed { Some(self.now) } else { self.countdown.deadline };
        self.store_times_and_wake(db).await?;
        self.clear_votes_on_pausing(db).await?;
        self.review_readiness(db).await?;
        self.record(db, by, Act::Resumed).await
    }

    /// Moves this turn's deadline, and no other.
    pub(crate) async fn extend(
        &mut self,
        db: &mut PgConnection,
        by: Actor,
        more: SignedDuration,
    ) -> Result<(), Problem> {
        self.status.must_be_under_way()?;
        let old = self.countdown.deadline.ok_or(Refusal::NoDeadline)?;
        if self.closed || self.countdown.forced {
            return Err(Refusal::TurnDue(self.turn).into());
        }
        let now = self.countdown.stopped_at.unwrap_or(self.now);
        if now.duration_until(old.max(now)) + more > 2 * MAX_WAIT {
            return Err(Refusal::TooFarAhead.into());
        }
        self.move_deadline(Some(old.max(now) + more));
        self.store_countdown(db).await?;
        self.record(db, by, Act::Extended { seconds: more.as_secs() }).await
    }

    /// A host who plays against others cannot take time from the open turn this way, and no host
    /// can harm the players' records by a pace that they did not join for.
    pub(crate) async fn reschedule(
        &mut self,
        db: &mut PgConnection,
        by: Actor,
        schedule: Schedule,
    ) -> Result<(), Problem> {
        self.status.must_not_be_finished()?;
        let has_guests = self.roster(db).await?.all().any(|one| Some(one.user) != by.user());
        if has_guests && self.schedule.is_rushed_by(&schedule) {
            self.unrate(db).await?;
        }
        self.schedule = schedule.clone();
        self.store_terms(db).await?;
        if self.status != Status::Lobby && !self.closed && !self.countdown.forced {
            let now = self.countdown.stopped_at.unwrap_or(self.now);
            self.countdown.beat = schedule.deadline(self.turn, None, now)?;
            let least = if self.competes(db, by).await? { self.countdown.deadline } else { None };
            self.move_deadline(self.countdown.beat.max(least));
            self.store_times_and_wake(db).await?;
            self.review_readiness(db).await?;
        }
        self.record(db, by, Act::Rescheduled { schedule }).await
    }

    /// An early run that is under way stays so.
    fn move_deadline(&mut self, deadline: Option<Timestamp>) {
        let early = self.countdown.due_at.filter(|&due| Some(due) != self.countdown.deadline);
        self.countdown.deadline = deadline;
        if self.status == Status::Running {
            self.countdown.due_at = early.into_iter().chain(deadline).min();
        }
    }

    /// The turn takes no more orders, and runs as soon as a worker is free.
    pub(crate) async fn run_now(
        &mut self,
        db: &mut PgConnection,
        by: Actor,
        turn: Turn,
    ) -> Result<(), Problem> {
        self.status.must_be(Status::Running)?;
        self.must_be_at(turn)?;
        if !self.takes_orders() {
            return Ok(());
        }
        if self.countdown.deadline.is_some() && self.competes(db, by).await? {
            return Err(Problem::OnlyFor("a host who does not play against others"));
        }
        (self.countdown.due_at, self.countdown.forced) = (Some(self.now), true);
        self.store_times_and_wake(db).await?;
        self.record(db, by, Act::RanEarly).await
    }

    /// Plans the early run once every player is ready, and calls it off if one no longer is.
    ///
    /// Bots and beaten seats hold nobody up, but somebody must be ready: bots alone keep to the
    /// schedule.
    pub(crate) async fn review_readiness(&mut self, db: &mut PgConnection) -> sqlx::Result<()> {
        let Countdown { deadline, due_at, .. } = self.countdown;
        let (may_run_early, is_planned) = (self.schedule.runs_when_ready(), due_at != deadline);
        if self.status != Status::Running || !self.takes_orders() || !(may_run_early || is_planned)
        {
            return Ok(());
        }
        let roster = self.roster(db).await?;
        let all_ready = may_run_early
            && roster.holders().any(|one| one.is_ready)
            && roster.contenders().all(|one| one.is_ready);
        if all_ready == is_planned {
            return Ok(());
        }
        let early = all_ready.then(|| self.now + self.schedule.take_back_delay(self.turn));
        self.countdown.due_at = early.into_iter().chain(deadline).min();
        self.store_times_and_wake(db).await
    }

    /// As the SQL function of the same name.
    pub(crate) fn takes_orders(&self) -> bool {
        matches!(self.status, Status::Running | Status::Paused)
            && !self.closed
            && self.countdown.due_at.is_none_or(|due| due > self.now)
    }

    async fn store_times_and_wake(&self, db: &mut PgConnection) -> sqlx::Result<()> {
        self.store_countdown(db).await?;
        due::wake_workers(db).await
    }

    /// Writes the status too, since the times make sense only with it.
    pub(crate) async fn store_countdown(&self, db: &mut PgConnection) -> sqlx::Result<()> {
        let Countdown { beat, deadline, due_at, stopped_at, forced, granted_seconds } =
            self.countdown;
        sqlx::query!(
            "UPDATE games SET status = $2, beat = $3, deadline = $4, due_at = $5, stopped_at = $6,
                 forced = $7, granted_seconds = $8, period = make_interval(secs => $9)
             WHERE id = $1",
            self.id.0,
            self.status,
            beat.map(Timestamp::to_sqlx),
            deadline.map(Timestamp::to_sqlx),
            due_at.map(Timestamp::to_sqlx),
            stopped_at.map(Timestamp::to_sqlx),
            forced,
            granted_seconds,
            self.schedule.period(self.turn).map(|period| period.as_secs_f64()),
        )
        .execute(db)
        .await
        .map(drop)
    }
}
