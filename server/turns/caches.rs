//! Keeps results as they are served, and setups and views decoded. They never change, so no node
//! ever has a stale one. Who may read them is not kept.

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
use crate::http::Problem;
use crate::lane::Lane;
use crate::rules::{Board, Desk, Packed, unpack};

/// Counted in bytes of JSON, which is about what the decoded values take.
const DECODED_CAPACITY: u64 = 128 << 20;
const PACKED_CAPACITY: u64 = 64 << 20;
const EXPECTED_ENTRIES: usize = 2048;
/// What an entry costs however small it is.
const ENTRY_BYTES: u64 = 1024;

pub(crate) struct Caches {
    boards: Kept<GameId, Arc<dyn Board>>,
    results: Kept<(Timeline, SeatTurn), Packed>,
    desks: Kept<(Timeline, SeatTurn), Arc<dyn Desk>>,
}

impl Caches {
    pub(crate) fn new() -> Self {
        Self {
            boards: Kept::new(DECODED_CAPACITY),
            results: Kept::new(PACKED_CAPACITY),
            desks: Kept::new(DECODED_CAPACITY),
        }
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
        let query =
            sqlx::query_as!(Packed, "SELECT gzip, digest FROM setups WHERE game_id = $1", game.0);
        decode(lane, query.fetch_one(db).await?, move |setup| rules.board(setup)).await
    };
    app.caches.boards.get_or_load(game, load).await
}

/// A seat's result as it is stored, with all its letters.
pub(super) async fn result(app: &App, seat: &ReadableSeat) -> Result<Packed, Problem> {
    seat.must_exist()?;
    let load = async {
        let result = sqlx::query_as!(
            Packed,
            "SELECT gzip, digest FROM results
             WHERE (game_id, timeline, turn, seat) = ($1, $2, $3, $4)",
            seat.at.id.0,
            seat.timeline.sql(),
            seat.at.turn.sql(),
            seat.at.seat.sql(),
        );
        let result = result.fetch_optional(&app.db).await?.ok_or(Problem::NotFound("turn"))?;
        Ok(Entry { bytes: result.gzip.len(), value: result })
    };
    app.caches.results.get_or_load((seat.timeline, seat.at), load).await
}

pub(super) async fn desk(app: &App, seat: &ReadableSeat) -> Result<Arc<dyn Desk>, Problem> {
    seat.must_exist()?;
    let load = async {
        let board = board(app, (&app.db, &app.rules_lane), seat.at.id, &seat.ruleset).await?;
        Ok(decode(&app.rules_lane, result(app, seat).await?, move |view| board.desk(view)).await?)
    };
    app.caches.desks.get_or_load((seat.timeline, seat.at), load).await
}

async fn decode<T: Send + 'static>(
    lane: &Lane,
    document: Packed,
    read: impl FnOnce(&[u8]) -> anyhow::Result<T> + Send + 'static,
) -> anyhow::Result<Entry<T>> {
    let decode = move || {
        let json = unpack(&document.gzip)?;
        Ok(Entry { value: read(&json)?, bytes: json.len() })
    };
    lane.run(decode).await?
}

#[derive(Clone)]
struct Entry<T> {
    value: T,
    bytes: usize,
}

struct Kept<Key, T>(Cache<Key, Entry<T>, ByBytes>);

impl<Key: Clone + Eq + Hash, T: Clone> Kept<Key, T> {
    fn new(capacity: u64) -> Self {
        Self(Cache::with_weighter(EXPECTED_ENTRIES, capacity, ByBytes))
    }

    /// Callers that miss at once each load for themselves: were they to wait for one another, a
    /// turn could wait behind a queue of requests.
    async fn get_or_load<Error>(
        &self,
        key: Key,
        load: impl Future<Output = Result<Entry<T>, Error>>,
    ) -> Result<T, Error> {
        if let Some(entry) = self.0.get(&key) {
            return Ok(entry.value);
        }
        let entry = load.await?;
        self.0.insert(key, entry.clone());
        Ok(entry.value)
    }
}

#[derive(Clone)]
struct ByBytes;

impl<Key, T> Weighter<Key, Entry<T>> for ByBytes {
    fn weight(&self, _: &Key, entry: &Entry<T>) -> u64 {
        ENTRY_BYTES + entry.bytes as u64
    }
}
