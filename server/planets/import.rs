//! PHost's files as a game on this server: a running one, or the rules for a new one.

use std::collections::BTreeSet;

use axum::Json;
use axum::extract::State;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use orrery_classic::host::Game as Directory;
use orrery_classic::limits::PLAYERS;
use orrery_classic::{Caveats, FileError, Rules, zip};
use orrery_planets::Planets;
use orrery_planets::race::Race;
use orrery_planets::settings::Settings as PlanetsSettings;
use orrery_planets::victory::Victory;
use orrery_ruleset::{Briefing, Faults, Ruleset, Seat, Turn};
use serde::{Deserialize, Serialize};
use serde_json::value::to_raw_value;
use utoipa::{IntoParams, ToSchema};

use super::classic::File;
use crate::accounts::Caller;
use crate::app::App;
use crate::games::{BulkyBody, Game, GivenOptions, GivenWorld, NewGame, Options, Settings};
use crate::http::{Created, IdempotencyKey, Problem, Query, Upload};
use crate::scheduler::Schedule;

/// A zip in Base64, with room for line breaks and the other fields.
const MAX_IMPORT_BYTES: usize = zip::MAX_BYTES / 2 * 3;

#[derive(Serialize, ToSchema)]
pub(super) struct ImportPreview {
    /// The game's name in `pconfig.src`.
    name: String,
    /// The turn at which the game would go on.
    turn: Turn,
    /// All 11 seats, which are PHost's players of the same numbers.
    seats: Vec<ImportedSeat>,
    /// All that Orrery would leave out or play otherwise. An import must `accept` each.
    caveats: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct ImportedSeat {
    seat: Seat,
    race: Race,
    planets: i64,
    starbases: i64,
    ships: i64,
    /// It owns nothing, so nobody can take it.
    out: bool,
}

/// Preview the import of a PHost game
///
/// The body is a zip of the game's directory. Nothing is stored.
#[utoipa::path(
    post, path = "/v1/planets/import-previews", tag = "planets",
    request_body(content = inline(File), content_type = "application/zip"),
    responses((status = 200, description = "What an import would make", body = ImportPreview)),
)]
pub(super) async fn preview_import(
    _: Caller,
    State(app): State<App>,
    Upload(file): Upload<{ zip::MAX_BYTES }>,
) -> Result<Json<ImportPreview>, Problem> {
    let read = app.universe_lane.run(move || read_directory(&file)).await?;
    let (game, caveats) = read.map_err(|error| Faults::one("", error))?;
    let seat = |seat: Seat| {
        let score = game.world.players[seat].score;
        ImportedSeat {
            seat,
            race: game.setup.race(seat),
            planets: score.planets,
            starbases: score.starbases,
            ships: score.capital_ships + score.freighters,
            out: score.is_out(),
        }
    };
    let seats = game.setup.seats.seats().map(seat).collect();
    let name = game.rules.game_name().to_owned();
    Ok(Json(ImportPreview { name, turn: game.world.turn, seats, caveats }))
}

