//! A battle tick by tick, so that no client needs the algorithm.

use axum::extract::State;
use orrery_planets::Planets;
use orrery_planets::battle::Replay;
use orrery_ruleset::Timeline;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::app::App;
use crate::http::{Download, Offer, Path, Problem};
use crate::rules::Packed;
use crate::turns::{ReadableDesk, SeatTurn};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct BattlePath {
    /// The battle's place in the result's `battles`, counted from 0.
    index: usize,
}

/// Replay a battle
///
/// Whoever may read a result may replay the battles in it.
#[utoipa::path(
    get, path = "/v1/games/{id}/turns/{turn}/seats/{seat}/battles/{index}", tag = "planets",
    params(SeatTurn, BattlePath),
    responses(
        (status = 200, description = "The battle, tick by tick", body = Replay),
        (status = 304, description = "If-None-Match names it"),
    ),
)]
pub(super) async fn replay_battle(
    ReadableDesk(desk): ReadableDesk<Planets>,
    Path(BattlePath { index }): Path<BattlePath>,
    State(app): State<App>,
    offer: Offer,
) -> Result<Download, Problem> {
    let replay =
        move || orrery_planets::replay(&desk.setup, &desk.view, index).map(|it| Packed::of(&it));
    let replay = app.forecast_lane.run(replay).await?.ok_or(Problem::NotFound("battle"))??;
    offer.serve(&app, Timeline::default(), replay).await
}
