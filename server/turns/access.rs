//! Extractors that guard a seat's fog. One [`Inquiry`] decides for all of them.

use std::any::Any;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use orrery_ruleset::{Ruleset, Timeline};

use super::{Inquiry, SeatTurn, caches};
use crate::accounts::{TokenHash, UserId};
use crate::app::App;
use crate::games::SEATS_PLAYER;
use crate::http::{Path, Problem};
use crate::rules::{DeskOf, Packed};
use crate::scheduler::Schedule;

/// The seat and turn in the path, if the caller holds the seat or the game is finished.
pub(crate) struct ReadableSeat {
    pub(crate) at: SeatTurn,
    pub(super) ruleset: String,
    pub(crate) timeline: Timeline,
    /// The game has reached the turn.
    pub(super) turn_exists: bool,
    /// As of a moment ago: only the game's gate can tell for sure.
    pub(super) takes_orders: bool,
    pub(super) schedule: Schedule,
    /// The caller came to the seat in this turn or later.
    pub(super) is_inherited: bool,
    pub(super) holder: Option<UserId>,
}

impl ReadableSeat {
    pub(super) fn must_exist(&self) -> Result<(), Problem> {
        self.turn_exists.then_some(()).ok_or(Problem::NotFound("turn"))
    }

    /// Someone who came to the seat after the result did gets it without its private letters.
    pub(crate) async fn result(&self, app: &App) -> Result<Packed, Problem> {
        let result = caches::result(app, self).await?;
        if !self.is_inherited {
            return Ok(result);
        }
        let rules = app.registry.get(&self.ruleset)?;
        Ok(app.rules_lane.run(move || rules.withhold_letters(&result)).await??)
    }

    /// The setup and the view, if the game is one of `R`.
    pub(crate) async fn desk<R: Ruleset>(&self, app: &App) -> Result<Arc<DeskOf<R>>, Problem> {
        let desk: Arc<dyn Any + Send + Sync> = caches::desk(app, self).await?;
        desk.downcast().map_err(|_| Problem::NotFound("route for this game's ruleset"))
    }
}

impl FromRequestParts<App> for ReadableSeat {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let token = TokenHash::borne_by(parts)?;
        let Path(at) = Path::from_request_parts(parts, app).await?;
        app.inquiries.ask(Inquiry { token, at }).await?
    }
}

/// The seat and turn in the path, if the caller holds the seat.
pub(crate) struct OwnSeat {
    pub(crate) seat: ReadableSeat,
    pub(super) holder: UserId,
}

impl FromRequestParts<App> for OwnSeat {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let seat = ReadableSeat::from_request_parts(parts, app).await?;
        Ok(Self { holder: seat.holder.ok_or(SEATS_PLAYER)?, seat })
    }
}

/// The setup and view of a [`ReadableSeat`], if its game is one of `R`.
pub(crate) struct ReadableDesk<R: Ruleset>(pub(crate) Arc<DeskOf<R>>);

impl<R: Ruleset> FromRequestParts<App> for ReadableDesk<R> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let seat = ReadableSeat::from_request_parts(parts, app).await?;
        seat.desk(app).await.map(Self)
    }
}
