//! Votes to pause, resume, draw or concede.

use axum::Json;
use axum::extract::State;
use orrery_ruleset::Seat;
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, types};
use utoipa::ToSchema;

use super::messages::A_PLAYER;
use crate::app::App;
use crate::database::Sql;
use crate::games::{
    Actor, EndReason, Ending, Game, GamePath, GameUser, LockedGame, OccupiedSeat, SeatPath, Status,
};
use crate::http::{Body, Problem};
use crate::seats::Roster;

/// All that one player votes for. Only the votes of people who are not beaten count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Ballot {
    /// More than half pause the game. It lapses with the turn.
    pause: bool,
    /// More than half resume a paused game.
    resume: bool,
    /// All end the game, as a draw among the seats that are not beaten.
    draw: bool,
    /// All but that seat and its team end the game, with them as its winners.
    concede_to: Option<Seat>,
}

/// Vote
///
/// This replaces the seat's ballot, so `{}` takes every vote back. The other players see it.
#[utoipa::path(
    put, path = "/v1/games/{id}/seats/{seat}/vote", tag = "diplomacy",
    params(SeatPath),
    request_body = Ballot,
    responses((status = 200, description = "The game, after the count", body = Game)),
)]
pub(super) async fn vote(
    seat: OccupiedSeat,
    State(app): State<App>,
    Body(mut ballot): Body<Ballot>,
) -> Result<Json<Game>, Problem> {
    let (mut transaction, mut game, own) = seat.lock_as_holder(&app).await?;
    if let Some(winner) = ballot.concede_to {
        game.must_have_seat(winner, "/concede_to")?;
    }
    // A vote for what is already so must not lie in wait for the next change.
    ballot.pause &= game.status == Status::Running;
    ballot.resume &= game.status == Status::Paused;
    sqlx::query!(
        "UPDATE tenures SET ballot = $3 WHERE (game_id, user_id) = ($1, $2)",
        game.id.0,
        own.user.0,
        types::Json(ballot) as _,
    )
    .execute(&mut *transaction)
    .await?;
    game.count_votes(&mut transaction).await?;
    let game = Game::read(&mut *transaction, game.id, Some(own.user)).await?;
    transaction.commit().await?;
    Ok(Json(game))
}

#[derive(Serialize, ToSchema)]
pub(super) struct Votes {
    votes: Vec<Vote>,
}

#[derive(Serialize, ToSchema)]
struct Vote {
    seat: Seat,
    ballot: Ballot,
}

/// List the seats that vote for something
///
/// It does not say whose votes count, since that would tell who is beaten.
#[utoipa::path(
    get, path = "/v1/games/{id}/votes", tag = "diplomacy",
    params(GamePath),
    responses((status = 200, description = "The ballots that are not empty", body = Votes)),
)]
pub(super) async fn list_votes(
    GameUser { game, .. }: GameUser,
    State(app): State<App>,
) -> Result<Json<Votes>, Problem> {
    game.seat.ok_or(A_PLAYER)?;
    let rows = sqlx::query!(
        r#"SELECT seat AS "seat: Sql<Seat>", ballot AS "ballot: types::Json<Ballot>"
           FROM tenures WHERE game_id = $1 ORDER BY seat"#,
        game.id.0,
    );
    let votes = rows.fetch_all(&app.db).await?.into_iter();
    let votes = votes.map(|row| Vote { seat: row.seat.0, ballot: row.ballot.0 });
    Ok(Json(Votes { votes: votes.filter(|vote| vote.ballot != Ballot::default()).collect() }))
}

impl LockedGame {
    /// Does what the players have agreed on, if anything.
    pub(crate) async fn count_votes(&mut self, db: &mut PgConnection) -> Result<(), Problem> {
        if self.status.must_be_under_way().is_err() {
            return Ok(());
        }
        let roster = self.roster(db).await?;
        let most_want = |wish: fn(&Ballot) -> bool| {
            let in_favour = roster.contenders().filter(|one| wish(&one.ballot)).count();
            2 * in_favour > roster.contenders().count()
        };
        if let Some(winner) = self.conceded_to(&roster) {
            let team = Seat::all(self.seat_count).filter(|&s| self.options.are_allied(s, winner));
            let ending = Ending { reason: EndReason::Concession, winners: team.collect() };
            self.end(db, Actor::Vote, ending).await
        } else if most_want(|it| it.draw) && roster.contenders().all(|one| one.ballot.draw) {
            let ending = Ending { reason: EndReason::Draw, winners: self.survivors(db).await? };
            self.end(db, Actor::Vote, ending).await
        } else if self.status == Status::Running && most_want(|it| it.pause) {
            self.pause(db, Actor::Vote).await
        } else if self.status == Status::Paused && most_want(|it| it.resume) {
            self.resume(db, Actor::Vote).await
        } else {
            Ok(())
        }
    }

    /// After a turn, which may have beaten those who held out.
    pub(crate) async fn carry_votes_over(
        &mut self,
        db: &mut PgConnection,
        before: &Roster,
    ) -> Result<(), Problem> {
        if before.holders().all(|one| one.ballot == Ballot::default()) {
            return Ok(());
        }
        if self.status == Status::Running {
            self.clear_votes_on_pausing(db).await?;
        }
        self.count_votes(db).await
    }

    pub(crate) async fn clear_votes_on_pausing(&self, db: &mut PgConnection) -> sqlx::Result<()> {
        sqlx::query!(
            "UPDATE tenures SET ballot = ballot - 'pause' - 'resume' WHERE game_id = $1",
            self.id.0,
        )
        .execute(db)
        .await
        .map(drop)
    }

    /// Nobody wins by their own vote: somebody must concede.
    fn conceded_to(&self, roster: &Roster) -> Option<Seat> {
        let allied = |one, other| self.options.are_allied(one, other);
        roster.contenders().filter_map(|one| one.ballot.concede_to).find(|&winner| {
            let mut losers = roster.contenders().filter(|one| !allied(one.seat, winner)).peekable();
            losers.peek().is_some()
                && losers.all(|one| one.ballot.concede_to.is_some_and(|to| allied(to, winner)))
        })
    }

    async fn survivors(&self, db: &mut PgConnection) -> sqlx::Result<Vec<Seat>> {
        let seats = sqlx::query_scalar!(
            "SELECT seat FROM seats WHERE game_id = $1 AND NOT is_out ORDER BY seat",
            self.id.0,
        );
        Ok(seats.fetch_all(db).await?.into_iter().map(Seat::from).collect())
    }
}
