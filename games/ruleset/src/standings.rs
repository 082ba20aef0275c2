//! How a game stands.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Standings {
    pub seats: Vec<Standing>,
    /// Present once the rules have ended the game.
    pub outcome: Option<Outcome>,
    /// How many battles the last turn saw.
    pub battles: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Standing {
    pub seat: Seat,
    pub score: i64,
    /// The seat has nothing left to play with.
    pub out: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Outcome {
    /// Empty if nobody is left.
    pub winners: Vec<Seat>,
}
