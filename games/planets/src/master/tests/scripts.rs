//! Scripts, as people write and mistype them.

use itertools::Itertools;
use orrery_ruleset::Seat;
use proptest::prelude::*;
use serde_json::json;

use super::games::home;
use super::{game, homeworlds, refusal, settings, universe};
use crate::ids::PlanetId;
use crate::master::{Plan, Universe, race_named};
use crate::race::{NativeRace, Race};
use crate::space::Point;

const EXAMPLE: &str = include_str!("../../../../../docs/planets/frontier.vps");

fn scripted(script: &str, seats: u8) -> Universe {
    universe(&json!({"script": script}), seats, 1)
}

/// Lets a test write a script on one line.
fn lines(script: &str) -> String {
    script.replace(" / ", "\n")
}

#[test]
fn the_example_in_the_docs_makes_the_game_that_it_describes() {
    let (setup, world) = game(&json!({"script": EXAMPLE}), 5);

    assert_eq!(
        [1, 2, 5].map(|it| setup.race(Seat(it))),
        [Race::Federation, Race::Lizard, Race::Cyborg]
    );
    assert_eq!((setup.planets.len(), world.wormholes.len()), (400, 2));
    assert_eq!([1, 5].map(|seat| home(&world, seat).stock.megacredits), [8000, 20_000]);
    assert_eq!(home(&world, 3).base.as_ref().unwrap().tech.hull.get(), 3);
    let prize = &world.planets[&PlanetId(1)];
    assert_eq!(
        (setup.planets[0].name.as_str(), prize.position),
        ("Heart of Gold", Point::new(2009, 2009))
    );
    assert_eq!((prize.natives.race, prize.natives.clans), (NativeRace::Bovinoid, 120_000));
    let ship = world.ships.values().last().unwrap();
    assert_eq!((ship.name.as_str(), ship.torpedoes, ship.cargo.clans), ("First Contact", 20, 100));
    assert_eq!((ship.owner, ship.position), (Seat(5), home(&world, 5).position));

    let universe = scripted(EXAMPLE, 5);
    assert_eq!(universe.starts.iter().positions(|it| it.computer).collect_vec(), [4]);
    assert_eq!((universe.planets[0].core.neutronium, universe.unfairness()), (0, vec![]));
}

#[test]
fn line_ends_case_spacing_and_a_byte_order_mark_change_nothing() {
    let recased = |change: fn(&str) -> String| {
        let line = |line: &str| match line.split_once('=') {
            Some((name, value)) if name.contains("Name") => format!("{}={value}", change(name)),
            _ => change(line),
        };
        EXAMPLE.lines().map(line).join("\n")
    };
    let clean = scripted(EXAMPLE, 5);
    for variant in [
        EXAMPLE.replace('\n', "\r\n") + "\u{1a}",
        EXAMPLE.replace('\n', "\r"),
        EXAMPLE.replace('\n', " \t\n\n"),
        EXAMPLE.replace(" = ", "=").replace("    ", "\t").replace('(', " ( "),
        EXAMPLE.replace(' ', "\u{a0}"),
        EXAMPLE.replace("Heart of Gold", "\"Heart of Gold\" // quoted"),
        format!("\u{feff}{}", EXAMPLE.trim_end()),
        recased(str::to_uppercase),
        recased(str::to_lowercase),
    ] {
        assert!(scripted(&variant, 5) == clean, "{variant}");
    }
}

#[test]
fn what_a_script_leaves_out_is_rolled_and_a_setting_wins_over_its_start_block() {
    let races_only = lines("Begin Races / Playercount = 3 / End");
    let with_start = lines("Begin Start / Planets = 40 / Minerals = 5 / End");

    assert_eq!(scripted(&races_only, 3), universe(&json!({}), 3, 1));
    assert_eq!(
        universe(&json!({"script": with_start, "planets": 30}), 2, 1),
        universe(&json!({"planets": 30, "minerals": 5}), 2, 1)
    );
}

