//! Lets a client repeat a creating request, whose answer it missed, without creating twice.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use sha2::{Digest, Sha256};
use sqlx::{PgConnection, PgPool};
use utoipa::IntoParams;
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};

use super::Problem;
use crate::accounts::UserId;

const HEADER: &str = "Idempotency-Key";
const MAX_KEY_BYTES: usize = 255;

/// A 201 with its JSON.
pub(crate) struct Created(String);

impl IntoResponse for Created {
    fn into_response(self) -> Response {
        (StatusCode::CREATED, [(header::CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}

/// The optional header. Call [`Self::claim`] and [`Self::answer`] in the transaction that creates,
/// so that the key is spent if and only if the thing exists.
pub(crate) struct IdempotencyKey {
    key: Option<String>,
    path: String,
}

impl IdempotencyKey {
    pub(crate) fn is_given(&self) -> bool {
        self.key.is_some()
    }

    /// Gives the earlier answer if this is a repeat, having waited for it if need be.
    pub(crate) async fn claim(
        &self,
        transaction: &mut PgConnection,
        user: UserId,
        request: &(impl Serialize + Sync),
    ) -> Result<Option<Created>, Problem> {
        let Some(key) = &self.key else { return Ok(None) };
        let request_hash = Sha256::digest(json_of(&(&self.path, request))?);
        // The update changes nothing: it is there to return the row that is in the way.
        let row = sqlx::query!(
            "INSERT INTO idempotency_keys (user_id, key, request_hash) VALUES ($1, $2, $3)
             ON CONFLICT (user_id, key) DO UPDATE SET key = excluded.key
             RETURNING request_hash, answer",
            user.0,
            key,
            &request_hash[..],
        )
        .fetch_one(transaction)
        .await?;
        if row.request_hash != request_hash[..] {
            return Err(Problem::KeyReused);
        }
        Ok(row.answer.map(Created))
    }

    /// Makes the answer, and keeps it for repeats.
    pub(crate) async fn answer(
        &self,
        transaction: &mut PgConnection,
        user: UserId,
        created: &(impl Serialize + Sync),
    ) -> Result<Created, Problem> {
        let answer = json_of(created)?;
        if let Some(key) = &self.key {
            sqlx::query!(
                "UPDATE idempotency_keys SET answer = $3 WHERE user_id = $1 AND key = $2",
                user.0,
                key,
                answer,
            )
            .execute(transaction)
            .await?;
        }
        Ok(Created(answer))
    }
}

fn json_of(value: &impl Serialize) -> anyhow::Result<String> {
    Ok(serde_json::to_string(value)?)
}

impl<S: Sync> FromRequestParts<S> for IdempotencyKey {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let read = |value: &header::HeaderValue| match value.to_str() {
            Ok(key) if (1..=MAX_KEY_BYTES).contains(&key.len()) => Ok(key.to_owned()),
            _ => Err(format!("{HEADER} must be 1 to {MAX_KEY_BYTES} ASCII characters")),
        };
        let key = parts.headers.get(HEADER).map(read).transpose().map_err(Problem::Malformed)?;
        Ok(Self { key, path: parts.uri.path().to_owned() })
    }
}

impl IntoParams for IdempotencyKey {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let parameter = ParameterBuilder::new()
            .name(HEADER)
            .parameter_in(ParameterIn::Header)
            .required(utoipa::openapi::Required::False)
            .description(Some("For a day, a repeat with the same key gets the first answer."))
            .schema(Some(<String as utoipa::PartialSchema>::schema()));
        vec![parameter.build()]
    }
}

pub(crate) async fn forget_old_idempotency_keys(db: &PgPool) -> sqlx::Result<()> {
    sqlx::query!(
        "DELETE FROM idempotency_keys WHERE created_at < (SELECT clock()) - interval '24 hours'"
    )
    .execute(db)
    .await
    .map(drop)
}
