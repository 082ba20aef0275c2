//! A look at a map before a game is made on it.

use axum::Json;
use axum::extract::State;
use orrery_planets::master::SEATS;
use orrery_planets::settings::{Preview, Settings as PlanetsSettings};
use orrery_ruleset::Faults;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::{Caller, random_bytes};
use crate::app::App;
use crate::games::{BulkyBody, Settings};
use crate::http::Problem;
use crate::rules::read_object;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PreviewRequest {
    #[schema(example = 11)]
    seats: u8,
    settings: Option<Settings>,
    /// Also give a picture.
    #[serde(default)]
    svg: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct MapPreview {
    #[serde(flatten)]
    preview: Preview,
    /// The picture, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<String>,
}

impl PreviewRequest {
    fn answer(&self, spare_seed: u64) -> Result<MapPreview, Faults> {
        let mut faults = Faults::default();
        faults.within("/seats", self.seats, SEATS);
        faults.or(())?;
        let settings = self.settings.as_ref().map_or("{}", |settings| settings.0.get());
        let preview = read_object::<PlanetsSettings>(settings)
            .and_then(|settings| settings.preview(self.seats, spare_seed))
            .map_err(|faults| faults.under("/settings"))?;
        Ok(MapPreview { svg: self.svg.then(|| preview.chart.to_svg()), preview })
    }
}

/// Preview a map
///
/// A game with the same seats and settings, plus the answer's `map_seed`, has this map. Its
/// homeworlds, its wormholes and what lies on its planets follow from the game's own secret.
#[utoipa::path(
    post, path = "/v1/planets/previews", tag = "planets",
    request_body = PreviewRequest,
    responses((status = 200, description = "What all seats would see", body = MapPreview)),
)]
pub(super) async fn preview_map(
    _: Caller,
    State(app): State<App>,
    BulkyBody(request): BulkyBody<PreviewRequest>,
) -> Result<Json<MapPreview>, Problem> {
    let seed = random_seed()?;
    Ok(Json(app.universe_lane.run(move || request.answer(seed)).await??))
}

/// Of 53 bits, which JavaScript and jq hold exactly.
pub(crate) fn random_seed() -> anyhow::Result<u64> {
    Ok(u64::from_le_bytes(random_bytes()?) >> 11)
}
