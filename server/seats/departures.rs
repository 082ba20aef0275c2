//! Giving a seat up, losing it, and offering it to someone else.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use orrery_ruleset::Seat;
use serde::Deserialize;
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::Occupant;
use crate::accounts::{UserId, user_named};
use crate::app::App;
use crate::database::ToSql;
use crate::games::{
    Act, Actor, Departure, Game, GameUser, HostedGame, LockedGame, OccupiedSeat, Refusal,
    SEATS_PLAYER, SeatPath, Status,
};
use crate::http::{Body, Empty, Path, Problem};
use crate::notify::{self, Audience, Event};

/// Leave a game
///
/// In the lobby the seat is open again. Later this resigns: the orders that were already sent are
/// played, and then a bot plays the seat until someone takes it over. A stand-in just stops.
#[utoipa::path(
    delete, path = "/v1/games/{id}/seats/{seat}", tag = "seats",
    params(SeatPath),
    responses((status = 204, description = "The seat is no longer the caller's")),
)]
pub(super) async fn leave_game(
    GameUser { user, .. }: GameUser,
    State(app): State<App>,
    Path(SeatPath { id, seat }): Path<SeatPath>,
) -> Result<StatusCode, Problem> {
    let (mut transaction, mut game) = LockedGame::begin(&app, id).await?;
    game.status.must_not_be_finished()?;
    // Someone who has left already has their wish.
    let tenure = sqlx::query!(
        "SELECT 1 AS one FROM tenures WHERE (game_id, user_id, seat) = ($1, $2, $3)",
        id.0,
        user.0,
        seat.sql(),
    );
    tenure.fetch_optional(&mut *transaction).await?.ok_or(SEATS_PLAYER)?;
    game.resign(&mut transaction, user).await?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Replacement {
    /// The username of the one person who may take the seat. Not in an anonymous game.
    player: Option<String>,
}

/// Replace a seat's player
///
/// Whoever holds the seat loses it at once, and can come back only by invitation. The seat is
/// offered, also if a bot had it.
#[utoipa::path(
    post, path = "/v1/games/{id}/seats/{seat}/replace", tag = "hosting",
    params(SeatPath),
    request_body = Replacement,
    responses((status = 200, description = "The game", body = Game)),
)]
pub(crate) async fn replace_player(
    hosted: HostedGame,
    State(app): State<App>,
    Path(SeatPath { seat, .. }): Path<SeatPath>,
    Body(replacement): Body<Replacement>,
) -> Result<Json<Game>, Problem> {
    let successor = match &replacement.player {
        Some(name) => Some(user_named(&app.db, name).await?),
        None => None,
    };
    let (mut transaction, mut game) = hosted.lock(&app).await?;
    game.remove_player(&mut transaction, hosted.by, seat, successor).await?;
    hosted.commit(transaction).await
}

/// Ask for a substitute
///
/// The seat is offered while the caller plays on. Handing it over so costs no reliability.
#[utoipa::path(
    put, path = "/v1/games/{id}/seats/{seat}/substitute", tag = "seats",
    params(SeatPath),
    request_body = Empty,
    responses((status = 204, description = "The seat is offered")),
)]
pub(super) async fn ask_for_substitute(
    seat: OccupiedSeat,
    State(app): State<App>,
    _: Body<Empty>,
) -> Result<StatusCode, Problem> {
    offer_own_seat(&app, &seat, true).await
}

/// Stop asking for a substitute
#[utoipa::path(
    delete, path = "/v1/games/{id}/seats/{seat}/substitute", tag = "seats",
    params(SeatPath),
    responses((status = 204, description = "The seat is not offered")),
)]
pub(super) async fn stop_asking_for_substitute(
    seat: OccupiedSeat,
    State(app): State<App>,
) -> Result<StatusCode, Problem> {
    offer_own_seat(&app, &seat, false).await
}

