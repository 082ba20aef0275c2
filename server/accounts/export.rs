//! All that the server holds about a user, as one JSON document.

use anyhow::Context;
use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use futures_util::{StreamExt, stream};
use itertools::Itertools;
use uuid::Uuid;

use super::{Caller, UserId};
use crate::app::App;
use crate::http::{LoginAllowance, Problem};

const ORDERS_AT_A_TIME: i64 = 25;

/// The game and turn of the last orders that were written out.
type Place = Option<(Uuid, i32)>;

/// Export your account
///
/// Your record, tokens, blocks, webhooks, choices, events, reports, games and seats, and the
/// messages and orders that you sent. Those of a seat that you have left follow when its game ends.
#[utoipa::path(
    get, path = "/v1/users/me/export", tag = "accounts",
    responses((status = 200, description = "The document", body = Object)),
)]
pub(super) async fn export_account(
    caller: Caller,
    _: LoginAllowance,
    State(app): State<App>,
) -> Result<impl IntoResponse, Problem> {
    let user = caller.id;
    let account = sqlx::query_file_scalar!("server/accounts/export.sql", user.0);
    let account = account.fetch_one(&app.db).await?;
    let head = format!(r#"{}, "orders": ["#, account.strip_suffix('}').context("no object")?);

    // Years of orders are too much to hold in memory, or to hold a connection for.
    let orders = stream::try_unfold(None, move |after| next_orders(app.clone(), user, after));
    let document = stream::iter([Ok(head)]).chain(orders).chain(stream::iter([Ok("]}".into())]));
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, r#"attachment; filename="orrery-account.json""#),
        (header::CACHE_CONTROL, "no-store"),
    ];
    Ok((headers, Body::from_stream(document)))
}

/// More items of the list, and where they end.
async fn next_orders(
    app: App,
    user: UserId,
    after: Place,
) -> sqlx::Result<Option<(String, Place)>> {
    let (game, turn) = after.unwrap_or_default();
    let rows = sqlx::query!(
        r#"SELECT game_id, turn, json_build_object(
               'game', game_id, 'turn', turn, 'sent_at', sent_at, 'orders', document::json
           )::text AS "item!"
           FROM (
               SELECT orders.* FROM tenures JOIN games ON id = game_id
               JOIN orders USING (game_id, timeline, seat)
               WHERE user_id = $1 AND sender_id = $1 AND (ended_at IS NULL OR status = 'finished')
                   AND (game_id, orders.turn) > ($2, $3)
               ORDER BY game_id, orders.turn LIMIT $4
           ) AS page ORDER BY game_id, turn"#,
        user.0,
        game,
        turn,
        ORDERS_AT_A_TIME,
    );
    let rows = rows.fetch_all(&app.db).await?;
    let items = rows.iter().map(|row| &row.item).join(",");
    let items = if after.is_some() { format!(",{items}") } else { items };
    Ok(rows.last().map(|last| (items, Some((last.game_id, last.turn)))))
}
