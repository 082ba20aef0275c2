//! Who plays which seat: joining, leaving, changing hands, time off and missed turns.
//!
//! A person has one tenure in a game. Once the game has started it stays, and binds them to its
//! seat, so nobody gets sight of two and nobody sheds their misses by leaving and coming back.

mod attendance;
mod departures;
mod invitations;
mod join;
mod roster;
mod time_off;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;

pub(crate) use departures::{Replacement, replace_player};
pub(crate) use invitations::NamedPlayer;
pub(crate) use roster::{Occupant, Roster};
pub(crate) use time_off::dismiss_stand_ins;

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(join::join_game))
        .routes(routes!(departures::leave_game))
        .routes(routes!(departures::replace_player))
        .routes(routes!(departures::ask_for_substitute, departures::stop_asking_for_substitute))
        .routes(routes!(invitations::invite, invitations::list_invitations))
        .routes(routes!(invitations::withdraw_invitation))
        .routes(routes!(time_off::ask_for_extension))
        .routes(routes!(time_off::begin_holiday, time_off::end_holiday))
        .routes(routes!(time_off::stand_in))
}