fn read_directory(file: &[u8]) -> Result<(Directory, Vec<String>), FileError> {
    let mut caveats = Caveats::default();
    let game = Directory::import(zip::unpack(file)?, &mut caveats)?;
    Ok((game, caveats.lines()))
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewImport {
    /// A zip of the game's directory, in Base64.
    zip: String,
    /// The `caveats` of its preview. The import is refused if it has any other.
    #[serde(default)]
    accept: Vec<String>,
    /// By default the one in `pconfig.src`.
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
    /// The name of a preset, which gives the schedule and each option that is not given here.
    preset: Option<String>,
    /// Needed unless there is a preset.
    schedule: Option<Schedule>,
    /// An imported game is unrated, and has no `teams`.
    #[schema(value_type = Option<Options>)]
    options: Option<GivenOptions>,
    /// By default the last alliance standing wins.
    victory: Option<Victory>,
}

impl NewImport {
    fn read(&self) -> Result<(NewGame, GivenWorld), Problem> {
        let file =
            BASE64_STANDARD.decode(self.zip.replace(|it: char| it.is_ascii_whitespace(), ""));
        let file =
            file.map_err(|error| Faults::one("/zip", format_args!("is not Base64: {error}")))?;
        let (mut game, caveats) =
            read_directory(&file).map_err(|error| Faults::one("/zip", error))?;

        let mut faults = Faults::default();
        let accepted = BTreeSet::from_iter(&self.accept);
        for caveat in caveats.iter().filter(|caveat| !accepted.contains(caveat)) {
            faults.add("/accept", caveat);
        }
        let turn = game.world.turn;
        game.setup.victory = self.victory.unwrap_or_default();
        faults.absorb("/victory", game.setup.victory.check());
        if matches!(game.setup.victory, Victory::Score { turn: last } if last < turn.0) {
            faults.add("/victory/turn", format_args!("has passed: the game is at turn {turn}"));
        }
        faults.or(())?;

        let seats = game.setup.seats.count();
        let notice = format!(
            "This game comes from PHost, at turn {turn}. Each seat keeps its race. Whoever has the \
             host's files knows all that was hidden in that turn."
        );
        let briefing = Briefing {
            settings: PlanetsSettings { victory: self.victory, ..game.rules.settings(seats) },
            notices: vec![notice],
            bot_seats: Seat::all(seats).filter(|seat| game.is_out(*seat)).collect(),
            places: game.setup.planets.len() as u32,
        };
        let new = NewGame {
            name: self.name.clone().unwrap_or_else(|| game.rules.game_name().to_owned()),
            ruleset: Planets::NAME.into(),
            seats,
            preset: self.preset.clone(),
            schedule: self.schedule.clone(),
            options: self.options.clone(),
            settings: None,
        };
        Ok((new, GivenWorld::new::<Planets>(&game.setup, &game.world, turn, briefing)?))
    }
}

/// Import a PHost game
///
/// It waits in a lobby for its players to take their seats, and starts at the directory's turn.
/// Unless all its caveats are accepted, the answer is a 422 with each of the others at `/accept`.
#[utoipa::path(
    post, path = "/v1/planets/imports", tag = "planets",
    params(IdempotencyKey),
    request_body = NewImport,
    responses((status = 201, description = "The game, in its lobby", body = Game)),
)]
pub(super) async fn import_game(
    caller: Caller,
    State(app): State<App>,
    key: IdempotencyKey,
    BulkyBody(import): BulkyBody<NewImport, MAX_IMPORT_BYTES>,
) -> Result<Created, Problem> {
    let (read, import) = app.universe_lane.run(move || (import.read(), import)).await?;
    let (new, given) = read?;
    given.found(&app, new, caller.id, &key, &import).await
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Seats {
    /// Of the new game: 1 to 11, and 11 by default.
    seats: Option<u8>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ClassicSettings {
    /// The game's name in `pconfig.src`, if it has one.
    #[schema(required)]
    name: Option<String>,
    /// For a new game of that many seats. Those of the universe can be added.
    settings: Settings,
    /// All in the files that Orrery leaves out or plays otherwise.
    caveats: Vec<String>,
}

/// Turn PHost's options and a ship list into settings
///
/// The body is a `pconfig.src`, or a zip with any of `pconfig.src`, `shiplist.txt`, `hullfunc.txt`,
/// `race.nm` and the ship list's files. Each seat gets the race and the options of the player of
/// its number.
#[utoipa::path(
    post, path = "/v1/planets/classic-settings", tag = "planets",
    params(Seats),
    request_body(content = inline(File), content_type = "application/octet-stream"),
    responses((status = 200, description = "The settings", body = ClassicSettings)),
)]
pub(super) async fn convert_settings(
    _: Caller,
    State(app): State<App>,
    Query(Seats { seats }): Query<Seats>,
    Upload(file): Upload<{ zip::MAX_BYTES }>,
) -> Result<Json<ClassicSettings>, Problem> {
    let seats = seats.unwrap_or(PLAYERS as u8);
    if !(1..=PLAYERS).contains(&usize::from(seats)) {
        return Err(Problem::Malformed(format!("seats must be 1 to {PLAYERS}, not {seats}")));
    }
    let convert = move || {
        let mut caveats = Caveats::default();
        let rules = Rules::read_for_new_game(&zip::unpack_rules(&file)?, &mut caveats)?;
        Ok::<_, FileError>((rules.settings(seats), rules.name, caveats.lines()))
    };
    let converted = app.universe_lane.run(convert).await?;
    let (settings, name, caveats) = converted.map_err(|error| Faults::one("", error))?;
    let settings = Settings(to_raw_value(&settings).map_err(anyhow::Error::from)?);
    Ok(Json(ClassicSettings { name, settings, caveats }))
}
