//! Listing games.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{Game, Status};
use crate::accounts::{UserId, Visitor, fold, user_named};
use crate::app::App;
use crate::http::{Cursor, Paging, Problem, Query};

/// A common word fills its page from so many of the newest games. Only a rare one goes on to the
/// index of names, which has to fetch all its matches to sort them.
const FIRST_SEARCHED: i64 = 1000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub(super) struct Filter {
    status: Option<Status>,
    ruleset: Option<String>,
    /// Whether a seat can be taken: in a lobby, or as a replacement.
    open: Option<bool>,
    anonymous: Option<bool>,
    /// Part of the name, in any case.
    search: Option<String>,
    /// The least time between deadlines. Manual games have none, and do not match.
    min_period_seconds: Option<u32>,
    max_period_seconds: Option<u32>,
    /// The host's username.
    host: Option<String>,
    /// The username of someone who has played. An anonymous game matches only once it is finished.
    player: Option<String>,
    /// The games that the caller hosts or plays in, public or not.
    #[serde(default)]
    mine: bool,
    /// The games that the caller is asked to join or to stand in for, public or not.
    #[serde(default)]
    invited: bool,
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

/// List games, newest first
///
/// Only public ones, but for `mine` and `invited`.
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
    let viewer = caller.map(|caller| caller.id);
    if (filter.mine || filter.invited) && viewer.is_none() {
        return Err(Problem::Unauthenticated);
    }
    if [&filter.ruleset, &filter.search].into_iter().flatten().any(|text| text.contains('\0')) {
        return Err(Problem::Malformed("a filter must not hold NUL".into()));
    }
    let (host, player) = (named(&app, filter.host).await?, named(&app, filter.player).await?);
    let search = filter.search.map(|part| fold(part.trim())).filter(|part| !part.is_empty());

    let find = |among_newest: Option<i64>| {
        sqlx::query_file!(
            "server/games/list.sql",
            paging.below,
            paging.rows_to_fetch(),
            viewer.map(|user| user.0),
            filter.mine,
            filter.invited,
            player.map(|user| user.0),
            host.map(|user| user.0),
            filter.status,
            filter.ruleset,
            filter.open,
            filter.anonymous,
            filter.min_period_seconds.map(f64::from),
            filter.max_period_seconds.map(f64::from),
            search,
            among_newest,
        )
        .fetch_all(&app.db)
    };
    let mut listed = find(Some(FIRST_SEARCHED)).await?;
    if search.is_some() && (listed.len() as i64) < paging.rows_to_fetch() {
        listed = find(None).await?;
    }

    let next_cursor = paging.cut(&mut listed, |game| game.number);
    let ids: Vec<_> = listed.iter().map(|game| game.id.0).collect();
    Ok(Json(GamePage { games: Game::read_many(&app.db, &ids, viewer).await?, next_cursor }))
}

async fn named(app: &App, username: Option<String>) -> Result<Option<UserId>, Problem> {
    match username {
        Some(username) => user_named(&app.db, &username).await.map(Some),
        None => Ok(None),
    }
}
