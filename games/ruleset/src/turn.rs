//! Turn numbers, and how each seat's orders for a turn come about.

use derive_more::Display;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{BySeat, Dice, Ruleset};

/// A turn's number, counted from 1.
#[derive(
    Clone,
    Copy,
    Debug,
    Display,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
)]
pub struct Turn(pub u32);

impl Turn {
    pub const FIRST: Self = Self(1);

    #[must_use]
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// A branch of a game's history. Each has its own luck.
#[derive(
    Clone, Copy, Debug, Default, Display, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema,
)]
pub struct Timeline(pub u32);

/// Who decides for a seat this turn.
#[derive(Clone, Debug)]
pub enum Play<Orders> {
    /// A person, with the default orders if none were sent.
    Person(Orders),
    Bot,
}

/// Asks the bots and the governors, and so gives the orders that [`Ruleset::run`] takes.
pub fn gather_orders<R: Ruleset>(
    setup: &R::Setup,
    world: &R::World,
    plays: BySeat<Play<R::Orders>>,
    bot_dice: &Dice,
) -> BySeat<R::Orders> {
    let complete = |(seat, play)| {
        let view = R::view(setup, world, seat);
        let orders = match play {
            Play::Person(orders) => orders,
            Play::Bot => R::bot(setup, &view, &bot_dice.fork_number(seat.0.into())),
        };
        R::govern(setup, &view, orders)
    };
    plays.into_iter().map(complete).collect()
}
