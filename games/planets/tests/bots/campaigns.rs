//! Whole games between bots, on the seeds of `orrery play`.

use std::collections::BTreeSet;

use orrery_planets::model::{MineKind, Scan};
use orrery_planets::orders::Orders;
use orrery_planets::race::Race;
use orrery_planets::report::{Handout, Report};
use orrery_ruleset::{Play, Seat};
use serde_json::json;

use crate::table::{Game, PLAYER, planets_of, settings};

fn full_game(seed: u64) -> Game {
    Game::new(&settings(json!({"planets": 500})), 11, seed)
}

fn owned(game: &Game) -> usize {
    game.world.planets.values().filter(|planet| planet.owner.is_some()).count()
}

#[test]
#[ignore = "long: run with --config .ci/optimized.toml -- --ignored"]
fn eleven_bots_settle_the_map_and_fight_over_it() {
    for seed in 1..=20 {
        let (mut game, mut battles, mut armed) = (full_game(seed), 0, 0);
        let mut play = |game: &mut Game| {
            game.play_bots(50, |step| {
                battles += step.after.world.battles;
                armed += armed_battles(step.after);
            });
            owned(game)
        };
        let (halfway, at_end) = (play(&mut game), play(&mut game));

        let figures = format!(
            "seed {seed}: {halfway} and {at_end} planets, {battles} battles, {armed} armed"
        );
        println!("{figures}");
        assert!(halfway >= 250 && at_end >= 400 && battles >= 300 && armed >= 100, "{figures}");
    }
}

/// Last turn's battles in which both units were armed, each as the seat on the left recorded it.
fn armed_battles(game: &Game) -> usize {
    let of_seat = |seat| {
        let units = game.world.players[seat].battles.iter().map(|battle| battle.recording.units);
        units.filter(|it| it.left.seat == seat && it.left.is_armed() && it.right.is_armed()).count()
    };
    game.setup.seats.seats().map(of_seat).sum()
}

#[test]
#[ignore = "long: run with --config .ci/optimized.toml -- --ignored"]
fn a_bot_takes_the_homeworld_of_a_seat_that_sends_no_orders() {
    let turn_of_fall = |seed| {
        let mut game = Game::new(&settings(json!({})), 2, seed);
        let home = planets_of(&game, Seat(2)).next().unwrap().id;
        (1..=80).find(|_| {
            let play =
                |seat| if seat == PLAYER { Play::Bot } else { Play::Person(Orders::default()) };
            game = game.after(&game.gather(play));
            // Amorphous natives may eat the conqueror's one clan before the turn ends.
            let is_conquest = |report: &Report| {
                matches!(report, Report::PlanetConquered { planet, held: true, .. } if *planet == home)
            };
            game.world.planets[&home].is_owned_by(PLAYER)
                || game.world.players[PLAYER].reports.iter().any(is_conquest)
        })
    };
    let falls: Vec<_> = (1..=50).map(turn_of_fall).collect();

    println!("{falls:?}");
    assert!(falls.chunks(10).all(|ten| ten.iter().flatten().count() >= 9), "{falls:?}");
}

/// Whether a report to `seat` shows its race's ability at work.
fn shows_ability(game: &Game, seat: Seat, report: &Report) -> bool {
    let owns = |id| game.world.ships.get(id).is_some_and(|ship| ship.owner == seat);
    match (game.setup.race(seat), report) {
        (Race::Federation, Report::Refitted { ship, .. })
        | (Race::Lizard, Report::Hissed { ship, .. })
        | (Race::Fascist, Report::Pillaged { ship, .. })
        | (Race::Privateer, Report::Robbed { robber: ship, .. })
        | (Race::Crystal, Report::MinesLaid { ship, field_kind: MineKind::Web, .. })
        | (Race::Robot, Report::MinesLaid { ship, .. })
        | (Race::Rebel, Report::Sabotaged { ship, .. })
        | (Race::Colonial, Report::AmmunitionBuilt { ship, what: Handout::Fighters, .. }) => {
            owns(ship)
        }
        (Race::Bird, Report::PlanetScanned { scan: Scan::SuperSpy, .. })
        | (Race::Cyborg, Report::Assimilated { .. })
        | (Race::Empire, Report::PlanetScanned { scan: Scan::DarkSense, .. }) => true,
        _ => false,
    }
}

#[test]
#[ignore = "long: run with --config .ci/optimized.toml -- --ignored"]
fn the_bot_of_each_race_uses_its_ability() {
    let (mut game, mut seen) = (full_game(1), BTreeSet::new());

    game.play_bots(100, |step| {
        for seat in step.orders.seats() {
            let reports = &step.after.world.players[seat].reports;
            if reports.iter().any(|report| shows_ability(step.after, seat, report)) {
                seen.insert(step.after.setup.race(seat));
            }
        }
    });

    assert_eq!(seen, BTreeSet::from(Race::ALL));
}
