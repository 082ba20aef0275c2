//! Taking a seat: in the lobby, or as a replacement.

use axum::extract::State;
use orrery_ruleset::{Faults, Seat};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sqlx::PgConnection;
use utoipa::ToSchema;

use crate::accounts::{UserId, random_bytes};
use crate::app::App;
use crate::database::{Sql, ToSql};
use crate::games::{Act, Actor, GamePath, GameUser, LockedGame, Refusal, Status, Visibility};
use crate::http::{Body, Created, IdempotencyKey, Problem};
use crate::notify::{self, Audience, Event};

/// A wish is small, and is held in a costly form while the request waits for the game's lock.
const MAX_JOIN_BYTES: usize = 16 << 10;

#[derive(Serialize, Deserialize)]
pub(super) struct Join {
    seat: Option<Seat>,
    /// The ruleset refuses the fields that it does not know.
    #[serde(flatten)]
    wish: Map<String, Value>,
}

#[derive(Serialize, ToSchema)]
struct Joined {
    seat: Seat,
    /// The game's notices, if it has any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notices: Vec<String>,
}

/// Join a game
///
/// The body may name a seat. In the lobby it also holds what the ruleset lets a player wish for,
/// such as a race. Later only a seat that is `open` can be taken, with its history but not its
/// private messages.
#[utoipa::path(
    post, path = "/v1/games/{id}/seats", tag = "seats",
    params(GamePath, IdempotencyKey),
    request_body = ref("#/components/schemas/Join"),
    responses((status = 201, description = "The caller's seat", body = Joined)),
)]
pub(super) async fn join_game(
    GameUser { game, user }: GameUser,
    State(app): State<App>,
    key: IdempotencyKey,
    Body(join): Body<Join, MAX_JOIN_BYTES>,
) -> Result<Created, Problem> {
    let mut transaction = app.db.begin().await?;
    if let Some(answer) = key.claim(&mut transaction, user, &join).await? {
        return Ok(answer);
    }
    let mut game = LockedGame::get(&mut transaction, game.id).await?;
    let has_wish = !join.wish.is_empty();
    let wish = Value::from(join.wish).to_string();
    app.registry.get(&game.ruleset)?.check_wish(&wish)?;
    game.status.must_not_be_finished()?;
    if let Some(seat) = join.seat {
        game.must_have_seat(seat, "/seat")?;
    }

    let applicant = Applicant::read(&mut transaction, &game, user).await?;
    applicant.may_join(&game)?;
    let seat = choose_seat(&mut transaction, &game, user, join.seat, applicant.seen).await?;
    if game.status == Status::Lobby {
        game.begin_tenure(&mut transaction, seat, user, false).await?;
        game.set_wish(&mut transaction, seat, &wish).await?;
        game.plan_start(&mut transaction).await?;
    } else if has_wish {
        return Err(Faults::one("", "the game has started, so only `seat` can be wished").into());
    } else {
        game.take_over(&mut transaction, seat, user).await?;
    }

    let notices = sqlx::query_scalar!("SELECT notices FROM games WHERE id = $1", game.id.0)
        .fetch_one(&mut *transaction)
        .await?;
    let answer = key.answer(&mut transaction, user, &Joined { seat, notices }).await?;
    transaction.commit().await?;
    Ok(answer)
}

/// What a game knows of someone who wants a seat in it.
pub(super) struct Applicant {
    /// The seat that they have, or once had.
    pub(super) seen: Option<Seat>,
    pub(super) is_seated: bool,
    stands_in: bool,
    is_host: bool,
    is_invited: bool,
    is_barred: bool,
    reliability: u8,
}

impl Applicant {
    pub(super) async fn read(
        db: &mut PgConnection,
        game: &LockedGame,
        user: UserId,
    ) -> sqlx::Result<Self> {
        let row = sqlx::query!(
            r#"SELECT seat AS "seen?: Sql<Seat>",
                   seat IS NOT NULL AND ended_at IS NULL AS "is_seated!",
                   stands_in IS TRUE AS "stands_in!",
                   EXISTS (SELECT FROM invitations WHERE (game_id, user_id) = ($1, $2))
                       AS "is_invited!",
                   EXISTS (SELECT FROM bars WHERE (game_id, user_id) = ($1, $2)) AS "is_barred!",
                   reliability AS "reliability!: Sql<u8>"
               FROM record_of($2) LEFT JOIN tenures ON (game_id, user_id) = ($1, $2)"#,
            game.id.0,
            user.0,
        )
        .fetch_one(db)
        .await?;
        Ok(Self {
            seen: row.seen.map(Seat::from),
            is_seated: row.is_seated,
            stands_in: row.stands_in,
            is_host: user == game.host_id,
            is_invited: row.is_invited,
            is_barred: row.is_barred,
            reliability: row.reliability.0,
        })
    }

