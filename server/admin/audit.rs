//! The log of all that admins have done.

use axum::Json;
use axum::extract::State;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, types};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::accounts::{Admin, UserId};
use crate::app::App;
use crate::games::{Act, GameId};
use crate::http::{Cursor, Paging, Problem, Query};

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Deed {
    Banned {
        reason: String,
    },
    Unbanned,
    Promoted,
    Demoted,
    MadeInvitation,
    ClosedReport {
        report: Uuid,
        verdict: String,
    },
    Announced {
        text: String,
    },
    WithdrewAnnouncement {
        text: String,
    },
    ExtendedAll {
        seconds: i64,
        games: u64,
    },
    DeletedGame {
        name: String,
    },
    /// The players read the same in their game's log.
    InGame {
        act: Act,
    },
}

impl Deed {
    /// Call it in the transaction that does the deed.
    pub(crate) async fn log(
        self,
        transaction: &mut PgConnection,
        admin: UserId,
        game: Option<GameId>,
        subject: Option<UserId>,
    ) -> sqlx::Result<()> {
        sqlx::query!(
            "INSERT INTO audit_log (admin_id, game_id, subject_id, deed) VALUES ($1, $2, $3, $4)",
            admin.0,
            game.map(|game| game.0),
            subject.map(|user| user.0),
            types::Json(self) as _,
        )
        .execute(transaction)
        .await
        .map(drop)
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub(super) struct AuditFilter {
    game: Option<GameId>,
    /// The `next_cursor` of the page before.
    cursor: Option<Cursor>,
    #[param(minimum = 1, maximum = 200, default = 50)]
    limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct AuditEntry {
    #[serde(skip)]
    number: i64,
    at: Timestamp,
    /// The admin's username.
    admin: String,
    #[schema(required)]
    game: Option<GameId>,
    /// The username of whom the deed concerns.
    #[schema(required)]
    user: Option<String>,
    #[schema(value_type = Deed)]
    deed: types::Json<Deed>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct AuditPage {
    entries: Vec<AuditEntry>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<Cursor>,
}

/// Read the audit log, newest first
#[utoipa::path(
    get, path = "/v1/admin/audit", tag = "admin",
    params(AuditFilter),
    responses((status = 200, description = "One page", body = AuditPage)),
)]
pub(super) async fn read_audit_log(
    _: Admin,
    State(app): State<App>,
    Query(filter): Query<AuditFilter>,
) -> Result<Json<AuditPage>, Problem> {
    let paging = Paging::new(filter.cursor, filter.limit)?;
    let mut entries = sqlx::query_as!(
        AuditEntry,
        r#"SELECT audit_log.number, at, admins.username AS admin, game_id AS "game: GameId",
               subjects.username AS "user?", deed AS "deed: _"
           FROM audit_log JOIN users AS admins ON admins.id = admin_id
           LEFT JOIN users AS subjects ON subjects.id = subject_id
           WHERE audit_log.number < $1 AND ($3::uuid IS NULL OR game_id = $3)
           ORDER BY audit_log.number DESC LIMIT $2"#,
        paging.below,
        paging.rows_to_fetch(),
        filter.game.map(|game| game.0),
    )
    .fetch_all(&app.db)
    .await?;
    let next_cursor = paging.cut(&mut entries, |entry| entry.number);
    Ok(Json(AuditPage { entries, next_cursor }))
}
