//! The list of a game's coming deadlines.

use axum::Json;
use axum::extract::State;
use jiff::Timestamp;
use orrery_ruleset::Turn;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::app::App;
use crate::games::{GamePath, Status, VisibleGame};
use crate::http::{Problem, Query};

const DEFAULT_COUNT: usize = 10;
const MAX_COUNT: usize = 100;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub(super) struct Count {
    #[param(minimum = 1, maximum = 100, default = 10)]
    limit: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Deadlines {
    deadlines: Vec<Deadline>,
}

#[derive(Serialize, ToSchema)]
struct Deadline {
    turn: Turn,
    at: Timestamp,
}

/// List the coming deadlines
///
/// As they will be if no turn runs early and none is extended. For a game that waits, they are as
/// if it went on now, or started at its set time.
#[utoipa::path(
    get, path = "/v1/games/{id}/deadlines", tag = "games", security((), ("token" = [])),
    params(GamePath, Count),
    responses((status = 200, description = "The open turn's first", body = Deadlines)),
)]
pub(super) async fn list_deadlines(
    game: VisibleGame,
    State(app): State<App>,
    Query(count): Query<Count>,
) -> Result<Json<Deadlines>, Problem> {
    let count = count.limit.unwrap_or(DEFAULT_COUNT);
    if !(1..=MAX_COUNT).contains(&count) {
        return Err(Problem::Malformed(format!("limit must be 1 to {MAX_COUNT}, not {count}")));
    }
    let game = sqlx::query!(
        r#"SELECT status, turn, schedule, beat, greatest(clock(), beat) AS "start!",
               deadline + coalesce(clock() - stopped_at, '0') AS deadline
           FROM games WHERE id = $1"#,
        game.id.0,
    )
    .fetch_optional(&app.db)
    .await?
    .ok_or(Problem::NotFound("game"))?;

    let (schedule, mut turn) = (game.schedule.0, game.turn.0.max(Turn::FIRST));
    let mut beat = game.beat.map(Timestamp::from);
    let mut deadline = game.deadline.map(Timestamp::from);
    if game.status == Status::Lobby {
        beat = schedule.deadline(turn, beat, game.start.into())?;
        deadline = beat;
    }
    let mut deadlines = Vec::new();
    while let Some(at) = deadline.filter(|_| deadlines.len() < count) {
        deadlines.push(Deadline { turn, at });
        turn = turn.next();
        beat = schedule.deadline(turn, beat, at)?;
        deadline = beat;
    }
    Ok(Json(Deadlines { deadlines }))
}
