//! What users are told, and the words for it.

use jiff::Timestamp;
use orrery_ruleset::{Seat, Turn};
use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use crate::config::{Config, given};
use crate::games::GameId;

/// Something that happened. No event names a user or holds anything of a world, so none can unmask
/// a seat or lift the fog, wherever it is forwarded.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema, EnumDiscriminants)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum_discriminants(
    name(Kind),
    doc = "A kind of event.",
    derive(Hash, Serialize, Deserialize, ToSchema, IntoStaticStr, VariantArray),
    serde(rename_all = "snake_case"),
    strum(serialize_all = "snake_case"),
    schema(as = EventKind)
)]
pub(crate) enum Event {
    /// You are invited to the game.
    Invitation,
    GameStarted,
    /// The results of `turn` are out, and it takes orders.
    TurnReady {
        turn: Turn,
        deadline: Option<Timestamp>,
    },
    /// The deadline is near, and your seat has sent no orders.
    DeadlineNear {
        turn: Turn,
        deadline: Timestamp,
    },
    /// You lose your seat if you miss this many more turns.
    SeatAtRisk {
        misses_left: u8,
    },
    /// You no longer hold your seat.
    SeatLost,
    /// There is a new message in your inbox.
    Message {
        from: Option<Seat>,
    },
    GamePaused,
    GameResumed,
    GameHalted,
    GameRewound {
        turn: Turn,
    },
    GameEnded,
    GameDeleted,
    /// From the server's admins.
    Announcement {
        text: String,
    },
    /// You asked for it, to try a webhook.
    Test,
}

/// An event as it reaches a user.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub(super) struct Notice {
    #[serde(flatten)]
    pub(super) event: Event,
    #[schema(required)]
    pub(super) game: Option<NamedGame>,
    /// When it happened.
    pub(super) at: Timestamp,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub(super) struct NamedGame {
    pub(super) id: GameId,
    name: String,
}

impl Notice {
    /// Where the web client shows what it is about.
    pub(super) fn page(&self) -> String {
        self.game.as_ref().map_or_else(String::new, |game| format!("/games/{}", game.id))
    }

    pub(super) fn kind(&self) -> Kind {
        Kind::from(&self.event)
    }

    /// One line, for the subject of an e-mail.
    pub(super) fn headline(&self) -> String {
        let news = match &self.event {
            Event::Invitation => "You are invited to play".into(),
            Event::GameStarted => "The game has started".into(),
            Event::TurnReady { turn, .. } => format!("Turn {turn} is ready"),
            Event::DeadlineNear { turn, .. } => format!("You have sent no orders for turn {turn}"),
            Event::SeatAtRisk { misses_left: 1 } => {
                "Miss one more turn and you lose your seat".into()
            }
            Event::SeatAtRisk { misses_left } => {
                format!("Miss {misses_left} more turns and you lose your seat")
            }
            Event::SeatLost => "You no longer hold your seat".into(),
            Event::Message { from: Some(seat) } => format!("You have a message from seat {seat}"),
            Event::Message { from: None } => "You have a message".into(),
            Event::GamePaused => "The game is paused".into(),
            Event::GameResumed => "The game has resumed".into(),
            Event::GameHalted => "The game is halted until an admin resumes it".into(),
            Event::GameRewound { turn } => format!("An admin has rewound the game to turn {turn}"),
            Event::GameEnded => "The game has ended".into(),
            Event::GameDeleted => "An admin has deleted the game".into(),
            Event::Announcement { .. } => "An announcement from the admins".into(),
            Event::Test => "This webhook works".into(),
        };
        match &self.game {
            Some(game) => format!("{}: {news}", game.name),
            None => news,
        }
    }

    /// The whole of it, in plain text.
    pub(super) fn text(&self) -> String {
        let headline = self.headline();
        match &self.event {
            Event::TurnReady { deadline: Some(deadline), .. }
            | Event::DeadlineNear { deadline, .. } => {
                format!(
                    "{headline}. The deadline is {}.",
                    deadline.strftime("%a %-d %b %Y, %H:%M UTC")
                )
            }
            Event::Announcement { text } => format!("{headline}:\n{text}"),
            _ => format!("{headline}."),
        }
    }
}

/// A line that leads to a page of the web client, if the operator has said where the server is.
pub(crate) fn link(config: &Config, page: &str) -> String {
    let line = |url: &str| format!("\n{}{page}", url.trim_end_matches('/'));
    given(&config.public_url).map_or_else(String::new, line)
}
