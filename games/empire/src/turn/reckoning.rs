//! Reckoning: elimination, scores, victory, and what each nation sees as the next turn begins.

use itertools::Itertools;
use orrery_ruleset::{BySeat, Outcome, Seat};

use super::{look_around, score};
use crate::model::World;
use crate::report::News;
use crate::settings::Setup;

pub(super) fn run(setup: &Setup, world: &mut World) {
    let land = world.territories().map(|_, spots| spots.len() as i64);
    for (seat, nation) in world.nations.iter_mut() {
        if land[seat] == 0 && nation.eliminated.is_none() {
            nation.eliminated = Some(world.turn);
            nation.ships.clear();
            world.news.push(News::Elimination { nation: seat });
        }
        // The order in which things were worked out would tell of absolute places.
        nation.journal.events.sort();
    }
    world.news.sort();
    score::run(world);
    world.outcome = outcome(setup, world, &land);
    world.turn = world.turn.next();
    look_around(world);
}

/// A side is a team, or a nation that is in none.
fn outcome(setup: &Setup, world: &World, land: &BySeat<i64>) -> Option<Outcome> {
    let of_side = |seat: Seat, figures: &BySeat<i64>| -> i64 {
        figures.iter().filter(|&(other, _)| setup.same_side(seat, other)).map(|(_, it)| it).sum()
    };
    let in_play = land.seats().filter(|&seat| of_side(seat, land) > 0).collect_vec();
    let dominates =
        |&seat: &Seat| 100 * of_side(seat, land) >= setup.settings.victory_pct * setup.land;
    let winners = if in_play.iter().all(|&seat| setup.same_side(seat, in_play[0])) {
        in_play
    } else if in_play.iter().any(dominates) {
        in_play.into_iter().filter(dominates).collect()
    } else if world.turn.0 >= setup.settings.turn_limit {
        let scores = world.nations.map(|_, nation| nation.score);
        in_play.into_iter().max_set_by_key(|&seat| of_side(seat, &scores))
    } else {
        return None;
    };
    Some(Outcome { winners })
}
