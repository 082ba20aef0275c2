//! Users from whom one does not want to hear.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use sqlx::PgExecutor;
use utoipa::ToSchema;

use super::{Caller, UserId, UserPath, user_named};
use crate::app::App;
use crate::http::{Path, Problem};

const MAX_BLOCKS: u32 = 1000;

pub(crate) async fn has_blocked(
    db: impl PgExecutor<'_>,
    blocker: UserId,
    other: UserId,
) -> sqlx::Result<bool> {
    sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM blocks WHERE (blocker_id, blocked_id) = ($1, $2)) AS "it!""#,
        blocker.0,
        other.0,
    )
    .fetch_one(db)
    .await
}

#[derive(Serialize, ToSchema)]
pub(super) struct Blocks {
    /// Usernames.
    blocked: Vec<String>,
}

/// List the users that you have blocked
#[utoipa::path(
    get, path = "/v1/users/me/blocks", tag = "accounts",
    responses((status = 200, description = "The users", body = Blocks)),
)]
pub(super) async fn list_blocks(
    caller: Caller,
    State(app): State<App>,
) -> Result<Json<Blocks>, Problem> {
    let blocked = sqlx::query_scalar!(
        "SELECT username FROM blocks JOIN users ON id = blocked_id
         WHERE blocker_id = $1 ORDER BY folded_name",
        caller.id.0,
    );
    Ok(Json(Blocks { blocked: blocked.fetch_all(&app.db).await? }))
}

/// Block a user
///
/// Their invitations and messages no longer reach you, except where that would tell you who sits
/// in an anonymous seat.
#[utoipa::path(
    put, path = "/v1/users/me/blocks/{username}", tag = "accounts",
    params(UserPath),
    responses((status = 204, description = "The user is blocked")),
)]
pub(super) async fn block_user(
    caller: Caller,
    State(app): State<App>,
    Path(UserPath { username }): Path<UserPath>,
) -> Result<StatusCode, Problem> {
    let mut transaction = app.db.begin().await?;
    let other = user_named(&mut *transaction, &username).await?;
    if other == caller.id {
        return Err(Problem::Conflict("you cannot block yourself"));
    }
    caller.lock(&mut transaction).await?;
    let count = sqlx::query_scalar!(
        r#"WITH added AS (INSERT INTO blocks VALUES ($1, $2) ON CONFLICT DO NOTHING)
           SELECT count(*) + 1 AS "it!" FROM blocks WHERE blocker_id = $1 AND blocked_id <> $2"#,
        caller.id.0,
        other.0,
    );
    app.limits.quota("blocked users", count.fetch_one(&mut *transaction).await?, MAX_BLOCKS)?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Unblock a user
#[utoipa::path(
    delete, path = "/v1/users/me/blocks/{username}", tag = "accounts",
    params(UserPath),
    responses((status = 204, description = "The user is not blocked")),
)]
pub(super) async fn unblock_user(
    caller: Caller,
    State(app): State<App>,
    Path(UserPath { username }): Path<UserPath>,
) -> Result<StatusCode, Problem> {
    let other = user_named(&app.db, &username).await?;
    sqlx::query!(
        "DELETE FROM blocks WHERE (blocker_id, blocked_id) = ($1, $2)",
        caller.id.0,
        other.0
    )
    .execute(&app.db)
    .await?;
    Ok(StatusCode::NO_CONTENT)
}
