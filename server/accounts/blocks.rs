//! Users who do not want to hear from one another.

use sqlx::PgExecutor;

use super::UserId;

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
