//! Asks Postgres what a caller is to a seat. Every request asks anew, so that a revoked token or
//! seat stops working at once on every node.

use std::hash::Hash;

use itertools::Itertools;
use sqlx::PgConnection;

use super::{ReadableSeat, SeatTurn};
use crate::accounts::{TokenHash, UserId};
use crate::database::{Question, ToSql};
use crate::games::SEATS_PLAYER;
use crate::http::Problem;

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

pub(crate) struct Inquiry {
    pub(super) token: Option<TokenHash>,
    pub(super) at: SeatTurn,
}

impl Question for Inquiry {
    type Answer = Result<ReadableSeat, Problem>;

    const CONNECTIONS: usize = 1;

    fn subject(&self) -> impl Hash {
        self.at
    }

    async fn ask_all(db: &mut PgConnection, all: &[Self]) -> sqlx::Result<Vec<Self::Answer>> {
        let rows = sqlx::query_file!(
            "server/turns/inquiry.sql",
            all.iter().map(|one| one.token.as_ref().map(TokenHash::bytes)).collect_vec() as _,
            &all.iter().map(|one| one.at.id.0).collect_vec(),
            &all.iter().map(|one| one.at.seat.sql()).collect_vec(),
            &all.iter().map(|one| one.at.turn.sql()).collect_vec(),
        )
        .fetch_all(db)
        .await?;
        let answers = rows.into_iter().zip(all).map(|(row, &Self { at, .. })| {
            row.access.may_read()?;
            let seat = || {
                Some(ReadableSeat {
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
        });
        Ok(answers.collect())
    }
}
