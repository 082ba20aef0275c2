//! Named schedules and options to create a game from.

use std::sync::LazyLock;

use axum::Json;
use itertools::Itertools;
use orrery_ruleset::Faults;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Options;
use crate::accounts::Visitor;
use crate::scheduler::Schedule;

static PRESETS: LazyLock<Presets> = LazyLock::new(|| {
    serde_json::from_str(include_str!("presets.json")).expect("a test reads the presets")
});

#[derive(Serialize, Deserialize, ToSchema)]
pub(super) struct Presets {
    presets: Vec<Preset>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Preset {
    name: String,
    description: String,
    pub(super) schedule: Schedule,
    pub(super) options: Options,
}

impl Preset {
    pub(super) fn named(name: &str) -> Result<&'static Self, Faults> {
        PRESETS.presets.iter().find(|preset| preset.name == name).ok_or_else(|| {
            let names = PRESETS.presets.iter().map(|preset| &preset.name).join(", ");
            Faults::one("/preset", format_args!("must be one of: {names}"))
        })
    }
}

/// List the presets
///
/// Each suits any ruleset.
#[utoipa::path(
    get, path = "/v1/presets", tag = "games", security((), ("token" = [])),
    responses((status = 200, description = "All of them", body = Presets)),
)]
pub(super) async fn list_presets(_: Visitor) -> Json<&'static Presets> {
    Json(&PRESETS)
}
