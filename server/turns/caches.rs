//! Keeps setups and views decoded. They never change, so no node ever has a stale one.

use std::hash::Hash;
use std::sync::Arc;

use orrery_ruleset::Timeline;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use sqlx::PgPool;

use super::SeatTurn;
use super::access::ReadableSeat;
use crate::app::App;
use crate::database::ToSql;
use crate::games::GameId;
use crate::lane::Lane;
use crate::rules::{Board, Desk, unpack};

/// Each cache's limit, counted in bytes of JSON, which is about what the decoded values take.
const CAPACITY: u64 = 128 << 20;
const EXPECTED_ENTRIES: usize = 2048;
/// What an entry costs however small its JSON is.
const ENTRY_BYTES: u64 = 1024;

pub(crate) struct Caches {
    boards: Decoded<GameId, dyn Board>,
    desks: Decoded<(Timeline, SeatTurn), dyn Desk>,
}

impl Caches {
    pub(crate) fn new() -> Self {
        Self { boards: Decoded::new(), desks: Decoded::new() }
    }
}

/// The board of a game that has started, fetched and decoded by the caller's own means if need be.
pub(crate) async fn board(
    app: &App,
    (db, lane): (&PgPool, &Lane),
    game: GameId,
    ruleset: &str,
) -> anyhow::Result<Arc<dyn Board>> {
    let load = async {
        let rules = app.registry.get(ruleset)?;
        let query = sqlx::query_scalar!("SELECT gzip FROM setups WHERE game_id = $1", game.0);
        decode(lane, query.fetch_one(db).await?, move |setup| rules.board(setup)).await
    };
    app.caches.boards.get_or_load(game, load).await
}

/// The desk of a seat at a turn that exists.
pub(super) async fn desk(app: &App, seat: &ReadableSeat) -> anyhow::Result<Arc<dyn Desk>> {
    let load = async {
        let board = board(app, (&app.db, &app.rules_lane), seat.at.id, &seat.ruleset).await?;
        let gzip = sqlx::query_scalar!(
            "SELECT gzip FROM results WHERE (game_id, timeline, turn, seat) = ($1, $2, $3, $4)",
            seat.at.id.0,
            seat.timeline.sql(),
            seat.at.turn.sql(),
            seat.at.seat.sql(),
        )
        .fetch_one(&app.db)
        .await?;
        decode(&app.rules_lane, gzip, move |view| board.desk(view)).await
    };
    app.caches.desks.get_or_load((seat.timeline, seat.at), load).await
}

/// A decoded value, and the length of its JSON.
type Entry<T> = (Arc<T>, usize);

async fn decode<T: ?Sized + Send + Sync + 'static>(
    lane: &Lane,
    gzip: Vec<u8>,
    read: impl FnOnce(&[u8]) -> anyhow::Result<Arc<T>> + Send + 'static,
) -> anyhow::Result<Entry<T>> {
    lane.run(move || unpack(&gzip).and_then(|json| Ok((read(&json)?, json.len())))).await?
}

struct Decoded<Key, T: ?Sized>(Cache<Key, Entry<T>, ByLength>);

impl<Key: Clone + Eq + Hash, T: ?Sized> Decoded<Key, T> {
    fn new() -> Self {
        Self(Cache::with_weighter(EXPECTED_ENTRIES, CAPACITY, ByLength))
    }

    /// Callers that miss at once each load for themselves: were they to wait for one another, a
    /// turn could wait behind a queue of requests.
    async fn get_or_load(
        &self,
        key: Key,
        load: impl Future<Output = anyhow::Result<Entry<T>>>,
    ) -> anyhow::Result<Arc<T>> {
        if let Some((value, _)) = self.0.get(&key) {
            return Ok(value);
        }
        let entry = load.await?;
        self.0.insert(key, entry.clone());
        Ok(entry.0)
    }
}

#[derive(Clone)]
struct ByLength;

impl<Key, T: ?Sized> Weighter<Key, Entry<T>> for ByLength {
    fn weight(&self, _: &Key, (_, length): &Entry<T>) -> u64 {
        ENTRY_BYTES + *length as u64
    }
}
