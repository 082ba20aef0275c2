//! The odds of a fight, from what a seat's result shows.

use axum::Json;
use axum::extract::State;
use orrery_planets::Planets;
use orrery_planets::odds::{Duel, DuelOdds, FleetOdds, Fleets};
use orrery_ruleset::Faults;

use crate::accounts::Caller;
use crate::app::App;
use crate::http::{Body, Problem};
use crate::turns::{ReadableDesk, SeatTurn};

/// Get the exact odds of two units
///
/// Their battle is fought for every seed, and in PHost with either ship on the left.
#[utoipa::path(
    post, path = "/v1/games/{id}/turns/{turn}/seats/{seat}/odds/duel", tag = "planets",
    params(SeatTurn),
    request_body = Duel,
    responses((status = 200, description = "How many cases end in each way", body = DuelOdds)),
)]
pub(super) async fn duel_odds(
    caller: Caller,
    ReadableDesk(desk): ReadableDesk<Planets>,
    State(app): State<App>,
    Body(duel): Body<Duel>,
) -> Result<Json<DuelOdds>, Problem> {
    work_out(&app, &caller, move || duel.odds(&desk.setup, &desk.view)).await
}

/// Sample the odds of two fleets
///
/// The turn's own combat is played many times on these units alone, with dice of its own.
#[utoipa::path(
    post, path = "/v1/games/{id}/turns/{turn}/seats/{seat}/odds/fleets", tag = "planets",
    params(SeatTurn),
    request_body = Fleets,
    responses((status = 200, description = "The chances, with their error", body = FleetOdds)),
)]
pub(super) async fn fleet_odds(
    caller: Caller,
    ReadableDesk(desk): ReadableDesk<Planets>,
    State(app): State<App>,
    Body(fleets): Body<Fleets>,
) -> Result<Json<FleetOdds>, Problem> {
    work_out(&app, &caller, move || fleets.odds(&desk.setup, &desk.view)).await
}

async fn work_out<T: Send + 'static>(
    app: &App,
    caller: &Caller,
    odds: impl FnOnce() -> Result<T, Faults> + Send + 'static,
) -> Result<Json<T>, Problem> {
    app.limits.odds.admit(&caller.id)?;
    Ok(Json(app.odds_lane.run(odds).await??))
}
