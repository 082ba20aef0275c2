//! The API's reference: the OpenAPI document, and a page that shows it.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::http::header;
use axum::response::{Html, IntoResponse};
use axum::routing::get;
use serde_json::Value;
use tower_http::compression::CompressionLayer;

use super::{Path, Problem};

pub(super) fn routes(openapi: &Value) -> Router {
    let openapi = ([(header::CONTENT_TYPE, "application/json")], Bytes::from(openapi.to_string()));
    let docs = get(Html(include_str!("docs.html")));
    Router::new()
        .route("/openapi.json", get(openapi))
        .route("/docs", docs.clone())
        .route("/docs/", docs)
        .route("/docs/{file}", get(read_swagger_file))
        .layer(CompressionLayer::new())
}

/// Swagger UI is inside the binary, so the reference works offline.
async fn read_swagger_file(Path(name): Path<String>) -> Result<impl IntoResponse, Problem> {
    let config = Arc::new(utoipa_swagger_ui::Config::from("/openapi.json").validator_url("none"));
    let file = utoipa_swagger_ui::serve(&name, config);
    let file =
        file.map_err(|error| anyhow::anyhow!("{error}"))?.ok_or(Problem::NotFound("file"))?;
    Ok(([(header::CONTENT_TYPE, file.content_type)], file.bytes))
}
