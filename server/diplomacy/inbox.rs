//! Reading messages, and choosing not to.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use itertools::Itertools;
use jiff::Timestamp;
use orrery_ruleset::{Seat, Turn};
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, PgExecutor};
use utoipa::ToSchema;

use super::messages::A_PLAYER;
use crate::accounts::UserId;
use crate::app::App;
use crate::database::{Sql, ToSql};
use crate::games::{GameId, GamePath, OccupiedSeat, SeatPath, Status, VisibleGame};
use crate::http::{Body, Cursor, Page, Problem, Query};

#[derive(Serialize, ToSchema)]
pub(super) struct Message {
    /// Its place in the reader's own inbox, which tells nothing of what others have sent.
    number: i64,
    turn: Turn,
    sent_at: Timestamp,
    /// Null if the sender is hidden.
    #[schema(required)]
    from: Option<Seat>,
    /// Empty if it is public.
    to: Vec<Seat>,
    text: String,
    /// It was sent with orders, and came with this turn's result.
    with_turn: bool,
}

impl Message {
    /// Newest first.
    async fn read(
        db: impl PgExecutor<'_>,
        game: GameId,
        reader: Option<UserId>,
        below: i64,
        limit: i64,
    ) -> sqlx::Result<Vec<Self>> {
        let rows = sqlx::query!(
            r#"SELECT place AS "number!", turn AS "turn: Sql<Turn>", sent_at,
                   from_seat AS "from: Sql<Seat>", to_seats AS "to: Vec<Sql<Seat>>", text, with_turn
               FROM (SELECT number, row_number() OVER (ORDER BY number) AS place FROM messages
                     WHERE game_id = $1 AND reaches(messages, $2)) AS inbox
               JOIN messages ON (game_id, messages.number) = ($1, inbox.number)
               WHERE place < $3 AND NOT is_unwanted(messages, $2)
               ORDER BY inbox.number DESC LIMIT $4"#,
            game.0,
            reader.map(|user| user.0),
            below,
            limit,
        );
        let messages = rows.fetch_all(db).await?.into_iter().map(|row| Self {
            number: row.number,
            turn: row.turn.0,
            sent_at: row.sent_at.into(),
            from: row.from.map(Seat::from),
            to: row.to.into_iter().map(Seat::from).collect(),
            text: row.text,
            with_turn: row.with_turn,
        });
        Ok(messages.collect())
    }

    pub(super) async fn newest(
        db: &mut PgConnection,
        game: GameId,
        reader: UserId,
    ) -> sqlx::Result<Self> {
        Self::read(db, game, Some(reader), i64::MAX, 1).await?.pop().ok_or(sqlx::Error::RowNotFound)
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct MessagePage {
    messages: Vec<Message>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<Cursor>,
}

/// Read the inbox, newest first
///
/// The public messages, and the private ones that the caller sent or got, at once or with a turn.
/// Once the game is finished, anyone who can see it may read the public ones.
#[utoipa::path(
    get, path = "/v1/games/{id}/messages", tag = "diplomacy", security((), ("token" = [])),
    params(GamePath, Page),
    responses((status = 200, description = "One page", body = MessagePage)),
)]
pub(super) async fn list_messages(
    game: VisibleGame,
    State(app): State<App>,
    Query(page): Query<Page>,
) -> Result<Json<MessagePage>, Problem> {
    if game.seat.is_none() && game.status != Status::Finished {
        return Err(if game.viewer.is_some() { A_PLAYER } else { Problem::Unauthenticated });
    }
    let paging = page.paging()?;
    let mut messages =
        Message::read(&app.db, game.id, game.viewer, paging.below, paging.rows_to_fetch()).await?;
    let next_cursor = paging.cut(&mut messages, |message| message.number);
    Ok(Json(MessagePage { messages, next_cursor }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Muted {
    seats: Vec<Seat>,
}

/// Choose the seats whose messages the caller does not want
///
/// They are not told. In an anonymous game this takes the place of blocking, which would unmask.
#[utoipa::path(
    put, path = "/v1/games/{id}/seats/{seat}/muted", tag = "diplomacy",
    params(SeatPath),
    request_body = Muted,
    responses((status = 204, description = "These seats, and no others, are muted")),
)]
pub(super) async fn mute_seats(
    seat: OccupiedSeat,
    State(app): State<App>,
    Body(muted): Body<Muted>,
) -> Result<StatusCode, Problem> {
    let (mut transaction, game, own) = seat.lock(&app).await?;
    for (index, &seat) in muted.seats.iter().enumerate() {
        game.must_have_seat(seat, format_args!("/seats/{index}"))?;
    }
    sqlx::query!(
        "UPDATE tenures SET muted = $3 WHERE (game_id, user_id) = ($1, $2)",
        game.id.0,
        own.user.0,
        &muted.seats.iter().map(ToSql::sql).sorted().dedup().collect_vec(),
    )
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}
