//! What the admins tell all users.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use jiff::Timestamp;
use orrery_ruleset::Faults;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::Deed;
use crate::accounts::{Admin, Visitor};
use crate::app::App;
use crate::http::{Body, Created, Cursor, IdempotencyKey, Page, Path, Problem, Query, check_text};
use crate::notify::{self, Event};

const MAX_CHARACTERS: usize = 1500;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewAnnouncement {
    /// Plain text.
    #[schema(min_length = 1, max_length = 1500)]
    text: String,
}

#[derive(Serialize, ToSchema)]
struct Announcement {
    #[serde(skip)]
    number: i64,
    id: Uuid,
    text: String,
    created_at: Timestamp,
}

/// Make an announcement
///
/// Every user gets it as an event.
#[utoipa::path(
    post, path = "/v1/admin/announcements", tag = "admin",
    params(IdempotencyKey),
    request_body = NewAnnouncement,
    responses((status = 201, description = "The announcement", body = Announcement)),
)]
pub(super) async fn announce(
    admin: Admin,
    State(app): State<App>,
    key: IdempotencyKey,
    Body(new): Body<NewAnnouncement>,
) -> Result<Created, Problem> {
    let mut faults = Faults::default();
    check_text(&new.text, MAX_CHARACTERS, "/text", &mut faults);
    faults.or(())?;

    let mut transaction = app.db.begin().await?;
    if let Some(answer) = key.claim(&mut transaction, admin.id, &new).await? {
        return Ok(answer);
    }
    let made = sqlx::query_as!(
        Announcement,
        "INSERT INTO announcements (text) VALUES ($1) RETURNING number, id, text, created_at",
        new.text,
    );
    let made = made.fetch_one(&mut *transaction).await?;
    notify::send_to_all(&mut transaction, &Event::Announcement { text: new.text.clone() }).await?;
    Deed::Announced { text: new.text }.log(&mut transaction, admin.id, None, None).await?;
    let answer = key.answer(&mut transaction, admin.id, &made).await?;
    transaction.commit().await?;
    Ok(answer)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct AnnouncementPath {
    announcement: Uuid,
}

/// Take an announcement off the list
#[utoipa::path(
    delete, path = "/v1/admin/announcements/{announcement}", tag = "admin",
    params(AnnouncementPath),
    responses((status = 204, description = "It is no longer listed")),
)]
pub(super) async fn withdraw_announcement(
    admin: Admin,
    State(app): State<App>,
    Path(AnnouncementPath { announcement }): Path<AnnouncementPath>,
) -> Result<StatusCode, Problem> {
    let mut transaction = app.db.begin().await?;
    let text =
        sqlx::query_scalar!("DELETE FROM announcements WHERE id = $1 RETURNING text", announcement);
    let text =
        text.fetch_optional(&mut *transaction).await?.ok_or(Problem::NotFound("announcement"))?;
    Deed::WithdrewAnnouncement { text }.log(&mut transaction, admin.id, None, None).await?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
pub(super) struct AnnouncementPage {
    announcements: Vec<Announcement>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<Cursor>,
}

/// List the announcements, newest first
#[utoipa::path(
    get, path = "/v1/announcements", tag = "notifications", security((), ("token" = [])),
    params(Page),
    responses((status = 200, description = "One page", body = AnnouncementPage)),
)]
pub(super) async fn list_announcements(
    _: Visitor,
    State(app): State<App>,
    Query(page): Query<Page>,
) -> Result<Json<AnnouncementPage>, Problem> {
    let paging = page.paging()?;
    let mut announcements = sqlx::query_as!(
        Announcement,
        "SELECT number, id, text, created_at FROM announcements
         WHERE number < $1 ORDER BY number DESC LIMIT $2",
        paging.below,
        paging.rows_to_fetch(),
    )
    .fetch_all(&app.db)
    .await?;
    let next_cursor = paging.cut(&mut announcements, |one| one.number);
    Ok(Json(AnnouncementPage { announcements, next_cursor }))
}
