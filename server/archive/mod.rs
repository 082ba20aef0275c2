//! A finished game's archive: its form, how it is served, and how it is checked by replaying it.

mod document;
mod download;
mod replay;
mod saved;
mod start;

use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;

pub(crate) use document::Archive;
pub(crate) use replay::{Findings, name_turn, name_turns, replay};
pub(crate) use saved::SavedResult;
pub(crate) use start::begin_chain_at_snapshot;

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(download::read_archive))
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
}
