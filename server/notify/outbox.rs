//! The one way in which an event begins: in the transaction that causes it.

use orrery_ruleset::Seat;
use sqlx::types::Json;
use sqlx::{PgConnection, PgPool};

use super::{Event, courier, stream};
use crate::accounts::UserId;
use crate::database::ToSql;
use crate::games::GameId;

pub(super) const CHANNEL: &str = "outbox";
const BATCH: i64 = 1000;
/// Keeps a quick game and a dead webhook from filling the table.
const MAX_WAITING: i64 = 100;

/// Who is to learn of an event.
#[derive(Clone, Copy)]
pub(crate) enum Audience<'a> {
    /// Whoever plays a seat, and the host.
    Everyone,
    /// Whoever plays one of these seats.
    Seats(&'a [Seat]),
    User(UserId),
    /// The admins who are not among [`Self::Everyone`].
    OtherAdmins,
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
        Audience::Everyone | Audience::OtherAdmins => (Vec::new(), None),
    };
    sqlx::query!(
        "WITH audience (user_id) AS (
             SELECT user_id FROM occupants WHERE game_id = $1 AND ($3 OR seat = ANY($4))
             UNION SELECT host_id FROM games WHERE id = $1 AND $3
             UNION SELECT $5::uuid WHERE $5 IS NOT NULL
             UNION SELECT id FROM users WHERE $6 AND is_admin
                 AND id NOT IN (SELECT user_id FROM occupants WHERE game_id = $1)
                 AND id NOT IN (SELECT host_id FROM games WHERE id = $1)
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
        matches!(to, Audience::OtherAdmins),
        CHANNEL,
    )
    .execute(transaction)
    .await
    .map(drop)
}

/// The same for an event of no game, and every user who can log in.
pub(crate) async fn send_to_all(transaction: &mut PgConnection, event: &Event) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH sent AS (
             INSERT INTO outbox (user_id, event)
             SELECT id, $1 FROM users WHERE folded_name IS NOT NULL AND ban_reason IS NULL
         )
         SELECT pg_notify($2, '')",
        Json(event) as _,
        CHANNEL,
    )
    .execute(transaction)
    .await
    .map(drop)
}

/// Moves some events on to their users' feeds and deliveries, and tells whether more may wait.
///
/// One node does so at a time, so events become visible in the order of their numbers.
pub(super) async fn relay(db: &PgPool, sends_mail: bool) -> sqlx::Result<bool> {
    let is_waiting = sqlx::query_scalar!(r#"SELECT EXISTS (SELECT FROM outbox) AS "it!""#);
    if !is_waiting.fetch_one(db).await? {
        return Ok(false);
    }
    let mut transaction = db.begin().await?;
    sqlx::query!("SELECT lock_relay()").execute(&mut *transaction).await?;
    let moved = sqlx::query_file_scalar!(
        "server/notify/relay.sql",
        BATCH,
        sends_mail,
        stream::CHANNEL,
        courier::CHANNEL,
        MAX_WAITING,
    );
    let moved = moved.fetch_one(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(moved == BATCH)
}
