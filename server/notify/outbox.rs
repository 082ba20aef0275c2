//! The one way in which an event begins: in the transaction that causes it.

use orrery_ruleset::Seat;
use sqlx::types::Json;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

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
    let (seats, users) = match to {
        Audience::Everyone => (Vec::new(), Vec::new()),
        Audience::Seats(seats) => (seats.iter().map(ToSql::sql).collect(), Vec::new()),
        Audience::User(user) => (Vec::new(), vec![user.0]),
        Audience::OtherAdmins => (Vec::new(), other_admins(transaction, game).await?),
    };
    sqlx::query!(
        "WITH audience (user_id) AS (
             SELECT user_id FROM occupants WHERE game_id = $1 AND ($3 OR seat = ANY($4))
             UNION SELECT host_id FROM games WHERE id = $1 AND $3
             UNION SELECT unnest($5::uuid[])
         ), sent AS (
             INSERT INTO outbox (user_id, game_id, game_name, event)
             SELECT user_id, games.id, games.name, $2 FROM audience, games WHERE games.id = $1
             RETURNING 1
         )
         SELECT pg_notify($6, '') FROM sent LIMIT 1",
        game.0,
        Json(event) as _,
        matches!(to, Audience::Everyone),
        &seats,
        &users,
        CHANNEL,
    )
    .execute(transaction)
    .await
    .map(drop)
}

/// Apart from the statement of every event, which Postgres would otherwise plan anew each time.
async fn other_admins(db: &mut PgConnection, game: GameId) -> sqlx::Result<Vec<Uuid>> {
    let admins = sqlx::query_scalar!(
        "SELECT id FROM users WHERE is_admin
             AND id NOT IN (SELECT user_id FROM occupants WHERE game_id = $1)
             AND id NOT IN (SELECT host_id FROM games WHERE id = $1)",
        game.0,
    );
    Ok(admins.fetch_all(db).await?.into_iter().map(|admin| admin.0).collect())
}

/// As [`send`], for an event of no game and every user who can log in.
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
