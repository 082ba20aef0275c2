//! The universe file.

use serde_json::{Value, json};

use super::{game, refusal, universe};

fn file() -> Value {
    let mut text = Vec::new();
    universe(&json!({"planets": 20, "wormholes": 1}), 2, 1).write_json(&mut text).unwrap();
    serde_json::from_slice(&text).unwrap()
}

#[test]
fn a_file_gives_the_same_game_as_the_settings_that_made_it() {
    let (from_file, from_settings) =
        (game(&json!({"universe": file()}), 2), game(&json!({"planets": 20, "wormholes": 1}), 2));

    assert_eq!(from_file.1, from_settings.1);
    assert_eq!(json!(from_file.0), json!(from_settings.0));
}

#[test]
fn a_file_that_was_edited_wrongly_is_refused_where_it_is_wrong() {
    let planets = &file()["planets"];
    for (pointer, value, expected) in [
        ("/planets/3/climate", json!(101), "must be 0 to 100, not 101"),
        ("/planets/3/core/duranium", json!(-1), "must be 0 to 10000000, not -1"),
        ("/planets/3/natives/8", json!(i64::MAX), "must be 0 to 10000000"),
        ("/planets/3/id", json!(9), "must be 4"),
        ("/planets/3/name", planets[0]["name"].clone(), "is the name of an earlier planet"),
        ("/planets/3/homeworld", json!(3), "must be 1 to 2, not 3"),
        ("/starts/1/cash", json!(0), "must be 2000 to 20000, not 0"),
        ("/starts/1/ships", json!(vec![json!({"hull": 1}); 5001]), "can hold at most 5000"),
        ("/starts", json!(vec![&file()["starts"][0]; 31]), "can hold at most 30"),
        ("/fairness", json!(vec![&file()["fairness"][0]; 31]), "can hold at most 30"),
        ("/planets/3/core", json!([1, 2, 3, 4]), "invalid type: sequence, expected an object"),
        ("/wormholes/0/mass", json!(0), "must be 1 to 32767"),
        ("/map", json!({"lower": {"x": 5, "y": 0}, "upper": {"x": 5, "y": 9}}), "must run from"),
    ] {
        let mut file = file();
        *file.pointer_mut(pointer).unwrap() = value;

        let faults = refusal(&json!({"universe": file}), 2);

        assert!(faults[0].starts_with(&format!("/universe{pointer}: {expected}")), "{faults:?}");
    }
}

#[test]
fn a_file_needs_a_place_for_each_planet_and_one_homeworld_for_each_seat() {
    let mut file = file();
    let planets = file["planets"].as_array_mut().unwrap();
    planets.iter_mut().for_each(|planet| planet["homeworld"] = Value::Null);
    (planets[0]["homeworld"], planets[0]["x"], planets[0]["y"]) = (json!(1), json!(7), json!(8));
    (planets[2]["x"], planets[2]["y"]) = (planets[1]["x"].clone(), planets[1]["y"].clone());

    assert_eq!(
        refusal(&json!({"universe": file}), 2),
        [
            "/universe/planets/0: (7, 8) is outside the map, which runs from (1000, 1000) to (1620, 1620)",
            "/universe/planets/2: lies where an earlier planet does",
            "/universe/planets: seat 2 needs one homeworld, and has 0",
        ]
    );
}

#[test]
fn a_file_is_refused_for_other_seats_or_beside_settings_that_it_would_ignore() {
    assert_eq!(
        refusal(&json!({"universe": file(), "dialect": "nu", "planets": 50}), 3),
        [
            "/planets: cannot change a universe file: leave one out",
            "/universe/starts: the universe is for 2 seats, but the game has 3",
        ]
    );
}
