//! Questions of odds, as a seat asks them.

use serde_json::{Value, from_value, json};

use super::spread::Histogram;
use super::*;
use crate::dialect::Dialect;
use crate::ids::{BeamId, HullId};
use crate::race::Race;
use crate::space::Point;
use crate::testing::{HERE, Scene, seat};
use crate::view::View;

const ASKER: Race = Race::Cyborg;
const BATTLESHIP: u16 = 23;
const CARRIER: u16 = 52;
const FREIGHTER: u16 = 15;

/// The asker has ship 1, a battleship, and planet 1. Ship 2 and planet 2 are hidden from it.
fn scene(dialect: Dialect) -> Scene {
    let mut scene = Scene::with(dialect, json!({}));
    let ship = scene.add_ship(1, ASKER, BATTLESHIP);
    ship.design = ship.design.with_beams(10, BeamId(7));
    scene.add_ship(2, Race::Crystal, BATTLESHIP);
    scene.add_planet(1, Some(ASKER), HERE).structures.defense = 60;
    scene.add_planet(2, Some(Race::Crystal), Point::new(1, 1));
    scene
}

fn view(scene: &Scene) -> View {
    View::new(&scene.setup, &scene.world, seat(ASKER))
}

fn duel(scene: &Scene, left: Value, right: Value) -> Result<DuelOdds, String> {
    let duel: Duel = from_value(json!({"left": left, "right": right})).unwrap();
    duel.odds(&scene.setup, &view(scene)).map_err(|faults| faults.to_string())
}

fn fleets(scene: &Scene, question: Value) -> Result<FleetOdds, String> {
    let fleets: Fleets = from_value(question).unwrap();
    fleets.odds(&scene.setup, &view(scene)).map_err(|faults| faults.to_string())
}

fn own() -> Value {
    json!({"ship": {"id": 1}})
}

fn foe(hull: u16) -> Value {
    json!({"ship": {"owner": 7, "hull": hull}})
}

fn equal_foe() -> Value {
    json!({"ship": {"owner": 7, "hull": BATTLESHIP, "beam_type": 7, "launchers": 0}})
}

#[test]
fn an_own_ship_is_as_it_stands_and_a_foreign_one_at_its_strongest() {
    let mut scene = scene(Dialect::Thost);
    scene.ship(1).damage = 10;
    let hull = scene.setup.ship_list[HullId(CARRIER)].clone();

    let odds = duel(&scene, own(), foe(CARRIER)).unwrap();

    let (own, foe) = (odds.left.unit, odds.right.unit);
    assert_eq!((own.beams, own.beam_type, own.damage, own.shield), (9, 7, 10, 90));
    assert_eq!((foe.beams, foe.beam_type, foe.fighters), (hull.max_beams, 10, hull.cargo));
    assert_eq!((odds.cases, odds.right_wins, odds.right.survived), (110, 110, 110));
}

#[test]
fn a_planet_has_the_same_odds_on_either_side_of_the_question() {
    let (scene, planet) = (scene(Dialect::Nu), || json!({"planet": {"id": 1}}));

    let one = duel(&scene, planet(), foe(BATTLESHIP)).unwrap();
    let other = duel(&scene, foe(BATTLESHIP), planet()).unwrap();

    assert_eq!((one.left.unit.mass, one.left.unit.fighters), (160, 8));
    assert_eq!(
        (one.left_wins, &one.left, &one.right),
        (other.right_wins, &other.right, &other.left)
    );
}

#[test]
fn hosts_favour_for_a_heavy_ship_counts_as_often_as_it_is_drawn() {
    let carrier = json!({"ship": {"owner": 6, "hull": CARRIER, "fighters": 20}});

    let odds = duel(&scene(Dialect::Thost), carrier, foe(CARRIER)).unwrap();

    assert_eq!(odds.cases, 110 * 100);
}

#[test]
#[ignore = "long: run with --config .ci/optimized.toml -- --ignored"]
fn equal_ships_have_equal_odds_in_phost_since_sides_are_drawn() {
    let odds = duel(&scene(Dialect::Phost), own(), equal_foe()).unwrap();

    assert_eq!((odds.cases, odds.left_wins, odds.right_wins), (131_072, 65_536, 65_536));
    assert_eq!(odds.left.damage, odds.right.damage);
}

