//! What a draft of orders would lead to.

use axum::Json;
use axum::extract::State;
use orrery_ruleset::{Faults, MAX_FORECAST_TURNS};
use serde::Deserialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::access::OwnSeat;
use super::{Orders, SeatTurn, caches};
use crate::app::App;
use crate::http::{Body, Problem};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ForecastRequest {
    orders: Orders,
    /// How many turns to look ahead. With 0, only the orders are applied.
    #[schema(maximum = 10, default = 1)]
    turns: Option<u8>,
}

/// Forecast a draft of orders
///
/// The seat's own objects as they will be if nobody interferes, worked out from its result alone,
/// with marks on what is uncertain and warnings. Orders that would be refused are named in
/// `problems` and left out; only what cannot be read as orders gets 422. Nothing is stored.
#[utoipa::path(
    post, path = "/v1/games/{id}/turns/{turn}/seats/{seat}/forecast", tag = "turns",
    params(SeatTurn),
    request_body = ForecastRequest,
    responses(
        (status = 200, description = "The forecast", body = ref("#/components/schemas/Forecast")),
    ),
)]
pub(super) async fn forecast(
    OwnSeat { seat, .. }: OwnSeat,
    State(app): State<App>,
    Body(request): Body<ForecastRequest>,
) -> Result<Json<Box<RawValue>>, Problem> {
    seat.must_exist()?;
    let mut faults = Faults::default();
    let turns = faults
        .within("/turns", request.turns.unwrap_or(1), 0..=MAX_FORECAST_TURNS)
        .ok_or(faults)?;

    let desk = caches::desk(&app, &seat).await?;
    let forecast =
        app.forecast_lane.run(move || desk.forecast(request.orders.0.get(), turns)).await?;
    forecast.map(Json).map_err(|error| Problem::of_rules(error, "/orders"))
}
