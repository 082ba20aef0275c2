//! The secret from which all of a game's luck follows.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Dice, Timeline, Turn};

/// 256 bits that stay hidden until the game ends.
///
/// Each purpose has its own key, so what the map shows says nothing of minerals or battles.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] pub [u8; 32]);

impl Secret {
    /// A secret that anyone who knows `seed` can make again.
    pub fn from_seed(seed: u64) -> Self {
        Self(Sha256::digest(seed.to_le_bytes()).into())
    }

    /// The SHA-256 of the secret, which may be public from the start.
    pub fn hash(&self) -> [u8; 32] {
        Sha256::digest(self.0).into()
    }

    /// For what all seats see of a new game.
    pub fn layout_dice(&self) -> Dice {
        self.dice("layout")
    }

    /// For what is hidden in a new game.
    pub fn contents_dice(&self) -> Dice {
        self.dice("contents")
    }

    /// For running `turn`.
    pub fn turn_dice(&self, timeline: Timeline, turn: Turn) -> Dice {
        self.dice("turns").fork_number(timeline.0.into()).fork_number(turn.0.into())
    }

    /// For the bots' orders in `turn`.
    pub fn bot_dice(&self, timeline: Timeline, turn: Turn) -> Dice {
        self.dice("bots").fork_number(timeline.0.into()).fork_number(turn.0.into())
    }

    fn dice(&self, purpose: &str) -> Dice {
        Dice::from_key(self.0).fork(purpose)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret(..)")
    }
}
