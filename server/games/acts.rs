//! The log of what was done to a game, which everyone who can see the game can read.

use axum::Json;
use axum::extract::State;
use jiff::Timestamp;
use orrery_ruleset::{Seat, Turn};
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, PgPool, types};
use utoipa::ToSchema;

use super::{Ending, GameId, GamePath, LockedGame, VisibleGame};
use crate::accounts::UserId;
use crate::admin::Deed;
use crate::app::App;
use crate::database::{Sql, ToSql};
use crate::http::{Cursor, Page, Paging, Problem, Query};
use crate::notify::{self, Audience, Event};
use crate::scheduler::Schedule;

/// Who acts. A player acts as a seat and never by name, so the log unmasks nobody.
#[derive(Clone, Copy)]
pub(crate) enum Actor {
    Host(UserId),
    Admin(UserId),
    Seat(Seat),
    Vote,
    Server,
}

impl Actor {
    /// The user, of one who acts by name.
    pub(crate) fn user(self) -> Option<UserId> {
        match self {
            Self::Host(user) | Self::Admin(user) => Some(user),
            Self::Seat(_) | Self::Vote | Self::Server => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "act_role", rename_all = "lowercase")]
#[schema(as = ActRole)]
pub(crate) enum Role {
    Host,
    Admin,
    Seat,
    Vote,
    Server,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Act {
    Started,
    /// The game was to start by itself, and now waits for its host, or until it is full.
    NotStarted {
        reason: String,
    },
    RanEarly,
    Paused,
    Halted,
    Resumed,
    Extended {
        seconds: i64,
    },
    MovedAfterDowntime,
    Rescheduled {
        schedule: Schedule,
    },
    Rewound {
        to_turn: Turn,
    },
    /// `player` is whom, unless the game is anonymous.
    Invited,
    InvitationWithdrawn,
    /// `player` is the new host.
    HostChanged,
    /// The seat's player is gone, and it is offered.
    Vacated {
        seat: Seat,
        cause: Departure,
    },
    /// The seat is open to a newcomer: to `player` alone, if one is named.
    Offered {
        seat: Seat,
    },
    OfferWithdrawn {
        seat: Seat,
    },
    TakenOver {
        seat: Seat,
    },
    StandInArrived {
        seat: Seat,
    },
    /// The game no longer counts for anyone's record, since its host could have rigged it.
    Unrated,
    Finished {
        ending: Ending,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Departure {
    Resigned,
    MissedTurns,
    Removed,
}

impl Act {
    /// What the players are told at once.
    fn event(&self) -> Option<Event> {
        match *self {
            Self::Started => Some(Event::GameStarted),
            Self::Paused => Some(Event::GamePaused),
            Self::Halted => Some(Event::GameHalted),
            Self::Resumed => Some(Event::GameResumed),
            Self::Rewound { to_turn } => Some(Event::GameRewound { turn: to_turn }),
            Self::Finished { .. } => Some(Event::GameEnded),
            _ => None,
        }
    }
}

impl LockedGame {
    /// Logs an act, and tells the players if it is one that they must not miss.
    pub(crate) async fn record(
        &self,
        db: &mut PgConnection,
        by: Actor,
        act: Act,
    ) -> Result<(), Problem> {
        self.record_about(db, by, act, None).await
    }

    /// Logs an act that concerns a user, whom it names.
    pub(crate) async fn record_about(
        &self,
        db: &mut PgConnection,
        by: Actor,
        act: Act,
        subject: Option<UserId>,
    ) -> Result<(), Problem> {
        let (role, seat) = match by {
            Actor::Host(_) => (Role::Host, None),
            Actor::Admin(_) => (Role::Admin, None),
            Actor::Seat(seat) => (Role::Seat, Some(seat.sql())),
            Actor::Vote => (Role::Vote, None),
            Actor::Server => (Role::Server, None),
        };
        sqlx::query!(
            "INSERT INTO acts (game_id, turn, role, actor_id, actor_seat, subject_id, act)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
            self.id.0,
            self.turn.sql(),
            role,
            by.user().map(|user| user.0),
            seat,
            subject.map(|user| user.0),
            types::Json(&act) as _,
        )
        .execute(&mut *db)
        .await?;
        if let Some(event) = act.event() {
            notify::send(db, self.id, Audience::Everyone, &event).await?;
        }
        if let Actor::Admin(admin) = by {
            Deed::InGame { act }.log(db, admin, Some(self.id), subject).await?;
        }
        Ok(())
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ActPage {
    pub(crate) acts: Vec<LoggedAct>,
    /// Null on the last page.
    #[schema(required)]
    pub(crate) next_cursor: Option<Cursor>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct LoggedAct {
    at: Timestamp,
    turn: Turn,
    by: Role,
    /// The username of the host or admin.
    #[serde(skip_serializing_if = "Option::is_none")]
    by_user: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by_seat: Option<Seat>,
    /// The username of whom the act concerns.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(flatten)]
    act: Act,
}

/// List what was done to a game, newest first
#[utoipa::path(
    get, path = "/v1/games/{id}/acts", tag = "games", security((), ("token" = [])),
    params(GamePath, Page),
    responses((status = 200, description = "One page", body = ActPage)),
)]
pub(super) async fn list_acts(
    game: VisibleGame,
    State(app): State<App>,
    Query(page): Query<Page>,
) -> Result<Json<ActPage>, Problem> {
    Ok(Json(ActPage::read(&app.db, game.id, page.paging()?).await?))
}

impl ActPage {
    pub(crate) async fn read(db: &PgPool, game: GameId, paging: Paging) -> sqlx::Result<Self> {
        let mut rows = sqlx::query!(
            r#"SELECT acts.number, at, turn AS "turn: Sql<Turn>", role,
                   actors.username AS "by_user?", actor_seat AS "by_seat: Sql<Seat>",
                   subjects.username AS "player?", act AS "act: types::Json<Act>"
               FROM acts
               LEFT JOIN users AS actors ON actors.id = actor_id
               LEFT JOIN users AS subjects ON subjects.id = subject_id
               WHERE game_id = $1 AND acts.number < $2 ORDER BY acts.number DESC LIMIT $3"#,
            game.0,
            paging.below,
            paging.rows_to_fetch(),
        )
        .fetch_all(db)
        .await?;
        let next_cursor = paging.cut(&mut rows, |row| row.number);
        let acts = rows.into_iter().map(|row| LoggedAct {
            at: row.at.into(),
            turn: row.turn.0,
            by: row.role,
            by_user: row.by_user,
            by_seat: row.by_seat.map(Seat::from),
            player: row.player,
            act: row.act.0,
        });
        Ok(Self { acts: acts.collect(), next_cursor })
    }
}
