//! Games for one person against bots: a new one, or a copy of another at some turn.
//!
//! Nobody else can ever join one, so its player may copy it, end it and look behind its fog.

use axum::extract::State;
use orrery_ruleset::{Briefing, Faults, Pointer, Seat, Secret, Turn};
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::create::{Founding, check_name, check_settings};
use super::document::{Settings, Wish};
use super::start::Blueprint;
use super::{Act, Actor, BulkyBody, Game, GameId, GamePath, GameUser, LockedGame, Options, Status};
use crate::accounts::{Bearer, Caller, UserId, random_bytes};
use crate::app::App;
use crate::archive;
use crate::database::ToSql;
use crate::http::{Body, Created, IdempotencyKey, Problem};
use crate::scheduler::Schedule;

/// A turn runs the moment that the player is ready.
const AT_OWN_PACE: Schedule = Schedule::Manual { run_when_ready: true, take_back_seconds: Some(0) };

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewSoloGame {
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
    #[schema(example = "planets")]
    ruleset: String,
    /// How many play, the caller included.
    #[schema(example = 4)]
    seats: u8,
    /// The caller's seat; by default the first that is open.
    seat: Option<Seat>,
    wish: Option<Wish>,
    /// By default a turn runs as soon as the player is ready.
    schedule: Option<Schedule>,
    settings: Option<Settings>,
}

impl NewSoloGame {
    /// Finds every fault, or gives the game and the caller's seat.
    fn check(&self, app: &App, secret: Secret) -> Result<(Founding, Seat), Faults> {
        let mut faults = Faults::default();
        let name = check_name(self.name.as_deref().unwrap_or("Solo game"), &mut faults);
        let schedule = self.schedule.clone().unwrap_or(AT_OWN_PACE);
        schedule.check(Pointer::Root.key("schedule"), &mut faults);
        let checked = check_settings(app, &self.ruleset, self.seats, self.settings.as_ref());
        let Some((rules, settings, briefing)) = faults.absorb("", checked) else {
            return Err(faults);
        };
        faults.absorb("/wish", rules.check_wish(self.wish()));

        let mut open = Seat::all(self.seats).filter(|seat| !briefing.bot_seats.contains(seat));
        let Some(seat) = open.find(|&seat| self.seat.is_none_or(|wished| wished == seat)) else {
            faults.add("/seat", "must be one of the game's seats, and not one kept for a bot");
            return Err(faults);
        };
        let game = Founding {
            name,
            ruleset: self.ruleset.clone(),
            seats: self.seats,
            schedule,
            options: Options::solo(),
            is_solo: true,
            settings,
            briefing,
            secret,
        };
        faults.or((game, seat))
    }

    fn wish(&self) -> &str {
        self.wish.as_ref().map_or("{}", |wish| wish.0.get())
    }
}

/// Start a game against bots
///
/// It is unrated, and only the caller sees it.
#[utoipa::path(
    post, path = "/v1/solo-games", tag = "games",
    params(IdempotencyKey),
    request_body = NewSoloGame,
    responses((status = 201, description = "The game at turn 1", body = Game)),
)]
pub(super) async fn create_solo_game(
    caller: Caller,
    State(app): State<App>,
    key: IdempotencyKey,
    BulkyBody(new): BulkyBody<NewSoloGame>,
) -> Result<Created, Problem> {
    let (shared, secret) = (app.clone(), Secret(random_bytes()?));
    let (checked, new) = app.universe_lane.run(move || (new.check(&shared, secret), new)).await?;
    let (founding, seat) = checked?;
    // Only to spare the work of a universe. A repeat must get its answer, so it is not refused here.
    if !key.is_given() {
        founding.must_fit_quota(&app, &mut *app.db.acquire().await?, caller.id).await?;
    }
    let wish_of = |other| if other == seat { new.wish() } else { "{}" }.to_owned();
    let blueprint = Blueprint {
        ruleset: founding.ruleset.clone(),
        settings: founding.settings.clone(),
        secret: founding.secret.clone(),
        wishes: Seat::all(new.seats).map(wish_of).collect(),
    };
    let universe = blueprint.build(&app, &founding.options, None).await?;

    let mut transaction = app.db.begin().await?;
    if let Some(answer) = key.claim(&mut transaction, caller.id, &new).await? {
        return Ok(answer);
    }
    let mut game = found(&app, &mut transaction, &founding, caller.id, seat).await?;
    game.set_wish(&mut transaction, seat, new.wish()).await?;
    game.begin_play(&mut transaction, Actor::Host(caller.id), &universe).await?;
    let game = Game::read(&mut *transaction, game.id, Some(caller.id)).await?;
    let answer = key.answer(&mut transaction, caller.id, &game).await?;
    transaction.commit().await?;
    Ok(answer)
}

