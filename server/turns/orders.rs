//! A seat's orders: one document a turn, replaced whole.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use headers::{HeaderMapExt, IfMatch};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use super::access::{OwnSeat, ReadableSeat};
use super::{Filing, Orders, SeatTurn, caches};
use crate::accounts::UserId;
use crate::app::App;
use crate::database::ToSql;
use crate::diplomacy::check_drafts;
use crate::http::{Body, Problem};

/// A check's cost goes by the document, and up to here it is about that of changing threads.
const MAX_BYTES_CHECKED_IN_PLACE: usize = 16 << 10;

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
    seat.must_exist()?;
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
    let document: Arc<str> = sent.orders.0.get().into();
    let checked = if document.len() <= MAX_BYTES_CHECKED_IN_PLACE {
        desk.check(&document)
    } else {
        let document = Arc::clone(&document);
        app.rules_lane.run(move || desk.check(&document)).await?
    };
    let drafts = checked.map_err(|faults| faults.under("/orders"))?;
    let allowed = check_drafts(&app.db, seat.at.id, own.holder, &drafts).await?;
    allowed.map_err(|faults| faults.under("/orders"))?;

    let filing = Filing {
        at: seat.at,
        timeline: seat.timeline,
        sender: own.holder,
        document,
        ready: sent.ready,
        replaces,
    };
    let revision = filing.file(app, &seat.schedule).await?;
    Ok(tagged(seat, revision, Receipt { ready: sent.ready, revision, warnings }))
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

fn entity_tag(seat: &ReadableSeat, revision: i32) -> String {
    format!("\"{}-{}-{revision}\"", seat.timeline, seat.at.turn)
}

fn tagged(seat: &ReadableSeat, revision: i32, body: impl Serialize) -> Response {
    let tag = [(header::ETAG, entity_tag(seat, revision))];
    // A proxy that compressed the answer would change its tag, which `If-Match` must get back.
    (tag, [(header::CACHE_CONTROL, "private, no-cache, no-transform")], Json(body)).into_response()
}
