//! What a stored game began from.

use anyhow::Context;
use orrery_ruleset::{RulesVersion, Seat, Turn};
use sqlx::{PgConnection, PgExecutor};

use super::document::{ArchivedEntrant, ArchivedWorld, Document, Start};
use crate::app::App;
use crate::database::{Sql, ToSql};
use crate::games::GameId;
use crate::lane::Lane;
use crate::rules::{Hash256, unpack};

impl Start {
    /// Of a game that has started. It holds all that the fog hides.
    pub(super) async fn read(
        db: impl PgExecutor<'_>,
        lane: &Lane,
        game: GameId,
    ) -> anyhow::Result<Self> {
        let row = sqlx::query!(
            r#"SELECT ruleset, secret, settings, options, first_turn AS "first_turn: Sql<Turn>",
                   array(SELECT wish FROM seats WHERE game_id = $1 ORDER BY seat) AS "wishes!",
                   gzip, rules_version, format, CASE WHEN from_snapshot THEN world END AS world,
                   turns.digest AS "digest: Sql<Hash256>", chain
               FROM games JOIN setups ON game_id = id
               JOIN turns ON (turns.game_id, turns.timeline, turns.turn) = ($1, 0, first_turn)
               WHERE id = $1"#,
            game.0,
        );
        let row = row.fetch_one(db).await?;
        let decode = move || -> anyhow::Result<Self> {
            let entrant = |(wish, seat)| {
                let team = row.options.team_of(Seat(seat));
                Document::new(wish).map(|wish| ArchivedEntrant { wish, team })
            };
            let entrants = row.wishes.into_iter().zip(1..=u8::MAX).map(entrant);
            Ok(Self {
                entrants: entrants.collect::<Result<_, _>>()?,
                ruleset: row.ruleset,
                rules_version: RulesVersion(row.rules_version.try_into()?),
                secret_hash: Hash256(row.secret.0.hash()),
                secret: row.secret.0,
                settings: Document::new(row.settings)?,
                setup: Document::new(String::from_utf8(unpack(&row.gzip)?)?)?,
                turn: row.first_turn.0,
                snapshot: row.world.map(|world| ArchivedWorld::new(row.format, &world)),
                digest: row.digest.0,
                chain: row.chain.0,
            })
        };
        lane.run(decode).await?
    }
}

/// Gives a game whose first turn was copied from another a chain of its own, and results with it.
pub(crate) async fn begin_chain_at_snapshot(
    app: &App,
    db: &mut PgConnection,
    game: GameId,
) -> anyhow::Result<()> {
    // The caller holds a connection, so this must not queue behind the making of universes.
    let lane = &app.archive_lane;
    let start = Start::read(&mut *db, lane, game).await?;
    let rules = app.registry.get(&start.ruleset)?;
    let version = rules.version();
    let seal = move || {
        let world = start.snapshot.as_ref().context("it has no snapshot")?.open(start.digest)?;
        let (board, link) = (rules.board(start.setup.text().as_bytes())?, start.link());
        anyhow::Ok((link, board.results(&world, start.entrants().count(), link)?))
    };
    let (link, results) = lane.run(seal).await??;

    let gzips: Vec<_> = results.values().map(|result| &result.gzip[..]).collect();
    let digests: Vec<_> = results.values().map(|result| &result.digest[..]).collect();
    sqlx::query!(
        "WITH first AS (UPDATE turns SET chain = $2, rules_version = $3 WHERE game_id = $1)
         UPDATE results SET gzip = own.gzip, digest = own.digest
         FROM unnest($4::bytea[], $5::bytea[]) WITH ORDINALITY AS own (gzip, digest, seat)
         WHERE (game_id, results.seat) = ($1, own.seat)",
        game.0,
        link.chain.sql(),
        i32::from(version.0),
        gzips as _,
        digests as _,
    )
    .execute(db)
    .await?;
    Ok(())
}