#[test]
fn sampled_odds_of_two_ships_agree_with_the_exact_ones() {
    let scene = scene(Dialect::Thost);
    let exact = duel(&scene, own(), equal_foe()).unwrap();

    let question = json!({"left": [own()], "right": [equal_foe()], "samples": 300});
    let sampled = fleets(&scene, question).unwrap();

    let chance = exact.left_wins as f64 / exact.cases as f64;
    assert!(chance > 0.0 && chance < 1.0);
    assert!((sampled.left_wins.low..sampled.left_wins.high).contains(&chance), "{sampled:?}");
}

#[test]
fn a_fleet_takes_a_planet_and_its_guard_in_every_dialect() {
    for dialect in Dialect::ALL {
        let defenders =
            json!([own(), {"planet": {"id": 1, "starbase": {"fighters": 0, "defense": 0}}}]);
        let question =
            json!({"left": defenders, "right": [foe(CARRIER), foe(FREIGHTER)], "samples": 5});

        let odds = fleets(&scene(dialect), question).unwrap();

        assert_eq!((odds.samples, odds.right_wins.estimate), (5, 1.0));
        assert_eq!((odds.left[1].captured.estimate, odds.left[1].defense), (1.0, None));
        let fighters = odds.right[0].fighters.unwrap();
        assert!(fighters.max < odds.right[0].unit.fighters);
    }
}

#[test]
fn ships_that_have_no_orders_to_fight_keep_the_peace() {
    let peaceful = json!({"ship": {"owner": 7, "hull": CARRIER, "mission": "explore"}});

    let odds =
        fleets(&scene(Dialect::Phost), json!({"left": [own()], "right": [peaceful]})).unwrap();

    assert_eq!((odds.samples, odds.stalemates.estimate), (1000, 1.0));
}

#[test]
fn hidden_units_are_refused_like_those_that_do_not_exist() {
    let scene = scene(Dialect::Thost);

    assert_eq!(
        duel(&scene, json!({"ship": {"id": 2}}), json!({"ship": {"id": 3}})).unwrap_err(),
        "/left/ship/id: you know of no ship 2; /right/ship/id: you know of no ship 3"
    );
    assert_eq!(
        duel(&scene, own(), json!({"planet": {"id": 2}})).unwrap_err(),
        "/right/planet/owner: is needed, since you know of none"
    );
}

#[test]
fn impossible_fleets_are_refused_by_field() {
    let (scene, planet) = (scene(Dialect::Phost), json!({"planet": {"id": 1}}));
    let odd = json!({"ship": {"owner": 7, "hull": FREIGHTER, "beams": 1, "engine": 0}});
    let right = json!([odd, foe(999), {"ship": {"owner": 6, "hull": 1}}, planet]);

    assert_eq!(
        fleets(&scene, json!({"left": [own(), own(), planet], "right": right})).unwrap_err(),
        "/left/1/ship/id: ship 1 is named twice; /right/0/ship/beams: must be 0 to 0, not 1; \
         /right/0/ship/engine: must be 1 to 9, not 0; /right/1/ship/hull: must be 1 to 105, not 999; \
         /right/2/ship: seat 6 has units on both sides; /right/3/planet: only one planet can take part"
    );
    assert_eq!(
        fleets(&scene, json!({"left": [], "right": [own()], "samples": 0})).unwrap_err(),
        "/samples: must be 1 to 10000, not 0; /left: must have 1 to 100 units, not 0"
    );
}

#[test]
fn a_spread_counts_each_value_by_its_weight() {
    let mut histogram = Histogram::default();
    assert_eq!(histogram.spread(), None);

    for (value, times) in [(40, 1), (2, 5), (10, 45), (20, 49)] {
        histogram.add(value, times);
    }

    let spread =
        Spread { mean: 14.8, min: 2, p5: 2, p25: 10, median: 10, p75: 20, p95: 20, max: 40 };
    assert_eq!(histogram.spread(), Some(spread));
}

#[test]
fn a_chance_that_never_came_up_still_has_an_error() {
    let thousandths = |chance: Chance| [chance.low, chance.high].map(|end| (end * 1e3).round());

    assert_eq!(thousandths(Chance::of(0, 100)), [0.0, 37.0]);
    assert_eq!(thousandths(Chance::of(50, 100)), [404.0, 596.0]);
}
