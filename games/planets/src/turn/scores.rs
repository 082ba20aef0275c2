//! Every seat's units are counted, and each seat is told what it may know of that.

use orrery_ruleset::Seat;

use super::Run;
use crate::config::Scoring;
use crate::model::{Level, Score, SeenScore, World};

pub(super) fn count(run: &Run<'_>, world: &mut World) {
    let mut scores = run.setup.seats.map(|_, _| Score::default());
    for planet in world.planets.values() {
        if let Some(owner) = planet.owner {
            scores[owner].planets += 1;
            scores[owner].starbases += i64::from(planet.base.is_some());
        }
    }
    for ship in world.ships.values() {
        let score = &mut scores[ship.owner];
        *if ship.design.is_armed(run.list) {
            &mut score.capital_ships
        } else {
            &mut score.freighters
        } += 1;
    }
    for (viewer, score) in scores.iter() {
        let seen =
            scores.iter().map(|(seat, score)| seen_by(run, world, viewer, seat, score)).collect();
        let player = &mut world.players[viewer];
        (player.score, player.seen_scores) = (*score, seen);
    }
}

fn seen_by(run: &Run<'_>, world: &World, viewer: Seat, seat: Seat, score: &Score) -> SeenScore {
    let is_public = run.config.scoring_method == Scoring::Compatible;
    let [ships, planets] = [Level::Ships, Level::Planets]
        .map(|level| is_public || world.alliances.trusts(seat, viewer, level));
    let shows_activity = seat == viewer
        || run.config.build_point_report.includes(world.alliances.are_allies(seat, viewer));
    SeenScore {
        seat,
        score: (ships && planets).then_some(score.points()),
        planets: planets.then_some(score.planets),
        starbases: planets.then_some(score.starbases),
        capital_ships: ships.then_some(score.capital_ships),
        freighters: ships.then_some(score.freighters),
        activity: shows_activity.then_some(world.players[seat].activity.level),
    }
}
