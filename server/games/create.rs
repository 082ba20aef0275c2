//! Creating a game.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::State;
use itertools::Itertools;
use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use orrery_ruleset::{Briefing, Faults, Pointer, Secret, Turn, read_json};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_json::value::RawValue;
use sqlx::PgConnection;
use sqlx::types::Json;
use utoipa::ToSchema;

use super::presets::Preset;
use super::{BulkyBody, Game, GameId, Options, Settings};
use crate::accounts::{Caller, UserId, fold, random_bytes};
use crate::app::App;
use crate::database::ToSql;
use crate::http::{Created, IdempotencyKey, Problem, check_line};
use crate::rules::{Rules, read_object};
use crate::scheduler::Schedule;

const MAX_NAME_CHARACTERS: usize = 100;

/// Options by name, unread until they have been laid over a preset's.
pub(crate) type GivenOptions = BTreeMap<String, Box<RawValue>>;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewGame {
    #[schema(min_length = 1, max_length = 100)]
    pub(crate) name: String,
    #[schema(example = "planets")]
    pub(crate) ruleset: String,
    /// How many play, bots included.
    #[schema(example = 11)]
    pub(crate) seats: u8,
    /// The name of a preset, which gives the schedule and each option that is not given here.
    pub(crate) preset: Option<String>,
    /// Needed unless there is a preset.
    pub(crate) schedule: Option<Schedule>,
    #[schema(value_type = Option<Options>)]
    pub(crate) options: Option<GivenOptions>,
    pub(crate) settings: Option<Settings>,
}

impl NewGame {
    /// Finds every fault. `settings` are the full ones, with what the players may know of them.
    pub(super) fn check(
        &self,
        now: Timestamp,
        secret: Secret,
        settings: Result<(String, Briefing<String>), Faults>,
    ) -> Result<Founding, Faults> {
        let preset = self.preset.as_deref().map(Preset::named).transpose()?;
        let mut faults = Faults::default();
        let name = check_name(&self.name, &mut faults);
        let schedule = self.schedule.as_ref().or(preset.map(|preset| &preset.schedule));
        match schedule {
            Some(schedule) => schedule.check(Pointer::Root.key("schedule"), &mut faults),
            None => faults.add("/schedule", "is needed, unless there is a preset"),
        }
        let options = faults.absorb("/options", self.options_over(preset));
        if let Some(options) = &options {
            options.check(self.seats, now, Pointer::Root.key("options"), &mut faults);
        }

        let (Some(schedule), Some(options), Some((settings, briefing))) =
            (schedule.cloned(), options, faults.absorb("", settings))
        else {
            return Err(faults);
        };
        let (ruleset, seats, is_solo) = (self.ruleset.clone(), self.seats, false);
        faults.or(Founding {
            name,
            ruleset,
            seats,
            schedule,
            options,
            is_solo,
            settings,
            briefing,
            secret,
        })
    }

    fn options_over(&self, preset: Option<&Preset>) -> Result<Options, Faults> {
        let usual = preset.map_or(json!({}), |preset| json!(preset.options));
        let mut options: GivenOptions = read_json(usual)?;
        options.extend(self.options.clone().unwrap_or_default());
        read_object(&serde_json::to_string(&options).map_err(|error| Faults::one("", error))?)
    }
}

pub(super) fn check_name(name: &str, faults: &mut Faults) -> String {
    check_line(name, MAX_NAME_CHARACTERS, "/name", faults);
    name.trim().to_owned()
}

/// The rules, the settings in full, and what the players may know of them.
type CheckedSettings = (Arc<dyn Rules>, String, Briefing<String>);

pub(super) fn check_settings(
    app: &App,
    ruleset: &str,
    seats: u8,
    settings: Option<&Settings>,
) -> Result<CheckedSettings, Faults> {
    let rules = app.registry.choose(ruleset, seats)?;
    let checked = rules.check_settings(settings.map_or("{}", |settings| settings.0.get()), seats);
    let (settings, briefing) = checked.map_err(|faults| faults.under("/settings"))?;
    Ok((rules, settings, briefing))
}

/// A new game that has passed every check.
pub(super) struct Founding {
    pub(super) name: String,
    pub(super) ruleset: String,
    pub(super) seats: u8,
    pub(super) schedule: Schedule,
    pub(super) options: Options,
    pub(super) is_solo: bool,
    pub(super) settings: String,
    pub(super) briefing: Briefing<String>,
    pub(super) secret: Secret,
}

impl Founding {
    /// Makes its lobby. Every game begins here.
    pub(super) async fn insert(
        &self,
        app: &App,
        db: &mut PgConnection,
        host: UserId,
    ) -> Result<GameId, Problem> {
        self.must_fit_quota(app, db, host).await?;
        let id = sqlx::query_scalar!(
            "WITH game AS (
                 INSERT INTO games (name, ruleset, host_id, seat_count, schedule, options, is_solo,
                     settings, public_settings, notices, secret, beat, start_due, period,
                     folded_name, creator_id, places)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $12,
                     make_interval(secs => $13), $15, $3, $16)
                 RETURNING id, number, seat_count
             ), named AS (
                 INSERT INTO name_tails SELECT DISTINCT tail_of($15, start), number
                 FROM game, generate_series(1, length($15)) AS start
             ), seated AS (
                 INSERT INTO seats (game_id, seat, for_bot)
                 SELECT id, seat, seat = ANY($14::smallint[])
                 FROM game, generate_series(1, seat_count) AS seat
             )
             SELECT id FROM game",
            self.name,
            self.ruleset,
            host.0,
            self.seats.sql(),
            Json(&self.schedule) as _,
            Json(&self.options) as _,
            self.is_solo,
            self.settings,
            self.briefing.settings,
            &self.briefing.notices,
            self.secret.sql(),
            self.options.start_at.map(Timestamp::to_sqlx),
            self.schedule.period(Turn::FIRST).map(|period| period.as_secs_f64()),
            &self.briefing.bot_seats.iter().map(ToSql::sql).collect_vec(),
            fold(&self.name),
            self.briefing.places.cast_signed(),
        );
        Ok(id.fetch_one(db).await?)
    }
}

pub(super) async fn database_time(app: &App) -> sqlx::Result<Timestamp> {
    Ok(sqlx::query_scalar!(r#"SELECT clock() AS "now!""#).fetch_one(&app.db).await?.into())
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
    BulkyBody(new): BulkyBody<NewGame>,
) -> Result<Created, Problem> {
    let now = database_time(&app).await?;
    let (shared, secret) = (app.clone(), Secret(random_bytes()?));
    let check = move || {
        let settings = check_settings(&shared, &new.ruleset, new.seats, new.settings.as_ref());
        (new.check(now, secret, settings.map(|(_, full, briefing)| (full, briefing))), new)
    };
    let (checked, new) = app.universe_lane.run(check).await?;

    let mut transaction = app.db.begin().await?;
    // A repeat gets its answer even if the time of the start has passed since.
    if let Some(answer) = key.claim(&mut transaction, caller.id, &new).await? {
        return Ok(answer);
    }
    let id = checked?.insert(&app, &mut transaction, caller.id).await?;
    let game = Game::read(&mut *transaction, id, Some(caller.id)).await?;
    let answer = key.answer(&mut transaction, caller.id, &game).await?;
    transaction.commit().await?;
    Ok(answer)
}
