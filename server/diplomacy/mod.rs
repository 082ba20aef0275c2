//! What players say to one another, and what they decide together.

mod inbox;
mod messages;
mod votes;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;

pub(crate) use messages::check_drafts;
pub(crate) use votes::Ballot;

/// Which messages a game allows, at once and with orders alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Diplomacy {
    Full,
    PublicOnly,
    None,
}

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(messages::send_message, inbox::list_messages))
        .routes(routes!(inbox::mute_seats))
        .routes(routes!(votes::list_votes))
        .routes(routes!(votes::vote))
}
