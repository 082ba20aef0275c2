//! The orders explore and navigate.

use orrery_empire::map::Position;
use orrery_empire::model::Stance;
use orrery_empire::tables::{Item::*, SectorType::*, ShipType};
use orrery_ruleset::Seat;
use serde_json::{Value, json};

use crate::scene::{Scene, spot};

fn explore(from: [i32; 2], path: &str, amount: i64) -> Value {
    json!({"op": "explore", "item": "civ", "from": from, "path": path, "amount": amount})
}

fn navigate(ship: u32, path: &str) -> Value {
    json!({"op": "navigate", "ship": ship, "path": path})
}

/// Two nations with two wild sectors between them.
fn frontier() -> Scene {
    let mut scene = Scene::new();
    scene.own(1, [0, 0], Park, &[(Civ, 500)]);
    scene.wilderness(&[[2, 0], [4, 0]]);
    scene.own(2, [6, 0], Park, &[(Civ, 500)]);
    scene
}

#[test]
fn explorers_settle_the_end_of_their_path_and_chart_its_sides() {
    let mut scene = frontier();

    scene.obey(&[json!([explore([0, 0], "jj", 200)])]);

    assert_eq!(scene.results(1), ["partial 125 no_mobility"]);
    assert_eq!((scene[[2, 0]].owner, scene[[4, 0]].owner), (None, Some(Seat(1))));
    assert_eq!(scene.stocks(Civ, [[0, 0], [4, 0]]), [375, 125]);
    let sightings = scene.view(1).sightings;
    let charted = sightings.iter().find(|it| it.at == Position([6, 0])).unwrap();
    assert_eq!((charted.kind, charted.owner, charted.turn), (Park, None, None));
}

#[test]
fn a_sector_goes_to_the_nation_that_sent_the_most_in_all() {
    let mut scene = frontier();

    scene.obey(&[
        json!([explore([0, 0], "j", 6), explore([0, 0], "j", 6), explore([0, 0], "jj", 7)]),
        json!([explore([6, 0], "gg", 10), explore([6, 0], "g", 7)]),
    ]);

    assert_eq!(scene.results(1), ["done 6", "done 6", "partial 0 contested"]);
    assert_eq!(scene.results(2), ["partial 0 contested"; 2]);
    assert_eq!(scene.stocks(Civ, [[0, 0], [2, 0], [4, 0], [6, 0]]), [488, 12, 0, 500]);
    assert_eq!((scene[[4, 0]].owner, scene[[6, 0]].mobility), (None, 100 - 8 - 3));
}

#[test]
fn explorers_cross_neither_sea_nor_foreign_land() {
    let mut scene = frontier();
    scene.wilderness(&[[8, 0]]);

    scene.obey(&[json!([
        explore([0, 0], "g", 1),
        explore([0, 0], "jjj", 1),
        explore([0, 0], "jjjj", 1),
        explore([0, 0], "un", 1)
    ])]);

    assert_eq!(
        scene.results(1),
        ["failed 0 bad_target", "failed 0 bad_target", "failed 0 no_path", "failed 0 no_path"]
    );
}

#[test]
fn a_ship_takes_its_last_step_on_credit() {
    let mut scene = Scene::new();
    scene.launch(1, [0, 0], ShipType::Frigate, &[(Mil, 1)]).mobility = 26;

    scene.obey(&[json!([navigate(1, "jjjjj"), navigate(1, "j")])]);

    // A step costs 480 / (25 × 1.5) = 12.8.
    assert_eq!(scene.results(1), ["partial 3 no_mobility", "failed 0 no_mobility"]);
    assert_eq!((scene.ship(1, 1).at, scene.ship(1, 1).mobility), (spot([6, 0]), -12));
}

#[test]
fn a_ship_needs_a_crew_and_enters_only_harbors_that_are_open_to_it() {
    let mut scene = Scene::new();
    scene.own(2, [4, 0], Harbor, &[(Civ, 1)]);
    scene.own(3, [-4, 0], Harbor, &[(Civ, 1)]);
    scene.nation(3).stances[Seat(1)] = Stance::Friendly;
    for crew in [1, 1, 0] {
        scene.launch(1, [0, 0], ShipType::Frigate, &[(Mil, crew)]);
    }

    scene.obey(&[json!([
        navigate(1, "jj"),
        navigate(2, "gg"),
        navigate(3, "j"),
        navigate(4, "j")
    ])]);

    assert_eq!(
        scene.results(1),
        ["partial 1 no_path", "done 2", "failed 0 bad_source", "failed 0 not_yours"]
    );
}
