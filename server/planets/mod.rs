//! The routes that exist for Planets alone.

mod classic;
mod import;
mod odds;
mod preview;
mod replay;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;

pub(crate) use preview::random_seed;

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(preview::preview_map))
        .routes(routes!(import::preview_import))
        .routes(routes!(import::import_game))
        .routes(routes!(import::convert_settings))
        .routes(routes!(odds::duel_odds))
        .routes(routes!(odds::fleet_odds))
        .routes(routes!(replay::replay_battle))
        .routes(routes!(classic::download_classic_result))
        .routes(routes!(classic::send_classic_turn))
}
