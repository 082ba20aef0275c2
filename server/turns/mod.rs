//! Playing a seat: the setup, results, orders, forecasts and reasons, and how a turn is stored.

mod access;
mod caches;
mod filing;
mod forecast;
mod inquiry;
mod orders;
mod publish;
mod reasons;
mod results;

use orrery_ruleset::{Seat, Turn};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::games::GameId;

pub(crate) use access::{OwnSeat, ReadableDesk, ReadableSeat};
pub(crate) use caches::{Caches, board};
pub(crate) use filing::Filing;
pub(crate) use inquiry::{Access, Inquiry};
pub(crate) use orders::{Amendment, Receipt};
pub(crate) use publish::{publish, store_setup};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(crate) struct SeatTurn {
    pub(crate) id: GameId,
    pub(crate) turn: Turn,
    seat: Seat,
}

/// JSON that only the game's ruleset reads.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(value_type = Object)]
struct Orders(Box<RawValue>);

pub(crate) fn routes() -> OpenApiRouter<App> {
    let gzip = CompressionLayer::new().quality(CompressionLevel::Fastest);
    OpenApiRouter::new()
        .routes(routes!(results::read_setup))
        .routes(routes!(results::read_result))
        .routes(routes!(orders::read_orders, orders::send_orders))
        .merge(OpenApiRouter::new().routes(routes!(forecast::forecast)).layer(gzip))
        .routes(routes!(reasons::read_reasons))
}
