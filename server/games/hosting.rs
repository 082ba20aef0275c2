//! What a game's host does. Each act goes into the log that the players read.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use jiff::SignedDuration;
use orrery_ruleset::{Faults, Pointer, Turn};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::start::start;
use super::{Act, Actor, Game, GamePath, HostedGame, Status};
use crate::app::App;
use crate::http::{Body, Empty, Problem};
use crate::notify::{self, Audience, Event};
use crate::scheduler::{MAX_WAIT, Schedule};
use crate::seats::NamedPlayer;

/// Start a game
///
/// Bots take the empty seats, and the first turn opens.
#[utoipa::path(
    post, path = "/v1/games/{id}/start", tag = "hosting",
    params(GamePath),
    request_body = Empty,
    responses((status = 200, description = "The game at its first turn", body = Game)),
)]
pub(super) async fn start_game(
    HostedGame { id, by }: HostedGame,
    State(app): State<App>,
    _: Body<Empty>,
) -> Result<Json<Game>, Problem> {
    start(&app, id, by).await?;
    Game::read(&app.db, id, by.user()).await.map(Json)
}

/// Names the turn, so that a repeated or late request cannot touch the next one too.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NamedTurn {
    pub(crate) turn: Turn,
}

/// Run a turn now
///
/// The turn takes no more orders, and nobody has missed it. Its result is out when the game's `turn`
/// has risen. Someone who plays against others may not cut a deadline short.
#[utoipa::path(
    post, path = "/v1/games/{id}/run", tag = "hosting",
    params(GamePath),
    request_body = NamedTurn,
    responses((status = 202, description = "The turn is due", body = NamedTurn)),
)]
pub(crate) async fn run_turn(
    hosted: HostedGame,
    State(app): State<App>,
    Body(run): Body<NamedTurn>,
) -> Result<(StatusCode, Json<NamedTurn>), Problem> {
    let (mut transaction, mut game) = hosted.lock(&app).await?;
    game.run_now(&mut transaction, hosted.by, run.turn).await?;
    transaction.commit().await?;
    Ok((StatusCode::ACCEPTED, Json(run)))
}

/// Pause a game
///
/// No turn runs, and orders may still be sent.
#[utoipa::path(
    post, path = "/v1/games/{id}/pause", tag = "hosting",
    params(GamePath),
    request_body = Empty,
    responses((status = 200, description = "The paused game", body = Game)),
)]
pub(crate) async fn pause_game(
    hosted: HostedGame,
    State(app): State<App>,
    _: Body<Empty>,
) -> Result<Json<Game>, Problem> {
    let (mut transaction, mut game) = hosted.lock(&app).await?;
    game.pause(&mut transaction, hosted.by).await?;
    hosted.commit(transaction).await
}

/// Resume a paused game
///
/// The turn has the time that was left.
#[utoipa::path(
    post, path = "/v1/games/{id}/resume", tag = "hosting",
    params(GamePath),
    request_body = Empty,
    responses((status = 200, description = "The running game", body = Game)),
)]
pub(crate) async fn resume_game(
    hosted: HostedGame,
    State(app): State<App>,
    _: Body<Empty>,
) -> Result<Json<Game>, Problem> {
    let (mut transaction, mut game) = hosted.lock(&app).await?;
    if game.status == Status::Halted && matches!(hosted.by, Actor::Host(_)) {
        return Err(Problem::WrongStatus(game.status));
    }
    game.resume(&mut transaction, hosted.by).await?;
    hosted.commit(transaction).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Extension {
    turn: Turn,
    /// All that the host adds to this turn, so that a repeat adds nothing. To add more later, name
    /// the new total.
    #[schema(minimum = 1, maximum = 31_622_400)]
    seconds: i32,
}

/// Extend a turn
///
/// Later deadlines keep their usual times.
#[utoipa::path(
    post, path = "/v1/games/{id}/extend", tag = "hosting",
    params(GamePath),
    request_body = Extension,
    responses((status = 200, description = "The game, with its new deadline", body = Game)),
)]
pub(crate) async fn extend_turn(
    hosted: HostedGame,
    State(app): State<App>,
    Body(Extension { turn, seconds }): Body<Extension>,
) -> Result<Json<Game>, Problem> {
    let mut faults = Faults::default();
    faults.within("/seconds", seconds.into(), 1..=MAX_WAIT.as_secs()).ok_or(faults)?;
    let (mut transaction, mut game) = hosted.lock(&app).await?;
    game.status.must_be_under_way()?;
    game.must_be_at(turn)?;
    let more = seconds - game.countdown.granted_seconds;
    if more > 0 {
        game.countdown.granted_seconds = seconds;
        game.extend(&mut transaction, hosted.by, SignedDuration::from_secs(more.into())).await?;
    }
    hosted.commit(transaction).await
}

/// Change a game's schedule
///
/// The open turn gets a deadline by the new one. If the caller plays against others, that is never
/// sooner than the deadline that it had.
#[utoipa::path(
    put, path = "/v1/games/{id}/schedule", tag = "hosting",
    params(GamePath),
    request_body = Schedule,
    responses((status = 200, description = "The game", body = Game)),
)]
pub(super) async fn change_schedule(
    hosted: HostedGame,
    State(app): State<App>,
    Body(schedule): Body<Schedule>,
) -> Result<Json<Game>, Problem> {
    let mut faults = Faults::default();
    schedule.check(Pointer::Root, &mut faults);
    faults.or(())?;
    let (mut transaction, mut game) = hosted.lock(&app).await?;
    game.reschedule(&mut transaction, hosted.by, schedule).await?;
    hosted.commit(transaction).await
}

/// Hand hosting over
///
/// To any user. They need no seat, and hosting gives no sight of one.
#[utoipa::path(
    put, path = "/v1/games/{id}/host", tag = "hosting",
    params(GamePath),
    request_body = NamedPlayer,
    responses((status = 200, description = "The game", body = Game)),
)]
pub(super) async fn hand_over(
    hosted: HostedGame,
    State(app): State<App>,
    Body(successor): Body<NamedPlayer>,
) -> Result<Json<Game>, Problem> {
    let successor = successor.find(&app).await?;
    let (mut transaction, mut game) = hosted.lock(&app).await?;
    game.status.must_not_be_finished()?;
    if successor != game.host_id {
        game.may_approach(&mut transaction, hosted.by.user(), successor).await?;
        game.host_id = successor;
        game.store_terms(&mut transaction).await?;
        game.record_about(&mut transaction, hosted.by, Act::HostChanged, Some(successor)).await?;
        let told = Audience::User(successor);
        notify::send(&mut transaction, game.id, told, &Event::Invitation).await?;
    }
    hosted.commit(transaction).await
}

/// End a game, unrated
///
/// No more turns run, and every seat's results and orders are open to all who can see the game.
#[utoipa::path(
    post, path = "/v1/games/{id}/finish", tag = "hosting",
    params(GamePath),
    request_body = Empty,
    responses((status = 200, description = "The finished game", body = Game)),
)]
pub(super) async fn finish_game(
    hosted: HostedGame,
    State(app): State<App>,
    _: Body<Empty>,
) -> Result<Json<Game>, Problem> {
    let (mut transaction, mut game) = hosted.lock(&app).await?;
    game.finish(&mut transaction, hosted.by).await?;
    hosted.commit(transaction).await
}
