//! Extractors that say what the caller is to the game in the path.
//!
//! To someone who may not see a game, it does not exist. Those that allow a change test again under
//! the game's lock, so that whoever has lost a right cannot use it a moment later.

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use orrery_ruleset::Seat;
use serde::Deserialize;
use sqlx::PgTransaction;
use utoipa::IntoParams;

use super::{Actor, Game, GameId, GamePath, LockedGame, Status};
use crate::accounts::{Caller, UserId, Visitor};
use crate::app::App;
use crate::database::Sql;
use crate::http::{Path, Problem};
use crate::seats::Occupant;

const THE_HOST: Problem = Problem::OnlyFor("the game's host");
pub(crate) const SEATS_PLAYER: Problem = Problem::OnlyFor("the seat's player");

/// The game in the path, if the caller may see it.
pub(crate) struct VisibleGame {
    pub(crate) id: GameId,
    pub(crate) status: Status,
    pub(crate) viewer: Option<UserId>,
    /// The seat that the viewer holds or stands in for.
    pub(crate) seat: Option<Seat>,
    is_host: bool,
    is_admin: bool,
}

impl FromRequestParts<App> for VisibleGame {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        Self::for_caller(Visitor::from_request_parts(parts, app).await?.0, parts, app).await
    }
}

impl VisibleGame {
    async fn for_caller(
        caller: Option<Caller>,
        parts: &mut Parts,
        app: &App,
    ) -> Result<Self, Problem> {
        let Path(GamePath { id }) = Path::from_request_parts(parts, app).await?;
        let viewer = caller.as_ref().map(|caller| caller.id);
        let game = sqlx::query!(
            r#"SELECT status, host_id, seat AS "seat?: Sql<Seat>"
               FROM games LEFT JOIN occupants ON (game_id, user_id) = ($1, $2)
               WHERE id = $1 AND can_see(games, $2)"#,
            id.0,
            viewer.map(|user| user.0),
        )
        .fetch_optional(&app.db)
        .await?
        .ok_or(Problem::NotFound("game"))?;
        Ok(Self {
            id,
            status: game.status,
            viewer,
            seat: game.seat.map(Seat::from),
            is_host: viewer == Some(game.host_id),
            is_admin: caller.is_some_and(|caller| caller.is_admin),
        })
    }
}

/// The same, for a caller with a token.
pub(crate) struct GameUser {
    pub(crate) game: VisibleGame,
    pub(crate) user: UserId,
}

impl FromRequestParts<App> for GameUser {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let caller = Caller::from_request_parts(parts, app).await?;
        Ok(Self { user: caller.id, game: VisibleGame::for_caller(Some(caller), parts, app).await? })
    }
}

/// The game in the path, if the caller is its host or an admin.
pub(crate) struct HostedGame {
    pub(crate) id: GameId,
    pub(crate) by: Actor,
}

impl FromRequestParts<App> for HostedGame {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let GameUser { game, user } = GameUser::from_request_parts(parts, app).await?;
        let by = match game {
            VisibleGame { is_host: true, .. } => Actor::Host(user),
            VisibleGame { is_admin: true, .. } => Actor::Admin(user),
            _ => return Err(THE_HOST),
        };
        Ok(Self { id: game.id, by })
    }
}

impl HostedGame {
    pub(crate) async fn lock(
        &self,
        app: &App,
    ) -> Result<(PgTransaction<'static>, LockedGame), Problem> {
        let (transaction, game) = LockedGame::begin(app, self.id).await?;
        match self.by {
            Actor::Host(user) if user != game.host_id => Err(THE_HOST),
            _ => Ok((transaction, game)),
        }
    }

    /// Commits, and answers with the game as it then is.
    pub(crate) async fn commit(
        &self,
        mut transaction: PgTransaction<'_>,
    ) -> Result<Json<Game>, Problem> {
        let game = Game::read(&mut *transaction, self.id, self.by.user()).await?;
        transaction.commit().await?;
        Ok(Json(game))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(crate) struct SeatPath {
    pub(crate) id: GameId,
    pub(crate) seat: Seat,
}

/// The seat in the path, if the caller holds it or stands in for its holder.
pub(crate) struct OccupiedSeat {
    id: GameId,
    user: UserId,
    seat: Seat,
}

impl FromRequestParts<App> for OccupiedSeat {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let GameUser { game, user } = GameUser::from_request_parts(parts, app).await?;
        let Path(SeatPath { id, seat }) = Path::from_request_parts(parts, app).await?;
        if game.seat == Some(seat) { Ok(Self { id, user, seat }) } else { Err(SEATS_PLAYER) }
    }
}

impl OccupiedSeat {
    pub(crate) async fn lock(
        &self,
        app: &App,
    ) -> Result<(PgTransaction<'static>, LockedGame, Occupant), Problem> {
        let (mut transaction, game) = LockedGame::begin(app, self.id).await?;
        let own = game.roster(&mut transaction).await?.find(self.user).cloned();
        Ok((transaction, game, own.filter(|own| own.seat == self.seat).ok_or(SEATS_PLAYER)?))
    }

    /// For what a stand-in may not decide.
    pub(crate) async fn lock_as_holder(
        &self,
        app: &App,
    ) -> Result<(PgTransaction<'static>, LockedGame, Occupant), Problem> {
        let (transaction, game, own) = self.lock(app).await?;
        if own.stands_in {
            return Err(Problem::OnlyFor("the seat's own player"));
        }
        game.status.must_be_under_way().map(|()| (transaction, game, own))
    }
}
