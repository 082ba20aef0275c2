//! What a seat learns of foreign ships and planets, and no more.

use itertools::Itertools;

use super::kit::*;
use crate::turn::sensors::sweeps;

/// A developed Lizard planet at [`HERE`].
fn watched() -> Scene {
    let mut scene = Scene::new();
    scene.add_base(1, Lizard, HERE);
    let planet = scene.planet(1);
    (planet.natives, planet.structures) = (natives(NativeRace::Avian, 500), structures(40, 20, 0));
    (planet.stock.duranium, planet.ground.duranium) = (5, 70);
    scene
}

/// The facts that the seat's view holds of planet 1, with the four minerals as one.
fn facts(scene: &Scene, race: Race) -> String {
    let Some(planet) = scene.view_of(race).planets.pop() else { return String::new() };
    let planet = json!(planet);
    let fields = planet.as_object().unwrap().iter().filter(|(_, value)| !value.is_null());
    let is_fact = |key: &&String| {
        !["id", "x", "y"].contains(&key.as_str())
            && !["seen", "neutronium", "tritanium", "molybdenum"]
                .iter()
                .any(|end| key.ends_with(end))
    };
    fields
        .map(|(key, _)| key)
        .filter(is_fact)
        .map(|key| key.replace("duranium", "minerals"))
        .sorted()
        .join(" ")
}

#[test]
fn each_kind_of_scan_tells_its_own_facts_of_a_foreign_planet() {
    for (race, hull, mission, dx, expected) in [
        (Federation, NEBULA, Mission::None, 0, "clans has_starbase owner temperature"),
        (Federation, NEBULA, Mission::None, 1, ""),
        (Federation, NEBULA, Mission::SensorSweep, 200, "industry owner"),
        (Federation, NEBULA, Mission::SensorSweep, 201, ""),
        (Empire, NEBULA, Mission::DarkSense, 200, "has_starbase megacredits owner total_minerals"),
        (Empire, NEBULA, Mission::DarkSense, 201, ""),
        (
            Bird,
            DARK_WING,
            Mission::StandardSuperSpy,
            0,
            "clans defense factories friendly_code has_starbase megacredits mines owner supplies temperature total_minerals",
        ),
    ] {
        let mut scene = watched();
        scene.add_ship(1, race, hull).on(mission).at(dx, 0);

        scene.play();

        assert_eq!(facts(&scene, race), expected);
    }
}

#[test]
fn a_bioscan_tells_of_climate_and_natives_but_not_the_owner() {
    let mut scene = watched();
    scene.planet(1).structures.defense = 19;
    scene.add_ship(1, Robot, PAWN).on(Mission::SensorSweep).at(100, 0);

    scene.play();

    assert_eq!(facts(&scene, Robot), "native_clans native_race temperature");
    assert!(scene.news(Lizard).is_empty());
}

#[test]
fn an_explorer_with_fuel_learns_all_about_an_unowned_planet() {
    let mut scene = Scene::new();
    scene.add_planet(1, None, HERE);
    scene.add_ship(1, Federation, NEBULA);
    scene.add_ship(2, Lizard, NEBULA).fuelled(0);

    scene.play();

    let all = "defense density_minerals factories ground_minerals megacredits minerals mines \
        native_clans native_government native_race supplies temperature";
    assert_eq!([facts(&scene, Federation), facts(&scene, Lizard)], [all, ""]);
}

#[test]
fn the_planet_level_shows_an_allys_people_and_stocks_but_not_its_taxes_or_base() {
    let mut scene = watched();
    scene.grant(Lizard, Federation, &[Level::Planets]);

    scene.play();

    let shown = "clans has_starbase megacredits minerals native_clans native_government \
        native_race owner supplies temperature";
    assert_eq!(facts(&scene, Federation), shown);
}

#[test]
fn what_a_seat_remembers_of_a_planet_is_never_brought_up_to_date() {
    let mut scene = watched();
    scene.add_ship(1, Empire, NEBULA).on(Mission::DarkSense).at(9, 0);
    scene.play();
    let remembered = scene.view_of(Empire).planets;
    scene.ship(1).on(Mission::None);
    scene.planet(1).stock.clans = 0;

    scene.play();

    assert_eq!(remembered[0].total_duranium, Some(75));
    assert_eq!(scene.view_of(Empire).planets, remembered);
}

#[test]
fn sensors_find_a_busy_planet_the_less_often_the_more_posts_it_has() {
    for (dialect, built, odds) in [
        (Phost, structures(20, 0, 0), 100.0),
        (Phost, structures(0, 15, 6), 60.0),
        (Phost, structures(19, 14, 0), 0.0),
        (Phost, structures(99, 99, 15), 0.0),
        (Thost, structures(20, 15, 0), 0.0),
        (Thost, structures(0, 16, 0), 100.0),
    ] {
        let mut scene = Scene::with(dialect, json!({}));
        scene.add_planet(1, Some(Lizard), HERE).structures = built;
        scene.add_ship(1, Federation, NEBULA).on(Mission::SensorSweep);

        scene.assert_odds(odds, sweeps::sweep, |scene| !scene.intel(Federation).planets.is_empty());
    }
}

