//! A game as everyone may see it.

use axum::Json;
use axum::extract::State;
use jiff::Timestamp;
use orrery_ruleset::{Seat, Standings, Turn};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sqlx::{PgExecutor, types};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{GameId, GamePath, Status};
use crate::accounts::Visitor;
use crate::app::App;
use crate::http::{Path, Problem};
use crate::scheduler::Schedule;

/// JSON that only the game's ruleset reads.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(value_type = Object)]
pub(crate) struct Settings(pub(crate) Box<RawValue>);

/// JSON that only the game's ruleset reads.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[schema(value_type = Object)]
struct Wish(Box<RawValue>);

#[derive(Serialize, ToSchema)]
pub(super) struct Game {
    id: GameId,
    name: String,
    ruleset: String,
    /// The host's username.
    host: String,
    status: Status,
    /// The turn that takes orders; 0 until the game starts.
    turn: Turn,
    /// When the schedule ends this turn; null if it does not.
    #[schema(required)]
    deadline: Option<Timestamp>,
    schedule: Schedule,
    seats: Vec<GameSeat>,
    /// Only once the game is finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    standings: Option<Standings>,
    /// Without those that would give away what is hidden, such as a seed.
    settings: Settings,
    /// What to know before joining, such as that the host can know the whole map.
    notices: Vec<String>,
    created_at: Timestamp,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
struct GameSeat {
    seat: Seat,
    /// The holder's username; null if the seat is open or a bot's.
    #[schema(required)]
    player: Option<String>,
    bot: bool,
    /// The seat has said that its orders for this turn are final.
    ready: bool,
    wish: Wish,
}

impl Game {
    pub(super) async fn read(db: impl PgExecutor<'_>, id: GameId) -> Result<Self, Problem> {
        Self::read_many(db, &[id.0]).await?.pop().ok_or(Problem::NotFound("game"))
    }

    /// Newest first.
    pub(super) async fn read_many(
        db: impl PgExecutor<'_>,
        ids: &[Uuid],
    ) -> anyhow::Result<Vec<Self>> {
        let rows = sqlx::query!(
            r#"SELECT games.id, name, ruleset, hosts.username AS host, status, games.turn, deadline,
                   schedule, public_settings, notices, games.created_at,
                   turns.standings AS "standings?",
                   (SELECT json_agg(json_build_object(
                        'seat', seats.seat,
                        'player', users.username,
                        'bot', users.id IS NULL AND (games.turn > 0 OR seats.for_bot),
                        'ready', coalesce(orders.ready, false),
                        'wish', seats.wish::json
                    ) ORDER BY seats.seat)
                    FROM seats
                    LEFT JOIN holders USING (game_id, seat)
                    LEFT JOIN users ON users.id = holders.user_id
                    LEFT JOIN orders ON (orders.game_id, orders.timeline, orders.turn, orders.seat)
                        = (games.id, games.timeline, games.turn, seats.seat)
                    WHERE seats.game_id = games.id
                   ) AS "seats!: types::Json<Vec<GameSeat>>"
               FROM games
               JOIN users AS hosts ON hosts.id = host_id
               LEFT JOIN turns ON status = 'finished' AND (turns.game_id, turns.timeline, turns.turn)
                   = (games.id, games.timeline, games.turn)
               WHERE games.id = ANY($1)
               ORDER BY games.number DESC"#,
            ids,
        )
        .fetch_all(db)
        .await?;

        let games = rows.into_iter().map(|row| {
            Ok(Self {
                id: row.id,
                name: row.name,
                ruleset: row.ruleset,
                host: row.host,
                status: row.status,
                turn: row.turn.0,
                deadline: row.deadline.map(Timestamp::from),
                schedule: row.schedule.0,
                seats: row.seats.0,
                standings: row.standings.map(|standings| standings.0),
                settings: Settings(RawValue::from_string(row.public_settings)?),
                notices: row.notices,
                created_at: row.created_at.into(),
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
    _: Visitor,
    State(app): State<App>,
    Path(GamePath { id }): Path<GamePath>,
) -> Result<Json<Game>, Problem> {
    Game::read(&app.db, id).await.map(Json)
}
