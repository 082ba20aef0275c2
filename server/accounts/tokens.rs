//! Logging in and out, and tokens for bots and scripts.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use jiff::Timestamp;
use orrery_ruleset::Faults;
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{Bearer, Caller, TokenHash, UserId, password, random_bytes};
use crate::app::App;
use crate::games::GameId;
use crate::http::{Body, LoginAllowance, Path, Problem, check_line};

const MAX_NAME_CHARACTERS: usize = 100;
const MAX_NAMED_TOKENS: u32 = 100;
/// A script that logs in at each run must neither fill the table nor lock its user out.
const LOGINS_KEPT: i64 = 1000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Credentials {
    username: String,
    #[schema(format = Password)]
    password: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct NewToken {
    id: Uuid,
    /// Send it as `Authorization: Bearer TOKEN`. It is shown only this once.
    pub(super) token: String,
}

impl NewToken {
    fn make() -> anyhow::Result<(Self, TokenHash)> {
        // The prefix lets a secret scanner know one.
        let token = format!("orrery_{}", hex::encode(random_bytes::<32>()?));
        let hash = TokenHash::of(&token);
        Ok((Self { id: Uuid::new_v4(), token }, hash))
    }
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
    Ok((StatusCode::CREATED, Json(issue(&app, &credentials).await?)))
}

/// Makes the token of a login.
pub(super) async fn issue(app: &App, credentials: &Credentials) -> Result<NewToken, Problem> {
    let user = password::prove(app, &credentials.username, &credentials.password).await?;
    let user = user.ok_or(Problem::WrongCredentials)?;
    if let Some(reason) = user.ban_reason {
        return Err(Problem::Banned(reason));
    }
    let (new, hash) = NewToken::make()?;
    // Under the lock, no token slips past a ban or a new password that came during the hashing.
    let insert = sqlx::query!(
        "WITH oldest AS (
             DELETE FROM tokens WHERE id IN (
                 SELECT id FROM tokens WHERE user_id = $3 AND name IS NULL
                 ORDER BY created_at DESC OFFSET $5
             )
         )
         INSERT INTO tokens (id, hash, user_id)
         SELECT $1, $2, id FROM users WHERE id = $3 AND password_hash = $4 AND ban_reason IS NULL
         FOR SHARE",
        new.id,
        hash.bytes(),
        user.id.0,
        user.password_hash,
        LOGINS_KEPT - 1,
    );
    match insert.execute(&app.db).await?.rows_affected() {
        0 => Err(Problem::WrongCredentials),
        _ => Ok(new),
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TokenRequest {
    #[schema(min_length = 1, max_length = 100)]
    name: String,
    /// Limits the token to this game's routes and events, and takes an admin's powers from it.
    game: Option<GameId>,
}

/// Make a token for a bot or a script
#[utoipa::path(
    post, path = "/v1/tokens/named", tag = "accounts",
    request_body = TokenRequest,
    responses((status = 201, description = "A token that lasts until revoked", body = NewToken)),
)]
pub(super) async fn make_named_token(
    caller: Caller,
    State(app): State<App>,
    Body(request): Body<TokenRequest>,
) -> Result<(StatusCode, Json<NewToken>), Problem> {
    let game = request.game.map(|game| game.0);
    let mut transaction = app.db.begin().await?;
    caller.lock(&mut transaction).await?;
    let about = sqlx::query!(
        r#"SELECT count(name) AS "named!",
               $2::uuid IS NULL OR EXISTS (SELECT FROM games WHERE id = $2) AS "game_exists!"
           FROM tokens WHERE user_id = $1"#,
        caller.id.0,
        game,
    );
    let about = about.fetch_one(&mut *transaction).await?;

    let mut faults = Faults::default();
    check_line(&request.name, MAX_NAME_CHARACTERS, "/name", &mut faults);
    if !about.game_exists {
        faults.add("/game", "there is no such game");
    }
    faults.or(())?;
    app.limits.quota("named tokens", about.named + 1, MAX_NAMED_TOKENS)?;

    let (new, hash) = NewToken::make()?;
    sqlx::query!(
        "INSERT INTO tokens (id, hash, user_id, name, only_game) VALUES ($1, $2, $3, $4, $5)",
        new.id,
        hash.bytes(),
        caller.id.0,
        request.name.trim(),
        game,
    )
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await?;
    Ok((StatusCode::CREATED, Json(new)))
}

#[derive(Serialize, ToSchema)]
struct Token {
    id: Uuid,
    /// Null for the token of a login.
    #[schema(required)]
    name: Option<String>,
    /// The game to which it is limited.
    #[schema(required)]
    game: Option<GameId>,
    /// This request bears it.
    current: bool,
    created_at: Timestamp,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Tokens {
    tokens: Vec<Token>,
}

/// List your tokens, newest first
#[utoipa::path(
    get, path = "/v1/tokens", tag = "accounts",
    responses((status = 200, description = "The tokens, without their secrets", body = Tokens)),
)]
pub(super) async fn list_tokens(
    caller: Caller,
    State(app): State<App>,
) -> Result<Json<Tokens>, Problem> {
    let tokens = sqlx::query_as!(
        Token,
        r#"SELECT id, name, only_game AS "game: GameId", hash = $2 AS "current!", created_at
           FROM tokens WHERE user_id = $1 ORDER BY created_at DESC"#,
        caller.id.0,
        caller.token.bytes(),
    );
    Ok(Json(Tokens { tokens: tokens.fetch_all(&app.db).await? }))
}

/// Log out
#[utoipa::path(
    delete, path = "/v1/tokens/current", tag = "accounts",
    responses((status = 204, description = "The token has stopped working")),
)]
pub(super) async fn log_out(bearer: Bearer, State(app): State<App>) -> Result<StatusCode, Problem> {
    revoke(&app, bearer.user.token).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn revoke(app: &App, token: TokenHash) -> sqlx::Result<()> {
    let delete = sqlx::query!("DELETE FROM tokens WHERE hash = $1", token.bytes());
    delete.execute(&app.db).await.map(drop)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct TokenPath {
    token: Uuid,
}

/// Revoke a token by its id
#[utoipa::path(
    delete, path = "/v1/tokens/{token}", tag = "accounts",
    params(TokenPath),
    responses((status = 204, description = "The token has stopped working")),
)]
pub(super) async fn revoke_token(
    caller: Caller,
    State(app): State<App>,
    Path(TokenPath { token }): Path<TokenPath>,
) -> Result<StatusCode, Problem> {
    let delete =
        sqlx::query!("DELETE FROM tokens WHERE id = $1 AND user_id = $2", token, caller.id.0);
    Problem::unless_changed(&delete.execute(&app.db).await?, "token")
}

/// Call it after changing the user's row, whose lock has waited for any token in the making.
pub(crate) async fn revoke_all_tokens(
    transaction: &mut PgConnection,
    user: UserId,
    spared: Option<TokenHash>,
) -> sqlx::Result<()> {
    sqlx::query!(
        "DELETE FROM tokens WHERE user_id = $1 AND hash IS DISTINCT FROM $2",
        user.0,
        spared.as_ref().map(TokenHash::bytes),
    )
    .execute(transaction)
    .await
    .map(drop)
}
