//! Sending messages at once, and filing those that come with a turn.

use axum::extract::State;
use itertools::Itertools;
use orrery_ruleset::{Draft, Faults, Letter, Pointer, Seat};
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, PgExecutor};
use utoipa::ToSchema;

use super::Diplomacy;
use super::inbox::Message;
use crate::accounts::UserId;
use crate::app::App;
use crate::database::ToSql;
use crate::games::{GameId, GamePath, GameUser, LockedGame};
use crate::http::{Body, Created, IdempotencyKey, Problem};
use crate::notify::{self, Audience, Event};
use crate::rules::Delivery;
use crate::seats::Roster;

pub(super) const A_PLAYER: Problem = Problem::OnlyFor("one of the game's players");
const MESSAGES_AN_HOUR: u32 = 120;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewMessage {
    /// The seats that get it. With none, it is public.
    #[serde(default)]
    to: Vec<Seat>,
    #[schema(min_length = 1, max_length = 2000)]
    text: String,
}

/// Send a message from the caller's seat
///
/// It is delivered at once, to the people who have those seats now.
#[utoipa::path(
    post, path = "/v1/games/{id}/messages", tag = "diplomacy",
    params(GamePath, IdempotencyKey),
    request_body = NewMessage,
    responses((status = 201, description = "The message", body = Message)),
)]
pub(super) async fn send_message(
    GameUser { game, user }: GameUser,
    State(app): State<App>,
    key: IdempotencyKey,
    Body(new): Body<NewMessage>,
) -> Result<Created, Problem> {
    let mut transaction = app.db.begin().await?;
    if let Some(answer) = key.claim(&mut transaction, user, &new).await? {
        return Ok(answer);
    }
    let game = LockedGame::get(&mut transaction, game.id).await?;
    let roster = game.roster(&mut transaction).await?;
    let seat = roster.find(user).ok_or(A_PLAYER)?.seat;

    let (draft, mut faults) =
        (Draft { to: new.to, text: new.text, anonymous: false }, Faults::default());
    draft.check(game.seat_count, Pointer::Root, &mut faults);
    faults.or(())?;
    let mut letter = draft.sent_by(seat);
    check_drafts(&mut *transaction, game.id, user, &[(String::new(), draft)]).await??;
    let sent = sent_this_hour(&mut transaction, game.id, user).await?;
    app.limits.quota("messages in one game in an hour", sent + 1, MESSAGES_AN_HOUR)?;

    letter.to = letter.to.into_iter().sorted().dedup().collect();
    let seats = [&letter.to[..], &[seat]].concat();
    let readers = game.file(&mut transaction, &roster, &letter, &seats, Some(user), false).await?;
    for reader in readers {
        let event = Event::Message { from: Some(seat) };
        notify::send(&mut transaction, game.id, Audience::User(reader), &event).await?;
    }
    let sent = Message::newest(&mut transaction, game.id, user).await?;
    let answer = key.answer(&mut transaction, user, &sent).await?;
    transaction.commit().await?;
    Ok(answer)
}

async fn sent_this_hour(db: &mut PgConnection, game: GameId, user: UserId) -> sqlx::Result<i64> {
    let count = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM messages
           WHERE (game_id, author_id) = ($1, $2) AND NOT with_turn
               AND sent_at > (SELECT clock()) - interval '1 hour'"#,
        game.0,
        user.0,
    );
    count.fetch_one(db).await
}

/// Finds the messages, each at its pointer, that the game's setting or a block forbids.
pub(crate) async fn check_drafts(
    db: impl PgExecutor<'_>,
    game: GameId,
    author: UserId,
    drafts: &[(String, Draft)],
) -> sqlx::Result<Result<(), Faults>> {
    if drafts.is_empty() {
        return Ok(Ok(()));
    }
    let terms = sqlx::query!(
        r#"SELECT options, array(
               SELECT seat FROM occupants JOIN blocks ON blocker_id = user_id
               WHERE game_id = $1 AND blocked_id = $2 AND NOT is_masked(games)
           ) AS "blockers!: Vec<i16>"
           FROM games WHERE id = $1"#,
        game.0,
        author.0,
    )
    .fetch_one(db)
    .await?;

    let mut faults = Faults::default();
    for (at, draft) in drafts {
        let blocker = draft.to.iter().find(|seat| terms.blockers.contains(&seat.sql()));
        match (terms.options.diplomacy, blocker) {
            (Diplomacy::None, _) => faults.add(at, "this game allows no messages"),
            (Diplomacy::PublicOnly, _) if !draft.to.is_empty() => {
                faults.add(format_args!("{at}/to"), "this game allows only public messages");
            }
            (_, Some(seat)) => faults.add(
                format_args!("{at}/to"),
                format_args!("seat {seat} takes no messages from you"),
            ),
            (_, None) => {}
        }
    }
    Ok(faults.or(()))
}

impl LockedGame {
    /// Puts the letters of the turn that has just opened in the inboxes. `roster` is that of the
    /// turn before, which knows who wrote each seat's orders.
    pub(crate) async fn file_letters(
        &self,
        db: &mut PgConnection,
        roster: &Roster,
        deliveries: &[Delivery],
    ) -> sqlx::Result<()> {
        for Delivery { letter, readers } in deliveries {
            let author = letter.from.and_then(|seat| roster.holder_of(seat)?.sender);
            self.file(db, roster, letter, readers, author, true).await?;
        }
        Ok(())
    }

    /// A private message belongs to people and not to seats, so it never passes to a newcomer.
    /// Gives those, other than its author, who want to hear of it.
    async fn file(
        &self,
        db: &mut PgConnection,
        roster: &Roster,
        letter: &Letter,
        seats: &[Seat],
        author: Option<UserId>,
        with_turn: bool,
    ) -> sqlx::Result<Vec<UserId>> {
        let readers = roster.all().filter(|one| seats.contains(&one.seat)).map(|one| one.user);
        let readers = readers.chain(author).map(|user| user.0).collect_vec();
        sqlx::query_scalar!(
            r#"WITH message AS (
                   INSERT INTO messages
                       (game_id, turn, from_seat, to_seats, text, author_id, readers, with_turn)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING messages AS filed
               )
               SELECT user_id AS "user!: UserId" FROM message, occupants
               WHERE game_id = $1 AND user_id <> $6 AND reaches(filed, user_id)
                   AND NOT is_unwanted(filed, user_id)"#,
            self.id.0,
            self.turn.sql(),
            letter.from.map(|seat| seat.sql()),
            &letter.to.iter().map(ToSql::sql).collect_vec(),
            letter.text,
            author.map(|user| user.0),
            (!letter.is_public()).then_some(&readers[..]),
            with_turn,
        )
        .fetch_all(db)
        .await
    }
}
