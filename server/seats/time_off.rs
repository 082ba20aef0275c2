//! A player's time off: an extension, a holiday, and a stand-in for it.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use jiff::{SignedDuration, Timestamp};
use jiff_sqlx::ToSqlx;
use orrery_ruleset::{Faults, Pointer, Seat};
use serde::Deserialize;
use sqlx::{PgConnection, PgPool};
use utoipa::ToSchema;

use super::join::Applicant;
use crate::accounts::user_named;
use crate::app::App;
use crate::database::{Sql, ToSql};
use crate::games::{
    Act, Actor, Game, GameUser, LockedGame, NamedTurn, OccupiedSeat, Refusal, SeatPath, check_ahead,
};
use crate::http::{Body, Empty, Path, Problem};
use crate::notify::{self, Audience, Event};

const LONGEST_EXTENSION: SignedDuration = SignedDuration::from_hours(24);
const LONGEST_HOLIDAY: SignedDuration = SignedDuration::from_hours(90 * 24);

/// Put the deadline off
///
/// By one period, and at most a day. A seat may do so once in a turn, and as often in the game as
/// its `extensions` allow.
#[utoipa::path(
    post, path = "/v1/games/{id}/seats/{seat}/extensions", tag = "seats",
    params(SeatPath),
    request_body = NamedTurn,
    responses((status = 200, description = "The game, with its new deadline", body = Game)),
)]
pub(super) async fn ask_for_extension(
    seat: OccupiedSeat,
    State(app): State<App>,
    Body(NamedTurn { turn }): Body<NamedTurn>,
) -> Result<Json<Game>, Problem> {
    let (mut transaction, mut game, own) = seat.lock(&app).await?;
    game.status.must_be_under_way()?;
    game.must_be_at(turn)?;
    if own.is_out {
        return Err(Problem::OnlyFor("a seat that is not beaten"));
    }
    let used = sqlx::query_scalar!(
        r#"UPDATE seats SET extended_turns = extended_turns || $3::integer
           WHERE (game_id, seat) = ($1, $2) AND $3 <> ALL(extended_turns)
           RETURNING cardinality(extended_turns) AS "used!""#,
        game.id.0,
        own.seat.sql(),
        turn.sql(),
    );
    if let Some(used) = used.fetch_optional(&mut *transaction).await? {
        let period = game.schedule.period(turn).ok_or(Refusal::NoDeadline)?;
        if used > game.options.extensions.into() {
            return Err(Refusal::NoExtensionsLeft(game.options.extensions).into());
        }
        if !game.takes_orders() {
            return Err(Refusal::TurnDue(turn).into());
        }
        game.extend(&mut transaction, Actor::Seat(own.seat), period.min(LONGEST_EXTENSION)).await?;
    }
    let game = Game::read(&mut *transaction, game.id, Some(own.user)).await?;
    transaction.commit().await?;
    Ok(Json(game))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Holiday {
    /// At most 90 days ahead.
    until: Timestamp,
    /// The username of someone who is asked to play the seat until then.
    stand_in: Option<String>,
}

/// Go on holiday, or change one
///
/// Turns run at their deadlines, with the seat's standing orders. Those that it leaves out are no
/// misses, up to the game's `holiday_turns`.
#[utoipa::path(
    put, path = "/v1/games/{id}/seats/{seat}/holiday", tag = "seats",
    params(SeatPath),
    request_body = Holiday,
    responses((status = 204, description = "The caller is on holiday")),
)]
pub(super) async fn begin_holiday(
    seat: OccupiedSeat,
    State(app): State<App>,
    Body(holiday): Body<Holiday>,
) -> Result<StatusCode, Problem> {
    let (mut transaction, game, own) = seat.lock_as_holder(&app).await?;
    let mut faults = Faults::default();
    check_ahead(holiday.until, game.now, LONGEST_HOLIDAY, Pointer::Root.key("until"), &mut faults);
    // Whether the stand-in has a seat of their own is for them to find out.
    let stand_in = match &holiday.stand_in {
        Some(name) => Some(user_named(&mut *transaction, name).await?),
        None => None,
    };
    if stand_in == Some(own.user) {
        faults.add("/stand_in", "must be someone else");
    }
    faults.or(())?;
    if let Some(stand_in) = stand_in {
        game.may_approach(&mut transaction, Some(own.user), stand_in).await?;
    } else if own.holiday_turns >= game.options.holiday_turns {
        return Err(Refusal::NoHolidayLeft(game.options.holiday_turns).into());
    }

    let is_another = sqlx::query_scalar!(
        r#"UPDATE tenures SET away_until = $3, stand_in_id = $4 FROM tenures AS before
           WHERE (tenures.game_id, tenures.user_id) = ($1, $2)
               AND (before.game_id, before.user_id) = ($1, $2)
           RETURNING before.stand_in_id IS DISTINCT FROM $4 AS "is_another!""#,
        game.id.0,
        own.user.0,
        holiday.until.to_sqlx(),
        stand_in.map(|user| user.0),
    );
    if is_another.fetch_one(&mut *transaction).await? {
        game.dismiss_stand_in(&mut transaction, own.seat).await?;
        if let Some(stand_in) = stand_in {
            let asked = Audience::User(stand_in);
            notify::send(&mut transaction, game.id, asked, &Event::Invitation).await?;
        }
    }
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Come back from a holiday
///
/// A stand-in loses access at once.
#[utoipa::path(
    delete, path = "/v1/games/{id}/seats/{seat}/holiday", tag = "seats",
    params(SeatPath),
    responses((status = 204, description = "The caller is not on holiday")),
)]
pub(super) async fn end_holiday(
    seat: OccupiedSeat,
    State(app): State<App>,
) -> Result<StatusCode, Problem> {
    let (mut transaction, game, own) = seat.lock_as_holder(&app).await?;
    sqlx::query!(
        "UPDATE tenures SET away_until = NULL, stand_in_id = NULL
         WHERE (game_id, user_id) = ($1, $2)",
        game.id.0,
        own.user.0,
    )
    .execute(&mut *transaction)
    .await?;
    game.dismiss_stand_in(&mut transaction, own.seat).await?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Stand in for a player who has asked for it
///
/// The caller plays the seat beside its holder until the holiday ends, and can never take another
/// seat in this game.
#[utoipa::path(
    post, path = "/v1/games/{id}/seats/{seat}/stand-in", tag = "seats",
    params(SeatPath),
    request_body = Empty,
    responses((status = 204, description = "The caller stands in")),
)]
pub(super) async fn stand_in(
    GameUser { user, .. }: GameUser,
    State(app): State<App>,
    Path(SeatPath { id, seat }): Path<SeatPath>,
    _: Body<Empty>,
) -> Result<StatusCode, Problem> {
    let (mut transaction, game) = LockedGame::begin(&app, id).await?;
    let asking = sqlx::query_scalar!(
        r#"SELECT seat AS "seat!: Sql<Seat>" FROM stand_in_requests
           WHERE (game_id, user_id) = ($1, $2)"#,
        id.0,
        user.0,
    );
    if !asking.fetch_all(&mut *transaction).await?.iter().any(|asking| asking.0 == seat) {
        return Err(Problem::OnlyFor("someone whom the seat's player has asked"));
    }
    game.status.must_be_under_way()?;
    let applicant = Applicant::read(&mut transaction, &game, user).await?;
    applicant.must_be_welcome(&game)?;
    if let Some(other) = applicant.seen.filter(|&seen| seen != seat) {
        return Err(Refusal::SeenAnotherSeat(other).into());
    }
    if !applicant.is_seated {
        game.begin_tenure(&mut transaction, seat, user, true).await?;
        game.record(&mut transaction, Actor::Seat(seat), Act::StandInArrived { seat }).await?;
    }
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

impl LockedGame {
    pub(super) async fn dismiss_stand_in(
        &self,
        db: &mut PgConnection,
        seat: Seat,
    ) -> sqlx::Result<()> {
        sqlx::query!(
            "UPDATE tenures SET ended_at = clock()
             WHERE (game_id, seat) = ($1, $2) AND stands_in AND ended_at IS NULL",
            self.id.0,
            seat.sql(),
        )
        .execute(db)
        .await
        .map(drop)
    }
}

/// Ends the tenure of every stand-in whose holiday is over.
pub(crate) async fn dismiss_stand_ins(db: &PgPool) -> sqlx::Result<()> {
    sqlx::query!(
        "UPDATE tenures SET ended_at = clock()
         WHERE stands_in AND ended_at IS NULL
             AND (game_id, user_id) NOT IN (SELECT game_id, user_id FROM stand_in_requests)"
    )
    .execute(db)
    .await
    .map(drop)
}
