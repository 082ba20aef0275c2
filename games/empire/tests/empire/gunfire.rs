//! The order fire, and guns that fire unasked.

use orrery_empire::model::Stance;
use orrery_empire::tables::{Item, Item::*, SectorType::*, ShipType::*};
use orrery_ruleset::Seat;
use serde_json::{Value, json};

use crate::scene::Scene;

const ARMED: &[(Item, i64)] = &[(Mil, 100), (Gun, 7), (Shell, 100)];

fn at_ship(nation: u8, rounds: i64) -> Value {
    json!({"op": "fire", "ship": 1, "target": {"nation": nation, "ship": 1}, "rounds": rounds})
}

fn at_sector(at: [i32; 2]) -> Value {
    json!({"op": "fire", "ship": 1, "at": at, "rounds": 1})
}

#[test]
fn ships_that_fire_on_each_other_both_fire_at_full_strength() {
    let mut scene = Scene::new();
    scene.settings.fire_rounds = 1;
    scene.launch(1, [0, 0], Battleship, ARMED);
    scene.launch(2, [6, 0], Battleship, ARMED);

    scene.obey(&[json!([at_ship(2, 1)]), json!([at_ship(1, 1)])]);

    // Seven guns do 70 to 105, against an armor of 95.
    for seat in [1, 2] {
        let ship = scene.ship(seat, 1).clone();
        assert!((47..=65).contains(&ship.efficiency), "{ship:?}");
        assert_eq!((ship.items[Mil], ship.mobility), (ship.efficiency, ship.efficiency));
        assert_eq!(scene.results(seat), ["done 1"]);
    }
    assert_eq!(scene.world.battles, 2);
}

#[test]
fn a_ship_sinks_and_the_rounds_that_are_left_find_no_target() {
    let mut scene = Scene::new();
    scene.launch(1, [0, 0], Battleship, ARMED);
    scene.launch(2, [2, 0], FishingBoat, &[(Civ, 100)]).efficiency = 40;

    scene.obey(&[json!([at_ship(2, 5)])]);

    assert_eq!(scene.results(1), ["partial 1 out_of_range"]);
    assert_eq!((scene.nation(2).ships.len(), scene.ship(1, 1).items[Shell]), (0, 96));
    assert!(scene.reports(2)[0].ends_with("damage to nation 2's ship 1 at 2,0. It sank."));
    assert_eq!(scene.news(), ["Nation 2 lost 1 fishing boat."]);
}

#[test]
fn a_nation_that_is_fired_on_turns_hostile_and_its_fortress_answers_from_the_next_round() {
    let mut scene = Scene::new();
    scene.settings.fire_rounds = 3;
    scene.launch(1, [0, 0], Battleship, ARMED);
    scene.own(2, [2, 0], Park, &[(Civ, 1000)]);
    scene.own(2, [4, 0], Fortress, ARMED);

    scene.obey(&[json!([at_sector([2, 0])])]);

    // 70 to 105, divided by the park's 1.5, makes 31% to 41%.
    assert!((590..=690).contains(&scene[[2, 0]].items[Civ]));
    assert_eq!(scene.nation(2).stances[Seat(1)], Stance::Hostile);
    assert_eq!((scene[[4, 0]].items[Shell], scene.nation(2).btu), (98, 640));
    assert!(scene.ship(1, 1).efficiency <= 81);
}

#[test]
fn unasked_fire_takes_the_nearest_enemy_and_spares_neutrals() {
    let mut scene = Scene::new();
    scene.settings.fire_rounds = 1;
    scene.launch(1, [0, 0], Battleship, ARMED);
    scene.nation(1).stances[Seat(2)] = Stance::War;
    for (seat, x) in [(3, 2), (2, 6), (2, 4)] {
        scene.launch(seat, [x, 0], Battleship, &[]);
    }

    scene.obey(&[]);

    let unhurt =
        [(3, 1), (2, 1), (2, 2)].map(|(seat, ship)| scene.ship(seat, ship).efficiency == 100);
    assert_eq!(unhurt, [true, true, false]);
}

#[test]
fn a_fortress_fires_where_it_is_told() {
    let mut scene = Scene::new();
    scene.own(1, [0, 0], Fortress, ARMED);
    scene.own(2, [6, 0], Highway, &[(Civ, 1000)]);
    scene.own(2, [8, 0], Highway, &[(Civ, 1000)]);
    let fire = |x| json!({"op": "fire", "from": [0, 0], "at": [x, 0], "rounds": 2});

    scene.obey(&[json!([fire(8), fire(6)])]);

    // At technology 0 its range is 7/4, rounded, and 1 more for its efficiency.
    assert_eq!(scene.results(1), ["failed 0 out_of_range", "done 2"]);
    assert_eq!((scene[[0, 0]].items[Shell], scene.nation(1).btu), (98, 636));
}

#[test]
fn allies_sanctuaries_and_what_has_no_owner_are_not_fired_on() {
    let mut scene = Scene::new();
    scene.launch(1, [0, 0], Battleship, ARMED);
    scene.launch(2, [0, 0], FishingBoat, &[]);
    scene.launch(3, [0, 0], Frigate, &[(Mil, 5), (Gun, 1)]);
    scene.own(3, [2, 0], Sanctuary, &[(Civ, 1)]);
    scene.nation(1).stances[Seat(2)] = Stance::Allied;
    let mut theirs = scene.clone();

    scene.obey(&[json!([at_ship(2, 1), at_sector([2, 0]), at_sector([-2, 0]), at_ship(1, 1)])]);
    theirs.obey(&[json!([]), json!([at_ship(1, 1)]), json!([at_ship(1, 1)])]);

    assert_eq!(
        scene.results(1),
        ["failed 0 allied", "failed 0 bad_target", "failed 0 bad_target", "failed 0 bad_target"]
    );
    assert_eq!(
        [theirs.results(2), theirs.results(3)],
        [["failed 0 bad_source"], ["failed 0 no_stock"]]
    );
}
