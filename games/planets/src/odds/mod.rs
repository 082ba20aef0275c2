//! The odds of a fight that has not happened: exact for two units, sampled for two fleets.
//!
//! Both are worked out on a world that holds only the units of the question. Nothing goes into it
//! but the question and the asking seat's view.

mod contender;
mod duel;
mod field;
mod fleets;
mod spread;
#[cfg(test)]
mod tests;

pub use self::contender::{BaseSketch, Contender, PlanetSketch, ShipSketch};
pub(crate) use self::duel::Tally;
pub use self::duel::{Duel, DuelOdds, UnitOdds};
pub use self::fleets::{Chance, FleetOdds, Fleets, Outlook};
pub use self::spread::Spread;
use crate::battle::Sides;

/// How a fight ends, by who is left.
#[derive(Clone, Copy)]
enum Verdict {
    LeftWins,
    RightWins,
    BothLost,
    Stalemate,
}

impl Verdict {
    fn of(survives: Sides<bool>) -> Self {
        match (survives.left, survives.right) {
            (true, false) => Self::LeftWins,
            (false, true) => Self::RightWins,
            (false, false) => Self::BothLost,
            (true, true) => Self::Stalemate,
        }
    }
}
