//! Messages that players send with their orders and get with their results.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Faults, Pointer, Seat};

/// A message as its sender writes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// The seats that get it. With none, it is public.
    #[serde(default)]
    pub to: Vec<Seat>,
    #[schema(min_length = 1, max_length = 2000)]
    pub text: String,
    /// Hides the sender.
    #[serde(default)]
    pub anonymous: bool,
}

impl Draft {
    pub const MAX_CHARACTERS: usize = 2000;

    /// Adds what is wrong with the message in a game of `seats`.
    pub fn check(&self, seats: u8, at: Pointer<'_>, faults: &mut Faults) {
        if self.to.len() > seats.into() {
            faults.add(at.key("to"), format_args!("names more than the game's {seats} seats"));
        } else {
            for (index, seat) in self.to.iter().enumerate() {
                faults.within(at.key("to").index(index), seat.0, 1..=seats);
            }
        }
        let (length, most) = (self.text.chars().count(), Self::MAX_CHARACTERS);
        if !(1..=most).contains(&length) {
            faults.add(
                at.key("text"),
                format_args!("must have 1 to {most} characters, has {length}"),
            );
        }
        if self.text.chars().any(|c| c.is_control() && !matches!(c, '\n' | '\r' | '\t')) {
            faults.add(at.key("text"), "must not hold control characters");
        }
    }

    /// The message as its readers get it.
    pub fn sent_by(&self, sender: Seat) -> Letter {
        Letter {
            from: (!self.anonymous).then_some(sender),
            to: self.to.clone(),
            text: self.text.clone(),
        }
    }
}

/// A message as its readers get it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Letter {
    /// Null if the sender is hidden.
    pub from: Option<Seat>,
    /// Empty if the letter is public.
    pub to: Vec<Seat>,
    pub text: String,
}

impl Letter {
    pub fn is_public(&self) -> bool {
        self.to.is_empty()
    }

    pub fn reaches(&self, seat: Seat) -> bool {
        self.is_public() || self.to.contains(&seat)
    }
}
