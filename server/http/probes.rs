//! What a load balancer or an orchestrator asks.

use std::time::Duration;

use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Problem;
use crate::app::App;

const READY_PATIENCE: Duration = Duration::from_secs(2);

pub(super) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(check_health)).routes(routes!(check_readiness))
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
    let query = sqlx::query_scalar!("SELECT clock()").fetch_one(&app.db);
    let answer = tokio::time::timeout(READY_PATIENCE, query).await;
    answer
        .unwrap_or(Err(sqlx::Error::PoolTimedOut))
        .map_err(|error| Problem::Unavailable(error.into()))?;
    Ok("ok\n")
}
