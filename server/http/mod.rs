//! The router, and the habits that all routes share.

mod client;
mod connections;
mod extract;
mod idempotency;
mod layers;
mod openapi;
mod packed;
mod pages;
mod paging;
mod probes;
mod problem;
mod unread;
mod web;

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use tower_http::catch_panic::CatchPanicLayer;
use utoipa_axum::router::OpenApiRouter;

use crate::app::App;
use crate::{
    accounts, admin, archive, diplomacy, games, notify, planets, scheduler, seats, standing, turns,
};

pub(crate) use client::LoginAllowance;
pub(crate) use connections::serve;
pub(crate) use extract::{
    Body, Empty, MAX_BODY_BYTES, Path, Query, Upload, check_line, check_text,
};
pub(crate) use idempotency::{Created, IdempotencyKey, forget_old_idempotency_keys};
pub(crate) use openapi::openapi_document;
pub(crate) use packed::{Download, Offer};
pub(crate) use paging::{Cursor, Page, Paging};
pub(crate) use problem::Problem;

/// Every route that the OpenAPI document describes.
fn api() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .merge(accounts::routes())
        .merge(games::routes())
        .merge(scheduler::routes())
        .merge(seats::routes())
        .merge(turns::routes())
        .merge(archive::routes())
        .merge(diplomacy::routes())
        .merge(standing::routes())
        .merge(notify::routes())
        .merge(admin::routes())
        .merge(planets::routes())
        .merge(probes::routes())
}

pub(crate) fn router(app: App) -> anyhow::Result<Router> {
    let on_panic = |_| Problem::from(anyhow::anyhow!("a handler panicked")).into_response();
    let mut router = Router::from(api().with_state(app.clone()))
        .merge(pages::routes(&openapi_document(&app.registry)?))
        .fallback_service(web::service())
        .method_not_allowed_fallback(async || Problem::MethodNotAllowed)
        .layer(CatchPanicLayer::custom(on_panic))
        .layer(from_fn_with_state(app.clone(), layers::observe));
    if let Some(cors) = layers::cors(&app.config.cors_origins)? {
        router = router.layer(cors);
    }
    Ok(router)
}
