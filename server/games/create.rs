//! Creating a game.

use axum::extract::State;
use orrery_ruleset::{Briefing, Faults, Secret};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use utoipa::ToSchema;

use super::document::{Game, Settings};
use crate::accounts::{Caller, random_bytes};
use crate::app::App;
use crate::database::ToSql;
use crate::http::{Body, Created, IdempotencyKey, Problem, check_line};
use crate::rules::Registry;
use crate::scheduler::Schedule;

const MAX_NAME_CHARACTERS: usize = 100;
/// Settings may hold a whole map.
pub(crate) const MAX_SETTINGS_BYTES: usize = 32 << 20;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewGame {
    #[schema(min_length = 1, max_length = 100)]
    name: String,
    #[schema(example = "planets")]
    ruleset: String,
    /// How many play, bots included.
    #[schema(example = 11)]
    seats: u8,
    schedule: Schedule,
    settings: Option<Settings>,
}

impl NewGame {
    /// Finds every fault, or gives the settings in full and what the players may know of them.
    fn check(&self, registry: &Registry) -> Result<(String, Briefing<String>), Faults> {
        let mut faults = Faults::default();
        check_line(&self.name, MAX_NAME_CHARACTERS, "/name", &mut faults);
        self.schedule.check("/schedule", &mut faults);

        let settings = self.settings.as_ref().map_or("{}", |settings| settings.0.get());
        let settings = registry.choose(&self.ruleset, self.seats).and_then(|rules| {
            rules.check_settings(settings, self.seats).map_err(|faults| faults.under("/settings"))
        });
        match settings {
            Ok(settings) => faults.or(settings),
            Err(more) => Err(Faults([faults.0, more.0].concat())),
        }
    }
}

/// Create a game
///
/// Its creator is its host, and has no seat until they join.
#[utoipa::path(
    post, path = "/v1/games", tag = "games",
    params(IdempotencyKey),
    request_body = NewGame,
    responses((status = 201, description = "The game, in its lobby", body = Game)),
)]
pub(super) async fn create_game(
    caller: Caller,
    State(app): State<App>,
    key: IdempotencyKey,
    Body(new): Body<NewGame, MAX_SETTINGS_BYTES>,
) -> Result<Created, Problem> {
    let registry = app.registry.clone();
    let (settings, new) = app.rules_lane.run(move || (new.check(&registry), new)).await?;
    let (settings, briefing) = settings?;
    let bot_seats: Vec<_> = briefing.bot_seats.iter().map(|seat| i16::from(seat.0)).collect();

    let mut transaction = app.db.begin().await?;
    if let Some(answer) = key.claim(&mut transaction, caller.id, &new).await? {
        return Ok(answer);
    }
    let id = sqlx::query_scalar!(
        "WITH game AS (
             INSERT INTO games (name, ruleset, host_id, seat_count, schedule, settings, secret,
                 public_settings, notices)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) RETURNING id, seat_count
         ), seated AS (
             INSERT INTO seats (game_id, seat, for_bot)
             SELECT id, seat, seat = ANY($10::smallint[])
             FROM game, generate_series(1, seat_count) AS seat
         )
         SELECT id FROM game",
        new.name.trim(),
        new.ruleset,
        caller.id.0,
        new.seats.sql(),
        Json(&new.schedule) as _,
        settings,
        Secret(random_bytes()?).sql(),
        briefing.settings,
        &briefing.notices,
        &bot_seats,
    )
    .fetch_one(&mut *transaction)
    .await?;
    let game = Game::read(&mut *transaction, id).await?;
    let answer = key.answer(&mut transaction, caller.id, &game).await?;
    transaction.commit().await?;
    Ok(answer)
}
