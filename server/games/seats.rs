//! Taking a seat and giving it up.

use axum::extract::State;
use axum::http::StatusCode;
use orrery_ruleset::{Faults, Seat};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sqlx::PgConnection;
use utoipa::{IntoParams, ToSchema};

use super::{GameId, GamePath, LockedGame, Status};
use crate::accounts::{Caller, UserId};
use crate::app::App;
use crate::database::ToSql;
use crate::http::{Body, Created, IdempotencyKey, Path, Problem};
use crate::scheduler;

#[derive(Serialize, Deserialize)]
pub(super) struct Join {
    seat: Option<Seat>,
    /// The ruleset refuses the fields that it does not know.
    #[serde(flatten)]
    wish: Map<String, Value>,
}

#[derive(Serialize, ToSchema)]
struct Joined {
    seat: Seat,
    /// The game's notices, if it has any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notices: Vec<String>,
}

/// Join a game
///
/// The body may name a seat, and holds what the ruleset lets a player wish for, such as a race.
#[utoipa::path(
    post, path = "/v1/games/{id}/seats", tag = "games",
    params(GamePath, IdempotencyKey),
    request_body = ref("#/components/schemas/Join"),
    responses((status = 201, description = "The caller's seat", body = Joined)),
)]
pub(super) async fn join_game(
    caller: Caller,
    State(app): State<App>,
    Path(GamePath { id }): Path<GamePath>,
    key: IdempotencyKey,
    Body(join): Body<Join>,
) -> Result<Created, Problem> {
    let mut transaction = app.db.begin().await?;
    if let Some(answer) = key.claim(&mut transaction, caller.id, &join).await? {
        return Ok(answer);
    }
    let game = LockedGame::get(&mut transaction, id).await?;
    let wish = Value::from(join.wish).to_string();
    app.registry.get(&game.ruleset)?.check_wish(&wish)?;
    game.status.must_be(Status::Lobby)?;
    let seat = choose_seat(&mut transaction, id, caller.id, join.seat).await?;

    let notices = sqlx::query_scalar!(
        "WITH wished AS (UPDATE seats SET wish = $4 WHERE game_id = $1 AND seat = $2),
             seated AS (INSERT INTO tenures (game_id, seat, user_id) VALUES ($1, $2, $3))
         SELECT notices FROM games WHERE id = $1",
        id.0,
        seat.sql(),
        caller.id.0,
        wish,
    )
    .fetch_one(&mut *transaction)
    .await?;
    let answer = key.answer(&mut transaction, caller.id, &Joined { seat, notices }).await?;
    transaction.commit().await?;
    Ok(answer)
}

/// The wished seat, or else the first that is open.
async fn choose_seat(
    transaction: &mut PgConnection,
    game: GameId,
    user: UserId,
    wished: Option<Seat>,
) -> Result<Seat, Problem> {
    let seats = sqlx::query!(
        r#"SELECT seats.seat, for_bot, user_id AS "holder?: UserId"
           FROM seats LEFT JOIN holders USING (game_id, seat)
           WHERE game_id = $1 ORDER BY seats.seat"#,
        game.0,
    )
    .fetch_all(transaction)
    .await?;

    if let Some(Seat(number)) = wished {
        let mut faults = Faults::default();
        faults.within("/seat", number.into(), 1..=seats.len());
        faults.or(())?;
    }
    if let Some(own) = seats.iter().find(|row| row.holder == Some(user)) {
        return Err(Problem::AlreadySeated(own.seat.0));
    }
    let mut open =
        seats.iter().filter(|row| row.holder.is_none() && !row.for_bot).map(|row| row.seat.0);
    match wished {
        Some(wished) => open.find(|&seat| seat == wished).ok_or(Problem::SeatTaken(wished)),
        None => open.next().ok_or(Problem::GameFull),
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct SeatPath {
    id: GameId,
    seat: Seat,
}

/// Leave a game
///
/// In the lobby the seat is open again. Later a bot takes it over, after the orders that were
/// already sent have been played.
#[utoipa::path(
    delete, path = "/v1/games/{id}/seats/{seat}", tag = "games",
    params(SeatPath),
    responses((status = 204, description = "The seat is no longer the caller's")),
)]
pub(super) async fn leave_game(
    caller: Caller,
    State(app): State<App>,
    Path(SeatPath { id, seat }): Path<SeatPath>,
) -> Result<StatusCode, Problem> {
    let mut transaction = app.db.begin().await?;
    let game = LockedGame::get(&mut transaction, id).await?;
    if game.status == Status::Finished {
        return Err(Problem::WrongStatus(game.status));
    }
    let ended = sqlx::query!(
        "UPDATE tenures SET ended_at = clock()
         WHERE game_id = $1 AND seat = $2 AND user_id = $3 AND ended_at IS NULL",
        id.0,
        seat.sql(),
        caller.id.0,
    )
    .execute(&mut *transaction)
    .await?;
    if ended.rows_affected() == 0 {
        return Err(Problem::OnlyFor("the seat's player"));
    }

    if game.status == Status::Lobby {
        sqlx::query!(
            "UPDATE seats SET wish = DEFAULT WHERE game_id = $1 AND seat = $2",
            id.0,
            seat.sql(),
        )
        .execute(&mut *transaction)
        .await?;
    }
    scheduler::run_if_all_ready(&mut transaction, &game).await?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}
