//! A game as its viewer may see it.

use axum::Json;
use axum::extract::State;
use jiff::Timestamp;
use orrery_ruleset::{Seat, Secret, Standings, Team, Turn};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sqlx::{PgExecutor, types};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Ending, GameId, GamePath, Options, Status};
use crate::accounts::{UserId, Visitor};
use crate::app::App;
use crate::database::Sql;
use crate::http::{Path, Problem};
use crate::rules::Hash256;
use crate::scheduler::Schedule;

/// JSON that only the game's ruleset reads.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(value_type = Object)]
pub(crate) struct Settings(pub(crate) Box<RawValue>);

/// JSON that only the game's ruleset reads.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(value_type = Object)]
pub(super) struct Wish(pub(super) Box<RawValue>);

#[derive(Serialize, ToSchema)]
pub(crate) struct Game {
    id: GameId,
    name: String,
    ruleset: String,
    /// The host's username.
    host: String,
    status: Status,
    /// The turn that takes orders; 0 until the game starts.
    turn: Turn,
    /// The first turn that has results: 1, but in a practice copy or an imported game.
    first_turn: Turn,
    /// When the schedule ends this turn; null if it does not, or the game does not run.
    #[schema(required)]
    deadline: Option<Timestamp>,
    /// When orders stop: the deadline, or sooner if all are ready or the host has run the turn.
    #[schema(required)]
    runs_at: Option<Timestamp>,
    /// What the turn will have when the game is resumed.
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds_left: Option<f64>,
    /// What the host has added to this turn.
    extended_seconds: i32,
    schedule: Schedule,
    options: Options,
    /// Only its host can play in it.
    solo: bool,
    /// How many seats can be taken.
    open_seats: i64,
    seats: Vec<GameSeat>,
    /// Only for a caller who plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    you: Option<OwnPart>,
    /// The seats whose players ask the caller to stand in.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stand_in_for: Vec<Seat>,
    /// Only once the game is finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
    /// Only once the game is finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    standings: Option<Standings>,
    /// Without those that would give away what is hidden, such as a seed.
    settings: Settings,
    /// What to know before joining, such as that the host can know the whole map.
    notices: Vec<String>,
    /// Of the secret from which all the game's luck follows.
    secret_hash: Hash256,
    /// In hexadecimal. Only once the game is finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    secret: Option<Secret>,
    created_at: Timestamp,
    #[serde(skip)]
    is_visible: bool,
}

/// An anonymous game hides who has the other seats, and their holidays. Its lobby also hides which
/// are taken and their wishes, so that the moment of joining tells nothing.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
struct GameSeat {
    seat: Seat,
    /// The holder's username; null if there is none, or it is hidden.
    #[schema(required)]
    player: Option<String>,
    bot: bool,
    /// Someone may take it; null if that is hidden.
    #[schema(required)]
    open: Option<bool>,
    /// The seat has said that its orders for this turn are final.
    ready: bool,
    wish: Wish,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<Team>,
    extensions_left: u8,
    /// The username of the one person who may take it.
    #[serde(skip_serializing_if = "Option::is_none")]
    offered_to: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    away_until: Option<Timestamp>,
    /// The username of whoever plays it meanwhile.
    #[serde(skip_serializing_if = "Option::is_none")]
    stand_in: Option<String>,
    /// What the game's end did to the holder's rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    rating_change: Option<f64>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
struct OwnPart {
    seat: Seat,
    stands_in: bool,
    /// In a row.
    misses: u8,
    holiday_turns_left: u8,
    muted: Vec<Seat>,
}

impl Game {
    /// It is for the caller to know that the viewer may see the game.
    pub(crate) async fn read(
        db: impl PgExecutor<'_>,
        id: GameId,
        viewer: Option<UserId>,
    ) -> Result<Self, Problem> {
        Self::read_many(db, &[id.0], viewer).await?.pop().ok_or(Problem::NotFound("game"))
    }

    /// Newest first.
    pub(crate) async fn read_many(
        db: impl PgExecutor<'_>,
        ids: &[Uuid],
        viewer: Option<UserId>,
    ) -> anyhow::Result<Vec<Self>> {
        let rows = sqlx::query_file!("server/games/document.sql", ids, viewer.map(|user| user.0));
        let games = rows.fetch_all(db).await?.into_iter().map(|row| {
            let (options, ending) = (row.options.0, row.ending.map(|ending| ending.0));
            let mut seats = row.seats.0;
            seats.iter_mut().for_each(|seat| seat.team = options.team_of(seat.seat));
            let outcome = ending.as_ref().and_then(Ending::outcome);
            Ok(Self {
                id: row.id,
                name: row.name,
                ruleset: row.ruleset,
                host: row.host,
                status: row.status,
                turn: row.turn.0,
                first_turn: row.first_turn.0,
                deadline: row.deadline.map(Timestamp::from),
                runs_at: row.runs_at.map(Timestamp::from),
                seconds_left: row.seconds_left.map(|seconds| seconds.max(0.0)),
                extended_seconds: row.granted_seconds,
                schedule: row.schedule.0,
                options,
                solo: row.is_solo,
                open_seats: row.open_seats,
                seats,
                you: row.you.map(|you| you.0),
                stand_in_for: row.stand_in_for.into_iter().map(Seat::from).collect(),
                ending,
                standings: row.standings.map(|standings| Standings { outcome, ..standings.0 }),
                settings: Settings(RawValue::from_string(row.public_settings)?),
                notices: row.notices,
                secret_hash: Hash256(row.secret.0.hash()),
                secret: (row.status == Status::Finished).then_some(row.secret.0),
                created_at: row.created_at.into(),
                is_visible: row.is_visible,
            })
        });
        games.collect()
    }
}

/// Read a game
#[utoipa::path(
    get, path = "/v1/games/{id}", tag = "games", security((), ("token" = [])),
    params(GamePath),
    responses((status = 200, description = "The game", body = Game)),
)]
pub(super) async fn read_game(
    Visitor(caller): Visitor,
    State(app): State<App>,
    Path(GamePath { id }): Path<GamePath>,
) -> Result<Json<Game>, Problem> {
    // Clients poll this, so it spares the round trip of `VisibleGame`.
    let game = Game::read(&app.db, id, caller.map(|caller| caller.id)).await?;
    if game.is_visible { Ok(Json(game)) } else { Err(Problem::NotFound("game")) }
}
