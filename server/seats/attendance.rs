//! Counts who played a turn, and takes the seat from whoever has missed too many.

use itertools::Itertools;
use sqlx::PgConnection;

use super::{Occupant, Roster};
use crate::database::ToSql;
use crate::games::{Actor, Departure, EndReason, Ending, LockedGame};
use crate::http::Problem;
use crate::notify::{self, Audience, Event};

/// How long bots play on alone, in case somebody takes a seat over.
const DESERTED_TURNS: i64 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attendance {
    /// Any orders count, even empty ones that were not called ready.
    Kept,
    Missed,
    OnHoliday,
    /// The turn was run before its time, or the player came while it was open.
    Excused,
}

impl LockedGame {
    fn attendance_of(&self, holder: &Occupant) -> Attendance {
        // A beaten seat's turn counts as kept, or a profile would tell that it is beaten.
        if holder.sender.is_some() || holder.is_out {
            Attendance::Kept
        } else if self.countdown.due_at != self.countdown.deadline || holder.first_turn == self.turn
        {
            Attendance::Excused
        } else if holder.is_away && holder.holiday_turns < self.options.holiday_turns {
            Attendance::OnHoliday
        } else {
            Attendance::Missed
        }
    }

    /// For the turn that has just been run, while it is still the game's turn.
    pub(crate) async fn take_attendance(
        &self,
        db: &mut PgConnection,
        roster: &Roster,
    ) -> Result<(), Problem> {
        let who = |wanted| roster.holders().filter(move |one| self.attendance_of(one) == wanted);
        let ids = |wanted| who(wanted).map(|one| one.user.0).collect_vec();
        let (period, people) = (self.schedule.period(self.turn), roster.holders().count());
        if people == 0 {
            return Ok(());
        }
        sqlx::query!(
            "UPDATE tenures SET
                 misses = CASE WHEN user_id = ANY($2) THEN 0
                     ELSE least(misses + (user_id = ANY($3))::integer, 255) END,
                 turns_kept = turns_kept + ($5 AND user_id = ANY($2))::integer,
                 turns_missed = turns_missed + ($5 AND user_id = ANY($3))::integer,
                 holiday_turns = holiday_turns + (user_id = ANY($4))::integer
             WHERE game_id = $1 AND user_id = ANY($2::uuid[] || $3::uuid[] || $4::uuid[])",
            self.id.0,
            &ids(Attendance::Kept),
            &ids(Attendance::Missed),
            &ids(Attendance::OnHoliday),
            people > 1 && self.options.counts_attendance(period),
        )
        .execute(&mut *db)
        .await?;

        let Some(limit) = self.options.miss_limit(period) else { return Ok(()) };
        for absent in who(Attendance::Missed).collect_vec() {
            match (limit - 1).saturating_sub(absent.misses) {
                0 => self.vacate(db, Actor::Server, absent, Departure::MissedTurns).await?,
                misses_left => {
                    let (seat, warning) = ([absent.seat], Event::SeatAtRisk { misses_left });
                    notify::send(db, self.id, Audience::Seats(&seat), &warning).await?;
                }
            }
        }
        Ok(())
    }

    /// Ends a game whose players have all been gone for long, if it is one that gives seats away.
    /// One that only ever had bots is theirs to finish.
    pub(crate) async fn end_if_deserted(
        &mut self,
        db: &mut PgConnection,
        roster: &Roster,
    ) -> Result<(), Problem> {
        let gives_seats_away = self.options.miss_limit(self.schedule.period(self.turn)).is_some();
        if !gives_seats_away || roster.holders().next().is_some() {
            return Ok(());
        }
        let alone = sqlx::query_scalar!(
            r#"SELECT count(*) AS "count!" FROM turns WHERE (game_id, timeline) = ($1, $2)
                   AND published_at > (SELECT max(ended_at) FROM tenures WHERE game_id = $1)"#,
            self.id.0,
            self.timeline.sql(),
        );
        if alone.fetch_one(&mut *db).await? < DESERTED_TURNS {
            return Ok(());
        }
        let ending = Ending { reason: EndReason::Abandoned, winners: Vec::new() };
        self.end(db, Actor::Server, ending).await
    }
}
