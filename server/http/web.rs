//! The web client, which the build puts into the binary.

use axum::Router;
use axum::http::{HeaderMap, Method, Uri, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;
use tower_http::compression::CompressionLayer;

use super::Problem;

const FRONT_PAGE: &str = "index.html";
/// Nothing inline and nothing from elsewhere, so players' text cannot run even if it became markup.
const POLICY: &str = include_str!("../../web/build/content-security-policy.txt").trim_ascii();

#[derive(Embed)]
#[folder = "$OUT_DIR/client"]
struct Client;

/// Answers whatever no route does.
pub(super) fn service() -> Router {
    Router::new().fallback(read_file).layer(CompressionLayer::new())
}

async fn read_file(method: Method, uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let path = uri.path().trim_start_matches('/');
    let file = Client::get(path)
        .or_else(|| is_page(path, &headers).then(|| Client::get(FRONT_PAGE))?)
        .filter(|_| [Method::GET, Method::HEAD].contains(&method))
        .ok_or(Problem::NotFound("route"))?;
    // The names of the assets hold a hash of their content.
    let keep = if path.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = [
        (header::CONTENT_TYPE, file.metadata.mimetype()),
        (header::CACHE_CONTROL, keep),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "same-origin"),
    ];
    Ok((headers, file.data.clone()).into_response())
}

/// The client has its own addresses, such as `/games/…`, all of which begin with the front page.
fn is_page(path: &str, headers: &HeaderMap) -> bool {
    let accepts = headers.get(header::ACCEPT).and_then(|value| value.to_str().ok());
    let is_navigation = accepts.is_some_and(|types| types.contains("text/html"));
    path.is_empty() || is_navigation && !path.starts_with("v1/") && !path.starts_with("assets/")
}
