//! What happens around every request: its id, log line and count, its limits, and CORS.

use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use itertools::Itertools;
use reqwest::Url;
use tower_http::cors::{AllowHeaders, AllowMethods, AllowOrigin, CorsLayer};
use tracing::Instrument;
use uuid::Uuid;

use super::Problem;
use super::client::client_of;
use super::unread::Unread;
use crate::app::App;
use crate::config::items;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const MAX_REQUEST_ID_BYTES: usize = 128;
/// Until the head of the answer, so it does not end a stream.
const ANSWER_PATIENCE: Duration = Duration::from_secs(90);
const PREFLIGHT_LIFE: Duration = Duration::from_secs(3600);

/// Gives a request its id, and logs and counts its answer. Of what the client sent, only the
/// method and the path are logged, and no path holds a secret.
pub(super) async fn observe(State(app): State<App>, mut request: Request, next: Next) -> Response {
    let began = Instant::now();
    let id = request_id(&request);
    let (method, route) = (request.method().clone(), request.extensions().get().cloned());
    // At the highest level, so that an error is logged with its request whatever the filter.
    let span =
        tracing::error_span!("request", request_id = id, %method, path = request.uri().path());

    let unread = Unread::of(&mut request);
    let mut response = limit(&app, request, next).instrument(span.clone()).await.into_response();
    if let Some(unread) = unread {
        unread.clear_before(&mut response).await;
    }

    let (status, seconds) = (response.status(), began.elapsed().as_secs_f64());
    if method.is_safe() && status.as_u16() < 400 {
        tracing::debug!(parent: &span, status = status.as_u16(), seconds, "answered");
    } else {
        tracing::info!(parent: &span, status = status.as_u16(), seconds, "answered");
    }
    app.metrics.requests.get_or_create(&labels(&method, route, status)).inc();
    app.metrics.request_seconds.observe(seconds);
    response.headers_mut().extend(HeaderValue::try_from(id).map(|id| (REQUEST_ID, id)));
    response
        .headers_mut()
        .insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// The one that a proxy or the client has given, if it is plain, or else a new one.
fn request_id(request: &Request) -> String {
    let is_plain = |id: &&str| {
        (1..=MAX_REQUEST_ID_BYTES).contains(&id.len())
            && id.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    let given = request.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok()).filter(is_plain);
    given.map_or_else(|| Uuid::new_v4().to_string(), str::to_owned)
}

/// Each has few values, whatever clients send.
fn labels(
    method: &Method,
    route: Option<MatchedPath>,
    status: StatusCode,
) -> [(&'static str, String); 3] {
    let is_known = [Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE];
    [
        ("method", if is_known.contains(method) { method.as_str() } else { "other" }.into()),
        ("route", route.as_ref().map_or("other", MatchedPath::as_str).into()),
        ("status", status.as_str().into()),
    ]
}

/// Limits how often a client may ask, and how long an answer may take.
async fn limit(app: &App, request: Request, next: Next) -> Result<Response, Problem> {
    // A probe must not fail because its sender shares an address with a busy client.
    if !["/healthz", "/readyz"].contains(&request.uri().path()) {
        app.limits.requests.admit(&client_of(app, request.headers(), request.extensions())?)?;
    }
    let answer = tokio::time::timeout(ANSWER_PATIENCE, next.run(request)).await;
    answer.map_err(|_| Problem::TimedOut(ANSWER_PATIENCE))
}

/// Never with credentials: a page elsewhere must bring a token of its own.
pub(super) fn cors(origins: &str) -> anyhow::Result<Option<CorsLayer>> {
    let origins = if items(origins).next().is_none() {
        return Ok(None);
    } else if items(origins).contains(&"*") {
        AllowOrigin::any()
    } else {
        let read = |item| origin(item).with_context(|| format!("`{item}` in ORRERY_CORS_ORIGINS"));
        AllowOrigin::list(items(origins).map(read).collect::<anyhow::Result<Vec<_>>>()?)
    };
    Ok(Some(
        CorsLayer::new()
            .allow_origin(origins)
            .allow_methods(AllowMethods::mirror_request())
            .allow_headers(AllowHeaders::mirror_request())
            .expose_headers([header::ETAG, header::RETRY_AFTER, REQUEST_ID])
            .max_age(PREFLIGHT_LIFE),
    ))
}

/// As a browser writes it, however the operator did.
fn origin(text: &str) -> anyhow::Result<HeaderValue> {
    let origin = Url::parse(text)?.origin();
    ensure!(origin.is_tuple(), "an origin begins with https:// or http://");
    Ok(origin.ascii_serialization().try_into()?)
}
