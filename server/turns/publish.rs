//! Stores what the rules have made.

use jiff::Timestamp;
use jiff_sqlx::ToSqlx;
use sqlx::PgConnection;
use sqlx::types::Json;

use crate::database::ToSql;
use crate::games::{GameId, LockedGame};
use crate::rules::{Packed, Publication};

pub(crate) async fn store_setup(
    transaction: &mut PgConnection,
    game: GameId,
    setup: &Packed,
) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO setups (game_id, gzip, digest) VALUES ($1, $2, $3)",
        game.0,
        setup.gzip,
        setup.digest,
    )
    .execute(transaction)
    .await
    .map(drop)
}

/// Opens the game's next turn, with its world, every result, the standings and the deadline.
pub(crate) async fn publish(
    transaction: &mut PgConnection,
    game: &LockedGame,
    Publication { world, rules_version, results, standings }: &Publication,
) -> anyhow::Result<()> {
    let deadline = game.schedule.next_deadline(game.deadline.map(Timestamp::from), game.now)?;
    let gzips: Vec<_> = results.values().map(|result| &result.gzip[..]).collect();
    let digests: Vec<_> = results.values().map(|result| &result.digest[..]).collect();
    let out: Vec<_> =
        standings.seats.iter().filter(|one| one.out).map(|one| one.seat.sql()).collect();

    sqlx::query!(
        "WITH new_turn AS (
             INSERT INTO turns
                 (game_id, timeline, turn, format, rules_version, world, digest, standings)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ), new_results AS (
             INSERT INTO results (game_id, timeline, turn, seat, gzip, digest)
             SELECT $1, $2, $3, seat, gzip, digest
             FROM unnest($9::bytea[], $10::bytea[]) WITH ORDINALITY AS result (gzip, digest, seat)
         ), beaten AS (
             UPDATE seats SET is_out = NOT is_out WHERE game_id = $1 AND is_out <> (seat = ANY($11))
         )
         UPDATE games SET status = 'running', turn = $3, deadline = $12, due_at = $12,
             closed = false, lease = NULL, retry_at = NULL, failures = 0, last_failure = NULL,
             on_trial = false
         WHERE id = $1",
        game.id.0,
        game.timeline.sql(),
        game.turn.next().sql(),
        world.format,
        i32::from(rules_version.0),
        world.bytes,
        world.digest,
        Json(standings) as _,
        gzips as _,
        digests as _,
        &out,
        deadline.map(Timestamp::to_sqlx),
    )
    .execute(&mut *transaction)
    .await?;

    if standings.outcome.is_some() {
        game.finish(transaction).await?;
    }
    Ok(())
}
