//! Extractors that guard a seat's fog. The SQL function `access_to_seat` decides for all of them,
//! and each fetches what its handlers need in the same round trip.

use std::any::Any;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use orrery_ruleset::{Ruleset, Timeline};

use super::{SeatTurn, caches};
use crate::accounts::{TokenHash, UserId};
use crate::app::App;
use crate::database::ToSql;
use crate::games::SEATS_PLAYER;
use crate::http::{Path, Problem};
use crate::rules::{DeskOf, Packed};
use crate::scheduler::Schedule;

/// What a caller is to a seat. Hosts and admins are strangers like anyone else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "seat_access", rename_all = "lowercase")]
pub(crate) enum Access {
    Unauthenticated,
    Missing,
    /// Or a stand-in.
    Holder,
    /// Anyone else, once the game is finished.
    Spectator,
    Stranger,
}

impl Access {
    fn may_read(self) -> Result<(), Problem> {
        match self {
            Self::Holder | Self::Spectator => Ok(()),
            Self::Unauthenticated => Err(Problem::Unauthenticated),
            Self::Missing => Err(Problem::NotFound("game or seat")),
            Self::Stranger => Err(SEATS_PLAYER),
        }
    }
}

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
    /// The setup and the view, if the game is one of `R`.
    pub(crate) async fn desk<R: Ruleset>(&self, app: &App) -> Result<Arc<DeskOf<R>>, Problem> {
        if !self.turn_exists {
            return Err(Problem::NotFound("turn"));
        }
        let desk: Arc<dyn Any + Send + Sync> = caches::desk(app, self).await?;
        desk.downcast().map_err(|_| Problem::NotFound("route for this game's ruleset"))
    }
}

impl FromRequestParts<App> for ReadableSeat {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let (token, at) = read_request(parts, app).await?;
        let row = sqlx::query!(
            r#"SELECT access AS "access!", user_id AS "user: UserId", ruleset AS "ruleset?",
                   timeline AS "timeline?", schedule AS "schedule?",
                   $4 BETWEEN first_turn AND turn AS turn_exists, $4 <= since_turn AS is_inherited,
                   $4 = turn AND takes_orders(games) AS takes_orders
               FROM access_to_seat($1, $2, $3) LEFT JOIN games ON id = $2"#,
            token.as_ref().map(TokenHash::bytes),
            at.id.0,
            at.seat.sql(),
            at.turn.sql(),
        )
        .fetch_one(&app.db)
        .await?;
        row.access.may_read()?;

        let seat = || {
            Some(Self {
                at,
                ruleset: row.ruleset?,
                timeline: row.timeline?.0,
                turn_exists: row.turn_exists?,
                takes_orders: row.takes_orders?,
                schedule: row.schedule?.0,
                is_inherited: row.is_inherited == Some(true),
                holder: row.user.filter(|_| row.access == Access::Holder),
            })
        };
        seat().ok_or(Problem::NotFound("game"))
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

/// The result in the path, if the caller holds its seat or the game is finished. Someone who
/// came to the seat after the result did gets it without its private letters.
pub(crate) struct ReadableResult {
    pub(super) timeline: Timeline,
    pub(crate) view: Packed,
}

impl FromRequestParts<App> for ReadableResult {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let (token, at) = read_request(parts, app).await?;
        let row = sqlx::query!(
            r#"SELECT access AS "access!", games.timeline AS "timeline?",
                   gzip AS "gzip?", digest AS "digest?",
                   CASE WHEN $4 <= since_turn THEN ruleset END AS inherited_in
               FROM access_to_seat($1, $2, $3)
               LEFT JOIN games ON id = $2
               LEFT JOIN results ON access IN ('holder', 'spectator')
                   AND (game_id, results.timeline, results.turn, seat) = ($2, games.timeline, $4, $3)"#,
            token.as_ref().map(TokenHash::bytes),
            at.id.0,
            at.seat.sql(),
            at.turn.sql(),
        )
        .fetch_one(&app.db)
        .await?;
        row.access.may_read()?;

        let (Some(timeline), Some(gzip), Some(digest)) = (row.timeline, row.gzip, row.digest)
        else {
            return Err(Problem::NotFound("turn"));
        };
        let mut view = Packed { gzip, digest };
        if let Some(ruleset) = row.inherited_in {
            let rules = app.registry.get(&ruleset)?;
            view = app.rules_lane.run(move || rules.withhold_letters(&view)).await??;
        }
        Ok(Self { timeline: timeline.0, view })
    }
}

async fn read_request(
    parts: &mut Parts,
    app: &App,
) -> Result<(Option<TokenHash>, SeatTurn), Problem> {
    Ok((TokenHash::borne_by(parts)?, Path::from_request_parts(parts, app).await?.0))
}
