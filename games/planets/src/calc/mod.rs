//! The rules calculator: single questions, answered by the phases themselves.
//!
//! A question's game has eleven seats, and each race sits in the seat of its number.

mod battle;
mod movement;
mod odds;
mod planet;

use orrery_ruleset::{BySeat, Calculator, Dice, Faults, Secret};

use crate::config::{GameFacts, Options};
use crate::dialect::Dialect;
use crate::race::Race;
use crate::setup::{SeatSetup, Setup, Site};
use crate::space::Rectangle;

pub(crate) const CALCULATORS: &[Calculator] = &[
    Calculator { kind: "planet", answer: planet::turn },
    Calculator { kind: "planet_limits", answer: planet::limits },
    Calculator { kind: "battle", answer: battle::answer },
    Calculator { kind: "odds", answer: odds::answer },
    Calculator { kind: "move", answer: movement::answer },
];

/// The game of a question, on the classic map with the standard ship list.
pub(crate) fn setup(
    dialect: Dialect,
    options: &Options,
    planets: Vec<Site>,
) -> Result<Setup, Faults> {
    let races: BySeat<Race> = Race::ALL.into_iter().collect();
    let game = GameFacts { races: &races, planets: 0, map: Rectangle::CLASSIC };
    let config = options.resolve(&game).map_err(|faults| faults.under("/config"))?;
    let seats = races.map(|_, race| SeatSetup { race: *race, team: None });
    Ok(Setup::new(dialect, config, seats, game.map, planets))
}

/// No answer depends on these.
fn dice() -> Dice {
    Secret::from_seed(0).layout_dice()
}
