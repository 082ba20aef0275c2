//! Games whose first world is given, and not made from their settings. It waits with the lobby.

use orrery_ruleset::{Briefing, Faults, Ruleset, Secret, Turn};
use serde::Serialize;
use sqlx::PgExecutor;

use super::create::database_time;
use super::{Game, GameId, NewGame};
use crate::accounts::{UserId, random_bytes};
use crate::app::App;
use crate::database::{Sql, ToSql};
use crate::http::{Created, IdempotencyKey, Problem};
use crate::rules::{Opening, Snapshot};

pub(crate) struct GivenWorld {
    opening: Opening,
    /// Its settings only describe the game.
    briefing: Briefing<String>,
}

impl GivenWorld {
    pub(crate) fn new<R: Ruleset>(
        setup: &R::Setup,
        world: &R::World,
        turn: Turn,
        Briefing { settings, notices, bot_seats, places }: Briefing<R::Settings>,
    ) -> anyhow::Result<Self> {
        let (setup, settings) = (serde_json::to_string(setup)?, serde_json::to_string(&settings)?);
        Ok(Self {
            opening: Opening { setup, world: Snapshot::of(world)?, turn },
            briefing: Briefing { settings, notices, bot_seats, places },
        })
    }

    /// Makes the lobby, unless `request` is a repeat. Whoever gave the world knows all of it, so
    /// the game is unrated.
    pub(crate) async fn found(
        self,
        app: &App,
        new: NewGame,
        host: UserId,
        key: &IdempotencyKey,
        request: &(impl Serialize + Sync),
    ) -> Result<Created, Problem> {
        let Self { opening: Opening { setup, world, turn }, briefing } = self;
        let (now, secret) = (database_time(app).await?, Secret(random_bytes()?));
        let mut transaction = app.db.begin().await?;
        if let Some(answer) = key.claim(&mut transaction, host, request).await? {
            return Ok(answer);
        }
        let mut founding = new.check(now, secret, Ok((briefing.settings.clone(), briefing)))?;
        let mut faults = Faults::default();
        if !founding.options.teams.is_empty() {
            faults.add("/options/teams", "cannot be set, since the game has its alliances");
        }
        if founding.options.rated && new.options.is_some_and(|given| given.contains_key("rated")) {
            faults.add("/options/rated", "cannot be true, since the host knows the whole game");
        }
        faults.or(())?;
        founding.options.rated = false;

        let id = founding.insert(app, &mut transaction, host).await?;
        sqlx::query!(
            "WITH given AS (
                 INSERT INTO given_worlds (game_id, setup, format, world, digest)
                 VALUES ($1, $3, $4, $5, $6)
             )
             UPDATE games SET first_turn = $2, from_snapshot = true WHERE id = $1",
            id.0,
            turn.sql(),
            setup,
            world.format,
            world.bytes,
            world.digest,
        )
        .execute(&mut *transaction)
        .await?;
        let game = Game::read(&mut *transaction, id, Some(host)).await?;
        let answer = key.answer(&mut transaction, host, &game).await?;
        transaction.commit().await?;
        Ok(answer)
    }
}

/// What the game was given to start from, if anything.
pub(super) async fn opening(
    db: impl PgExecutor<'_>,
    game: GameId,
) -> sqlx::Result<Option<Opening>> {
    let row = sqlx::query!(
        r#"SELECT setup, format, world, digest, first_turn AS "turn: Sql<Turn>"
           FROM given_worlds JOIN games ON id = game_id WHERE game_id = $1"#,
        game.0,
    );
    Ok(row.fetch_optional(db).await?.map(|row| Opening {
        setup: row.setup,
        world: Snapshot { format: row.format, bytes: row.world, digest: row.digest },
        turn: row.turn.0,
    }))
}
