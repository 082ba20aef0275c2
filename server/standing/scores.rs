//! A finished game's scores, turn by turn.

use axum::Json;
use axum::extract::State;
use orrery_ruleset::{Standing, Turn};
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::database::Sql;
use crate::games::{GamePath, Status, VisibleGame};
use crate::http::{Cursor, Page, Problem, Query};

#[derive(Serialize, ToSchema)]
pub(super) struct ScorePage {
    turns: Vec<TurnScores>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<Cursor>,
}

#[derive(Serialize, ToSchema)]
struct TurnScores {
    turn: Turn,
    seats: Vec<Standing>,
}

/// List a finished game's scores, the last turn first
///
/// While a game runs, a seat learns of scores only what its results tell it.
#[utoipa::path(
    get, path = "/v1/games/{id}/scores", tag = "standing", security((), ("token" = [])),
    params(GamePath, Page),
    responses((status = 200, description = "One page", body = ScorePage)),
)]
pub(super) async fn list_scores(
    game: VisibleGame,
    State(app): State<App>,
    Query(page): Query<Page>,
) -> Result<Json<ScorePage>, Problem> {
    game.status.must_be(Status::Finished)?;
    let paging = page.paging()?;
    let rows = sqlx::query!(
        r#"SELECT turns.turn AS "turn: Sql<Turn>", standings
           FROM games JOIN turns ON (game_id, turns.timeline) = (id, games.timeline)
           WHERE id = $1 AND turns.turn < $2::bigint ORDER BY turns.turn DESC LIMIT $3"#,
        game.id.0,
        paging.below,
        paging.rows_to_fetch(),
    );
    let rows = rows.fetch_all(&app.db).await?.into_iter();
    let mut turns = Vec::from_iter(
        rows.map(|row| TurnScores { turn: row.turn.0, seats: row.standings.0.seats }),
    );
    let next_cursor = paging.cut(&mut turns, |scores| scores.turn.0.into());
    Ok(Json(ScorePage { turns, next_cursor }))
}
