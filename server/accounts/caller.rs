//! Extractors that say who is calling.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use sha2::{Digest, Sha256};

use super::UserId;
use crate::app::App;
use crate::http::Problem;

/// A token as it is stored. Tokens are random, so a fast hash without salt is enough.
#[derive(Clone, Copy)]
pub(crate) struct TokenHash([u8; 32]);

impl TokenHash {
    pub(super) fn of(token: &str) -> Self {
        Self(Sha256::digest(token).into())
    }

    /// The token that a request bears, which may be anyone's or no one's.
    pub(crate) fn borne_by(parts: &Parts) -> Result<Option<Self>, Problem> {
        let header = parts.headers.typed_try_get::<Authorization<Bearer>>();
        Ok(header.map_err(|_| Problem::Unauthenticated)?.map(|bearer| Self::of(bearer.token())))
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0
    }
}

/// A user with a valid token.
pub(crate) struct Caller {
    pub(crate) id: UserId,
    pub(crate) is_admin: bool,
    pub(super) username: String,
    pub(super) token: TokenHash,
}

impl FromRequestParts<App> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        Visitor::from_request_parts(parts, app).await?.0.ok_or(Problem::Unauthenticated)
    }
}

/// Anyone, with a valid token or none. A token that is not valid is refused, not ignored.
pub(crate) struct Visitor(pub(crate) Option<Caller>);

impl FromRequestParts<App> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let Some(token) = TokenHash::borne_by(parts)? else { return Ok(Self(None)) };
        let user = sqlx::query!(
            "SELECT users.id, username, is_admin FROM tokens JOIN users ON users.id = user_id
 WHERE hash = $1",
            token.bytes(),
        )
        .fetch_optional(&app.db)
        .await?
        .ok_or(Problem::Unauthenticated)?;
        Ok(Self(Some(Caller {
            id: user.id,
            is_admin: user.is_admin,
            username: user.username,
            token,
        })))
    }
}
