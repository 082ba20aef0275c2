//! Changing a password: with the old one, or with a code that comes by e-mail.

use axum::extract::State;
use axum::http::StatusCode;
use orrery_ruleset::Faults;
use serde::Deserialize;
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::{Caller, Code, Purpose, TokenHash, UserId, fold, password, revoke_all_tokens};
use crate::app::App;
use crate::http::{Body, LoginAllowance, Problem, check_line};
use crate::notify::{self, CodeMail};

const MAX_ACCOUNT_CHARACTERS: usize = 254;

/// Whoever knew the old password may have made tokens, so all go but the one that is `spared`.
pub(super) async fn set_password(
    transaction: &mut PgConnection,
    user: UserId,
    hash: &str,
    spared: Option<TokenHash>,
) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH voided AS (DELETE FROM codes WHERE user_id = $1 AND purpose = 'reset_password')
         UPDATE users SET password_hash = $2 WHERE id = $1",
        user.0,
        hash,
    )
    .execute(&mut *transaction)
    .await?;
    revoke_all_tokens(transaction, user, spared).await
}

async fn hash_new(app: &App, new_password: &str) -> Result<String, Problem> {
    let mut faults = Faults::default();
    password::check(new_password, "/new_password", &mut faults);
    faults.or(())?;
    Ok(password::hash(app, new_password).await?)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PasswordChange {
    #[schema(format = Password)]
    password: String,
    #[schema(min_length = 8, max_length = 256, format = Password)]
    new_password: String,
}

/// Change your password
#[utoipa::path(
    put, path = "/v1/users/me/password", tag = "accounts",
    request_body = PasswordChange,
    responses((status = 204, description = "All your other tokens have stopped working")),
)]
pub(super) async fn change_password(
    caller: Caller,
    _: LoginAllowance,
    State(app): State<App>,
    Body(change): Body<PasswordChange>,
) -> Result<StatusCode, Problem> {
    let hash = hash_new(&app, &change.new_password).await?;
    password::confirm(&app, &caller.username, &change.password).await?;

    let mut transaction = app.db.begin().await?;
    set_password(&mut transaction, caller.id, &hash, Some(caller.token)).await?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ResetRequest {
    /// A username, or a verified e-mail address.
    account: String,
}

/// Ask for a code that resets a password
///
/// The answer does not tell whether there is such an account, or whether it has an address.
#[utoipa::path(
    post, path = "/v1/password-resets", tag = "accounts", security(()),
    request_body = ResetRequest,
    responses((status = 202, description = "A verified address, if there is one, gets a code")),
)]
pub(super) async fn ask_for_reset(
    _: LoginAllowance,
    State(app): State<App>,
    Body(request): Body<ResetRequest>,
) -> Result<StatusCode, Problem> {
    app.mailer.as_ref().ok_or(Problem::NoMail)?;
    let (account, mut faults) = (request.account.trim(), Faults::default());
    check_line(account, MAX_ACCOUNT_CHARACTERS, "/account", &mut faults);
    faults.or(())?;

    let mut transaction = app.db.begin().await?;
    let users = sqlx::query!(
        r#"SELECT id, username, email AS "email!" FROM users
           WHERE (folded_name = $1 OR lower(email) = lower($2)) AND email_verified FOR SHARE"#,
        fold(account),
        account,
    );
    for user in users.fetch_all(&mut *transaction).await? {
        if app.limits.codes.admit(&user.email.to_lowercase()).is_err() {
            continue;
        }
        let Code { code, expires_at } =
            Code::issue(&mut transaction, Purpose::ResetPassword, user.id).await?;
        let link = notify::link(&app.config, &format!("/reset?code={code}"));
        let text = format!(
            "To give the user {} a new password, enter this code within an hour:\n\n{code}{link}\n\n\
             If you did not ask for this, do nothing, and the password stays as it is.",
            user.username
        );
        let mail = CodeMail { subject: "Reset your password".into(), text, expires_at };
        notify::mail_code(&mut transaction, user.id, &user.email, mail).await?;
    }
    transaction.commit().await?;
    Ok(StatusCode::ACCEPTED)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PasswordReset {
    code: String,
    #[schema(min_length = 8, max_length = 256, format = Password)]
    new_password: String,
}

/// Reset a password
#[utoipa::path(
    post, path = "/v1/password-resets/confirm", tag = "accounts", security(()),
    request_body = PasswordReset,
    responses((status = 204, description = "All the user's tokens have stopped working")),
)]
pub(super) async fn reset_password(
    _: LoginAllowance,
    State(app): State<App>,
    Body(reset): Body<PasswordReset>,
) -> Result<StatusCode, Problem> {
    let hash = hash_new(&app, &reset.new_password).await?;

    let mut transaction = app.db.begin().await?;
    let user =
        Code::spend(&mut transaction, Purpose::ResetPassword, (&reset.code, "/code")).await?;
    set_password(&mut transaction, user, &hash, None).await?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}
