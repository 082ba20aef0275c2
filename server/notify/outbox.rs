//! The one way in which an event begins: in the transaction that causes it.

use orrery_ruleset::Seat;
use sqlx::PgConnection;
use sqlx::types::Json;

use super::Event;
use crate::accounts::UserId;
use crate::database::ToSql;
use crate::games::GameId;

pub(super) const CHANNEL: &str = "outbox";

/// Who is to learn of an event.
#[derive(Clone, Copy)]
pub(crate) enum Audience<'a> {
    /// Whoever holds a seat, and the host.
    Everyone,
    /// Whoever holds one of these seats.
    Seats(&'a [Seat]),
    User(UserId),
    Admins,
}

/// Has an event of a game delivered if, and only if, the transaction commits.
pub(crate) async fn send(
    transaction: &mut PgConnection,
    game: GameId,
    to: Audience<'_>,
    event: &Event,
) -> sqlx::Result<()> {
    let (seats, user) = match to {
        Audience::Seats(seats) => (seats.iter().map(ToSql::sql).collect(), None),
        Audience::User(user) => (Vec::new(), Some(user.0)),
        Audience::Everyone | Audience::Admins => (Vec::new(), None),
    };
    sqlx::query!(
        "WITH audience (user_id) AS (
             SELECT user_id FROM holders WHERE game_id = $1 AND ($3 OR seat = ANY($4))
             UNION SELECT host_id FROM games WHERE id = $1 AND $3
             UNION SELECT $5::uuid WHERE $5 IS NOT NULL
             UNION SELECT id FROM users WHERE $6 AND is_admin
         ), sent AS (
             INSERT INTO outbox (user_id, game_id, game_name, event)
             SELECT user_id, games.id, games.name, $2 FROM audience, games WHERE games.id = $1
             RETURNING 1
         )
         SELECT pg_notify($7, '') FROM sent LIMIT 1",
        game.0,
        Json(event) as _,
        matches!(to, Audience::Everyone),
        &seats,
        user,
        matches!(to, Audience::Admins),
        CHANNEL,
    )
    .execute(transaction)
    .await
    .map(drop)
}
