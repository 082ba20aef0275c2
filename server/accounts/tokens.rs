//! Logging in and out.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Caller, Credentials, TokenHash, random_bytes};
use crate::app::App;
use crate::http::{Body, LoginAllowance, Problem};

#[derive(Serialize, ToSchema)]
pub(super) struct NewToken {
    /// Send it as `Authorization: Bearer TOKEN`. It is shown only this once.
    token: String,
}

/// Log in
#[utoipa::path(
    post, path = "/v1/tokens", tag = "accounts", security(()),
    request_body = Credentials,
    responses((status = 201, description = "A token that lasts until revoked", body = NewToken)),
)]
pub(super) async fn log_in(
    _: LoginAllowance,
    State(app): State<App>,
    Body(credentials): Body<Credentials>,
) -> Result<(StatusCode, Json<NewToken>), Problem> {
    let user = credentials.owner(&app).await?.ok_or(Problem::WrongCredentials)?;
    // The prefix lets a secret scanner know one.
    let token = format!("orrery_{}", hex::encode(random_bytes::<32>()?));
    let hash = TokenHash::of(&token);
    sqlx::query!("INSERT INTO tokens (hash, user_id) VALUES ($1, $2)", hash.bytes(), user.0)
        .execute(&app.db)
        .await?;
    Ok((StatusCode::CREATED, Json(NewToken { token })))
}

/// Log out
#[utoipa::path(
    delete, path = "/v1/tokens/current", tag = "accounts",
    responses((status = 204, description = "The token has stopped working")),
)]
pub(super) async fn log_out(caller: Caller, State(app): State<App>) -> Result<StatusCode, Problem> {
    sqlx::query!("DELETE FROM tokens WHERE hash = $1", caller.token.bytes())
        .execute(&app.db)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
