//! How players and games have fared: profiles, ratings and scores.

mod profile;
mod rating;
mod scores;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;

pub(crate) use rating::rate;

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(profile::read_profile)).routes(routes!(scores::list_scores))
}