/// Makes the lobby, with the user as its host and its one player.
async fn found(
    app: &App,
    db: &mut PgConnection,
    founding: &Founding,
    user: UserId,
    seat: Seat,
) -> Result<LockedGame, Problem> {
    let id = founding.insert(app, db, user).await?;
    let game = LockedGame::get(db, id).await?;
    game.begin_tenure(db, seat, user, false).await?;
    Ok(game)
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewCopy {
    /// The turn at which the copy begins.
    turn: Turn,
    /// The seat that the caller plays. Bots play the others.
    seat: Seat,
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
}

/// Start a practice copy of a game
///
/// Of a finished game, or of the caller's own solo game. The copy is a solo game with new dice.
#[utoipa::path(
    post, path = "/v1/games/{id}/copies", tag = "games",
    params(GamePath, IdempotencyKey),
    request_body = NewCopy,
    responses((status = 201, description = "The copy, at that turn", body = Game)),
)]
pub(super) async fn copy_game(
    GameUser { game, user }: GameUser,
    State(app): State<App>,
    key: IdempotencyKey,
    bearer: Bearer,
    Body(copy): Body<NewCopy>,
) -> Result<Created, Problem> {
    bearer.must_be_unlimited()?;
    let mut transaction = app.db.begin().await?;
    if let Some(answer) = key.claim(&mut transaction, user, &copy).await? {
        return Ok(answer);
    }
    let original = LockedGame::get(&mut transaction, game.id).await?;
    if !(original.is_solo && original.host_id == user) {
        original.status.must_be(Status::Finished)?;
    }
    let founding = Founding::copy_of(&mut transaction, &original, &copy).await?;
    let mut game = found(&app, &mut transaction, &founding, user, copy.seat).await?;
    copy_turn(&mut transaction, &original, game.id, copy.turn).await?;
    archive::begin_chain_at_snapshot(&app, &mut transaction, game.id).await?;
    (game.status, game.turn) = (Status::Running, copy.turn);
    game.restart_countdown(&mut transaction).await?;
    game.record(&mut transaction, Actor::Host(user), Act::Started).await?;

    let game = Game::read(&mut *transaction, game.id, Some(user)).await?;
    let answer = key.answer(&mut transaction, user, &game).await?;
    transaction.commit().await?;
    Ok(answer)
}

impl Founding {
    /// The copy gets neither the secret nor the hidden settings, which other games may share.
    async fn copy_of(
        db: &mut PgConnection,
        original: &LockedGame,
        copy: &NewCopy,
    ) -> Result<Self, Problem> {
        let row = sqlx::query!(
            r#"SELECT name, public_settings, notices, places, standings AS "standings?"
               FROM games LEFT JOIN turns ON (game_id, turns.timeline, turns.turn) = ($1, $2, $3)
               WHERE id = $1"#,
            original.id.0,
            original.timeline.sql(),
            copy.turn.sql(),
        )
        .fetch_one(db)
        .await?;

        let mut faults = Faults::default();
        let name = check_name(copy.name.as_deref().unwrap_or(&row.name), &mut faults);
        faults.within("/seat", copy.seat.0, 1..=original.seat_count);
        match row.standings {
            None => faults.add("/turn", "the game has no such turn"),
            Some(standings) if standings.outcome.is_some() => {
                faults.add("/turn", "the game was already decided by then");
            }
            Some(_) => {}
        }
        faults.or(())?;
        Ok(Self {
            name,
            ruleset: original.ruleset.clone(),
            seats: original.seat_count,
            schedule: AT_OWN_PACE,
            options: Options { teams: original.options.teams.clone(), ..Options::solo() },
            is_solo: true,
            settings: row.public_settings.clone(),
            briefing: Briefing {
                places: row.places.cast_unsigned(),
                settings: row.public_settings,
                notices: row.notices,
                bot_seats: Vec::new(),
            },
            secret: Secret(random_bytes()?),
        })
    }
}

async fn copy_turn(
    db: &mut PgConnection,
    original: &LockedGame,
    copy: GameId,
    turn: Turn,
) -> sqlx::Result<()> {
    sqlx::query!(
        "WITH setup AS (
             INSERT INTO setups (game_id, gzip, digest)
             SELECT $4, gzip, digest FROM setups WHERE game_id = $1
         ), world AS (
             INSERT INTO turns
                 (game_id, timeline, turn, format, rules_version, world, digest, standings,
                     made_in, bots, chain)
             SELECT $4, 0, turn, format, rules_version, world, digest, standings, 0, '{}', chain
             FROM turns WHERE (game_id, timeline, turn) = ($1, $2, $3)
         ), views AS (
             INSERT INTO results (game_id, timeline, turn, seat, gzip, digest, ledger)
             SELECT $4, 0, turn, seat, gzip, digest, ledger
             FROM results WHERE (game_id, timeline, turn) = ($1, $2, $3)
         ), wishes AS (
             UPDATE seats SET wish = original.wish FROM seats AS original
             WHERE seats.game_id = $4 AND (original.game_id, original.seat) = ($1, seats.seat)
         )
         UPDATE games SET turn = $3, first_turn = $3, from_snapshot = true WHERE id = $4",
        original.id.0,
        original.timeline.sql(),
        turn.sql(),
        copy.0,
    )
    .execute(db)
    .await
    .map(drop)
}
