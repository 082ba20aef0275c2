//! Games from their creation to their end, and who sits in them.

mod create;
mod document;
mod hosting;
mod list;
mod locked;
mod seats;

use derive_more::Display;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use uuid::Uuid;

use crate::app::App;

pub(crate) use create::MAX_SETTINGS_BYTES;
pub(crate) use document::Settings;
pub(crate) use locked::LockedGame;

#[derive(
    Clone, Copy, Debug, Display, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, sqlx::Type,
)]
#[sqlx(transparent)]
pub(crate) struct GameId(pub(crate) Uuid);

#[derive(
    Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type,
)]
#[display(rename_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "game_status", rename_all = "lowercase")]
pub(crate) enum Status {
    Lobby,
    Running,
    Paused,
    Halted,
    Finished,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(crate) struct GamePath {
    pub(crate) id: GameId,
}

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create::create_game, list::list_games))
        .routes(routes!(document::read_game))
        .routes(routes!(seats::join_game))
        .routes(routes!(seats::leave_game))
        .routes(routes!(hosting::start_game))
        .routes(routes!(hosting::run_turn))
        .routes(routes!(hosting::finish_game))
}
