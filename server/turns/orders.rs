//! A seat's orders: one document a turn, replaced whole.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use headers::{HeaderMapExt, IfMatch};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use sqlx::PgExecutor;
use utoipa::ToSchema;

use super::access::{OwnSeat, ReadableSeat};
use super::{Orders, SeatTurn, caches};
use crate::accounts::UserId;
use crate::app::App;
use crate::database::ToSql;
use crate::diplomacy::check_drafts;
use crate::games::LockedGame;
use crate::http::{Body, Problem};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SendOrders {
    orders: Orders,
    /// The turn need not wait for this seat any longer. Sending orders without it takes it back.
    #[serde(default)]
    ready: bool,
}

#[derive(Serialize, ToSchema)]
struct StoredOrders {
    orders: Orders,
    ready: bool,
    /// How many times orders were accepted for this seat and turn.
    revision: i32,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Receipt {
    ready: bool,
    revision: i32,
    /// What a turn file says that will not happen so.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

/// Read a seat's orders
///
/// A seat that has sent none has revision 0, and the orders that change nothing. Those from before
/// the caller came to the seat are without their messages.
#[utoipa::path(
    get, path = "/v1/games/{id}/turns/{turn}/seats/{seat}/orders", tag = "turns",
    params(SeatTurn),
    responses((
        status = 200, description = "The orders as they were sent", body = StoredOrders,
        headers(("ETag" = String, description = "Names this revision, for If-Match")),
    )),
)]
pub(super) async fn read_orders(
    seat: ReadableSeat,
    State(app): State<App>,
) -> Result<Response, Problem> {
    if !seat.turn_exists {
        return Err(Problem::NotFound("turn"));
    }
    let stored = fetch(&app, &seat).await?;
    Ok(tagged(&seat, stored.revision, stored))
}

/// Send a seat's orders
///
/// They replace those sent before. Orders that are accepted are durable and will be played in this
/// turn. Those that come too late get 409, and those with problems get 422; either way the earlier
/// orders stay.
#[utoipa::path(
    put, path = "/v1/games/{id}/turns/{turn}/seats/{seat}/orders", tag = "turns",
    params(
        SeatTurn,
        ("If-Match" = Option<String>, Header, nullable = false,
            description = "The ETag of the orders to replace; 412 if others were sent since"),
    ),
    request_body = SendOrders,
    responses((
        status = 200, description = "The orders will be played", body = Receipt,
        headers(("ETag" = String, description = "Names this revision, for If-Match")),
    )),
)]
pub(super) async fn send_orders(
    own: OwnSeat,
    State(app): State<App>,
    headers: HeaderMap,
    Body(sent): Body<SendOrders>,
) -> Result<Response, Problem> {
    let replaces = guarded_revision(&app, &own.seat, &headers).await?;
    submit(&app, &own, sent, replaces, Vec::new()).await
}

/// New orders that are made from those sent before, and replace no others.
pub(crate) struct Amendment<'a> {
    app: &'a App,
    own: &'a OwnSeat,
    earlier: Orders,
    revision: i32,
}

impl<'a> Amendment<'a> {
    pub(crate) async fn begin(
        app: &'a App,
        own: &'a OwnSeat,
        headers: &HeaderMap,
    ) -> Result<Self, Problem> {
        let guarded = guarded_revision(app, &own.seat, headers).await?;
        let StoredOrders { orders, revision, .. } = fetch(app, &own.seat).await?;
        Ok(Self { app, own, earlier: orders, revision: guarded.unwrap_or(revision) })
    }

    pub(crate) fn earlier(&self) -> &str {
        self.earlier.0.get()
    }

    pub(crate) async fn finish(
        self,
        orders: &impl Serialize,
        ready: bool,
        warnings: Vec<String>,
    ) -> Result<Response, Problem> {
        let orders = Orders(to_raw_value(orders).map_err(anyhow::Error::from)?);
        submit(self.app, self.own, SendOrders { orders, ready }, Some(self.revision), warnings)
            .await
    }
}

/// Checks the orders and stores them.
async fn submit(
    app: &App,
    own: &OwnSeat,
    sent: SendOrders,
    replaces: Option<i32>,
    warnings: Vec<String>,
) -> Result<Response, Problem> {
    let seat = &own.seat;
    let desk = caches::desk(app, seat).await?;
    let checked = app
        .rules_lane
        .run(move || desk.check(sent.orders.0.get()).map(|drafts| (sent, drafts)))
        .await?;
    let (sent, drafts) = checked.map_err(|faults| faults.under("/orders"))?;
    let allowed = check_drafts(&app.db, seat.at.id, own.holder, &drafts).await?;
    allowed.map_err(|faults| faults.under("/orders"))?;

    let revision = accept(app, own, &sent, replaces).await?;
    Ok(tagged(seat, revision, Receipt { ready: sent.ready, revision, warnings }))
}

