//! A user's e-mail address, which gets nothing but a code until it is verified.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use orrery_ruleset::Faults;
use serde::Deserialize;
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::users::User;
use super::{Caller, Code, Purpose, UserId, password};
use crate::app::App;
use crate::http::{Body, LoginAllowance, Problem};
use crate::notify::{self, CodeMail};

const MAX_BYTES: usize = 254;

/// Gives the address without the spaces around it, or adds a fault.
pub(super) fn check<'a>(address: &'a str, faults: &mut Faults) -> Option<&'a str> {
    let address = address.trim();
    let is_good = address.len() <= MAX_BYTES
        && !address.contains(char::is_control)
        && address.parse::<lettre::Address>().is_ok();
    if !is_good {
        faults.add("/email", "must be one address, such as ada@example.org");
    }
    is_good.then_some(address)
}

/// Voids whatever was on its way to the old address, and asks the new one to verify itself.
pub(super) async fn change(
    app: &App,
    transaction: &mut PgConnection,
    user: UserId,
    address: Option<&str>,
) -> Result<(), Problem> {
    let username = sqlx::query_scalar!(
        "UPDATE users SET email = $2, email_verified = false WHERE id = $1 RETURNING username",
        user.0,
        address,
    )
    .fetch_one(&mut *transaction)
    .await?;
    // In a statement of its own, to see what was added while the first waited for the row.
    sqlx::query!(
        "WITH voided AS (DELETE FROM codes WHERE user_id = $1 AND purpose <> 'sign_up')
         DELETE FROM deliveries WHERE user_id = $1 AND address IS NOT NULL",
        user.0,
    )
    .execute(&mut *transaction)
    .await?;

    if let Some(address) = address.filter(|_| app.mailer.is_some()) {
        app.limits.codes.admit(&address.to_lowercase())?;
        let Code { code, expires_at } =
            Code::issue(transaction, Purpose::VerifyEmail, user).await?;
        let link = notify::link(&app.config, &format!("/verify?code={code}"));
        let text = format!(
            "To have Orrery write to this address for the user {username}, enter this code within \
             a day:\n\n{code}{link}\n\n\
             If you did not ask for this, do nothing, and no notifications will come."
        );
        let mail = CodeMail { subject: "Verify your address".into(), text, expires_at };
        notify::mail_code(transaction, user, address, mail).await?;
    }
    Ok(())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewEmail {
    email: String,
    /// Whoever sets the address can reset the password, so it takes the password.
    #[schema(format = Password)]
    password: String,
}

/// Set your e-mail address
///
/// It gets a code that verifies it. Setting it again sends a new code.
#[utoipa::path(
    put, path = "/v1/users/me/email", tag = "accounts",
    request_body = NewEmail,
    responses((status = 200, description = "The user", body = User)),
)]
pub(super) async fn set_email(
    caller: Caller,
    _: LoginAllowance,
    State(app): State<App>,
    Body(new): Body<NewEmail>,
) -> Result<Json<User>, Problem> {
    app.mailer.as_ref().ok_or(Problem::NoMail)?;
    let mut faults = Faults::default();
    let address = check(&new.email, &mut faults).ok_or(faults)?;
    password::confirm(&app, &caller.username, &new.password).await?;

    let mut transaction = app.db.begin().await?;
    change(&app, &mut transaction, caller.id, Some(address)).await?;
    let user = User::read(&mut *transaction, caller.id).await?;
    transaction.commit().await?;
    Ok(Json(user))
}

/// Remove your e-mail address
#[utoipa::path(
    delete, path = "/v1/users/me/email", tag = "accounts",
    responses((status = 204, description = "No more e-mail is sent")),
)]
pub(super) async fn remove_email(
    caller: Caller,
    State(app): State<App>,
) -> Result<StatusCode, Problem> {
    let mut transaction = app.db.begin().await?;
    change(&app, &mut transaction, caller.id, None).await?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Verification {
    code: String,
}

/// Verify an e-mail address
#[utoipa::path(
    post, path = "/v1/email-verifications", tag = "accounts", security(()),
    request_body = Verification,
    responses((status = 204, description = "The address gets notifications and reset codes")),
)]
pub(super) async fn verify_email(
    _: LoginAllowance,
    State(app): State<App>,
    Body(Verification { code }): Body<Verification>,
) -> Result<StatusCode, Problem> {
    let mut transaction = app.db.begin().await?;
    let user = Code::spend(&mut transaction, Purpose::VerifyEmail, (&code, "/code")).await?;
    sqlx::query!("UPDATE users SET email_verified = true WHERE id = $1", user.0)
        .execute(&mut *transaction)
        .await?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}
