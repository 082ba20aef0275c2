//! Serves an archive a turn at a time, so that neither memory nor a connection is held for it.

use anyhow::{Context, anyhow};
use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use orrery_ruleset::{RulesVersion, Seat, Timeline, Turn};

use super::document::{
    Archive, ArchivedWorld, Document, End, FORMAT, PlayedSeat, PlayedTurn, Start,
};
use crate::app::App;
use crate::database::{Sql, ToSql};
use crate::games::{ActPage, GameId, GamePath, Status, VisibleGame};
use crate::http::{Cursor, Paging, Problem};
use crate::rules::Hash256;

/// What is left of an archive without acts or turns, after the place of its acts and of its turns.
const AFTER_ACTS: &str = r#"],"turns":["#;
const AFTER_TURNS: &str = "]}";

/// Download a finished game's archive
///
/// Its secret, its settings in full, every turn's orders and digest, and its acts. `orrery verify`
/// replays it, and holds saved results against it.
#[utoipa::path(
    get, path = "/v1/games/{id}/archive", tag = "games", security((), ("token" = [])),
    params(GamePath),
    responses((status = 200, description = "The archive", body = Archive)),
)]
pub(super) async fn read_archive(
    VisibleGame { id, status, .. }: VisibleGame,
    State(app): State<App>,
) -> Result<impl IntoResponse, Problem> {
    status.must_be(Status::Finished)?;
    let head = head(&app, id).await?;

    let shared = app.clone();
    let acts = stream::try_unfold(Some(None), move |page| next_acts(shared.clone(), id, page));
    let before_all = (Timeline::default(), Turn(0));
    let turns = stream::try_unfold(before_all, move |after| next_turn(app.clone(), id, after));
    let text = |text: String| stream::iter([anyhow::Ok(text)]);
    let document = text(head)
        .chain(with_commas(acts))
        .chain(text(AFTER_ACTS.into()))
        .chain(with_commas(turns))
        .chain(text(AFTER_TURNS.into()))
        .inspect_err(move |error| tracing::error!(game = %id, "an archive broke off: {error:#}"));
    let headers = [
        (header::CONTENT_TYPE, "application/json".to_owned()),
        (header::CONTENT_DISPOSITION, format!(r#"attachment; filename="orrery-{id}.json""#)),
        (header::CACHE_CONTROL, "private, no-cache".to_owned()),
    ];
    Ok((headers, Body::from_stream(document)))
}

fn with_commas(
    items: impl Stream<Item = anyhow::Result<String>>,
) -> impl Stream<Item = anyhow::Result<String>> {
    items
        .enumerate()
        .map(|(index, item)| Ok(if index == 0 { item? } else { format!(",{}", item?) }))
}

/// The archive up to the place of its first act.
async fn head(app: &App, id: GameId) -> Result<String, Problem> {
    let game = sqlx::query!(
        "SELECT name, games.timeline, games.turn, chain FROM games
         JOIN turns ON (game_id, turns.timeline, turns.turn) = ($1, games.timeline, games.turn)
         WHERE id = $1",
        id.0,
    );
    let game = game.fetch_optional(&app.db).await?;
    let game = game.ok_or(Problem::NotFound("archive, since the game never started"))?;
    let archive = Archive {
        format: FORMAT,
        id,
        name: game.name,
        start: Start::read(&app.db, &app.archive_lane, id).await?,
        end: End { timeline: game.timeline.0, turn: game.turn.0, chain: game.chain.0 },
        acts: Vec::new(),
        turns: Vec::new(),
    };
    let write = move || {
        let empty = serde_json::to_string(&archive)?;
        let head = empty.strip_suffix(AFTER_TURNS).and_then(|rest| rest.strip_suffix(AFTER_ACTS));
        head.map(str::to_owned).context("an archive must end with its acts and its turns")
    };
    Ok(app.archive_lane.run(write).await??)
}

/// The page to come, if there is one. The first has no cursor.
type NextPage = Option<Option<Cursor>>;

async fn next_acts(
    app: App,
    id: GameId,
    page: NextPage,
) -> anyhow::Result<Option<(String, NextPage)>> {
    let Some(cursor) = page else { return Ok(None) };
    let paging = Paging::new(cursor, None).map_err(|problem| anyhow!("{problem}"))?;
    let page = ActPage::read(&app.db, id, paging).await?;
    let acts = page.acts.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    Ok(Some((acts.join(","), page.next_cursor.map(Some))))
}

/// The turn that ran next after the one that made the world at `after`, and the place of its world.
async fn next_turn(
    app: App,
    id: GameId,
    after: (Timeline, Turn),
) -> anyhow::Result<Option<(String, (Timeline, Turn))>> {
    let row = sqlx::query!(
        r#"SELECT made.timeline AS "timeline: Sql<Timeline>", base.turn AS "turn: Sql<Turn>",
               made.rules_version, made.bots AS "bots: Vec<Sql<Seat>>",
               made.digest AS "digest: Sql<Hash256>", made.chain, base.format,
               CASE WHEN (base.made_in, base.rules_version) <> (made.made_in, made.rules_version)
                   THEN base.world END AS world,
               array(
                   SELECT document FROM seats LEFT JOIN orders
                       ON (orders.game_id, orders.timeline, orders.turn, orders.seat)
                           = ($1, base.timeline, base.turn, seats.seat)
                   WHERE seats.game_id = $1 ORDER BY seats.seat
               ) AS "orders!: Vec<Option<String>>"
           FROM turns AS made JOIN turns AS base
               ON (base.game_id, base.timeline, base.turn) = ($1, made.timeline, made.turn - 1)
           WHERE made.game_id = $1 AND made.timeline = made.made_in
               AND (made.timeline, made.turn) > ($2, $3)
           ORDER BY made.timeline, made.turn LIMIT 1"#,
        id.0,
        after.0.sql(),
        after.1.sql(),
    );
    let Some(row) = row.fetch_optional(&app.db).await? else { return Ok(None) };
    let (timeline, turn) = (row.timeline.0, row.turn.0);
    let write = move || {
        let played = |(seat, orders): (Seat, Option<String>)| {
            let bot = row.bots.iter().any(|bot| bot.0 == seat);
            anyhow::Ok(PlayedSeat { seat, bot, orders: orders.map(Document::new).transpose()? })
        };
        anyhow::Ok(serde_json::to_string(&PlayedTurn {
            timeline,
            turn,
            rules_version: RulesVersion(row.rules_version.try_into()?),
            snapshot: row.world.map(|world| ArchivedWorld::new(row.format, &world)),
            seats: Seat::all(u8::MAX).zip(row.orders).map(played).collect::<anyhow::Result<_>>()?,
            digest: row.digest.0,
            chain: row.chain.0,
        })?)
    };
    Ok(Some((app.archive_lane.run(write).await??, (timeline, turn.next()))))
}
