//! Reporting a player to the admins.

use axum::extract::State;
use orrery_ruleset::{Faults, Seat};
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Caller, UserId, user_named};
use crate::app::App;
use crate::database::ToSql;
use crate::games::GameId;
use crate::http::{Body, Created, IdempotencyKey, Problem, check_text};

const MAX_REASON_CHARACTERS: usize = 4000;
const MAX_OPEN_REPORTS: u32 = 20;

/// Names either a `player`, or a `game` and a `seat`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewReport {
    /// A username.
    player: Option<String>,
    game: Option<GameId>,
    seat: Option<Seat>,
    /// Admins cannot read private messages, so quote what matters.
    #[schema(min_length = 1, max_length = 4000)]
    reason: String,
}

impl NewReport {
    async fn subject(&self, db: &mut PgConnection, reporter: UserId) -> Result<UserId, Problem> {
        match (&self.player, self.game, self.seat) {
            (Some(name), None, None) => user_named(db, name).await,
            // Whoever sat there last, since a culprit may well have left.
            (None, Some(game), Some(seat)) => sqlx::query_scalar!(
                r#"SELECT user_id AS "it: UserId" FROM tenures JOIN games ON id = game_id
                   WHERE (game_id, seat) = ($1, $2) AND NOT stands_in AND can_see(games, $3)
                   ORDER BY ended_at DESC NULLS FIRST LIMIT 1"#,
                game.0,
                seat.sql(),
                reporter.0,
            )
            .fetch_optional(db)
            .await?
            .ok_or(Problem::NotFound("game, or nobody has held that seat")),
            _ => Err(Faults::one("", "must name either a player, or a game and a seat").into()),
        }
    }
}

#[derive(Serialize, ToSchema)]
struct Reported {
    id: Uuid,
}

/// Report a player
#[utoipa::path(
    post, path = "/v1/reports", tag = "accounts",
    params(IdempotencyKey),
    request_body = NewReport,
    responses((status = 201, description = "The report is in the admins' queue", body = Reported)),
)]
pub(super) async fn report_player(
    caller: Caller,
    State(app): State<App>,
    key: IdempotencyKey,
    Body(report): Body<NewReport>,
) -> Result<Created, Problem> {
    let mut faults = Faults::default();
    check_text(&report.reason, MAX_REASON_CHARACTERS, "/reason", &mut faults);
    faults.or(())?;

    let mut transaction = app.db.begin().await?;
    if let Some(answer) = key.claim(&mut transaction, caller.id, &report).await? {
        return Ok(answer);
    }
    caller.lock(&mut transaction).await?;
    let subject = report.subject(&mut transaction, caller.id).await?;
    let filed = sqlx::query!(
        r#"INSERT INTO reports (reporter_id, subject_id, game_id, seat, reason)
           VALUES ($1, $2, $3, $4, $5)
           RETURNING id,
               (SELECT count(*) FROM reports WHERE reporter_id = $1 AND verdict IS NULL) AS "others!""#,
        caller.id.0,
        subject.0,
        report.game.map(|game| game.0),
        report.seat.map(|seat| seat.sql()),
        report.reason,
    );
    let filed = filed.fetch_one(&mut *transaction).await?;
    app.limits.quota("open reports", filed.others + 1, MAX_OPEN_REPORTS)?;
    let answer = key.answer(&mut transaction, caller.id, &Reported { id: filed.id }).await?;
    transaction.commit().await?;
    Ok(answer)
}
