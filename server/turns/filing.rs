//! Writes a seat's orders. Passing the game's gate and writing are one statement, so the turn
//! cannot close in between.

use std::hash::Hash;
use std::sync::Arc;

use itertools::Itertools;
use orrery_ruleset::Timeline;
use sqlx::PgConnection;

use super::SeatTurn;
use crate::accounts::UserId;
use crate::app::App;
use crate::database::{Question, ToSql};
use crate::games::LockedGame;
use crate::http::Problem;
use crate::scheduler::Schedule;

/// A larger document would hold up the others in its batch.
const MAX_BATCHED_BYTES: usize = 128 << 10;

/// Orders that have passed their check.
#[derive(Clone)]
pub(crate) struct Filing {
    pub(super) at: SeatTurn,
    pub(super) timeline: Timeline,
    pub(super) sender: UserId,
    pub(super) document: Arc<str>,
    pub(super) ready: bool,
    /// The one revision that they may replace, if there is such a bound.
    pub(super) replaces: Option<i32>,
}

pub(crate) enum Outcome {
    Stored { revision: i32 },
    OtherRevision,
    GateShut,
}

impl Filing {
    /// Gives the revision, once it is durable. Orders that may plan an early run, or call one off,
    /// go in under the game's lock, so that two seats cannot each miss what the other does.
    pub(super) async fn file(self, app: &App, schedule: &Schedule) -> Result<i32, Problem> {
        let may_plan_a_run = self.ready && schedule.runs_when_ready();
        if !may_plan_a_run && self.document.len() <= MAX_BATCHED_BYTES {
            match app.filings.ask(self.clone()).await? {
                Outcome::GateShut => {}
                outcome => return self.revision(outcome),
            }
        }
        let (mut transaction, mut game) = LockedGame::begin(app, self.at.id).await?;
        let outcome = store(&mut transaction, std::slice::from_ref(&self), Some(&game)).await?;
        let revision = self.revision(outcome.into_iter().next().unwrap_or(Outcome::GateShut))?;
        game.review_readiness(&mut transaction).await?;
        transaction.commit().await?;
        Ok(revision)
    }

    fn revision(&self, outcome: Outcome) -> Result<i32, Problem> {
        match outcome {
            Outcome::Stored { revision } => Ok(revision),
            Outcome::OtherRevision => Err(Problem::OrdersChanged),
            Outcome::GateShut => Err(Problem::TurnClosed(self.at.turn)),
        }
    }
}

impl Question for Filing {
    type Answer = Outcome;

    /// One writes while the other waits for the disk.
    const CONNECTIONS: usize = 2;

    fn subject(&self) -> impl Hash {
        self.at
    }

    async fn ask_all(db: &mut PgConnection, all: &[Self]) -> sqlx::Result<Vec<Outcome>> {
        store(db, all, None).await
    }
}

/// Rows are written in the order of their keys, so two batches cannot deadlock.
async fn store(
    db: &mut PgConnection,
    all: &[Filing],
    lock: Option<&LockedGame>,
) -> sqlx::Result<Vec<Outcome>> {
    let revisions = sqlx::query_scalar!(
        "SELECT revision FROM (
             SELECT place, store_orders(
                 game, timeline, turn, seat, sender, document, ready, replaces, $9
             ) AS revision
             FROM unnest(
                 $1::uuid[], $2::integer[], $3::integer[], $4::smallint[], $5::uuid[], $6::text[],
                 $7::boolean[], $8::integer[]
             ) WITH ORDINALITY
                 AS filing (game, timeline, turn, seat, sender, document, ready, replaces, place)
             ORDER BY game, seat, place
         ) AS stored ORDER BY place",
        &all.iter().map(|one| one.at.id.0).collect_vec(),
        &all.iter().map(|one| one.timeline.sql()).collect_vec(),
        &all.iter().map(|one| one.at.turn.sql()).collect_vec(),
        &all.iter().map(|one| one.at.seat.sql()).collect_vec(),
        &all.iter().map(|one| one.sender.0).collect_vec(),
        all.iter().map(|one| &*one.document).collect_vec() as _,
        &all.iter().map(|one| one.ready).collect_vec(),
        all.iter().map(|one| one.replaces).collect_vec() as _,
        lock.is_some(),
    );
    let outcome = |revision| match revision {
        None => Outcome::GateShut,
        Some(0) => Outcome::OtherRevision,
        Some(revision) => Outcome::Stored { revision },
    };
    Ok(revisions.fetch_all(db).await?.into_iter().map(outcome).collect())
}
