//! Serves a document that is stored in gzip, with a strong ETag.

use std::convert::Infallible;

use axum::body::Bytes;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use orrery_ruleset::Timeline;

use super::Problem;
use crate::app::App;
use crate::rules::{Packed, unpack};

/// What the client can take, and what it has.
pub(crate) struct Offer {
    takes_gzip: bool,
    held: Option<IfNoneMatch>,
}

impl<S: Sync> FromRequestParts<S> for Offer {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self { takes_gzip: takes_gzip(&parts.headers), held: parts.headers.typed_get() })
    }
}

impl Offer {
    /// Answers with the stored bytes as they are, unless the client has them or needs them plain.
    pub(crate) async fn serve(
        self,
        app: &App,
        timeline: Timeline,
        document: Packed,
    ) -> Result<Download, Problem> {
        // A strong tag names the bytes, so each encoding has its own.
        let encoding = if self.takes_gzip { "gzip" } else { "plain" };
        let tag = format!("\"{timeline}-{}-{encoding}\"", hex::encode(&document.digest[..16]));
        let tag: ETag = tag.parse().map_err(anyhow::Error::from)?;

        let content = if self.held.is_some_and(|held| !held.precondition_passes(&tag)) {
            Content::Unchanged
        } else if self.takes_gzip {
            Content::Gzip(document.gzip)
        } else {
            Content::Plain(app.rules_lane.run(move || unpack(&document.gzip)).await??)
        };
        Ok(Download { tag, content })
    }
}

pub(crate) struct Download {
    tag: ETag,
    content: Content,
}

enum Content {
    Unchanged,
    Gzip(Bytes),
    Plain(Vec<u8>),
}

impl IntoResponse for Download {
    fn into_response(self) -> Response {
        let json = [(header::CONTENT_TYPE, "application/json")];
        let mut response = match self.content {
            Content::Unchanged => StatusCode::NOT_MODIFIED.into_response(),
            Content::Gzip(gzip) => {
                (json, [(header::CONTENT_ENCODING, "gzip")], gzip).into_response()
            }
            Content::Plain(plain) => (json, plain).into_response(),
        };
        let headers = response.headers_mut();
        headers.typed_insert(self.tag);
        headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("private, no-cache"));
        response
    }
}

/// Reads `Accept-Encoding`, in which a coding's own entry wins over `*` and `q=0` refuses.
fn takes_gzip(headers: &HeaderMap) -> bool {
    let lines = headers.get_all(header::ACCEPT_ENCODING);
    let verdict = |coding: &str| {
        let mut entries = lines.iter().flat_map(|line| line.to_str().unwrap_or("").split(','));
        entries.find_map(|entry| {
            let (name, weight) = entry.split_once(';').unwrap_or((entry, ""));
            let weight = weight.split_once('=').and_then(|(_, q)| q.trim().parse::<f32>().ok());
            name.trim().eq_ignore_ascii_case(coding).then_some(weight != Some(0.0))
        })
    };
    verdict("gzip").or_else(|| verdict("*")).unwrap_or(false)
}
