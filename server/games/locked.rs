//! The one way to change a game: lock it, look, and write before the transaction ends.
//!
//! Each concern adds its operations to [`LockedGame`] in its own folder. They take the [`Actor`]
//! for the log, and leave it to the route to say who may ask.
//!
//! [`Actor`]: super::Actor

use std::fmt::Display;

use jiff::Timestamp;
use orrery_ruleset::{Faults, Seat, Timeline, Turn};
use sqlx::types::Json;
use sqlx::{PgConnection, PgTransaction};
use uuid::Uuid;

use super::{GameId, Options, Refusal, Status};
use crate::accounts::UserId;
use crate::app::App;
use crate::http::Problem;
use crate::scheduler::{Countdown, Schedule};

/// A game that nobody else can change, and that no orders reach, until the transaction ends.
pub(crate) struct LockedGame {
    pub(crate) id: GameId,
    pub(crate) ruleset: String,
    pub(crate) host_id: UserId,
    pub(crate) seat_count: u8,
    pub(crate) schedule: Schedule,
    pub(crate) options: Options,
    pub(crate) is_solo: bool,
    pub(crate) status: Status,
    pub(crate) timeline: Timeline,
    pub(crate) turn: Turn,
    pub(crate) countdown: Countdown,
    /// A worker has taken the turn's orders.
    pub(crate) closed: bool,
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
        let row = sqlx::query!(
            r#"WITH game AS MATERIALIZED (SELECT * FROM games WHERE id = $1 FOR NO KEY UPDATE)
               SELECT ruleset, host_id, seat_count, schedule, options, is_solo, status, timeline,
                   turn, beat, deadline, due_at, stopped_at, forced, granted_seconds, closed, lease,
                   clock() AS "now!"
               FROM game, shut_gate(game.id)"#,
            id.0,
        );
        Ok(row.fetch_optional(transaction).await?.map(|row| Self {
            id,
            ruleset: row.ruleset,
            host_id: row.host_id,
            seat_count: row.seat_count.0,
            schedule: row.schedule.0,
            options: row.options.0,
            is_solo: row.is_solo,
            status: row.status,
            timeline: row.timeline.0,
            turn: row.turn.0,
            countdown: Countdown {
                beat: row.beat.map(Timestamp::from),
                deadline: row.deadline.map(Timestamp::from),
                due_at: row.due_at.map(Timestamp::from),
                stopped_at: row.stopped_at.map(Timestamp::from),
                forced: row.forced,
                granted_seconds: row.granted_seconds,
            },
            closed: row.closed,
            lease: row.lease,
            now: row.now.into(),
        }))
    }

    pub(crate) async fn get(transaction: &mut PgConnection, id: GameId) -> Result<Self, Problem> {
        Self::find(transaction, id).await?.ok_or(Problem::NotFound("game"))
    }

    /// Locks the game in a new transaction.
    pub(crate) async fn begin(
        app: &App,
        id: GameId,
    ) -> Result<(PgTransaction<'static>, Self), Problem> {
        let mut transaction = app.db.begin().await?;
        let game = Self::get(&mut transaction, id).await?;
        Ok((transaction, game))
    }

    /// Writes the host, the schedule and the options.
    pub(crate) async fn store_terms(&self, db: &mut PgConnection) -> sqlx::Result<()> {
        sqlx::query!(
            "UPDATE games SET host_id = $2, schedule = $3, options = $4,
                 period = make_interval(secs => $5)
             WHERE id = $1",
            self.id.0,
            self.host_id.0,
            Json(&self.schedule) as _,
            Json(&self.options) as _,
            self.schedule.period(self.turn).map(|period| period.as_secs_f64()),
        )
        .execute(db)
        .await
        .map(drop)
    }

    pub(crate) fn must_be_at(&self, turn: Turn) -> Result<(), Problem> {
        if self.turn == turn { Ok(()) } else { Err(Problem::WrongTurn(self.turn)) }
    }

    pub(crate) fn must_have_seat(&self, seat: Seat, at: impl Display) -> Result<(), Faults> {
        let mut faults = Faults::default();
        faults.within(at, seat.0, 1..=self.seat_count);
        faults.or(())
    }

    pub(crate) fn must_have_room_for_others(&self) -> Result<(), Refusal> {
        if self.is_solo { Err(Refusal::Solo) } else { Ok(()) }
    }
}

impl Status {
    pub(crate) fn must_be(self, wanted: Self) -> Result<(), Problem> {
        self.must(self == wanted)
    }

    /// Started, and not finished.
    pub(crate) fn must_be_under_way(self) -> Result<(), Problem> {
        self.must(matches!(self, Self::Running | Self::Paused | Self::Halted))
    }

    pub(crate) fn must_not_be_finished(self) -> Result<(), Problem> {
        self.must(self != Self::Finished)
    }

    fn must(self, is_right: bool) -> Result<(), Problem> {
        if is_right { Ok(()) } else { Err(Problem::WrongStatus(self)) }
    }
}
