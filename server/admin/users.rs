//! Finding, banning, promoting and inviting users.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use jiff::Timestamp;
use orrery_ruleset::Faults;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Deed;
use crate::accounts::{
    Admin, Code, Purpose, ROOT, UserId, UserPath, fold, revoke_all_tokens, user_named,
};
use crate::app::App;
use crate::http::{Body, Cursor, Empty, Paging, Path, Problem, Query, check_line};

const MAX_REASON_CHARACTERS: usize = 500;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub(super) struct UserFilter {
    /// Part of a username or of an e-mail address, in any case.
    search: Option<String>,
    banned: Option<bool>,
    admin: Option<bool>,
    /// The `next_cursor` of the page before.
    cursor: Option<Cursor>,
    #[param(minimum = 1, maximum = 200, default = 50)]
    limit: Option<u32>,
}

/// It does not say where the user plays, which could unmask a seat.
#[derive(Serialize, ToSchema)]
struct Account {
    #[serde(skip)]
    number: i64,
    id: UserId,
    username: String,
    #[schema(required)]
    email: Option<String>,
    email_verified: bool,
    admin: bool,
    /// Null unless the user is banned.
    #[schema(required)]
    ban_reason: Option<String>,
    created_at: Timestamp,
}

#[derive(Serialize, ToSchema)]
pub(super) struct AccountPage {
    users: Vec<Account>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<Cursor>,
}

/// Find users, newest first
#[utoipa::path(
    get, path = "/v1/admin/users", tag = "admin",
    params(UserFilter),
    responses((status = 200, description = "One page", body = AccountPage)),
)]
pub(super) async fn find_users(
    _: Admin,
    State(app): State<App>,
    Query(filter): Query<UserFilter>,
) -> Result<Json<AccountPage>, Problem> {
    let paging = Paging::new(filter.cursor, filter.limit)?;
    let mut users = sqlx::query_as!(
        Account,
        "SELECT number, id, username, email, email_verified, is_admin AS admin, ban_reason, created_at
         FROM users
         WHERE number < $1 AND (strpos(folded_name, $3) > 0 OR strpos(lower(email), $3) > 0)
             AND ($4::boolean IS NULL OR (ban_reason IS NOT NULL) = $4)
             AND ($5::boolean IS NULL OR is_admin = $5)
         ORDER BY number DESC LIMIT $2",
        paging.below,
        paging.rows_to_fetch(),
        fold(filter.search.as_deref().unwrap_or_default().trim()),
        filter.banned,
        filter.admin,
    )
    .fetch_all(&app.db)
    .await?;
    let next_cursor = paging.cut(&mut users, |user| user.number);
    Ok(Json(AccountPage { users, next_cursor }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Ban {
    /// The user reads it when they try to log in.
    #[schema(min_length = 1, max_length = 500)]
    reason: String,
}

/// Ban a user
///
/// Their tokens are revoked and they cannot log in. Their seats miss turns like any other's, until
/// someone replaces them.
#[utoipa::path(
    put, path = "/v1/admin/users/{username}/ban", tag = "admin",
    params(UserPath),
    request_body = Ban,
    responses((status = 204, description = "The user is banned")),
)]
pub(super) async fn ban_user(
    admin: Admin,
    State(app): State<App>,
    Path(path): Path<UserPath>,
    Body(Ban { reason }): Body<Ban>,
) -> Result<StatusCode, Problem> {
    let mut faults = Faults::default();
    check_line(&reason, MAX_REASON_CHARACTERS, "/reason", &mut faults);
    faults.or(())?;
    change_rights(&app, &admin, &path, Deed::Banned { reason }).await
}

/// Lift a ban
#[utoipa::path(
    delete, path = "/v1/admin/users/{username}/ban", tag = "admin",
    params(UserPath),
    responses((status = 204, description = "The user can log in")),
)]
pub(super) async fn unban_user(
    admin: Admin,
    State(app): State<App>,
    Path(path): Path<UserPath>,
) -> Result<StatusCode, Problem> {
    change_rights(&app, &admin, &path, Deed::Unbanned).await
}

/// Make a user an admin
#[utoipa::path(
    put, path = "/v1/admin/users/{username}/admin", tag = "admin",
    params(UserPath),
    responses((status = 204, description = "The user is an admin")),
)]
pub(super) async fn promote_user(
    admin: Admin,
    State(app): State<App>,
    Path(path): Path<UserPath>,
) -> Result<StatusCode, Problem> {
    change_rights(&app, &admin, &path, Deed::Promoted).await
}

/// Make an admin an ordinary user
#[utoipa::path(
    delete, path = "/v1/admin/users/{username}/admin", tag = "admin",
    params(UserPath),
    responses((status = 204, description = "The user is no admin")),
)]
pub(super) async fn demote_user(
    admin: Admin,
    State(app): State<App>,
    Path(path): Path<UserPath>,
) -> Result<StatusCode, Problem> {
    change_rights(&app, &admin, &path, Deed::Demoted).await
}

/// A deed that changes nothing is not logged.
async fn change_rights(
    app: &App,
    admin: &Admin,
    UserPath { username }: &UserPath,
    deed: Deed,
) -> Result<StatusCode, Problem> {
    if fold(username) == ROOT {
        return Err(Problem::Conflict("the rights of the user admin cannot be changed"));
    }
    let mut transaction = app.db.begin().await?;
    let id = user_named(&mut *transaction, username).await?;
    let old = sqlx::query!(
        "SELECT is_admin, ban_reason FROM users WHERE id = $1 FOR NO KEY UPDATE",
        id.0
    );
    let old = old.fetch_one(&mut *transaction).await?;
    let old = (old.is_admin, old.ban_reason.as_deref());
    let new = match &deed {
        Deed::Banned { reason } => (old.0, Some(reason.as_str())),
        Deed::Unbanned => (old.0, None),
        _ => (matches!(deed, Deed::Promoted), old.1),
    };
    if new != old {
        let (is_admin, ban_reason) = new;
        sqlx::query!(
            "UPDATE users SET is_admin = $2, ban_reason = $3 WHERE id = $1",
            id.0,
            is_admin,
            ban_reason,
        )
        .execute(&mut *transaction)
        .await?;
        if ban_reason.is_some() {
            revoke_all_tokens(&mut transaction, id, None).await?;
        }
        deed.log(&mut transaction, admin.id, None, Some(id)).await?;
    }
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Make a code with which one person can sign up
///
/// For a server whose registration is by invitation. It lasts 30 days.
#[utoipa::path(
    post, path = "/v1/admin/invitations", tag = "admin",
    request_body = Empty,
    responses((status = 201, description = "The code", body = Code)),
)]
pub(super) async fn invite_user(
    admin: Admin,
    State(app): State<App>,
    _: Body<Empty>,
) -> Result<(StatusCode, Json<Code>), Problem> {
    let mut transaction = app.db.begin().await?;
    let code = Code::issue(&mut transaction, Purpose::SignUp, admin.id).await?;
    Deed::MadeInvitation.log(&mut transaction, admin.id, None, None).await?;
    transaction.commit().await?;
    Ok((StatusCode::CREATED, Json(code)))
}
