//! The queue of what users have reported.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use jiff::Timestamp;
use orrery_ruleset::{Faults, Seat};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::Deed;
use crate::accounts::Admin;
use crate::app::App;
use crate::games::GameId;
use crate::http::{Body, Cursor, Paging, Path, Problem, Query, check_line};

const MAX_VERDICT_CHARACTERS: usize = 500;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub(super) struct ReportFilter {
    /// Those that are closed, in place of the open ones.
    #[serde(default)]
    closed: bool,
    /// The `next_cursor` of the page before.
    cursor: Option<Cursor>,
    #[param(minimum = 1, maximum = 200, default = 50)]
    limit: Option<u32>,
}

/// The names are null while the report is of a seat that is still anonymous. The seat's player can
/// be replaced all the same.
#[derive(Serialize, ToSchema)]
struct Report {
    #[serde(skip)]
    number: i64,
    id: Uuid,
    #[schema(required)]
    reporter: Option<String>,
    #[schema(required)]
    player: Option<String>,
    #[schema(required)]
    game: Option<GameId>,
    #[schema(required, value_type = Option<Seat>)]
    seat: Option<i16>,
    reason: String,
    created_at: Timestamp,
    #[schema(required)]
    verdict: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ReportPage {
    reports: Vec<Report>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<Cursor>,
}

/// List the reports, newest first
#[utoipa::path(
    get, path = "/v1/admin/reports", tag = "admin",
    params(ReportFilter),
    responses((status = 200, description = "One page", body = ReportPage)),
)]
pub(super) async fn list_reports(
    _: Admin,
    State(app): State<App>,
    Query(filter): Query<ReportFilter>,
) -> Result<Json<ReportPage>, Problem> {
    let paging = Paging::new(filter.cursor, filter.limit)?;
    let mut reports = sqlx::query_as!(
        Report,
        r#"SELECT reports.number, reports.id, reporters.username AS "reporter?",
               subjects.username AS "player?", game_id AS "game: GameId", seat, reason,
               reports.created_at, verdict
           FROM reports LEFT JOIN games ON games.id = game_id
           LEFT JOIN users AS reporters ON reporters.id = reporter_id AND is_masked(games) IS NOT TRUE
           LEFT JOIN users AS subjects ON subjects.id = subject_id AND is_masked(games) IS NOT TRUE
           WHERE reports.number < $1 AND (verdict IS NOT NULL) = $3
           ORDER BY reports.number DESC LIMIT $2"#,
        paging.below,
        paging.rows_to_fetch(),
        filter.closed,
    )
    .fetch_all(&app.db)
    .await?;
    let next_cursor = paging.cut(&mut reports, |report| report.number);
    Ok(Json(ReportPage { reports, next_cursor }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct ReportPath {
    report: Uuid,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Verdict {
    /// For the other admins.
    #[schema(min_length = 1, max_length = 500)]
    verdict: String,
}

/// Close a report
#[utoipa::path(
    post, path = "/v1/admin/reports/{report}/close", tag = "admin",
    params(ReportPath),
    request_body = Verdict,
    responses((status = 204, description = "The report has left the queue")),
)]
pub(super) async fn close_report(
    admin: Admin,
    State(app): State<App>,
    Path(ReportPath { report }): Path<ReportPath>,
    Body(Verdict { verdict }): Body<Verdict>,
) -> Result<StatusCode, Problem> {
    let mut faults = Faults::default();
    check_line(&verdict, MAX_VERDICT_CHARACTERS, "/verdict", &mut faults);
    faults.or(())?;

    let mut transaction = app.db.begin().await?;
    let update = sqlx::query!("UPDATE reports SET verdict = $2 WHERE id = $1", report, verdict);
    let answer = Problem::unless_changed(&update.execute(&mut *transaction).await?, "report")?;
    Deed::ClosedReport { report, verdict }.log(&mut transaction, admin.id, None, None).await?;
    transaction.commit().await?;
    Ok(answer)
}