async fn offer_own_seat(
    app: &App,
    seat: &OccupiedSeat,
    offered: bool,
) -> Result<StatusCode, Problem> {
    let (mut transaction, game, Occupant { seat, .. }) = seat.lock_as_holder(app).await?;
    game.must_have_room_for_others()?;
    if game.set_offer(&mut transaction, seat, offered, None).await? {
        let act = if offered { Act::Offered { seat } } else { Act::OfferWithdrawn { seat } };
        game.record(&mut transaction, Actor::Seat(seat), act).await?;
    }
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

impl LockedGame {
    /// Ends the user's part in the game, if they have one.
    pub(crate) async fn resign(
        &mut self,
        db: &mut PgConnection,
        user: UserId,
    ) -> Result<(), Problem> {
        let roster = self.roster(db).await?;
        let Some(own) = roster.find(user) else { return Ok(()) };
        if own.stands_in {
            return Ok(self.dismiss_stand_in(db, own.seat).await?);
        }
        self.vacate(db, Actor::Seat(own.seat), own, Departure::Resigned).await?;
        self.count_again(db).await
    }

    /// Empties a seat and offers it: to anyone who may join, or to a `successor` alone. They take it
    /// themselves, so that nobody is shown a seat unasked.
    async fn remove_player(
        &mut self,
        db: &mut PgConnection,
        by: Actor,
        seat: Seat,
        successor: Option<UserId>,
    ) -> Result<(), Problem> {
        self.status.must_not_be_finished()?;
        self.must_have_room_for_others()?;
        let for_bot = sqlx::query_scalar!(
            "SELECT for_bot FROM seats WHERE game_id = $1 AND seat = $2",
            self.id.0,
            seat.sql(),
        );
        if for_bot.fetch_optional(&mut *db).await?.ok_or(Problem::NotFound("seat"))? {
            return Err(Refusal::KeptForBot.into());
        }
        if self.options.anonymous && successor.is_some() {
            return Err(Refusal::WouldUnmask.into());
        }

        let roster = self.roster(db).await?;
        match roster.holder_of(seat) {
            Some(holder) if Some(holder.user) == successor => return Ok(()),
            Some(own) if Some(own.user) == by.user() => {
                self.vacate(db, Actor::Seat(seat), own, Departure::Resigned).await?;
            }
            Some(holder) => self.bar(db, by, holder).await?,
            None => {}
        }
        if let Some(successor) = successor {
            self.invite(db, by, successor).await?;
        }
        if self.set_offer(db, seat, self.status != Status::Lobby, successor).await? {
            self.record_about(db, by, Act::Offered { seat }, successor).await?;
        }
        self.count_again(db).await
    }

    async fn bar(
        &mut self,
        db: &mut PgConnection,
        by: Actor,
        holder: &Occupant,
    ) -> Result<(), Problem> {
        // Whether the host plays is a secret in an anonymous game, so it cannot decide there.
        if self.status != Status::Lobby && (self.options.anonymous || self.competes(db, by).await?)
        {
            self.unrate(db).await?;
        }
        sqlx::query!(
            "INSERT INTO bars (game_id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            self.id.0,
            holder.user.0,
        )
        .execute(&mut *db)
        .await?;
        self.vacate(db, by, holder, Departure::Removed).await
    }

    /// The holder, and any stand-in, lose their access with the commit.
    pub(super) async fn vacate(
        &self,
        db: &mut PgConnection,
        by: Actor,
        holder: &Occupant,
        cause: Departure,
    ) -> Result<(), Problem> {
        let seat = holder.seat;
        if cause != Departure::Resigned {
            notify::send(db, self.id, Audience::Seats(&[seat]), &Event::SeatLost).await?;
        }
        if self.status == Status::Lobby {
            sqlx::query!(
                "DELETE FROM tenures WHERE (game_id, seat) = ($1, $2)",
                self.id.0,
                seat.sql()
            )
            .execute(&mut *db)
            .await?;
            self.set_wish(db, seat, "{}").await?;
            self.plan_start(db).await?;
            if cause == Departure::Resigned {
                return Ok(());
            }
        } else {
            if self.options.rated && cause != Departure::Removed && !holder.is_out {
                self.charge_walkout(db, holder.user).await?;
            }
            self.end_tenures(db, seat).await?;
            self.set_offer(db, seat, true, None).await?;
        }
        self.record(db, by, Act::Vacated { seat, cause }).await
    }

    /// Leaving lets somebody down only if somebody else still plays.
    async fn charge_walkout(&self, db: &mut PgConnection, user: UserId) -> sqlx::Result<()> {
        sqlx::query!(
            "UPDATE tenures SET walked_out = true, walkouts = walkouts + 1
             WHERE (game_id, user_id) = ($1, $2) AND EXISTS (
                 SELECT FROM holders WHERE game_id = $1 AND user_id <> $2
             )",
            self.id.0,
            user.0,
        )
        .execute(db)
        .await
        .map(drop)
    }

    pub(super) async fn end_tenures(&self, db: &mut PgConnection, seat: Seat) -> sqlx::Result<()> {
        sqlx::query!(
            "UPDATE tenures SET ended_at = clock(), ballot = DEFAULT, away_until = NULL,
                 stand_in_id = NULL
             WHERE (game_id, seat) = ($1, $2) AND ended_at IS NULL",
            self.id.0,
            seat.sql(),
        )
        .execute(db)
        .await
        .map(drop)
    }

    /// False if that changes nothing.
    pub(super) async fn set_offer(
        &self,
        db: &mut PgConnection,
        seat: Seat,
        offered: bool,
        only_to: Option<UserId>,
    ) -> sqlx::Result<bool> {
        let update = sqlx::query!(
            "UPDATE seats SET offered = $3, offered_to = $4
             WHERE (game_id, seat) = ($1, $2) AND (offered, offered_to) IS DISTINCT FROM ($3, $4)",
            self.id.0,
            seat.sql(),
            offered,
            only_to.map(|user| user.0),
        );
        Ok(update.execute(db).await?.rows_affected() == 1)
    }

    /// Those who are left may all be ready, or all agree.
    async fn count_again(&mut self, db: &mut PgConnection) -> Result<(), Problem> {
        self.count_votes(db).await?;
        Ok(self.review_readiness(db).await?)
    }
}
