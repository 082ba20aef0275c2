//! How a game is won.

use itertools::Itertools;
use orrery_ruleset::{Faults, Outcome, Pointer, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::World;
use crate::setup::Setup;

/// What ends the game. Under every condition, so does being the last alliance standing.
/// A team counts as one side, and all its seats win together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Victory {
    /// A seat is out, and all that are left are allies of each other.
    LastStanding {},
    /// A side holds `percent` of all planets at the end of `turns` turns in a row.
    PlanetShare { percent: u32, turns: u32 },
    /// The side with the best score wins when `turn` has run.
    Score { turn: u32 },
}

impl Default for Victory {
    fn default() -> Self {
        Self::LastStanding {}
    }
}

impl Victory {
    pub fn check(self) -> Result<(), Faults> {
        let mut faults = Faults::default();
        let mut within = |key, value, most| faults.within(Pointer::Root.key(key), value, 1..=most);
        match self {
            Self::LastStanding {} => None,
            Self::PlanetShare { percent, turns } => {
                within("percent", percent, 100).and(within("turns", turns, 1000))
            }
            Self::Score { turn } => within("turn", turn, 10_000),
        };
        faults.or(())
    }
}

/// Ends the game if the turn that was just scored decides it.
pub(crate) fn judge(setup: &Setup, world: &mut World) {
    let winners = last_standing(setup, world).or_else(|| match setup.victory {
        Victory::LastStanding {} => None,
        Victory::PlanetShare { percent, turns } => planet_share(setup, world, percent, turns),
        Victory::Score { turn } => (world.turn.0 > turn).then(|| best_score(setup, world)),
    });
    if world.outcome.is_none() {
        world.outcome = winners.map(|winners| Outcome { winners });
    }
}

/// The seat and its teammates.
fn side(setup: &Setup, seat: Seat) -> impl Iterator<Item = Seat> {
    setup.seats.seats().filter(move |other| *other == seat || setup.are_teammates(seat, *other))
}

fn last_standing(setup: &Setup, world: &World) -> Option<Vec<Seat>> {
    let seats = setup.seats.seats();
    let left: Vec<Seat> =
        seats.clone().filter(|seat| !world.players[*seat].score.is_out()).collect();
    let allied = |one: &Seat| {
        left.iter().all(|other| one == other || world.alliances.are_allies(*one, *other))
    };
    let is_decided = left.len() < setup.seats.count().into() && left.iter().all(allied);
    let has_won = |seat: &Seat| side(setup, *seat).any(|member| left.contains(&member));
    is_decided.then(|| seats.filter(has_won).collect())
}

fn planet_share(setup: &Setup, world: &mut World, percent: u32, turns: u32) -> Option<Vec<Seat>> {
    let mut winners = Vec::new();
    for seat in setup.seats.seats() {
        let held: i64 = side(setup, seat).map(|member| world.players[member].score.planets).sum();
        let holds_share = 100 * held >= i64::from(percent) * setup.planets.len() as i64;
        let streak = &mut world.players[seat].turns_with_share;
        *streak = if holds_share { *streak + 1 } else { 0 };
        winners.extend((*streak >= turns).then_some(seat));
    }
    (!winners.is_empty()).then_some(winners)
}

fn best_score(setup: &Setup, world: &World) -> Vec<Seat> {
    let points = |seat: &Seat| -> i64 {
        side(setup, *seat).map(|member| world.players[member].score.points()).sum()
    };
    setup.seats.seats().max_set_by_key(points)
}
