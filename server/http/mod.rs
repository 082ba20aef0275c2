//! The router, and the habits that all routes share.

mod extract;
mod idempotency;
mod openapi;
mod packed;
mod pages;
mod paging;
mod probes;
mod problem;
mod rate_limit;

use axum::Router;
use axum::response::IntoResponse;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::trace::TraceLayer;
use utoipa_axum::router::OpenApiRouter;

use crate::app::App;
use crate::{accounts, games, planets, turns};

pub(crate) use extract::{Body, Empty, Path, Query, check_line};
pub(crate) use idempotency::{Created, IdempotencyKey, forget_old_idempotency_keys};
pub(crate) use openapi::openapi_document;
pub(crate) use packed::{Download, Offer};
pub(crate) use paging::{Cursor, Paging};
pub(crate) use problem::Problem;
pub(crate) use rate_limit::{LoginAllowance, RateLimit};

/// Every route that the OpenAPI document describes.
fn api() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .merge(accounts::routes())
        .merge(games::routes())
        .merge(turns::routes())
        .merge(planets::routes())
        .merge(probes::routes())
}

pub(crate) fn router(app: App) -> anyhow::Result<Router> {
    let on_panic = |_| Problem::from(anyhow::anyhow!("a handler panicked")).into_response();
    Ok(Router::from(api().with_state(app.clone()))
        .merge(pages::routes(&openapi_document(&app.registry)?))
        .fallback(async || Problem::NotFound("route"))
        .method_not_allowed_fallback(async || Problem::MethodNotAllowed)
        .layer(CatchPanicLayer::custom(on_panic))
        .layer(TraceLayer::new_for_http().on_failure(())))
}
