//! Results and turns in the files of VGA Planets 3, for clients such as PCC2.

use std::sync::Arc;

use anyhow::anyhow;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use jiff::SignedDuration;
use orrery_classic::numbering::Numbering;
use orrery_classic::turn::{self, Accepted, Refusal};
use orrery_classic::{Timestamp, result};
use orrery_planets::Planets;
use orrery_ruleset::Faults;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::app::App;
use crate::database::ToSql;
use crate::http::{Problem, Query, Upload};
use crate::rules::{DeskOf, unpack};
use crate::turns::{Amendment, OwnSeat, ReadableSeat, Receipt, SeatTurn};

/// Games whose turns run at the same time must not share their timestamps, so each game's are
/// set back by its own number of seconds, below this.
const STAMP_SPREAD: u128 = 3600;
/// Keeps the answer to a file full of nonsense from being far larger than the file.
const MAX_WARNINGS: usize = 1000;

#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
pub(super) struct File(#[expect(dead_code, reason = "it only describes a body")] Vec<u8>);

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct Readiness {
    /// The turn need not wait for this seat any longer. Sending a turn without it takes it back.
    #[serde(default)]
    ready: bool,
}

/// Download a result for a classic client
///
/// A zip of `playerN.rst`, `utilN.dat`, the ship list, the map, the names and `pconfig.src`. It
/// tells what the seat's result and the setup tell, and is there if the setup says `classic`.
#[utoipa::path(
    get, path = "/v1/games/{id}/turns/{turn}/seats/{seat}/classic-result", tag = "planets",
    params(SeatTurn),
    responses((
        status = 200, description = "The files", content_type = "application/zip",
        body = inline(File),
    )),
)]
pub(super) async fn download_classic_result(
    seat: ReadableSeat,
    State(app): State<App>,
) -> Result<Response, Problem> {
    let Issue { desk, game_name, timestamp } = Issue::of(&app, &seat).await?;
    let name = format!("player{}-turn{}.zip", desk.view.seat, desk.view.turn);
    let stored = seat.result(&app).await?;
    let bundle = move || -> anyhow::Result<_> {
        // The desk's view lacks the letters.
        let view = serde_json::from_slice(&unpack(&stored.gzip)?)?;
        Ok(result::bundle(&desk.setup, &view, &game_name, timestamp)?)
    };
    let zip = app.forecast_lane.run(bundle).await??;
    let disposition = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
    let headers =
        [(header::CONTENT_TYPE, "application/zip"), (header::CACHE_CONTROL, "private, no-cache")];
    Ok((headers, disposition, zip).into_response())
}

/// Send a turn from a classic client
///
/// The body is `playerN.trn`. It becomes the seat's orders, which are checked and stored like any
/// others. Of the orders sent before, the goals, routes, queued waypoints and memo stay. A file
/// that is stale, damaged, another player's or against the rules gets 422, and changes nothing.
/// The file itself is not kept.
#[utoipa::path(
    put, path = "/v1/games/{id}/turns/{turn}/seats/{seat}/classic-turn", tag = "planets",
    params(
        SeatTurn, Readiness,
        ("If-Match" = Option<String>, Header, nullable = false,
            description = "The ETag of the orders to replace; 412 if others were sent since"),
    ),
    request_body(content = inline(File), content_type = "application/octet-stream"),
    responses((
        status = 200, description = "The orders will be played", body = Receipt,
        headers(("ETag" = String, description = "Names this revision, for If-Match")),
    )),
)]
pub(super) async fn send_classic_turn(
    own: OwnSeat,
    State(app): State<App>,
    Query(Readiness { ready }): Query<Readiness>,
    headers: HeaderMap,
    Upload(file): Upload<{ turn::MAX_BYTES }>,
) -> Result<Response, Problem> {
    let amendment = Amendment::begin(&app, &own, &headers).await?;
    let earlier = amendment.earlier().to_owned();
    let Issue { desk, timestamp, .. } = Issue::of(&app, &own.seat).await?;
    let translate = move || {
        let DeskOf { setup, view } = &*desk;
        let earlier = serde_json::from_str(&earlier).map_err(anyhow::Error::from)?;
        turn::orders(setup, view, &Numbering::of(setup), timestamp, &file, &earlier).map_err(refuse)
    };
    let Accepted { orders, mut warnings, other_commands, messages_to_host } =
        app.rules_lane.run(translate).await??;

    warnings
        .extend(other_commands.iter().map(|line| format!("the command `{line}` has no effect")));
    if !messages_to_host.is_empty() {
        warnings.push("a turn cannot carry messages to the host, so those are left out".to_owned());
    }
    warnings.truncate(MAX_WARNINGS);
    amendment.finish(&orders, ready, warnings).await
}

/// What a seat's classic files for one turn are made of.
struct Issue {
    desk: Arc<DeskOf<Planets>>,
    game_name: String,
    timestamp: Timestamp,
}

impl Issue {
    /// The timestamp is when the turn was published, but at least a second after the turn before,
    /// and a second later for each rewind before it was played. So no two results share one.
    async fn of(app: &App, seat: &ReadableSeat) -> Result<Self, Problem> {
        let desk = seat.desk::<Planets>(app).await?;
        result::check_limits(&desk.setup, &desk.view)
            .map_err(|error| Problem::BeyondLimits(error.cause))?;
        let row = sqlx::query!(
            r#"SELECT name, (
                   SELECT max(published_at - turns.turn * interval '1 second')
                       + ($3 + max(made_in)) * interval '1 second'
                   FROM turns WHERE (game_id, turns.timeline) = ($1, $2) AND turns.turn <= $3
               ) AS "time!: jiff_sqlx::Timestamp"
               FROM games WHERE id = $1"#,
            seat.at.id.0,
            seat.timeline.sql(),
            seat.at.turn.sql(),
        )
        .fetch_one(&app.db)
        .await?;
        let shift = SignedDuration::from_secs((seat.at.id.0.as_u128() % STAMP_SPREAD) as i64);
        let time = (row.time.to_jiff() - shift).strftime(Timestamp::FORMAT).to_string();
        let timestamp = time.parse().map_err(|cause| anyhow!("{time}: {cause}"))?;
        Ok(Self { desk, game_name: row.name, timestamp })
    }
}

fn refuse(refusal: Refusal) -> Problem {
    let kind = match &refusal {
        Refusal::Illegal(offences) => {
            let mut faults = Faults::default();
            offences.iter().for_each(|offence| faults.add("", offence));
            return faults.into();
        }
        Refusal::Stale { .. } => "stale-file",
        Refusal::Foreign { .. } => "foreign-file",
        Refusal::CutShort | Refusal::TooLong | Refusal::Checksum | Refusal::UnknownCommand(_) => {
            "damaged-file"
        }
    };
    Problem::UnusableFile { kind, cause: refusal.to_string() }
}
