//! What a nation sees and remembers.

use orrery_empire::map::Position;
use orrery_empire::model::{Estimate, Sighting, Stance};
use orrery_empire::tables::{Item::*, SectorType::*, ShipType};
use orrery_empire::turn::look_around;
use orrery_ruleset::testing::json as text;
use orrery_ruleset::{Seat, Turn};
use serde_json::json;

use crate::scene::{Scene, spot};

fn sighting(scene: &Scene, seat: u8, at: [i16; 2]) -> Option<Sighting> {
    scene.view(seat).sightings.into_iter().find(|sighting| sighting.at == Position(at))
}

#[test]
fn next_door_shows_rough_figures_and_a_radar_only_type_and_owner() {
    let mut scene = Scene::new();
    scene.own(1, [0, 0], Radar, &[(Civ, 1)]).efficiency = 99;
    for x in [2, 6, 8] {
        scene.own(2, [x, 0], Mine, &[(Civ, 344), (Mil, 15)]).efficiency = 96;
    }
    scene.wilderness(&[[-2, 0]]);

    look_around(&mut scene.world);

    let far = Sighting {
        at: Position([6, 0]),
        kind: Mine,
        turn: Some(Turn(1)),
        owner: Some(Seat(2)),
        ..Sighting::default()
    };
    let estimate = Some(Estimate { turn: Turn(1), efficiency: 100, civ: 340, mil: 20 });
    assert_eq!(
        sighting(&scene, 1, [2, 0]),
        Some(Sighting { at: Position([2, 0]), estimate, ..far.clone() })
    );
    assert_eq!([sighting(&scene, 1, [6, 0]), sighting(&scene, 1, [8, 0])], [Some(far), None]);
    assert!(sighting(&scene, 1, [-2, 0]).unwrap().resources.is_some());
}

#[test]
fn a_sector_is_remembered_as_it_was_and_a_ship_only_while_in_sight() {
    let mut scene = Scene::still();
    scene.launch(1, [0, 0], ShipType::Frigate, &[(Mil, 1)]);
    scene.launch(2, [2, 0], ShipType::Tanker, &[]);
    scene.own(2, [2, 0], Harbor, &[(Civ, 1)]);
    scene.play(&[]);
    let seen = sighting(&scene, 1, [2, 0]).unwrap();
    assert_eq!(
        text(&scene.view(1).foreign_ships),
        r#"[{"nation":2,"ship":1,"type":"tk","at":[2,0]}]"#
    );

    scene.own(3, [2, 0], Harbor, &[(Civ, 900)]);
    scene.play(&[json!([{"op": "navigate", "ship": 1, "path": "gg"}])]);

    assert_eq!((seen.turn, sighting(&scene, 1, [2, 0])), (Some(Turn(2)), Some(seen)));
    assert_eq!(scene.view(1).foreign_ships, []);
}

#[test]
fn a_nation_shares_its_sight_with_those_it_is_allied_to_and_not_the_other_way() {
    let mut scene = Scene::new();
    scene.nation(1).stances[Seat(2)] = Stance::Allied;

    look_around(&mut scene.world);

    assert!(sighting(&scene, 2, [-18, -8]).is_some());
    assert!(sighting(&scene, 1, [-8, -8]).is_none());
}

#[test]
fn a_lost_sector_is_remembered_as_its_takers() {
    let mut scene = Scene::still();
    scene.own(1, [0, 0], Mine, &[(Civ, 5)]);
    scene.own(2, [2, 0], Mine, &[(Mil, 50)]);
    scene.play(&[]);

    scene.play(&[json!([]), json!([{"op": "attack", "from": [2, 0], "to": [0, 0], "amount": 9}])]);

    let lost = sighting(&scene, 1, [0, 0]).unwrap();
    assert_eq!((lost.owner, lost.estimate), (Some(Seat(2)), None));
}

#[test]
fn orders_that_fail_tell_nothing_of_what_lies_out_of_reach() {
    let mut empty = Scene::still();
    empty.own(1, [0, 0], Fortress, &[(Mil, 50), (Gun, 1), (Shell, 9)]).mobility = 1;
    empty.launch(1, [-2, 0], ShipType::Frigate, &[(Mil, 9)]);
    empty.nation(1).stances[Seat(2)] = Stance::Allied;
    let far = [10, 0];
    let probes = json!([
        {"op": "fire", "from": [0, 0], "at": far, "rounds": 1},
        {"op": "fire", "from": [0, 0], "target": {"nation": 2, "ship": 1}, "rounds": 1},
        {"op": "fire", "ship": 1, "target": {"nation": 2, "ship": 1}, "rounds": 1},
        {"op": "attack", "from": [0, 0], "to": far, "amount": 1},
        {"op": "assault", "ship": 1, "to": far, "amount": 1},
        {"op": "explore", "item": "mil", "from": [0, 0], "path": "jjjjj", "amount": 1},
        {"op": "move", "item": "mil", "from": [0, 0], "to": far, "amount": 1},
        {"op": "designate", "sectors": [far], "type": "harbor"},
    ]);
    let (mut held, mut wild) = (empty.clone(), empty.clone());
    held.own(2, far, Park, &[(Civ, 1)]);
    held.launch(2, far, ShipType::Tanker, &[]);
    wild.world.sectors[spot(far)].kind = Wilderness;

    let [empty, held, wild] = [empty, held, wild].map(|mut scene| {
        scene.obey(std::slice::from_ref(&probes));
        text(&scene.view(1))
    });

    assert_eq!([&held, &wild], [&empty; 2]);
}
