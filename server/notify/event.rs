//! What users are told.

use jiff::Timestamp;
use orrery_ruleset::{Seat, Turn};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Something that happened. No event names a user or holds anything of a world, so none can unmask
/// a seat or lift the fog, wherever it is forwarded.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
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
