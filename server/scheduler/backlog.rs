//! How well the service keeps up with its work.

use std::collections::BTreeMap;

use serde::Serialize;
use sqlx::PgPool;
use sqlx::types::Json;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub(crate) struct Backlog {
    /// How long the oldest unpublished turn of a running game has been due.
    pub(crate) lag_seconds: f64,
    /// Turns that are due and not yet published.
    due_turns: i64,
    /// Those of them that some node has taken.
    running_turns: i64,
    /// E-mails and webhook calls that have yet to leave.
    pub(crate) waiting_deliveries: i64,
    /// How many games have each status.
    #[schema(value_type = BTreeMap<String, i64>)]
    pub(crate) games: Json<BTreeMap<String, i64>>,
}

impl Backlog {
    pub(crate) async fn read(db: &PgPool) -> sqlx::Result<Self> {
        sqlx::query_as!(
            Self,
            r#"SELECT greatest(date_part('epoch', clock() - min(due_at)), 0) AS "lag_seconds!",
                   count(*) AS "due_turns!", count(lease) AS "running_turns!",
                   (SELECT count(*) FROM deliveries) AS "waiting_deliveries!",
                   (SELECT json_object_agg(one, (SELECT count(*) FROM games WHERE status = one))
                    FROM unnest(enum_range(NULL::game_status)) AS one) AS "games!: _"
               FROM games WHERE status = 'running' AND due_at <= (SELECT clock())"#
        )
        .fetch_one(db)
        .await
    }
}