#[test]
fn a_value_given_to_a_homeworld_wins_even_if_it_is_zero() {
    let script = lines(
        "Begin Planet / ID = 7 / Name = Tam's World / resD = 0 / End / \
         Begin Base / Player = 2 / ID = 7 / X = 1500 / Y = 1100 / eleN = 0 / oreD = 1.5 / \
         Climate = 0 / Supplies = 0 / End",
    );
    let (setup, world) = game(&json!({"script": script}), 2);
    let (usual, given) = (home(&world, 1), home(&world, 2));

    assert_eq!((given.id, given.position), (PlanetId(7), Point::new(1500, 1100)));
    assert_eq!(setup.planets[6].name, "Tam's World");
    let figures = [given.stock.neutronium, given.ground.duranium, given.temperature.get()];
    assert_eq!((figures, given.stock.supplies), ([0, 1, 0], 0));
    assert!(usual.stock.neutronium >= 1000 && given.stock.tritanium >= 1000);
}

#[test]
fn a_map_drawn_wholly_by_hand_is_kept_and_its_unfairness_is_told() {
    let planet = |step| format!("Begin Planet\nX = {}\nY = 900\nEnd\n", 100 * step);
    let script = (1..=6).map(planet).join("") + &lines("Begin Start / Planets = 6 / End");

    let universe = scripted(&script, 2);

    assert_eq!(
        universe.planets.iter().map(|it| it.x).collect_vec(),
        [100, 200, 300, 400, 500, 600]
    );
    assert_eq!(homeworlds(&universe).len(), 2);
    assert_eq!(universe.unfairness()[0], "a homeworld has fewer than 2 planets within 81 ly");
}

#[test]
fn planets_that_crowd_one_square_are_refused() {
    let crowd = |count| {
        let planet = |step| format!("Begin Planet\nX = {}\nY = 1250\nEnd\n", 1100 + 3 * step);
        json!({"script": (0..count).map(planet).join("")})
    };

    assert_eq!(settings(&crowd(30)).check(2), Ok(()));
    assert_eq!(
        refusal(&crowd(33), 2),
        ["/script: line 121: this `Planet` is one too many in the square of 100 ly from \
          (1100, 1200), which holds 30 planets"]
    );
}

#[test]
fn a_script_gives_a_seat_no_more_ships_than_a_file_can() {
    let fleet = |count| {
        let script = "Begin Ship\nPlayer = 1\nHull = 1\nEnd\n".repeat(count);
        json!({"script": script, "options": {"NumShips": 9999}})
    };

    let file = json!({"universe": universe(&fleet(5000), 2, 1), "options": {"NumShips": 9999}});

    assert_eq!(settings(&file).check(2), Ok(()));
    assert_eq!(
        refusal(&fleet(5002), 2),
        ["/script: line 20001: this `Ship` is one more than the 5000 of a seat"]
    );
}

#[test]
fn a_race_is_known_by_each_name_that_players_have_for_it() {
    for (race, names) in [
        (Race::Federation, ["1", "federation", "Feds", "The Solar Federation"]),
        (Race::Bird, ["3", "bird man", "BirdMen", "the bird men"]),
        (Race::Fascist, ["4", "Fascist", "The Fascists", "Klingons"]),
        (Race::Empire, ["8", "Empire", "Evil Empire", "the-evil-empire"]),
        (Race::Colonial, ["11", "Colonial", "colonials", "Colonies"]),
    ] {
        assert_eq!(names.map(race_named), [(); 4].map(|()| Ok(race)));
    }
}

#[test]
fn what_only_planets_4_knows_is_listed_in_a_warning() {
    let script = lines("Begin Tech / TechHuge = 2 / End / Begin JumpGate / Size = 4 / End");

    assert_eq!(
        Plan::new(&settings(&json!({"script": script})), None).unwrap().warnings,
        [
            "line 2: `TechHuge` in `Tech` has no meaning here, and is ignored",
            "line 4: the block `JumpGate` has no meaning here, and is ignored",
        ]
    );
}

