//! Takes a game back to an earlier turn, on a new timeline.
//!
//! The new timeline gets a copy of the history up to that turn, so that no reader has to follow
//! branches. The old one stays as it was.

use axum::Json;
use axum::extract::State;
use orrery_ruleset::{Faults, Timeline, Turn};
use serde::Deserialize;
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::games::AnyGame;
use crate::app::App;
use crate::database::ToSql;
use crate::games::{Act, Game, GamePath, LockedGame, Status};
use crate::http::{Body, Problem};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Rewind {
    /// The turn that takes orders again. It may be the present one, to reopen it after it failed.
    turn: Turn,
}

/// Rewind a game
///
/// It comes back paused, with that turn's orders kept but not ready, and with new dice. Not for an
/// admin who has had a seat in it, nor once it is finished and has no secrets left.
#[utoipa::path(
    post, path = "/v1/admin/games/{id}/rewind", tag = "admin",
    params(GamePath),
    request_body = Rewind,
    responses((status = 200, description = "The paused game, at that turn", body = Game)),
)]
pub(super) async fn rewind_game(
    AnyGame(hosted, admin): AnyGame,
    State(app): State<App>,
    Body(Rewind { turn }): Body<Rewind>,
) -> Result<Json<Game>, Problem> {
    let (mut transaction, mut game) = hosted.lock(&app).await?;
    let about = sqlx::query!(
        r#"SELECT first_turn,
               EXISTS (SELECT FROM tenures WHERE (game_id, user_id) = ($1, $2)) AS "has_played!"
           FROM games WHERE id = $1"#,
        game.id.0,
        admin.0,
    );
    let about = about.fetch_one(&mut *transaction).await?;
    if about.has_played {
        return Err(Problem::OnlyFor("an admin who has had no seat in this game"));
    }
    game.status.must_be_under_way()?;
    let mut faults = Faults::default();
    faults.within("/turn", turn.0, about.first_turn.cast_unsigned()..=game.turn.0).ok_or(faults)?;

    let timeline = Timeline(game.timeline.0 + 1);
    copy_history(&mut transaction, &game, timeline, turn).await?;
    (game.timeline, game.turn, game.status, game.closed) = (timeline, turn, Status::Paused, false);
    reopen(&mut transaction, &game).await?;
    game.restart_countdown(&mut transaction).await?;
    game.clear_votes_on_pausing(&mut transaction).await?;
    game.record(&mut transaction, hosted.by, Act::Rewound { to_turn: turn }).await?;
    hosted.commit(transaction).await
}

/// Copies whole rows, so that no column can be forgotten.
async fn copy_history(
    db: &mut PgConnection,
    game: &LockedGame,
    to: Timeline,
    last: Turn,
) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH new_turns AS (
             INSERT INTO turns SELECT copy.*
             FROM turns, jsonb_populate_record(turns, jsonb_build_object('timeline', $4::integer)) AS copy
             WHERE (turns.game_id, turns.timeline) = ($1, $2) AND turns.turn <= $3
         ), new_results AS (
             INSERT INTO results SELECT copy.*
             FROM results, jsonb_populate_record(results, jsonb_build_object('timeline', $4)) AS copy
             WHERE (results.game_id, results.timeline) = ($1, $2) AND results.turn <= $3
         )
         INSERT INTO orders SELECT copy.*
         FROM orders, jsonb_populate_record(orders, jsonb_build_object(
             'timeline', $4, 'ready', orders.ready AND orders.turn < $3
         )) AS copy
         WHERE (orders.game_id, orders.timeline) = ($1, $2) AND orders.turn <= $3",
        game.id.0,
        game.timeline.sql(),
        last.sql(),
        to.sql(),
    )
    .execute(db)
    .await
    .map(drop)
}

/// An attempt that is running loses its lease, and nobody is a miss nearer to losing their seat.
async fn reopen(db: &mut PgConnection, game: &LockedGame) -> sqlx::Result<()> {
    let key = (game.id.0, game.timeline.sql(), game.turn.sql());
    let standings = sqlx::query_scalar!(
        "SELECT standings FROM turns WHERE (game_id, timeline, turn) = ($1, $2, $3)",
        key.0,
        key.1,
        key.2,
    );
    let standings = standings.fetch_one(&mut *db).await?;
    let out =
        Vec::from_iter(standings.seats.iter().filter(|one| one.out).map(|one| one.seat.sql()));
    sqlx::query!(
        "WITH revived AS (
             UPDATE seats SET is_out = seat = ANY($4) WHERE game_id = $1
         ), pardoned AS (
             UPDATE tenures SET misses = 0, first_turn = least(first_turn, $3),
                 since_turn = least(since_turn, $3)
             WHERE game_id = $1
         )
         UPDATE games SET timeline = $2, turn = $3, closed = false, lease = NULL, retry_at = NULL,
             failures = 0, last_failure = NULL, on_trial = false
         WHERE id = $1",
        key.0,
        key.1,
        key.2,
        &out,
    )
    .execute(db)
    .await
    .map(drop)
}
