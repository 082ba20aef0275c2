//! How the games and the scheduler are doing.

use axum::Json;
use axum::extract::State;
use jiff::Timestamp;
use orrery_ruleset::Turn;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::accounts::Admin;
use crate::app::App;
use crate::games::{GameId, Status};
use crate::http::{Cursor, Paging, Problem, Query};
use crate::scheduler::Backlog;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub(super) struct StateFilter {
    status: Option<Status>,
    /// The `next_cursor` of the page before.
    cursor: Option<Cursor>,
    #[param(minimum = 1, maximum = 200, default = 50)]
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct GameState {
    id: GameId,
    name: String,
    ruleset: String,
    /// The host's username.
    host: String,
    status: Status,
    turn: Turn,
    #[schema(required)]
    deadline: Option<Timestamp>,
    /// How often this turn has failed.
    failures: i16,
    /// Why it last did. That may tell what the fog hides, so it is null for an admin who has had a
    /// seat in the game.
    #[schema(required)]
    error: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct GameStatePage {
    games: Vec<GameState>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<Cursor>,
}

/// List all games, newest first
///
/// With `status=halted`, these are the turns that need an admin, with their errors.
#[utoipa::path(
    get, path = "/v1/admin/games", tag = "admin",
    params(StateFilter),
    responses((status = 200, description = "One page", body = GameStatePage)),
)]
pub(super) async fn list_all_games(
    admin: Admin,
    State(app): State<App>,
    Query(filter): Query<StateFilter>,
) -> Result<Json<GameStatePage>, Problem> {
    let paging = Paging::new(filter.cursor, filter.limit)?;
    let mut rows = sqlx::query!(
        r#"SELECT games.number, games.id, name, ruleset, username, status, turn, deadline, failures,
               (SELECT last_failure WHERE NOT EXISTS (
                   SELECT FROM tenures WHERE (game_id, user_id) = (games.id, $4)
               )) AS "error?"
           FROM games JOIN users ON users.id = host_id
           WHERE games.number < $1 AND ($3::game_status IS NULL OR status = $3)
           ORDER BY games.number DESC LIMIT $2"#,
        paging.below,
        paging.rows_to_fetch(),
        filter.status,
        admin.id.0,
    )
    .fetch_all(&app.db)
    .await?;
    let next_cursor = paging.cut(&mut rows, |row| row.number);
    let games = rows.into_iter().map(|row| GameState {
        id: row.id,
        name: row.name,
        ruleset: row.ruleset,
        host: row.username,
        status: row.status,
        turn: row.turn.0,
        deadline: row.deadline.map(Timestamp::from),
        failures: row.failures,
        error: row.error,
    });
    Ok(Json(GameStatePage { games: games.collect(), next_cursor }))
}

/// Read the scheduler's lag
#[utoipa::path(
    get, path = "/v1/admin/scheduler", tag = "admin",
    responses((status = 200, description = "The figures of all nodes together", body = Backlog)),
)]
pub(super) async fn read_backlog(
    _: Admin,
    State(app): State<App>,
) -> Result<Json<Backlog>, Problem> {
    Ok(Json(Backlog::read(&app.db).await?))
}
