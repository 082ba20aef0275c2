//! Extractors that say who is calling.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use headers::{Authorization, HeaderMapExt, authorization};
use sha2::{Digest, Sha256};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{UserId, sessions};
use crate::app::App;
use crate::games::GameId;
use crate::http::Problem;

const UNLIMITED_TOKEN: Problem = Problem::OnlyFor("a token that is not limited to one game");

/// A token as it is stored. Tokens are random, so a fast hash without salt is enough.
#[derive(Clone, Copy)]
pub(crate) struct TokenHash([u8; 32]);

impl TokenHash {
    pub(super) fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }

    /// The token that a request bears, which may be anyone's or no one's.
    pub(crate) fn borne_by(parts: &Parts) -> Result<Option<Self>, Problem> {
        let header = parts.headers.typed_try_get::<Authorization<authorization::Bearer>>();
        let bearer = header.map_err(|_| Problem::Unauthenticated)?;
        Ok(bearer.map(|bearer| Self::of(bearer.token())).or_else(|| sessions::token_of(parts)))
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0
    }
}

/// A user whose token is valid for the route.
pub(crate) struct Caller {
    pub(crate) id: UserId,
    pub(crate) is_admin: bool,
    pub(crate) username: String,
    pub(crate) token: TokenHash,
}

impl Caller {
    /// Makes one user's requests take turns until the transaction ends, so that they cannot pass a
    /// quota together, and fails if the token has been revoked by then.
    pub(crate) async fn lock(&self, transaction: &mut PgConnection) -> Result<(), Problem> {
        sqlx::query!("SELECT id FROM users WHERE id = $1 FOR NO KEY UPDATE", self.id.0)
            .fetch_one(&mut *transaction)
            .await?;
        let token = sqlx::query!("SELECT id FROM tokens WHERE hash = $1", self.token.bytes());
        token.fetch_optional(transaction).await?.map(drop).ok_or(Problem::Unauthenticated)
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let bearer = Bearer::from_request_parts(parts, app).await?;
        bearer.for_route(parts).ok_or(UNLIMITED_TOKEN)
    }
}

/// Anyone. A token that is not valid is refused, not ignored; one that is limited to another game
/// counts as none.
pub(crate) struct Visitor(pub(crate) Option<Caller>);

impl FromRequestParts<App> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        Ok(Self(Bearer::find(parts, app).await?.and_then(|bearer| bearer.for_route(parts))))
    }
}

/// A caller who is an admin.
#[derive(derive_more::Deref)]
pub(crate) struct Admin(pub(crate) Caller);

impl FromRequestParts<App> for Admin {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let caller = Caller::from_request_parts(parts, app).await?;
        if caller.is_admin { Ok(Self(caller)) } else { Err(Problem::OnlyFor("an admin")) }
    }
}

/// A user with any valid token, for the few routes that serve a limited one outside its game.
pub(crate) struct Bearer {
    pub(crate) user: Caller,
    pub(crate) only_game: Option<GameId>,
}

impl FromRequestParts<App> for Bearer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        Self::find(parts, app).await?.ok_or(Problem::Unauthenticated)
    }
}

impl Bearer {
    /// For a route of a game that reaches beyond it.
    pub(crate) fn must_be_unlimited(&self) -> Result<(), Problem> {
        self.only_game.map_or(Ok(()), |_| Err(UNLIMITED_TOKEN))
    }

    async fn find(parts: &Parts, app: &App) -> Result<Option<Self>, Problem> {
        let Some(token) = TokenHash::borne_by(parts)? else { return Ok(None) };
        let row = sqlx::query!(
            "SELECT users.id, username, is_admin, only_game
             FROM tokens JOIN users ON users.id = user_id WHERE hash = $1",
            token.bytes(),
        );
        let row = row.fetch_optional(&app.db).await?.ok_or(Problem::Unauthenticated)?;
        let is_admin = row.is_admin && row.only_game.is_none();
        let user = Caller { id: row.id, is_admin, username: row.username, token };
        Ok(Some(Self { user, only_game: row.only_game.map(GameId) }))
    }

    fn for_route(self, parts: &Parts) -> Option<Caller> {
        let game_in_path = || {
            let id = parts.uri.path().strip_prefix("/v1/games/")?.split('/').next()?;
            Uuid::try_parse(id).ok().map(GameId)
        };
        self.only_game.is_none_or(|game| Some(game) == game_in_path()).then_some(self.user)
    }
}
