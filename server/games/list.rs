//! Listing games.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::document::Game;
use super::{GameId, Status};
use crate::accounts::Visitor;
use crate::app::App;
use crate::http::{Cursor, Paging, Problem, Query};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub(super) struct Filter {
    status: Option<Status>,
    /// Only the games that the caller hosts or has a seat in.
    #[serde(default)]
    mine: bool,
    /// The `next_cursor` of the page before.
    cursor: Option<Cursor>,
    #[param(minimum = 1, maximum = 200, default = 50)]
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct GamePage {
    games: Vec<Game>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<Cursor>,
}

struct Listed {
    id: GameId,
    number: i64,
}

/// List games, newest first
#[utoipa::path(
    get, path = "/v1/games", tag = "games", security((), ("token" = [])),
    params(Filter),
    responses((status = 200, description = "One page", body = GamePage)),
)]
pub(super) async fn list_games(
    Visitor(caller): Visitor,
    State(app): State<App>,
    Query(filter): Query<Filter>,
) -> Result<Json<GamePage>, Problem> {
    let paging = Paging::new(filter.cursor, filter.limit)?;
    let mut listed = if filter.mine {
        sqlx::query_as!(
            Listed,
            "SELECT id, number FROM games
             WHERE id IN (SELECT id FROM games WHERE host_id = $4
                          UNION SELECT game_id FROM holders WHERE user_id = $4)
                 AND number < $1 AND status = coalesce($3, status)
             ORDER BY number DESC LIMIT $2",
            paging.below,
            paging.rows_to_fetch(),
            filter.status,
            caller.ok_or(Problem::Unauthenticated)?.id.0,
        )
        .fetch_all(&app.db)
        .await?
    } else {
        // A page of each status, merged, so that a rare status is found as fast as a common one.
        sqlx::query_as!(
            Listed,
            "SELECT id, number FROM unnest(enum_range(NULL::game_status)) AS wanted, LATERAL (
                 SELECT id, number FROM games WHERE status = wanted AND number < $1
                 ORDER BY number DESC LIMIT $2
             ) AS page
             WHERE wanted = coalesce($3, wanted)
             ORDER BY number DESC LIMIT $2",
            paging.below,
            paging.rows_to_fetch(),
            filter.status,
        )
        .fetch_all(&app.db)
        .await?
    };

    let next_cursor = paging.cut(&mut listed, |game| game.number);
    let ids: Vec<_> = listed.iter().map(|game| game.id.0).collect();
    Ok(Json(GamePage { games: Game::read_many(&app.db, &ids).await?, next_cursor }))
}
