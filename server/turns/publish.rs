//! Stores what the rules have made.

use orrery_ruleset::Turn;
use sqlx::PgConnection;
use sqlx::types::Json;

use crate::database::ToSql;
use crate::games::{Actor, EndReason, Ending, GameId, LockedGame};
use crate::http::Problem;
use crate::rules::{Packed, Publication};

pub(crate) async fn store_setup(
    transaction: &mut PgConnection,
    game: GameId,
    setup: &Packed,
) -> sqlx::Result<()> {
    sqlx::query!(
        "INSERT INTO setups (game_id, gzip, digest) VALUES ($1, $2, $3)",
        game.0,
        &setup.gzip[..],
        setup.digest,
    )
    .execute(transaction)
    .await
    .map(drop)
}

/// Opens the game's next turn, with its world, every result, the standings and the deadline. A game
/// that was paused while the turn ran stays so.
pub(crate) async fn publish(
    transaction: &mut PgConnection,
    game: &mut LockedGame,
    publication: &Publication,
) -> Result<(), Problem> {
    let roster = game.roster(transaction).await?;
    if game.turn >= Turn::FIRST {
        game.take_attendance(transaction, &roster).await?;
    }

    (game.turn, game.closed) = (publication.link.turn, false);
    store_turn(transaction, game, publication).await?;
    game.file_letters(transaction, &roster, &publication.deliveries).await?;
    if let Some(outcome) = &publication.standings.outcome {
        let ending = Ending { reason: EndReason::Rules, winners: outcome.winners.clone() };
        return game.end(transaction, Actor::Server, ending).await;
    }
    game.restart_countdown(transaction).await?;
    game.end_if_deserted(transaction, &roster).await?;
    game.carry_votes_over(transaction, &roster).await
}

async fn store_turn(
    transaction: &mut PgConnection,
    game: &LockedGame,
    Publication { world, rules_version, results, ledgers, standings, link, bots, .. }: &Publication,
) -> sqlx::Result<()> {
    let gzips: Vec<_> = results.values().map(|result| &result.gzip[..]).collect();
    let digests: Vec<_> = results.values().map(|result| &result.digest[..]).collect();
    let ledgers: Vec<_> = ledgers.values().map(Vec::as_slice).collect();
    let out: Vec<_> =
        standings.seats.iter().filter(|one| one.out).map(|one| one.seat.sql()).collect();

    sqlx::query!(
        "WITH new_turn AS (
             INSERT INTO turns
                 (game_id, timeline, turn, format, rules_version, world, digest, standings,
                     made_in, bots, chain)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $2, $12, $13)
         ), new_results AS (
             INSERT INTO results (game_id, timeline, turn, seat, gzip, digest, ledger)
             SELECT $1, $2, $3, seat, gzip, digest, ledger
             FROM unnest($9::bytea[], $10::bytea[], $14::bytea[])
                 WITH ORDINALITY AS result (gzip, digest, ledger, seat)
         ), beaten AS (
             UPDATE seats SET is_out = NOT is_out WHERE game_id = $1 AND is_out <> (seat = ANY($11))
         )
         UPDATE games SET turn = $3, closed = false, lease = NULL, retry_at = NULL, failures = 0,
             last_failure = NULL, on_trial = false
         WHERE id = $1",
        game.id.0,
        game.timeline.sql(),
        game.turn.sql(),
        world.format,
        i32::from(rules_version.0),
        world.bytes,
        world.digest,
        Json(standings) as _,
        gzips as _,
        digests as _,
        &out,
        &Vec::from_iter(bots.iter().map(ToSql::sql)),
        link.chain.sql(),
        ledgers as _,
    )
    .execute(transaction)
    .await
    .map(drop)
}
