//! What a game's host does: start it, run a turn now, and end it.

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use orrery_ruleset::{BySeat, Secret, Turn};
use serde::{Deserialize, Serialize};
use sqlx::PgExecutor;
use utoipa::ToSchema;

use super::document::Game;
use super::{GameId, GamePath, LockedGame, Status};
use crate::accounts::Caller;
use crate::app::App;
use crate::http::{Body, Empty, Path, Problem};
use crate::{scheduler, turns};

/// The game in the path, if the caller is its host or an admin.
pub(super) struct HostedGame(GameId);

impl FromRequestParts<App> for HostedGame {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let caller = Caller::from_request_parts(parts, app).await?;
        let Path(GamePath { id }) = Path::from_request_parts(parts, app).await?;
        let host = sqlx::query_scalar!("SELECT host_id FROM games WHERE id = $1", id.0)
            .fetch_optional(&app.db)
            .await?
            .ok_or(Problem::NotFound("game"))?;
        if caller.id == host || caller.is_admin {
            Ok(Self(id))
        } else {
            Err(Problem::OnlyFor("the game's host"))
        }
    }
}

/// All that a universe is made from.
#[derive(Clone, PartialEq)]
struct Lobby {
    ruleset: String,
    settings: String,
    secret: Secret,
    status: Status,
    wishes: Vec<String>,
}

impl Lobby {
    async fn read(db: impl PgExecutor<'_>, id: GameId) -> Result<Self, Problem> {
        let lobby = sqlx::query_as!(
            Self,
            r#"SELECT ruleset, settings, secret, status,
                   array(SELECT wish FROM seats WHERE game_id = $1 ORDER BY seat) AS "wishes!"
               FROM games WHERE id = $1"#,
            id.0,
        );
        let lobby = lobby.fetch_optional(db).await?.ok_or(Problem::NotFound("game"))?;
        lobby.status.must_be(Status::Lobby).map(|()| lobby)
    }
}

/// Start a game
///
/// Bots take the empty seats, and turn 1 opens.
#[utoipa::path(
    post, path = "/v1/games/{id}/start", tag = "games",
    params(GamePath),
    request_body = Empty,
    responses((status = 200, description = "The game at turn 1", body = Game)),
)]
pub(super) async fn start_game(
    HostedGame(id): HostedGame,
    State(app): State<App>,
    _: Body<Empty>,
) -> Result<Json<Game>, Problem> {
    // Making a universe takes too long to hold a connection, so it is made again in the rare case
    // that a wish has changed meanwhile.
    loop {
        let lobby = Lobby::read(&app.db, id).await?;
        let (rules, input) = (app.registry.get(&lobby.ruleset)?, lobby.clone());
        let create =
            move || rules.create(&input.settings, &BySeat::from_iter(input.wishes), &input.secret);
        let created = app.rules_lane.run(create).await?;
        let (setup, first) = created.map_err(|error| Problem::of_rules(error, "/settings"))?;

        let mut transaction = app.db.begin().await?;
        let game = LockedGame::get(&mut transaction, id).await?;
        if Lobby::read(&mut *transaction, id).await? == lobby {
            turns::store_setup(&mut transaction, id, &setup).await?;
            turns::publish(&mut transaction, &game, &first).await?;
            scheduler::wake_workers(&mut transaction).await?;
            let started = Game::read(&mut *transaction, id).await?;
            transaction.commit().await?;
            return Ok(Json(started));
        }
    }
}

/// Names the turn, so that a repeated or late request cannot run the next one too.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct RunTurn {
    turn: Turn,
}

/// Run a turn now
///
/// The turn takes no more orders. Its result is out when the game's `turn` has risen.
#[utoipa::path(
    post, path = "/v1/games/{id}/run", tag = "games",
    params(GamePath),
    request_body = RunTurn,
    responses((status = 202, description = "The turn is due", body = RunTurn)),
)]
pub(super) async fn run_turn(
    HostedGame(id): HostedGame,
    State(app): State<App>,
    Body(run): Body<RunTurn>,
) -> Result<(StatusCode, Json<RunTurn>), Problem> {
    let mut transaction = app.db.begin().await?;
    let game = LockedGame::get(&mut transaction, id).await?;
    game.status.must_be(Status::Running)?;
    if game.turn != run.turn {
        return Err(Problem::WrongTurn(game.turn));
    }
    scheduler::run_now(&mut transaction, &game).await?;
    transaction.commit().await?;
    Ok((StatusCode::ACCEPTED, Json(run)))
}

/// End a game
///
/// No more turns run, and every seat's results and orders are open to all.
#[utoipa::path(
    post, path = "/v1/games/{id}/finish", tag = "games",
    params(GamePath),
    request_body = Empty,
    responses((status = 200, description = "The finished game", body = Game)),
)]
pub(super) async fn finish_game(
    HostedGame(id): HostedGame,
    State(app): State<App>,
    _: Body<Empty>,
) -> Result<Json<Game>, Problem> {
    let mut transaction = app.db.begin().await?;
    LockedGame::get(&mut transaction, id).await?.finish(&mut transaction).await?;
    let finished = Game::read(&mut *transaction, id).await?;
    transaction.commit().await?;
    Ok(Json(finished))
}
