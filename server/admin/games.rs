//! What an admin does to any game: what its host can, and halting and deleting.

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use orrery_ruleset::Faults;
use serde::{Deserialize, Serialize};
use sqlx::types;
use utoipa::ToSchema;

use super::Deed;
use crate::accounts::{Admin, UserId};
use crate::app::App;
use crate::games::hosting::{self, Extension};
use crate::games::{Act, Actor, Game, GamePath, HostedGame, NamedTurn, SeatPath};
use crate::http::{Body, Created, Empty, IdempotencyKey, Path, Problem};
use crate::notify::{self, Audience, Event};
use crate::seats::{Replacement, replace_player};

const MAX_EXTENSION_OF_ALL_SECONDS: i64 = 30 * 24 * 60 * 60;

/// The game in the path, if the caller is an admin. They act as one even if they are its host.
pub(super) struct AnyGame(pub(super) HostedGame, pub(super) UserId);

impl FromRequestParts<App> for AnyGame {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let admin = Admin::from_request_parts(parts, app).await?;
        let Path(GamePath { id }) = Path::from_request_parts(parts, app).await?;
        Ok(Self(HostedGame { id, by: Actor::Admin(admin.id) }, admin.id))
    }
}

/// Run a turn now
#[utoipa::path(
    post, path = "/v1/admin/games/{id}/run", tag = "admin",
    params(GamePath),
    request_body = NamedTurn,
    responses((status = 202, description = "The turn is due", body = NamedTurn)),
)]
pub(super) async fn run_any_turn(
    AnyGame(game, _): AnyGame,
    app: State<App>,
    turn: Body<NamedTurn>,
) -> Result<(StatusCode, Json<NamedTurn>), Problem> {
    hosting::run_turn(game, app, turn).await
}

/// Pause a game
#[utoipa::path(
    post, path = "/v1/admin/games/{id}/pause", tag = "admin",
    params(GamePath),
    request_body = Empty,
    responses((status = 200, description = "The paused game", body = Game)),
)]
pub(super) async fn pause_any_game(
    AnyGame(game, _): AnyGame,
    app: State<App>,
    body: Body<Empty>,
) -> Result<Json<Game>, Problem> {
    hosting::pause_game(game, app, body).await
}

/// Halt a game
///
/// Unlike a paused game, it takes no orders, and only an admin can resume it.
#[utoipa::path(
    post, path = "/v1/admin/games/{id}/halt", tag = "admin",
    params(GamePath),
    request_body = Empty,
    responses((status = 200, description = "The halted game", body = Game)),
)]
pub(super) async fn halt_game(
    AnyGame(hosted, _): AnyGame,
    State(app): State<App>,
    _: Body<Empty>,
) -> Result<Json<Game>, Problem> {
    let (mut transaction, mut game) = hosted.lock(&app).await?;
    game.halt(&mut transaction, hosted.by).await?;
    hosted.commit(transaction).await
}

/// Resume a paused or halted game
///
/// A turn that has failed is tried again, with the orders that it had.
#[utoipa::path(
    post, path = "/v1/admin/games/{id}/resume", tag = "admin",
    params(GamePath),
    request_body = Empty,
    responses((status = 200, description = "The running game", body = Game)),
)]
pub(super) async fn resume_any_game(
    AnyGame(game, _): AnyGame,
    app: State<App>,
    body: Body<Empty>,
) -> Result<Json<Game>, Problem> {
    hosting::resume_game(game, app, body).await
}

/// Extend one game's turn
#[utoipa::path(
    post, path = "/v1/admin/games/{id}/extend", tag = "admin",
    params(GamePath),
    request_body = Extension,
    responses((status = 200, description = "The game, with its new deadline", body = Game)),
)]
pub(super) async fn extend_any_turn(
    AnyGame(game, _): AnyGame,
    app: State<App>,
    extension: Body<Extension>,
) -> Result<Json<Game>, Problem> {
    hosting::extend_turn(game, app, extension).await
}

/// Remove or replace a seat's player
#[utoipa::path(
    post, path = "/v1/admin/games/{id}/seats/{seat}/replace", tag = "admin",
    params(SeatPath),
    request_body = Replacement,
    responses((status = 200, description = "The game, with the seat on offer", body = Game)),
)]
pub(super) async fn replace_any_player(
    AnyGame(game, _): AnyGame,
    app: State<App>,
    seat: Path<SeatPath>,
    replacement: Body<Replacement>,
) -> Result<Json<Game>, Problem> {
    replace_player(game, app, seat, replacement).await
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ExtensionOfAll {
    #[schema(minimum = 1, maximum = 2_592_000)]
    seconds: i64,
}

#[derive(Serialize, ToSchema)]
struct Extended {
    /// How many deadlines have moved.
    games: u64,
}

/// Extend every game's turn
///
/// All open deadlines move at once. Later ones keep their usual times.
#[utoipa::path(
    post, path = "/v1/admin/extensions", tag = "admin",
    params(IdempotencyKey),
    request_body = ExtensionOfAll,
    responses((status = 201, description = "The deadlines have moved", body = Extended)),
)]
pub(super) async fn extend_all_turns(
    admin: Admin,
    State(app): State<App>,
    key: IdempotencyKey,
    Body(extension): Body<ExtensionOfAll>,
) -> Result<Created, Problem> {
    let mut faults = Faults::default();
    let seconds = faults.within("/seconds", extension.seconds, 1..=MAX_EXTENSION_OF_ALL_SECONDS);
    let seconds = seconds.ok_or(faults)?;

    let mut transaction = app.db.begin().await?;
    if let Some(answer) = key.claim(&mut transaction, admin.id, &extension).await? {
        return Ok(answer);
    }
    // One transaction cannot hold every game's gate, and need not: a later deadline loses no order.
    let moved = sqlx::query!(
        "WITH moved AS (
             UPDATE games SET deadline = deadline + make_interval(secs => $1),
                 due_at = due_at + make_interval(secs => CASE due_at WHEN deadline THEN $1 ELSE 0 END)
             WHERE status IN ('running', 'paused', 'halted') AND deadline IS NOT NULL
                 AND NOT closed AND NOT forced
             RETURNING id, turn
         )
         INSERT INTO acts (game_id, turn, role, actor_id, act)
         SELECT id, turn, 'admin', $2, $3 FROM moved",
        seconds as f64,
        admin.id.0,
        types::Json(Act::Extended { seconds }) as _,
    );
    let games = moved.execute(&mut *transaction).await?.rows_affected();
    Deed::ExtendedAll { seconds, games }.log(&mut transaction, admin.id, None, None).await?;
    let answer = key.answer(&mut transaction, admin.id, &Extended { games }).await?;
    transaction.commit().await?;
    Ok(answer)
}

/// Delete a game
///
/// With all its turns, orders and messages, for good. Its players are told.
#[utoipa::path(
    delete, path = "/v1/admin/games/{id}", tag = "admin",
    params(GamePath),
    responses((status = 204, description = "The game is gone")),
)]
pub(super) async fn delete_game(
    AnyGame(hosted, admin): AnyGame,
    State(app): State<App>,
) -> Result<StatusCode, Problem> {
    let (mut transaction, game) = hosted.lock(&app).await?;
    notify::send(&mut transaction, game.id, Audience::Everyone, &Event::GameDeleted).await?;
    let name = sqlx::query_scalar!("DELETE FROM games WHERE id = $1 RETURNING name", game.id.0);
    let name = name.fetch_one(&mut *transaction).await?;
    Deed::DeletedGame { name }.log(&mut transaction, admin, Some(game.id), None).await?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}
