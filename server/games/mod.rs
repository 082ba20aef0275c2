//! Games from their creation to their end.

mod access;
mod acts;
mod bulk;
mod create;
mod document;
mod ending;
mod given;
pub(crate) mod hosting;
mod list;
mod locked;
mod options;
mod presets;
mod quota;
mod refusal;
mod solo;
mod start;

use derive_more::Display;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use uuid::Uuid;

use crate::app::App;

pub(crate) use access::{GameUser, HostedGame, OccupiedSeat, SEATS_PLAYER, SeatPath, VisibleGame};
pub(crate) use acts::{Act, ActPage, Actor, Departure, LoggedAct, Role};
pub(crate) use bulk::BulkyBody;
pub(crate) use create::{GivenOptions, NewGame};
pub(crate) use document::{Game, Settings};
pub(crate) use ending::{EndReason, Ending};
pub(crate) use given::GivenWorld;
pub(crate) use hosting::NamedTurn;
pub(crate) use locked::LockedGame;
pub(crate) use options::{Options, Visibility, check_ahead};
pub(crate) use refusal::Refusal;
pub(crate) use start::start_due_games;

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
        .routes(routes!(presets::list_presets))
        .routes(routes!(solo::create_solo_game))
        .routes(routes!(solo::copy_game))
        .routes(routes!(document::read_game))
        .routes(routes!(acts::list_acts))
        .routes(routes!(hosting::start_game))
        .routes(routes!(hosting::run_turn))
        .routes(routes!(hosting::pause_game))
        .routes(routes!(hosting::resume_game))
        .routes(routes!(hosting::extend_turn))
        .routes(routes!(hosting::change_schedule))
        .routes(routes!(hosting::hand_over))
        .routes(routes!(hosting::finish_game))
}
