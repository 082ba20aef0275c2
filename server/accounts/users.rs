//! Signing up, and a user's own record.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use sqlx::PgExecutor;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::{Bearer, Code, Purpose, UserId, email, fold, names, password};
use crate::app::App;
use crate::config::Registration;
use crate::http::{Body, Created, IdempotencyKey, LoginAllowance, Problem};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewUser {
    /// Letters, digits, `-`, `_` and `.`. Case does not tell names apart.
    #[schema(min_length = 1, max_length = 64)]
    username: String,
    #[schema(min_length = 8, max_length = 256, format = Password)]
    password: String,
    /// It gets a code that verifies it.
    email: Option<String>,
    /// A code from an admin, on a server that asks for one.
    invitation: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct User {
    id: UserId,
    username: String,
    admin: bool,
    #[schema(required)]
    email: Option<String>,
    email_verified: bool,
}

impl User {
    /// With no more than the token may know.
    pub(super) async fn of(app: &App, bearer: &Bearer) -> Result<Self, Problem> {
        let mut user = Self::read(&app.db, bearer.user.id).await?;
        user.admin = bearer.user.is_admin;
        user.email.take_if(|_| bearer.only_game.is_some());
        Ok(user)
    }

    pub(super) async fn read(db: impl PgExecutor<'_>, id: UserId) -> sqlx::Result<Self> {
        sqlx::query_as!(
            Self,
            "SELECT id, username, is_admin AS admin, email, email_verified FROM users WHERE id = $1",
            id.0,
        )
        .fetch_one(db)
        .await
    }
}

/// Sign up
#[utoipa::path(
    post, path = "/v1/users", tag = "accounts", security(()),
    params(IdempotencyKey),
    request_body = NewUser,
    responses((status = 201, description = "The new user", body = User)),
)]
pub(super) async fn sign_up(
    _: LoginAllowance,
    State(app): State<App>,
    key: IdempotencyKey,
    Body(new): Body<NewUser>,
) -> Result<Created, Problem> {
    let invitation = match (app.config.registration, &new.invitation) {
        (Registration::Open, _) => None,
        (Registration::Invitation, Some(code)) => Some(code),
        (Registration::Invitation, None) => return Err(Problem::InvitationNeeded),
        (Registration::Closed, _) => return Err(Problem::RegistrationClosed),
    };
    let mut faults = names::check(&new.username);
    password::check(&new.password, "/password", &mut faults);
    let address = new.email.as_deref().and_then(|address| email::check(address, &mut faults));
    faults.or(())?;
    let hash = password::hash(&app, &new.password).await?;

    let mut transaction = app.db.begin().await?;
    let id = sqlx::query_scalar!(
        "INSERT INTO users (username, folded_name, password_hash) VALUES ($1, $2, $3)
         ON CONFLICT DO NOTHING RETURNING id",
        new.username.nfc().collect::<String>(),
        fold(&new.username),
        hash,
    )
    .fetch_optional(&mut *transaction)
    .await?;
    let Some(id) = id else {
        transaction.rollback().await?;
        return earlier_answer(&app, &key, &new).await?.ok_or(Problem::UsernameTaken);
    };
    if let Some(code) = invitation {
        Code::spend(&mut transaction, Purpose::SignUp, (code, "/invitation")).await?;
    }
    if let Some(address) = address {
        email::change(&app, &mut transaction, id, Some(address)).await?;
    }
    // The password stays out of the claim, which keeps only a fast hash.
    key.claim(&mut transaction, id, &new.username).await?;
    let user = User::read(&mut *transaction, id).await?;
    let answer = key.answer(&mut transaction, id, &user).await?;
    transaction.commit().await?;
    Ok(answer)
}

/// Keys belong to a user, so whoever repeats a sign-up must show the password.
async fn earlier_answer(
    app: &App,
    key: &IdempotencyKey,
    new: &NewUser,
) -> Result<Option<Created>, Problem> {
    if key.is_given()
        && let Some(user) = password::prove(app, &new.username, &new.password).await?
    {
        // Never committed: a key that was not used stays unused.
        let mut transaction = app.db.begin().await?;
        return key.claim(&mut transaction, user.id, &new.username).await;
    }
    Ok(None)
}

/// Read the user whose token this is
///
/// A token that is limited to one game is not told the e-mail address.
#[utoipa::path(
    get, path = "/v1/users/me", tag = "accounts",
    responses((status = 200, description = "The user", body = User)),
)]
pub(super) async fn read_own_user(
    bearer: Bearer,
    State(app): State<App>,
) -> Result<Json<User>, Problem> {
    Ok(Json(User::of(&app, &bearer).await?))
}
