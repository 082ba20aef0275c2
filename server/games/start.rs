//! Starting a game: at its host's word, when it is full, or at a set time.

use orrery_ruleset::{BySeat, Entrant, Seat, Secret};
use sqlx::{PgConnection, PgExecutor};

use super::{Act, Actor, GameId, LockedGame, Options, Refusal, Status, given};
use crate::app::App;
use crate::http::Problem;
use crate::rules::{Opening, Packed, Publication};
use crate::{scheduler, turns};

/// All that a universe is made from.
#[derive(Clone, PartialEq)]
pub(super) struct Blueprint {
    pub(super) ruleset: String,
    pub(super) settings: String,
    pub(super) secret: Secret,
    pub(super) wishes: Vec<String>,
}

impl Blueprint {
    async fn read(db: impl PgExecutor<'_>, id: GameId) -> Result<(Self, Options), Problem> {
        let lobby = sqlx::query!(
            r#"SELECT ruleset, settings, secret, status, options,
                   array(SELECT wish FROM seats WHERE game_id = $1 ORDER BY seat) AS "wishes!"
               FROM games WHERE id = $1"#,
            id.0,
        );
        let lobby = lobby.fetch_optional(db).await?.ok_or(Problem::NotFound("game"))?;
        lobby.status.must_be(Status::Lobby)?;
        let (ruleset, settings, wishes) = (lobby.ruleset, lobby.settings, lobby.wishes);
        Ok((Self { ruleset, settings, secret: lobby.secret.0, wishes }, lobby.options.0))
    }

    pub(super) async fn build(
        self,
        app: &App,
        options: &Options,
        given: Option<Opening>,
    ) -> Result<(Packed, Publication), Problem> {
        let rules = app.registry.get(&self.ruleset)?;
        let entrant = |(wish, seat)| Entrant { wish, team: options.team_of(Seat(seat)) };
        let entrants = BySeat::from_iter(self.wishes.into_iter().zip(1..=u8::MAX).map(entrant));
        let create = move || match given {
            None => rules.create(&self.settings, &entrants, &self.secret),
            Some(opening) => rules.take_up(&opening, &self.settings, &entrants, &self.secret),
        };
        app.universe_lane.run(create).await?.map_err(|error| Problem::of_rules(error, "/settings"))
    }
}

impl LockedGame {
    /// Opens the first turn.
    pub(super) async fn begin_play(
        &mut self,
        db: &mut PgConnection,
        by: Actor,
        (setup, first): &(Packed, Publication),
    ) -> Result<(), Problem> {
        // A game that starts before its set time counts its deadlines from now.
        self.countdown.beat = self.countdown.beat.filter(|&start| start <= self.now);
        self.status = Status::Running;
        self.record(db, by, Act::Started).await?;
        turns::store_setup(db, self.id, setup).await?;
        turns::publish(db, self, first).await?;
        Ok(scheduler::wake_workers(db).await?)
    }

    /// Sets when the lobby starts by itself, now that its seats have changed.
    pub(crate) async fn plan_start(&self, db: &mut PgConnection) -> sqlx::Result<()> {
        sqlx::query!(
            "UPDATE games SET start_due = CASE WHEN $2 AND NOT has_open_seat(id) THEN clock()
                 ELSE beat END
             WHERE id = $1",
            self.id.0,
            self.options.start_when_full,
        )
        .execute(db)
        .await
        .map(drop)
    }
}

/// Making a universe takes too long to hold a connection, so it is made again in the rare case that
/// a wish has changed meanwhile.
pub(super) async fn start(app: &App, id: GameId, by: Actor) -> Result<(), Problem> {
    loop {
        let (blueprint, options) = Blueprint::read(&app.db, id).await?;
        let universe =
            blueprint.clone().build(app, &options, given::opening(&app.db, id).await?).await?;

        let (mut transaction, mut game) = LockedGame::begin(app, id).await?;
        if matches!(by, Actor::Server) && !is_due(&mut transaction, &game).await? {
            return Ok(());
        }
        if Blueprint::read(&mut *transaction, id).await?.0 == blueprint {
            game.begin_play(&mut transaction, by, &universe).await?;
            return Ok(transaction.commit().await?);
        }
    }
}

/// Whether a start that was planned still holds, since a player may have left meanwhile.
async fn is_due(db: &mut PgConnection, game: &LockedGame) -> Result<bool, Problem> {
    let lobby = sqlx::query!(
        r#"SELECT has_open_seat(id) AS "has_room!",
               EXISTS (SELECT FROM holders WHERE game_id = $1) AS "has_players!"
           FROM games WHERE id = $1"#,
        game.id.0,
    )
    .fetch_one(db)
    .await?;
    let is_time = game.countdown.beat.is_some_and(|start| start <= game.now);
    if is_time && !lobby.has_players {
        return Err(Refusal::NobodyJoined.into());
    }
    Ok(is_time || (game.options.start_when_full && !lobby.has_room))
}

/// Starts each game that is full or whose time has come.
pub(crate) async fn start_due_games(app: &App) -> Result<(), Problem> {
    // A game is claimed by putting it off, so it is tried again if this node dies.
    while let Some(id) = sqlx::query_scalar!(
        "UPDATE games SET start_due = clock() + '1 minute'
         WHERE id = (SELECT id FROM games WHERE status = 'lobby' AND start_due <= (SELECT clock())
                     ORDER BY start_due LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
         RETURNING id",
    )
    .fetch_optional(&app.db)
    .await?
    {
        match start(app, id, Actor::Server).await {
            // Its host was quicker.
            Ok(()) | Err(Problem::WrongStatus(_) | Problem::NotFound(_)) => {}
            Err(outage @ Problem::Unavailable(_)) => return Err(outage),
            Err(problem) => give_up(app, id, &problem).await?,
        }
    }
    Ok(())
}

async fn give_up(app: &App, id: GameId, problem: &Problem) -> Result<(), Problem> {
    tracing::warn!(game = %id, "cannot start: {problem:?}");
    // The faults of settings may quote what is hidden in them, so only the host may ask for them.
    let reason = match problem {
        Problem::Refused(refusal) => refusal.to_string(),
        _ => "the universe could not be made; starting it tells the host why".into(),
    };
    let (mut transaction, game) = LockedGame::begin(app, id).await?;
    if game.status != Status::Lobby {
        return Ok(());
    }
    sqlx::query!("UPDATE games SET start_due = NULL, beat = NULL WHERE id = $1", id.0)
        .execute(&mut *transaction)
        .await?;
    game.record(&mut transaction, Actor::Server, Act::NotStarted { reason }).await?;
    Ok(transaction.commit().await?)
}
