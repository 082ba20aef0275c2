//! Deleting an account. Its games go on, and show a seat without a name where it played.

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::{Caller, ROOT, UserId, fold, password, user_named};
use crate::app::App;
use crate::games::{Act, Actor, LockedGame, Status};
use crate::http::{Body, LoginAllowance, Problem};

/// No user can have this name.
const NOBODY: &str = "[deleted]";

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Farewell {
    #[schema(format = Password)]
    password: String,
}

/// Delete your account
///
/// You resign every seat, your solo games are deleted, and games that you host pass to another. The
/// orders and messages that you sent stay with their games, under no name.
#[utoipa::path(
    delete, path = "/v1/users/me", tag = "accounts",
    request_body = Farewell,
    responses((status = 204, description = "The account is gone, and its name is free")),
)]
pub(super) async fn delete_account(
    caller: Caller,
    _: LoginAllowance,
    State(app): State<App>,
    Body(farewell): Body<Farewell>,
) -> Result<StatusCode, Problem> {
    password::confirm(&app, &caller.username, &farewell.password).await?;
    if fold(&caller.username) == ROOT {
        return Err(Problem::Conflict("the user admin cannot be deleted"));
    }
    let mut transaction = app.db.begin().await?;
    caller.lock(&mut transaction).await?;
    leave_all_games(&mut transaction, caller.id).await?;
    sqlx::query!(
        "WITH tokens AS (DELETE FROM tokens WHERE user_id = $1),
             codes AS (DELETE FROM codes WHERE user_id = $1),
             keys AS (DELETE FROM idempotency_keys WHERE user_id = $1),
             blocks AS (DELETE FROM blocks WHERE $1 IN (blocker_id, blocked_id)),
             invitations AS (DELETE FROM invitations WHERE user_id = $1),
             feeds AS (DELETE FROM feeds WHERE user_id = $1),
             choices AS (DELETE FROM notification_choices WHERE user_id = $1),
             webhooks AS (DELETE FROM webhooks WHERE user_id = $1),
             deliveries AS (DELETE FROM deliveries WHERE user_id = $1)
         UPDATE users SET username = $2, folded_name = NULL, password_hash = '', email = NULL,
             email_verified = false, is_admin = false
         WHERE id = $1",
        caller.id.0,
        NOBODY,
    )
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn leave_all_games(db: &mut PgConnection, user: UserId) -> Result<(), Problem> {
    sqlx::query!("DELETE FROM games WHERE host_id = $1 AND is_solo", user.0)
        .execute(&mut *db)
        .await?;
    // In one order, so that two users who leave at once do not wait for each other.
    let games = sqlx::query_scalar!(
        "SELECT id FROM games WHERE status <> 'finished' AND id IN (
             SELECT id FROM games WHERE host_id = $1
             UNION SELECT game_id FROM occupants WHERE user_id = $1
         ) ORDER BY id",
        user.0,
    );
    for id in games.fetch_all(&mut *db).await? {
        let game = LockedGame::find(db, id).await?;
        let Some(mut game) = game.filter(|game| game.status != Status::Finished) else { continue };
        game.resign(db, user).await?;
        if game.host_id == user && game.status != Status::Finished {
            pass_hosting_on(db, &mut game).await?;
        }
    }
    Ok(())
}

/// To a player or, where that would unmask one, to the user `admin`. A game without people ends.
async fn pass_hosting_on(db: &mut PgConnection, game: &mut LockedGame) -> Result<(), Problem> {
    let first_player = game.roster(db).await?.holders().next().map(|holder| holder.user);
    game.host_id = match first_player {
        None => return game.finish(db, Actor::Server).await,
        Some(_) if game.options.anonymous => user_named(&mut *db, ROOT).await?,
        Some(player) => player,
    };
    game.store_terms(db).await?;
    game.record_about(db, Actor::Server, Act::HostChanged, Some(game.host_id)).await
}
