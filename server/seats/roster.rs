//! The people who are in a game now.

use orrery_ruleset::{Seat, Turn};
use sqlx::PgConnection;
use sqlx::types::Json;

use crate::accounts::UserId;
use crate::database::{Sql, ToSql};
use crate::diplomacy::Ballot;
use crate::games::{Actor, LockedGame};

/// Someone who holds a seat or stands in for its holder, as of the open turn.
#[derive(Clone)]
pub(crate) struct Occupant {
    pub(crate) user: UserId,
    pub(crate) seat: Seat,
    pub(crate) stands_in: bool,
    pub(crate) is_out: bool,
    /// Who sent the seat's orders, if it has any.
    pub(crate) sender: Option<UserId>,
    pub(crate) is_ready: bool,
    pub(crate) ballot: Ballot,
    pub(super) is_away: bool,
    pub(super) first_turn: Turn,
    pub(super) misses: u8,
    pub(super) holiday_turns: u8,
}

pub(crate) struct Roster(Vec<Occupant>);

impl Roster {
    pub(crate) fn all(&self) -> impl Iterator<Item = &Occupant> + Clone {
        self.0.iter()
    }

    /// One for each seat that no bot plays.
    pub(crate) fn holders(&self) -> impl Iterator<Item = &Occupant> + Clone {
        self.all().filter(|one| !one.stands_in)
    }

    /// The holders who are not beaten: those who are waited for, and whose votes count.
    pub(crate) fn contenders(&self) -> impl Iterator<Item = &Occupant> + Clone {
        self.holders().filter(|one| !one.is_out)
    }

    pub(crate) fn holder_of(&self, seat: Seat) -> Option<&Occupant> {
        self.holders().find(|one| one.seat == seat)
    }

    pub(crate) fn find(&self, user: UserId) -> Option<&Occupant> {
        self.all().find(|one| one.user == user)
    }
}

impl LockedGame {
    pub(crate) async fn roster(&self, db: &mut PgConnection) -> sqlx::Result<Roster> {
        let rows = sqlx::query!(
            r#"SELECT user_id AS "user: UserId", seats.seat, stands_in, is_out,
                   sender_id AS "sender?: UserId", ready IS TRUE AS "is_ready!",
                   ballot AS "ballot: Json<Ballot>", (away_until >= $4) IS TRUE AS "is_away!",
                   first_turn AS "first_turn: Sql<Turn>", misses AS "misses: Sql<u8>",
                   holiday_turns AS "holiday_turns: Sql<u8>"
               FROM tenures JOIN seats USING (game_id, seat)
               LEFT JOIN orders
                   ON (orders.game_id, timeline, turn, orders.seat) = ($1, $2, $3, seats.seat)
               WHERE tenures.game_id = $1 AND ended_at IS NULL ORDER BY seats.seat"#,
            self.id.0,
            self.timeline.sql(),
            self.turn.sql(),
            jiff_sqlx::Timestamp::from(self.countdown.due_at.unwrap_or(self.now).min(self.now)),
        );
        let occupants = rows.fetch_all(db).await?.into_iter().map(|row| Occupant {
            user: row.user,
            seat: row.seat.0,
            stands_in: row.stands_in,
            is_out: row.is_out,
            sender: row.sender,
            is_ready: row.is_ready,
            ballot: row.ballot.0,
            is_away: row.is_away,
            first_turn: row.first_turn.0,
            misses: row.misses.0,
            holiday_turns: row.holiday_turns.0,
        });
        Ok(Roster(occupants.collect()))
    }

    /// Whether the actor plays in this game against other people. One who has left still does,
    /// since they may come back.
    pub(crate) async fn competes(&self, db: &mut PgConnection, by: Actor) -> sqlx::Result<bool> {
        let rivalry = sqlx::query_scalar!(
            r#"SELECT EXISTS (
                   SELECT FROM tenures JOIN holders USING (game_id)
                   WHERE (game_id, tenures.user_id) = ($1, $2) AND holders.seat <> tenures.seat
               ) AS "competes!""#,
            self.id.0,
            by.user().map(|user| user.0),
        );
        rivalry.fetch_one(db).await
    }
}
