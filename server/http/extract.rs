//! Reads a request's path, query and body, and refuses them with a [`Problem`].

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use orrery_ruleset::Faults;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use super::Problem;
use crate::rules::{json_text, read_object, saved_text};

pub(crate) const MAX_BODY_BYTES: usize = 2 << 20;
const BODY_PATIENCE: Duration = Duration::from_secs(60);

/// A body as it is, whatever the content type says.
pub(crate) struct Upload<const MAX_BYTES: usize>(pub(crate) Bytes);

impl<S: Sync + Send, const MAX_BYTES: usize> FromRequest<S> for Upload<MAX_BYTES> {
    type Rejection = Problem;

    async fn from_request(mut request: Request, state: &S) -> Result<Self, Problem> {
        DefaultBodyLimit::max(MAX_BYTES).apply(&mut request);
        let bytes = tokio::time::timeout(BODY_PATIENCE, Bytes::from_request(request, state))
            .await
            .map_err(|_| Problem::SlowBody(BODY_PATIENCE))?
            .map_err(|refusal| match refusal.status() {
                StatusCode::PAYLOAD_TOO_LARGE => Problem::TooLarge(MAX_BYTES),
                _ => Problem::Malformed(refusal.body_text()),
            })?;
        Ok(Self(bytes))
    }
}

impl<const MAX_BYTES: usize> Upload<MAX_BYTES> {
    /// No body at all counts as `{}`.
    pub(crate) fn json(&self) -> Result<&str, Problem> {
        let json = json_text(&self.0)
            .map_err(|error| Problem::Malformed(format!("the body is not JSON: {error:#}")))?;
        Ok(json.unwrap_or("{}"))
    }
}

/// A JSON object, whatever the content type says, since `curl -d` calls it a form.
pub(crate) struct Body<T, const MAX_BYTES: usize = MAX_BODY_BYTES>(pub(crate) T);

impl<T: DeserializeOwned, S: Sync + Send, const MAX_BYTES: usize> FromRequest<S>
    for Body<T, MAX_BYTES>
{
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        let upload = Upload::<MAX_BYTES>::from_request(request, state).await?;
        // A sound body is read in one pass. Only a fault needs bad JSON told from a bad field.
        if let Ok(Some(Ok(body))) = saved_text(&upload.0).map(|text| text.map(read_object)) {
            return Ok(Self(body));
        }
        Ok(Self(read_object(upload.json()?)?))
    }
}

/// A body with nothing in it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Empty {}

/// The parameters of a path. One that cannot be read names nothing, so it is not found.
pub(crate) struct Path<T>(pub(crate) T);

impl<T: DeserializeOwned + Send, S: Sync + Send> FromRequestParts<S> for Path<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| {
            Problem::NotFound("path: an id is a UUID, and turns and seats count from 1")
        })
    }
}

pub(crate) struct Query<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|refusal| Problem::Malformed(refusal.body_text()))
    }
}

/// Adds a fault unless `text` is one line of 1 to `most` characters, not all blank.
pub(crate) fn check_line(text: &str, most: usize, pointer: &str, faults: &mut Faults) {
    check(text, "", most, pointer, faults);
}

/// The same for text that may have several lines.
pub(crate) fn check_text(text: &str, most: usize, pointer: &str, faults: &mut Faults) {
    check(text, "\r\n\t", most, pointer, faults);
}

fn check(text: &str, controls: &str, most: usize, pointer: &str, faults: &mut Faults) {
    let length = text.chars().count();
    if text.trim().is_empty() {
        faults.add(pointer, "must not be blank");
    } else if length > most {
        faults.add(pointer, format_args!("may have at most {most} characters, has {length}"));
    } else if text.chars().any(|c| c.is_control() && !controls.contains(c)) {
        faults.add(pointer, "must not hold control characters");
    }
}
