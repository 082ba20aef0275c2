//! A player's record, as everyone may see it. The SQL function `record_of` works it out.

use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::{UserPath, Visitor, user_named};
use crate::app::App;
use crate::http::{Path, Problem};

/// An anonymous game counts only once it is finished.
#[derive(Serialize, ToSchema)]
pub(super) struct Profile {
    username: String,
    /// From 0 to 100: the share of turns kept, with a walkout as five missed.
    reliability: i16,
    turns_kept: i64,
    turns_missed: i64,
    /// How often they resigned, or lost a seat for missed turns, while others played on.
    walkouts: i64,
    /// An Elo rating, which begins at 1500.
    rating: i32,
    rated_games: i64,
}

/// Read a player's record
#[utoipa::path(
    get, path = "/v1/players/{username}", tag = "standing", security((), ("token" = [])),
    params(UserPath),
    responses((status = 200, description = "The record", body = Profile)),
)]
pub(super) async fn read_profile(
    _: Visitor,
    State(app): State<App>,
    Path(UserPath { username }): Path<UserPath>,
) -> Result<Json<Profile>, Problem> {
    let user = user_named(&app.db, &username).await?;
    let profile = sqlx::query_as!(
        Profile,
        r#"SELECT username, reliability AS "reliability!", turns_kept AS "turns_kept!",
               turns_missed AS "turns_missed!", walkouts AS "walkouts!",
               rating::integer AS "rating!", rated_games AS "rated_games!"
           FROM users, record_of(id) WHERE id = $1"#,
        user.0,
    );
    Ok(Json(profile.fetch_one(&app.db).await?))
}
