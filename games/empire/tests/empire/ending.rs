//! Scores, elimination and victory.

use orrery_empire::model::Sector;
use orrery_empire::tables::{Item::*, SectorType::*, ShipType};
use orrery_empire::{Empire, Settings};
use orrery_ruleset::testing::TestGame;
use orrery_ruleset::{Seat, Team, Turn};

use crate::scene::{CAPITALS, Scene};

fn winners(scene: &Scene) -> Option<Vec<u8>> {
    scene.world.outcome.as_ref().map(|outcome| outcome.winners.iter().map(|seat| seat.0).collect())
}

fn places(scene: &Scene) -> Vec<usize> {
    scene.view(1).nations.iter().map(|nation| nation.place).collect()
}

fn wipe_out(scene: &mut Scene, seat: usize) {
    scene[CAPITALS[seat - 1]] = Sector::new(Wilderness);
}

#[test]
fn every_nation_starts_with_the_same_score() {
    let game = TestGame::<Empire>::new(&Settings::default(), 3, 1);

    assert_eq!(Vec::from_iter(game.standings().seats.iter().map(|it| it.score)), [1546; 3]);
}

#[test]
fn a_hull_counts_by_its_own_technology() {
    let mut scene = Scene::still();
    scene.launch(1, [0, 0], ShipType::Frigate, &[]);
    scene.nation(1).money += 36;

    scene.play(&[]);

    // (0.6 + 1.2 + 6) × 120/500 = 1.872, on top of 114.9 × 20/500 = 4.596.
    assert_eq!([1, 2].map(|seat| scene.nation(seat).score), [646, 459]);
}

#[test]
fn a_nation_without_land_is_out_and_the_last_one_left_wins() {
    let mut scene = Scene::new();
    scene.launch(2, [0, 0], ShipType::Frigate, &[(Mil, 10)]);
    wipe_out(&mut scene, 2);
    scene.play(&[]);
    assert_eq!((winners(&scene), scene.news()), (None, vec!["Nation 2 is no more.".to_owned()]));
    let fallen = scene.nation(2);
    assert_eq!((fallen.eliminated, fallen.score, fallen.ships.len()), (Some(Turn(1)), 0, 0));

    wipe_out(&mut scene, 1);
    scene.play(&[]);

    assert_eq!((winners(&scene), places(&scene)), (Some(vec![3]), vec![2, 3, 1]));
}

#[test]
fn with_nobody_left_the_game_is_drawn() {
    let mut scene = Scene::new();
    (1..=3).for_each(|seat| wipe_out(&mut scene, seat));

    scene.play(&[]);

    assert_eq!(winners(&scene), Some(vec![]));
}

#[test]
fn three_quarters_of_the_land_win_whatever_the_scores() {
    let mut scene = Scene::still();
    scene.nation(1).money = 1_000_000;
    for x in 0..4 {
        scene.own(2, [2 * x, 0], Wilderness, &[(Civ, 1)]);
    }
    scene.play(&[]);
    assert_eq!(winners(&scene), None);

    scene.own(2, [8, 0], Wilderness, &[(Civ, 1)]);
    scene.play(&[]);

    assert_eq!((winners(&scene), places(&scene)), (Some(vec![2]), vec![2, 1, 3]));
}

#[test]
fn after_the_last_turn_the_best_score_wins_and_a_team_counts_as_one() {
    let ended = |teams, money| {
        let mut scene = Scene::still();
        (scene.settings.turn_limit, scene.teams) = (2, teams);
        scene.world.nations[Seat(2)].money = money;
        scene.play(&[]);
        assert_eq!(winners(&scene), None);
        scene.play(&[]);
        winners(&scene).unwrap()
    };

    assert_eq!(ended([None; 3], 15_000), [2]);
    assert_eq!(ended([None; 3], 0), [1, 3]);
    assert_eq!(ended([Some(Team(1)), None, Some(Team(1))], 15_000), [1, 3]);
}