    pub(super) fn must_be_welcome(&self, game: &LockedGame) -> Result<(), Problem> {
        if game.is_solo && !self.is_host {
            Err(Refusal::Solo.into())
        } else if self.is_barred {
            Err(Problem::OnlyFor("someone whom the host has not removed, or has invited since,"))
        } else {
            Ok(())
        }
    }

    fn may_join(&self, game: &LockedGame) -> Result<(), Problem> {
        if let Some(seat) = self.seen.filter(|_| self.is_seated && !self.stands_in) {
            return Err(Problem::AlreadySeated(seat));
        }
        self.must_be_welcome(game)?;
        let (wanted, has) = (game.options.min_reliability, self.reliability);
        if self.is_host || self.is_invited {
            Ok(())
        } else if game.options.visibility == Visibility::InvitationOnly && self.seen.is_none() {
            Err(Problem::OnlyFor("someone who is invited"))
        } else if has < wanted {
            Err(Refusal::Unreliable { wanted, has }.into())
        } else {
            Ok(())
        }
    }
}

/// The wished seat, or the one that the user has seen, or else one that is open.
async fn choose_seat(
    db: &mut PgConnection,
    game: &LockedGame,
    user: UserId,
    wished: Option<Seat>,
    seen: Option<Seat>,
) -> Result<Seat, Problem> {
    let open = sqlx::query_scalar!(
        r#"SELECT seat AS "seat!: Sql<Seat>" FROM open_seats
           WHERE game_id = $1 AND coalesce(offered_to, $2) = $2
           ORDER BY offered_to NULLS LAST, seat"#,
        game.id.0,
        user.0,
    );
    let open = Vec::from_iter(open.fetch_all(db).await?.into_iter().map(Seat::from));
    match (wished, seen) {
        (Some(wished), Some(seen)) if wished != seen => Err(Refusal::SeenAnotherSeat(seen).into()),
        (Some(seat), _) | (_, Some(seat)) if open.contains(&seat) => Ok(seat),
        (Some(wished), _) => Err(Problem::SeatTaken(wished)),
        _ if open.is_empty() => Err(Problem::GameFull),
        (None, Some(seen)) => Err(Refusal::SeenAnotherSeat(seen).into()),
        // Or else the order of joining would tell who sits where.
        _ if game.options.anonymous && game.status == Status::Lobby => {
            Ok(open[usize::from_le_bytes(random_bytes()?) % open.len()])
        }
        _ => Ok(open[0]),
    }
}

impl LockedGame {
    /// Someone who comes back keeps their record in this game.
    pub(crate) async fn begin_tenure(
        &self,
        db: &mut PgConnection,
        seat: Seat,
        user: UserId,
        stands_in: bool,
    ) -> sqlx::Result<()> {
        sqlx::query!(
            "INSERT INTO tenures (game_id, user_id, seat, stands_in, first_turn, since_turn)
             VALUES ($1, $2, $3, $4, $5, $5)
             ON CONFLICT (game_id, user_id) DO UPDATE
             SET stands_in = $4, since_turn = $5, ended_at = NULL,
                 walked_out = tenures.walked_out AND $4",
            self.id.0,
            user.0,
            seat.sql(),
            stands_in,
            self.turn.sql(),
        )
        .execute(db)
        .await
        .map(drop)
    }

    pub(crate) async fn set_wish(
        &self,
        db: &mut PgConnection,
        seat: Seat,
        wish: &str,
    ) -> sqlx::Result<()> {
        sqlx::query!(
            "UPDATE seats SET wish = $3, offered_to = NULL WHERE game_id = $1 AND seat = $2",
            self.id.0,
            seat.sql(),
            wish,
        )
        .execute(db)
        .await
        .map(drop)
    }

    /// The orders that were sent stay, but the newcomer has not called them final. The deadline
    /// does not move.
    async fn take_over(
        &mut self,
        db: &mut PgConnection,
        seat: Seat,
        user: UserId,
    ) -> Result<(), Problem> {
        let roster = self.roster(db).await?;
        for relieved in roster.all().filter(|one| one.seat == seat && one.user != user) {
            notify::send(db, self.id, Audience::User(relieved.user), &Event::SeatLost).await?;
        }
        self.end_tenures(db, seat).await?;
        self.begin_tenure(db, seat, user, false).await?;
        self.set_offer(db, seat, false, None).await?;
        sqlx::query!(
            "UPDATE orders SET ready = false
             WHERE (game_id, timeline, turn, seat) = ($1, $2, $3, $4) AND sender_id <> $5",
            self.id.0,
            self.timeline.sql(),
            self.turn.sql(),
            seat.sql(),
            user.0,
        )
        .execute(&mut *db)
        .await?;
        self.review_readiness(db).await?;
        self.record(db, Actor::Seat(seat), Act::TakenOver { seat }).await
    }
}
