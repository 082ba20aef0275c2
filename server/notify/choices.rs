//! Which events a user wants by e-mail and by webhook. The stream always has them all.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use sqlx::{PgPool, types};
use strum::VariantArray;
use utoipa::ToSchema;

use super::Kind;
use crate::accounts::{Caller, UserId};
use crate::app::App;
use crate::games::{GameId, GamePath};
use crate::http::{Body, Path, Problem};

/// The kinds of event to send by each channel.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NotificationChoices)]
pub(super) struct Choices {
    email: Vec<Kind>,
    webhook: Vec<Kind>,
}

impl Choices {
    /// Those for the game, else the user's general ones, else everything.
    async fn read(db: &PgPool, user: UserId, game: Option<GameId>) -> Result<Json<Self>, Problem> {
        let chosen = sqlx::query_scalar!(
            r#"SELECT kinds AS "it: types::Json<Choices>" FROM notification_choices
               WHERE user_id = $1 AND (game_id IS NULL OR game_id = $2)
               ORDER BY game_id NULLS LAST LIMIT 1"#,
            user.0,
            game.map(|game| game.0),
        );
        let all = || Self { email: Kind::VARIANTS.into(), webhook: Kind::VARIANTS.into() };
        Ok(Json(chosen.fetch_optional(db).await?.map_or_else(all, |chosen| chosen.0)))
    }

    async fn store(
        self,
        db: &PgPool,
        user: UserId,
        game: Option<GameId>,
    ) -> Result<Json<Self>, Problem> {
        let [email, webhook] =
            [self.email, self.webhook].map(|kinds| kinds.into_iter().unique().collect());
        let choices = Self { email, webhook };
        let insert = sqlx::query!(
            "INSERT INTO notification_choices (user_id, game_id, kinds)
             SELECT $1, $2, $3 WHERE $2::uuid IS NULL OR EXISTS (SELECT FROM games WHERE id = $2)
             ON CONFLICT (user_id, coalesce(game_id, user_id)) DO UPDATE SET kinds = excluded.kinds",
            user.0,
            game.map(|game| game.0),
            types::Json(&choices) as _,
        );
        Problem::unless_changed(&insert.execute(db).await?, "game").map(|_| Json(choices))
    }
}

/// Read which events you get
#[utoipa::path(
    get, path = "/v1/users/me/notifications", tag = "notifications",
    responses((status = 200, description = "Your choices; at first, every kind", body = Choices)),
)]
pub(super) async fn read_choices(
    caller: Caller,
    State(app): State<App>,
) -> Result<Json<Choices>, Problem> {
    Choices::read(&app.db, caller.id, None).await
}

/// Choose which events you get
#[utoipa::path(
    put, path = "/v1/users/me/notifications", tag = "notifications",
    request_body = Choices,
    responses((status = 200, description = "Your choices", body = Choices)),
)]
pub(super) async fn choose(
    caller: Caller,
    State(app): State<App>,
    Body(choices): Body<Choices>,
) -> Result<Json<Choices>, Problem> {
    choices.store(&app.db, caller.id, None).await
}

/// Read which events of one game you get
#[utoipa::path(
    get, path = "/v1/users/me/notifications/{id}", tag = "notifications",
    params(GamePath),
    responses((status = 200, description = "The choices that hold for the game", body = Choices)),
)]
pub(super) async fn read_game_choices(
    caller: Caller,
    State(app): State<App>,
    Path(GamePath { id }): Path<GamePath>,
) -> Result<Json<Choices>, Problem> {
    Choices::read(&app.db, caller.id, Some(id)).await
}

/// Choose which events of one game you get
#[utoipa::path(
    put, path = "/v1/users/me/notifications/{id}", tag = "notifications",
    params(GamePath),
    request_body = Choices,
    responses((status = 200, description = "Your choices for the game", body = Choices)),
)]
pub(super) async fn choose_for_game(
    caller: Caller,
    State(app): State<App>,
    Path(GamePath { id }): Path<GamePath>,
    Body(choices): Body<Choices>,
) -> Result<Json<Choices>, Problem> {
    choices.store(&app.db, caller.id, Some(id)).await
}

/// Go back to your general choices in one game
#[utoipa::path(
    delete, path = "/v1/users/me/notifications/{id}", tag = "notifications",
    params(GamePath),
    responses((status = 204, description = "Your general choices hold")),
)]
pub(super) async fn forget_game_choices(
    caller: Caller,
    State(app): State<App>,
    Path(GamePath { id }): Path<GamePath>,
) -> Result<StatusCode, Problem> {
    sqlx::query!(
        "DELETE FROM notification_choices WHERE (user_id, game_id) = ($1, $2)",
        caller.id.0,
        id.0,
    )
    .execute(&app.db)
    .await?;
    Ok(StatusCode::NO_CONTENT)
}
