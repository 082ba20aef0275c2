//! Why a seat's figures changed in the last turn.

use axum::extract::State;

use super::SeatTurn;
use super::access::ReadableSeat;
use crate::app::App;
use crate::database::ToSql;
use crate::http::{Download, Offer, Problem};

/// Read the reasons for a result
///
/// For each of the seat's objects, what each phase did to each figure between the result before
/// and this one. The entries add up to the change. Whoever may read the result may read these.
#[utoipa::path(
    get, path = "/v1/games/{id}/turns/{turn}/seats/{seat}/reasons", tag = "turns",
    params(SeatTurn),
    responses(
        (status = 200, description = "The reasons", body = ref("#/components/schemas/Reasons")),
        (status = 304, description = "If-None-Match names them"),
    ),
)]
pub(super) async fn read_reasons(
    seat: ReadableSeat,
    State(app): State<App>,
    offer: Offer,
) -> Result<Download, Problem> {
    let ledger = sqlx::query_scalar!(
        "SELECT ledger FROM results WHERE (game_id, timeline, turn, seat) = ($1, $2, $3, $4)",
        seat.at.id.0,
        seat.timeline.sql(),
        seat.at.turn.sql(),
        seat.at.seat.sql(),
    )
    .fetch_optional(&app.db)
    .await?
    .ok_or(Problem::NotFound("turn"))?;
    let rules = app.registry.get(&seat.ruleset)?;
    let reasons = app.forecast_lane.run(move || rules.reasons(&ledger)).await??;
    offer.serve(&app, seat.timeline, reasons).await
}
