//! Invitations. One stays as it is whatever its holder does, so it never tells who has joined.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::{IntoParams, ToSchema};

use crate::accounts::{UserId, has_blocked, user_named};
use crate::app::App;
use crate::games::{Act, Actor, GameId, GamePath, HostedGame, LockedGame, Refusal};
use crate::http::{Body, Path, Problem};
use crate::notify::{self, Audience, Event};

const MAX_INVITATIONS: i64 = 200;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NamedPlayer {
    /// A username.
    player: String,
}

impl NamedPlayer {
    pub(crate) async fn find(&self, app: &App) -> Result<UserId, Problem> {
        user_named(&app.db, &self.player).await
    }
}

/// Invite a player
///
/// They may then see the game and join it, whatever their reliability.
#[utoipa::path(
    post, path = "/v1/games/{id}/invitations", tag = "hosting",
    params(GamePath),
    request_body = NamedPlayer,
    responses((status = 204, description = "They are invited")),
)]
pub(super) async fn invite(
    hosted: HostedGame,
    State(app): State<App>,
    Body(guest): Body<NamedPlayer>,
) -> Result<StatusCode, Problem> {
    let guest = guest.find(&app).await?;
    let (mut transaction, game) = hosted.lock(&app).await?;
    game.invite(&mut transaction, hosted.by, guest).await?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
pub(super) struct Invitations {
    /// The usernames of all who are invited, whether they have joined or not.
    players: Vec<String>,
}

/// List a game's invitations
#[utoipa::path(
    get, path = "/v1/games/{id}/invitations", tag = "hosting",
    params(GamePath),
    responses((status = 200, description = "All of them", body = Invitations)),
)]
pub(super) async fn list_invitations(
    hosted: HostedGame,
    State(app): State<App>,
) -> Result<Json<Invitations>, Problem> {
    let players = sqlx::query_scalar!(
        "SELECT username FROM invitations JOIN users ON id = user_id
         WHERE game_id = $1 ORDER BY folded_name",
        hosted.id.0,
    );
    Ok(Json(Invitations { players: players.fetch_all(&app.db).await? }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct InvitationPath {
    id: GameId,
    username: String,
}

/// Withdraw an invitation
///
/// Someone who has joined keeps their seat.
#[utoipa::path(
    delete, path = "/v1/games/{id}/invitations/{username}", tag = "hosting",
    params(InvitationPath),
    responses((status = 204, description = "They are not invited")),
)]
pub(super) async fn withdraw_invitation(
    hosted: HostedGame,
    State(app): State<App>,
    Path(InvitationPath { id, username }): Path<InvitationPath>,
) -> Result<StatusCode, Problem> {
    let guest = user_named(&app.db, &username).await?;
    let (mut transaction, game) = hosted.lock(&app).await?;
    let withdrawn = sqlx::query!(
        "WITH freed AS (UPDATE seats SET offered_to = NULL WHERE (game_id, offered_to) = ($1, $2))
         DELETE FROM invitations WHERE (game_id, user_id) = ($1, $2)",
        id.0,
        guest.0,
    );
    if withdrawn.execute(&mut *transaction).await?.rows_affected() == 1 {
        let named = game.name_in_log(guest);
        game.record_about(&mut transaction, hosted.by, Act::InvitationWithdrawn, named).await?;
    }
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

impl LockedGame {
    /// This also lets back in someone who was removed.
    pub(super) async fn invite(
        &self,
        db: &mut PgConnection,
        by: Actor,
        guest: UserId,
    ) -> Result<(), Problem> {
        self.status.must_not_be_finished()?;
        self.may_approach(db, by.user(), guest).await?;
        let invited = sqlx::query!(
            r#"WITH pardoned AS (DELETE FROM bars WHERE (game_id, user_id) = ($1, $2)),
               added AS (
                   INSERT INTO invitations (game_id, user_id) VALUES ($1, $2)
                   ON CONFLICT DO NOTHING RETURNING 1
               )
               SELECT EXISTS (SELECT FROM added) AS "is_new!",
                   (SELECT count(*) FROM invitations WHERE game_id = $1) AS "others!""#,
            self.id.0,
            guest.0,
        )
        .fetch_one(&mut *db)
        .await?;
        if !invited.is_new {
            return Ok(());
        }
        if invited.others >= MAX_INVITATIONS {
            return Err(Refusal::TooManyInvitations(MAX_INVITATIONS).into());
        }
        notify::send(db, self.id, Audience::User(guest), &Event::Invitation).await?;
        self.record_about(db, by, Act::Invited, self.name_in_log(guest)).await
    }

    /// Refuses to draw someone into a solo game, or into a game at the word of one they have blocked.
    pub(crate) async fn may_approach(
        &self,
        db: &mut PgConnection,
        asker: Option<UserId>,
        guest: UserId,
    ) -> Result<(), Problem> {
        self.must_have_room_for_others()?;
        match asker {
            Some(asker) if has_blocked(db, guest, asker).await? => {
                Err(Problem::OnlyFor("someone whom this player has not blocked"))
            }
            _ => Ok(()),
        }
    }

    fn name_in_log(&self, guest: UserId) -> Option<UserId> {
        (!self.options.anonymous).then_some(guest)
    }
}