#[test]
fn an_error_names_its_line_and_its_cause() {
    for (script, expected) in [
        ("", "1: the script has no block"),
        ("Planets = 5", "1: `Planets = 5` stands outside"),
        ("Begin Start / Planets = 50", "1: `Begin Start` has no `End`"),
        ("Begin Start / Begin Tech / End", "2: `Begin Start` of line 1 has no `End`"),
        ("Begin Start / End / End", "3: this `End` has no `Begin`"),
        ("Begin Start / Planets 50 / End", "2: expected `attribute = value`"),
        ("Begin Start / Size # \0 = 5 / End", "2: expected `attribute = value`"),
        (
            "Begin Start / Seats = 3 / End / Begin Races / Playercount = 2 / End",
            "5: `Playercount` is 2",
        ),
        ("Begin Start / Planets = / End", "2: Planets: needs a value"),
        (
            "Begin Start / Plantes = 50 / End",
            "2: `Plantes` in `Start` is unknown: is it `Planets`?",
        ),
        ("Begin Start / Cash = 4.000 / End", "2: Cash: must be a whole number, 2000 to 20000"),
        ("Begin Start / Cargo = 1 / cargo = 2 / End", "3: `cargo` was already given on line 2"),
        ("Begin Start / End / Begin Start / End", "3: a script has one `Start` block at most"),
        ("Begin Races / Playercount = 31 / End", "2: Playercount: must be a whole number, 1 to 30"),
        ("Begin Races / Playercount = 3 / End", "1: the script is for 3 players, but there are 2"),
        (
            "Begin Races / Player(1) = 109 / End",
            "2: Player(1): `109` is no race: the races are 1 Fed",
        ),
        (
            "Begin Races / Player(3) = 1 / End",
            "2: `Player(3)` must be one of `Player(1)` to `Player(2)`",
        ),
        ("Begin Planets / End", "1: the block `Planets` is unknown: is it `Planet`?"),
        ("Begin Planet / X = 1200 / End", "1: this `Planet` needs both `X` and `Y`"),
        ("Begin Planet / Climate = 101 / End", "2: Climate: must be 0 to 100, not 101"),
        ("Begin Planet / resN = 4.000 / End", "2: resN: `4.000` is ambiguous"),
        ("Begin Planet / resN = 2,5 / End", "2: resN: must be a number such as"),
        ("Begin Planet / Name = Post #2 / End", "2: Name: put the name in quotes"),
        ("Begin Planet / Name = Caf\u{fffd} / End", "2: this is not UTF-8 text"),
        (
            "Begin Planet / ID = 1 / End / Begin Planet / ID = 1 / End",
            "4: this `Planet` has the ID 1",
        ),
        (
            "Begin Planet / Name = A / End / Begin Planet / Name = a / End",
            "4: this `Planet` has the name",
        ),
        ("Begin Base / Cash = 3000 / End", "1: this `Base` needs `Player`"),
        (
            "Begin Base / Player = 1 / ID = 4 / End / Begin Base / Player = 2 / ID = 4 / End",
            "5: this `Base` is on another",
        ),
        ("Begin Ship / Player = 1 / Hull = Ark / End", "3: Hull: `Ark` is neither a name"),
        (
            "Begin Ship / Player = 1 / Hull = 15 / Clans = 71 / End",
            "1: this `Ship` cannot be built: cargo must be 0 to 70",
        ),
    ] {
        let faults = refusal(&json!({"script": lines(script)}), 2);

        assert!(faults[0].starts_with(&format!("/script: line {expected}")), "{faults:?}");
    }
}

fn any_block() -> impl Strategy<Value = String> {
    let place =
        (0..4, 0..4).prop_map(|(x, y)| format!("X = {}\nY = {}", 995 + 5 * x, 1000 + 300 * y));
    let attribute = prop_oneof![
        (1..8).prop_map(|id| format!("ID = {id}")),
        "Name = [a-f]",
        place,
        "(resN|Climate|Natives\\(3\\)) = [0-9]{1,2}",
    ];
    let head = "Begin Planet|Begin Planet|Begin Base\nPlayer = [12]";
    (head, prop::collection::vec(attribute, 0..3))
        .prop_map(|(head, attributes)| format!("{head}\n{}\nEnd\n", attributes.join("\n")))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_script_that_passes_the_check_makes_a_universe_that_can_be_played(
        blocks in prop::collection::vec(any_block(), 1..8),
        planets in 6..10,
        seed: u64,
    ) {
        let json = json!({"script": blocks.concat(), "planets": planets});
        if settings(&json).check(2).is_ok() {
            let universe = universe(&json, 2, seed);
            prop_assert_eq!(universe.planets.len(), planets as usize);
            prop_assert_eq!(settings(&json!({"universe": universe})).check(2), Ok(()));
        }
    }
}
