//! What a load balancer, an orchestrator or Prometheus asks.

use std::time::Duration;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Problem;
use crate::app::App;
use crate::scheduler::Backlog;

const PATIENCE: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(check_health))
        .routes(routes!(check_readiness))
        .routes(routes!(read_metrics))
}

/// Whether the process runs
#[utoipa::path(
    get, path = "/healthz", tag = "operations", security(()),
    responses((status = 200, description = "It does", body = str)),
)]
async fn check_health() -> &'static str {
    "ok\n"
}

/// Whether the node can reach its database
#[utoipa::path(
    get, path = "/readyz", tag = "operations", security(()),
    responses((status = 200, description = "It can", body = str)),
)]
async fn check_readiness(State(app): State<App>) -> Result<&'static str, Problem> {
    promptly(sqlx::query_scalar!("SELECT clock()").fetch_one(&app.db))
        .await
        .map_err(|error| Problem::Unavailable(error.into()))?;
    Ok("ok\n")
}

/// Figures for Prometheus
#[utoipa::path(
    get, path = "/metrics", tag = "operations", security(()),
    responses((
        status = 200, description = "The node's own, and the last that it could read of the service",
        body = str, content_type = "application/openmetrics-text",
    )),
)]
async fn read_metrics(State(app): State<App>) -> Result<impl IntoResponse, Problem> {
    let metrics = &app.metrics;
    let backlog = promptly(Backlog::read(&app.db)).await;
    metrics.database_up.set(backlog.is_ok().into());
    if let Ok(backlog) = backlog {
        metrics.lag_seconds.set(backlog.lag_seconds);
        metrics.waiting_deliveries.set(backlog.waiting_deliveries);
        for (status, count) in backlog.games.0 {
            metrics.games.get_or_create(&[("status", status)]).set(count);
        }
    }
    Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], metrics.to_text()?))
}

async fn promptly<T>(query: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(PATIENCE, query).await.unwrap_or(Err(sqlx::Error::PoolTimedOut))
}
