//! Downloading what the rules have published.

use axum::extract::State;
use orrery_ruleset::Timeline;

use super::SeatTurn;
use super::access::ReadableSeat;
use crate::app::App;
use crate::games::{GamePath, VisibleGame};
use crate::http::{Download, Offer, Problem};
use crate::rules::Packed;

/// Read a game's setup
///
/// What never changes and every seat knows, such as the map. It exists once the game has started.
#[utoipa::path(
    get, path = "/v1/games/{id}/setup", tag = "turns", security((), ("token" = [])),
    params(GamePath),
    responses(
        (status = 200, description = "The setup", body = ref("#/components/schemas/Setup")),
        (status = 304, description = "If-None-Match names it"),
    ),
)]
pub(super) async fn read_setup(
    VisibleGame { id, .. }: VisibleGame,
    State(app): State<App>,
    offer: Offer,
) -> Result<Download, Problem> {
    let setup = sqlx::query_as!(Packed, "SELECT gzip, digest FROM setups WHERE game_id = $1", id.0)
        .fetch_optional(&app.db)
        .await?
        .ok_or(Problem::NotFound("setup, since the game has not started"))?;
    offer.serve(&app, Timeline::default(), setup).await
}

/// Read a seat's result
///
/// All that the seat knows when it gives its orders for the turn. Only the seat's player may read
/// it until the game is finished.
#[utoipa::path(
    get, path = "/v1/games/{id}/turns/{turn}/seats/{seat}/result", tag = "turns",
    params(SeatTurn),
    responses(
        (status = 200, description = "The view, with its proof", body = ref("#/components/schemas/SeatResult")),
        (status = 304, description = "If-None-Match names it"),
    ),
)]
pub(super) async fn read_result(
    seat: ReadableSeat,
    State(app): State<App>,
    offer: Offer,
) -> Result<Download, Problem> {
    offer.serve(&app, seat.timeline, seat.result(&app).await?).await
}
