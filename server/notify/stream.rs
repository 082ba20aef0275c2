//! A user's events as server-sent events. A stream reads them from the database when it is woken,
//! so any node can serve it and it can resume anywhere.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::sse::{self, KeepAlive};
use axum::response::{IntoResponse, Sse};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use sqlx::PgPool;
use sqlx::types::Json;
use tokio::sync::watch;
use utoipa::IntoParams;
use uuid::Uuid;

use super::event::Notice;
use crate::accounts::{Bearer, UserId};
use crate::app::App;
use crate::http::{Problem, Query};

pub(super) const CHANNEL: &str = "feed";
const MAX_PER_USER: u32 = 10;
const MAX_PER_NODE: u32 = 10_000;
const BATCH: i64 = 200;
/// How long a stream may stay open, though silent, after its token was revoked.
const LONGEST_SLEEP: Duration = Duration::from_secs(60);

/// Wakes the streams that are open on this node.
#[derive(Default)]
pub(crate) struct Streams(Mutex<HashMap<UserId, watch::Sender<()>>>);

impl Streams {
    fn users(&self) -> MutexGuard<'_, HashMap<UserId, watch::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn wake(&self, user: &str) {
        let users = self.users();
        if let Some(bell) = Uuid::try_parse(user).ok().and_then(|user| users.get(&UserId(user))) {
            bell.send_replace(());
        }
    }

    pub(super) fn wake_all(&self) {
        self.users().values().for_each(|bell| bell.send_replace(()));
    }
}

/// One open stream.
struct Reader {
    app: App,
    bearer: Bearer,
    bell: watch::Receiver<()>,
    /// The number of the last event that the client has.
    after: i64,
}

impl Reader {
    fn open(app: App, bearer: Bearer, after: i64) -> Result<Self, Problem> {
        let mut users = app.streams.users();
        let open = users.get(&bearer.user.id).map_or(0, watch::Sender::receiver_count);
        app.limits.quota("event streams of one user", open as i64 + 1, MAX_PER_USER)?;
        app.limits.quota(
            "event streams on one node",
            app.metrics.streams.get() + 1,
            MAX_PER_NODE,
        )?;
        let bell = users.entry(bearer.user.id).or_default().subscribe();
        app.metrics.streams.inc();
        drop(users);
        Ok(Self { app, bearer, bell, after })
    }

    /// Waits for events. None ends the stream, since the token has been revoked.
    async fn next(&mut self) -> anyhow::Result<Option<Vec<sse::Event>>> {
        loop {
            self.bell.mark_unchanged();
            let rows = sqlx::query!(
                r#"SELECT number AS "number?", notice AS "notice?: Json<Notice>"
                   FROM tokens LEFT JOIN LATERAL (
                       SELECT number, notice FROM events
                       WHERE events.user_id = tokens.user_id AND number > $2
                           AND (only_game IS NULL OR game_id = only_game)
                       ORDER BY number LIMIT $3
                   ) AS page ON true
                   WHERE hash = $1 ORDER BY number"#,
                self.bearer.user.token.bytes(),
                self.after,
                BATCH,
            );
            let rows = rows.fetch_all(&self.app.db).await?;
            if rows.is_empty() {
                return Ok(None);
            }
            let mut events = Vec::new();
            for (number, Json(notice)) in
                rows.into_iter().filter_map(|row| row.number.zip(row.notice))
            {
                let event = sse::Event::default().id(number.to_string());
                events.push(event.event(<&str>::from(notice.kind())).json_data(notice)?);
                self.after = number;
            }
            if !events.is_empty() {
                return Ok(Some(events));
            }
            tokio::select! {
                () = tokio::time::sleep(LONGEST_SLEEP) => {}
                rung = self.bell.changed() => rung?,
            }
        }
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        let (mut users, user) = (self.app.streams.users(), self.bearer.user.id);
        // Swapping the receiver out drops it while the map is locked.
        self.bell = watch::channel(()).1;
        if users.get(&user).is_some_and(watch::Sender::is_closed) {
            users.remove(&user);
        }
        self.app.metrics.streams.dec();
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub(super) struct Resume {
    /// Begin after the event with this id; with 0, at the oldest that is kept.
    after: Option<u32>,
}

/// Follow your events
///
/// Each has an `id`, its kind as its name, and a notice as its data. The stream begins with the
/// next event, unless it is asked to resume. Events are kept for 30 days.
#[utoipa::path(
    get, path = "/v1/events", tag = "notifications",
    params(
        Resume,
        ("Last-Event-ID" = Option<u32>, Header, nullable = false,
            description = "Like `after`, over which it wins"),
    ),
    responses((
        status = 200, description = "Server-sent events", body = Notice,
        content_type = "text/event-stream",
    )),
)]
pub(super) async fn stream_events(
    bearer: Bearer,
    State(app): State<App>,
    Query(resume): Query<Resume>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    let asked = match headers.get("last-event-id").filter(|id| !id.is_empty()) {
        Some(id) => Some(id.to_str().ok().and_then(|id| id.parse().ok()).ok_or_else(|| {
            Problem::Malformed("Last-Event-ID must be the id of an event".into())
        })?),
        None => resume.after,
    };
    let last =
        sqlx::query_scalar!("SELECT last_number FROM feeds WHERE user_id = $1", bearer.user.id.0);
    let last = last.fetch_optional(&app.db).await?.unwrap_or(0);
    // After a restore from a backup, a client may be ahead of its feed.
    let after = asked.map_or(last, |asked| last.min(asked.into()));

    let stopping = app.stopping.child_token().cancelled_owned();
    let batches = stream::unfold(Reader::open(app, bearer, after)?, async |mut reader| {
        let events =
            reader.next().await.inspect_err(|error| tracing::warn!("a stream ends: {error:#}"));
        Some((stream::iter(events.ok()??), reader))
    });
    // An id without data is no event, but gives a client that has seen none a place to resume from.
    let place = stream::iter([sse::Event::default().id(after.to_string())]);
    let events = place.chain(batches.flatten()).take_until(stopping).map(anyhow::Ok);
    // The header keeps nginx from holding events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())))
}

pub(crate) async fn forget_old_events(db: &PgPool) -> sqlx::Result<()> {
    sqlx::query!("DELETE FROM events WHERE created_at < (SELECT clock()) - interval '30 days'")
        .execute(db)
        .await
        .map(drop)
}