/// Orders that may plan an early run, or call one off, go in under the game's lock, so that two
/// seats cannot each miss what the other does. All others only pass its gate.
async fn accept(
    app: &App,
    own: &OwnSeat,
    sent: &SendOrders,
    replaces: Option<i32>,
) -> Result<i32, Problem> {
    if !(sent.ready && own.seat.schedule.runs_when_ready())
        && let Some(revision) = store(&app.db, own, sent, replaces, None).await?
    {
        return Ok(revision);
    }
    let (mut transaction, mut game) = LockedGame::begin(app, own.seat.at.id).await?;
    let revision = store(&mut *transaction, own, sent, replaces, Some(&game)).await?;
    let revision = revision.ok_or(Problem::TurnClosed(own.seat.at.turn))?;
    game.review_readiness(&mut transaction).await?;
    transaction.commit().await?;
    Ok(revision)
}

/// The one revision that `If-Match` lets this request replace, if it sets a bound. Refuses a turn
/// that takes no orders.
async fn guarded_revision(
    app: &App,
    seat: &ReadableSeat,
    headers: &HeaderMap,
) -> Result<Option<i32>, Problem> {
    if !seat.takes_orders {
        return Err(Problem::TurnClosed(seat.at.turn));
    }
    let condition: Option<IfMatch> = headers.typed_get();
    let Some(condition) = condition.filter(|condition| !condition.is_any()) else {
        return Ok(None);
    };
    let revision = fetch(app, seat).await?.revision;
    let current = entity_tag(seat, revision).parse().map_err(anyhow::Error::from)?;
    condition.precondition_passes(&current).then_some(Some(revision)).ok_or(Problem::OrdersChanged)
}

async fn fetch(app: &App, seat: &ReadableSeat) -> anyhow::Result<StoredOrders> {
    let row = sqlx::query!(
        r#"SELECT document, ready, revision, sender_id AS "sender: UserId" FROM orders
           WHERE (game_id, timeline, turn, seat) = ($1, $2, $3, $4)"#,
        seat.at.id.0,
        seat.timeline.sql(),
        seat.at.turn.sql(),
        seat.at.seat.sql(),
    )
    .fetch_optional(&app.db)
    .await?;
    let rules = app.registry.get(&seat.ruleset)?;
    let (document, ready, revision) = match row {
        Some(row) if seat.is_inherited && seat.holder != Some(row.sender) => {
            let withhold = move || rules.withhold_drafts(&row.document);
            (app.rules_lane.run(withhold).await??, row.ready, row.revision)
        }
        Some(row) => (row.document, row.ready, row.revision),
        None => (rules.no_orders(), false, 0),
    };
    Ok(StoredOrders { orders: Orders(RawValue::from_string(document)?), ready, revision })
}

/// Passes the game's gate and writes in one statement, so the turn cannot close in between. Gives
/// nothing if the gate is shut.
async fn store(
    db: impl PgExecutor<'_>,
    OwnSeat { seat, holder }: &OwnSeat,
    sent: &SendOrders,
    replaces: Option<i32>,
    lock: Option<&LockedGame>,
) -> Result<Option<i32>, Problem> {
    let outcome = sqlx::query!(
        r#"WITH gate AS MATERIALIZED (SELECT pass_gate($1, $2, $3, $4, $5, $9) AS passed),
           written AS (
               INSERT INTO orders (game_id, timeline, turn, seat, document, ready, sender_id)
               SELECT $1, $2, $3, $4, $6, $7, $5 FROM gate WHERE passed
               ON CONFLICT (game_id, timeline, turn, seat) DO UPDATE
               SET document = excluded.document, ready = excluded.ready, sender_id = $5,
                   revision = orders.revision + 1, sent_at = excluded.sent_at
               WHERE orders.revision = coalesce($8, orders.revision)
               RETURNING revision
           )
           SELECT (SELECT revision FROM written) FROM gate WHERE passed"#,
        seat.at.id.0,
        seat.timeline.sql(),
        seat.at.turn.sql(),
        seat.at.seat.sql(),
        holder.0,
        sent.orders.0.get(),
        sent.ready,
        replaces,
        lock.is_some(),
    )
    .fetch_optional(db)
    .await?;
    outcome.map(|passed| passed.revision.ok_or(Problem::OrdersChanged)).transpose()
}

fn entity_tag(seat: &ReadableSeat, revision: i32) -> String {
    format!("\"{}-{}-{revision}\"", seat.timeline, seat.at.turn)
}

fn tagged(seat: &ReadableSeat, revision: i32, body: impl Serialize) -> Response {
    let tag = [(header::ETAG, entity_tag(seat, revision))];
    // A proxy that compressed the answer would change its tag, which `If-Match` must get back.
    (tag, [(header::CACHE_CONTROL, "private, no-cache, no-transform")], Json(body)).into_response()
}