#[test]
fn a_bioscanner_reads_one_planet_in_five_and_a_full_one_all_under_twenty_posts() {
    for (hull, posts, odds) in
        [(BRYNHILD, 0, 20.0), (PAWN, 19, 100.0), (PAWN, 20, 0.0), (NEBULA, 0, 0.0)]
    {
        let mut scene = Scene::new();
        scene.add_planet(1, None, HERE).structures.defense = posts;
        scene.add_ship(1, Robot, hull).on(Mission::SensorSweep);

        scene.assert_odds(odds, sweeps::sweep, |scene| !scene.intel(Robot).planets.is_empty());
    }
}

#[test]
fn the_empires_natives_look_amorphous_to_all_but_rebels_and_those_whom_they_tell() {
    let mut scene = Scene::new();
    scene.add_planet(1, Some(Empire), HERE).natives = natives(NativeRace::Avian, 500);
    for (id, race) in [(1, Robot), (2, Rebel), (3, Lizard)] {
        scene.add_ship(id, race, PAWN).on(Mission::SensorSweep);
    }
    scene.grant(Rebel, Lizard, &[Level::Vision]);

    scene.run(sweeps::sweep);

    let seen =
        [Robot, Rebel, Lizard].map(|race| scene.intel(race).planets[&PlanetId(1)].native_race);
    assert_eq!(seen, [NativeRace::Amorphous, NativeRace::Avian, NativeRace::Avian].map(Some));
}

#[test]
fn dark_sense_misses_rebel_and_unowned_planets() {
    let mut scene = Scene::new();
    scene.add_planet(1, Some(Rebel), off(9, 0));
    scene.add_planet(2, None, off(19, 0));
    scene.add_ship(1, Empire, NEBULA).on(Mission::DarkSense);

    scene.play();

    assert_eq!(facts(&scene, Empire), "");
}

#[test]
fn ships_are_seen_in_open_space_within_range_and_in_orbit_only_from_there() {
    let mut scene = Scene::new();
    scene.add_planet(1, Some(Federation), HERE);
    scene.add_planet(2, None, off(10, 0));
    scene.add_planet(3, None, off(-500, 0));
    for (id, dx) in [(1, 300), (2, 301), (3, 0), (4, 10), (5, -500), (6, 0)] {
        scene.add_ship(id, Bird, DARK_WING).at(dx, 0);
    }
    scene.ship(6).on(Mission::Cloak);
    scene.add_ship(7, Federation, NEBULA).at(-500, 0).fuelled(0);

    scene.play();

    assert_eq!(scene.in_sight(Federation), [1, 3, 5]);
}

#[test]
fn a_sighting_shows_mass_and_course_but_no_course_without_fuel() {
    let mut scene = scene_with(json!({"AllowShipNames": "allies", "AllowNoFuelMovement": false}));
    scene.add_ship(1, Lizard, NEBULA).flying(1, -90, 0).armed(4, BLASTER);
    scene.add_ship(2, Rebel, NEBULA).flying(5, 0, 90).fuelled(0).name = "Hope".into();
    scene.add_ship(3, Federation, NEBULA);
    scene.grant(Rebel, Federation, &[Level::Ships]);

    scene.play();

    assert_eq!(
        json!(scene.view_of(Federation).ships[..2]),
        json!([
            {"id": 1, "owner": 2, "x": 1999, "y": 2000, "hull": 5, "mass": 236, "warp": 1, "heading": 270},
            {"id": 2, "owner": 10, "x": 2000, "y": 2000, "hull": 5, "mass": 170, "warp": 0, "name": "Hope"},
        ])
    );
}

#[test]
fn the_ship_level_shows_an_allys_ships_anywhere_and_vision_only_what_it_spots_itself() {
    let mut scene = Scene::new();
    scene.add_ship(1, Bird, DARK_WING).on(Mission::Cloak);
    scene.add_ship(2, Lizard, NEBULA).at(100, 0);
    scene.grant(Bird, Federation, &[Level::Ships]);
    scene.grant(Bird, Rebel, &[Level::Vision]);
    scene.grant(Rebel, Robot, &[Level::Vision]);
    scene.grant(Federation, Robot, &[Level::Vision]);

    scene.play();

    assert_eq!(
        [Federation, Rebel, Robot].map(|race| scene.in_sight(race)),
        [vec![1], vec![2], vec![]]
    );
}

#[test]
fn a_ship_that_goes_out_of_sight_is_remembered_for_ten_turns() {
    let mut scene = Scene::new();
    scene.add_ship(1, Federation, NEBULA);
    scene.add_ship(2, Bird, DARK_WING).at(9, 0);
    scene.play();
    scene.ship(2).on(Mission::Cloak).flying(1, 99, 0);

    let remembered = (0..12).map(|_| {
        scene.play();
        scene.view_of(Federation).earlier_sightings.first().map(|contact| contact.x)
    });

    assert_eq!(remembered.flatten().collect_vec(), [HERE.x + 9; 10]);
}
