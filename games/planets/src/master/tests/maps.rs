//! Layouts and fair starts, measured from the planets alone.

use std::collections::BTreeSet;
use std::ops::Range;

use itertools::{Itertools, iproduct};
use orrery_ruleset::Secret;
use serde_json::{Value, json};

use super::{homeworlds, settings, universe};
use crate::master::balance::even_out;
use crate::master::{Plan, Shape, Universe, UniversePlanet};
use crate::space::{Rectangle, Space, SpatialIndex};

fn space(universe: &Universe) -> Space {
    Space { map: universe.map, wraps: universe.wraparound }
}

fn minerals(planet: &UniversePlanet) -> i64 {
    [planet.core, planet.ore, planet.metal].iter().flat_map(|it| it.amounts()).sum()
}

fn native_tax(planet: &UniversePlanet) -> i64 {
    let race = planet.natives.iter().position_max().unwrap();
    let clans = planet.natives[race] * 30 / 100;
    (clans * planet.government * 10 + 2500) / 5000 * [1, 1, 1, 1, 0, 2, 1, 1, 1][race]
}

fn assert_fair(settings: &Value, seats: u8, seed: u64) {
    let universe = universe(settings, seats, seed);
    let case = format!("{settings}, {seats} seats, seed {seed}: {:?}", universe.fairness);
    let homes = homeworlds(&universe);
    let distance = |one: &UniversePlanet, other: &UniversePlanet| {
        space(&universe).distance(one.position(), other.position())
    };
    let around = |home: &UniversePlanet, range: f64| {
        let others = universe.planets.iter().filter(|it| it.id != home.id);
        others.filter(|it| distance(home, it) <= range).collect_vec()
    };

    assert_eq!(homes.len(), usize::from(seats), "{case}");
    assert!(homes.iter().tuple_combinations().all(|(a, b)| distance(a, b) > 324.0), "{case}");
    for (home, reported) in homes.iter().zip(&universe.fairness) {
        let (near, wide) = (around(home, 81.0), around(home, 162.0));
        assert!(near.len() >= 2, "{case}");
        assert_eq!((reported.homeworld, reported.planets_within_81), (home.id, near.len()));
        assert_eq!(reported.planets_within_162, wide.len());
        assert_eq!(reported.minerals, wide.iter().map(|it| minerals(it)).sum::<i64>());
        assert_eq!(reported.native_tax, wide.iter().map(|it| native_tax(it)).sum::<i64>());
    }
    for (one, other) in universe.fairness.iter().tuple_combinations() {
        assert!(one.planets_within_162.abs_diff(other.planets_within_162) <= 1, "{case}");
    }
    let figures = universe.fairness.iter().map(|it| (it.minerals as f64, it.native_tax as f64));
    for figures in <[Vec<f64>; 2]>::from(figures.unzip::<_, _, Vec<_>, Vec<_>>()) {
        let mean = figures.iter().sum::<f64>() / f64::from(seats);
        assert!(figures.iter().all(|it| (it - mean).abs() <= 0.15 * mean), "{case}");
    }
    assert_eq!(universe.unfairness(), [""; 0]);
    assert_eq!(universe.check(seats, crate::ship_list::ShipList::standard()), Ok(()), "{case}");
}

fn assert_usual_maps_are_fair(seeds: Range<u64>) {
    for (shape, seats, wraps, seed) in iproduct!(Shape::ALL, [2, 5, 11, 30], [false, true], seeds) {
        assert_fair(&json!({"shape": shape, "wraparound": wraps}), seats, seed);
    }
}

fn assert_cramped_maps_are_fair(seeds: Range<u64>) {
    let sizes =
        [(1, 3), (2, 6), (2, 20), (3, 10), (4, 30), (7, 170), (11, 100), (30, 90), (30, 500)];
    for (shape, (seats, planets), seed) in iproduct!(Shape::ALL, sizes, seeds) {
        let (natives, minerals) = (seed % 6, seed / 6 % 6);
        let settings = json!({
            "shape": shape, "planets": planets, "wraparound": (seed + u64::from(seats)) % 5 < 2,
            "natives": natives, "minerals": minerals, "wormholes": 2,
        });
        assert_fair(&settings, seats, seed);
    }
}

#[test]
fn starts_are_fair_on_every_shape() {
    assert_usual_maps_are_fair(0..1);
    assert_cramped_maps_are_fair(14..15);
}

#[test]
#[ignore = "long: run with --config .ci/optimized.toml -- --ignored"]
fn starts_are_fair_on_every_shape_over_a_hundred_seeds() {
    assert_usual_maps_are_fair(0..100);
    assert_cramped_maps_are_fair(0..36);
}

#[test]
fn homeworlds_are_spread_so_that_each_has_a_share_of_the_map() {
    for seed in 0..5 {
        let universe = universe(&json!({"planets": 500}), 11, seed);
        let homes = homeworlds(&universe).iter().map(|home| home.position()).collect_vec();
        let away = |one, other| space(&universe).distance_squared(one, other).isqrt();
        let nearest = |planet: &UniversePlanet| {
            homes.iter().position_min_by_key(|&&home| away(home, planet.position()))
        };

        // A perfect grid would give 600 light years and 45 planets.
        assert!(homes.iter().tuple_combinations().all(|(&one, &other)| away(one, other) > 420));
        assert!(universe.planets.iter().counts_by(nearest).values().all(|share| *share >= 18));
    }
}

#[test]
fn a_planet_that_brings_all_the_tax_and_too_many_minerals_is_traded_away() {
    let plan = Plan::new(&settings(&json!({})), Some(2)).unwrap();
    let mut planets = universe(&json!({"planets": 200}), 2, 1).planets;
    planets.iter_mut().for_each(|planet| planet.homeworld = None);
    for planet in &mut planets[..18] {
        (planet.natives, planet.core) = ([0; 9], [2500; 4].into());
    }
    for planet in [0, 9] {
        (planets[planet].natives[0], planets[planet].government) = (50_000, 5);
    }
    planets[9].core = [25_000; 4].into();
    let regions = [0..9, 9..18].map(Vec::from_iter);

    even_out(
        &plan,
        &mut planets,
        &regions.into_iter().collect(),
        &Secret::from_seed(1).contents_dice(),
    );

    for figure in [minerals, native_tax] {
        let [one, other] =
            [0..9, 9..18].map(|region| planets[region].iter().map(figure).sum::<i64>());
        assert!(one.abs_diff(other) as i64 * 100 <= 6 * one, "{one} and {other}");
    }
}

#[test]
fn five_hundred_planets_fill_the_classic_map_and_a_seat_brings_45() {
    assert_eq!(universe(&json!({"planets": 500}), 11, 1).map, Rectangle::CLASSIC);
    assert_eq!(universe(&json!({}), 20, 1).planets.len(), 900);
}

#[test]
fn planets_keep_their_distance_also_across_the_seams() {
    for shape in Shape::ALL {
        let universe =
            universe(&json!({"shape": shape, "wraparound": true, "planets": 1500}), 5, 3);
        let places = || universe.planets.iter().map(|it| (it.id, it.position()));
        let index = SpatialIndex::new(space(&universe), places());

        assert!(places().all(|(id, at)| index.within(at, 8) == [id]), "{shape:?}");
    }
}

#[test]
fn a_round_map_leaves_its_corners_empty_and_arms_and_clusters_crowd_their_planets() {
    let crowding = |shape| {
        let universe = universe(&json!({"shape": shape, "planets": 1000}), 2, 1);
        let places = || universe.planets.iter().map(|it| (it.id, it.position()));
        let index = SpatialIndex::new(space(&universe), places());
        let corner = universe.map.lower;
        let in_the_corner = index.any_within(corner, universe.map.width() / 5);
        (in_the_corner, places().map(|(_, at)| index.within(at, 81).len() - 1).sum::<usize>())
    };
    let [square, round, spiral, clusters] = Shape::ALL.map(crowding);

    assert_eq!([square.0, round.0, spiral.0], [true, false, false]);
    assert!((2300..2800).contains(&square.1) && (2300..2800).contains(&round.1));
    assert!(spiral.1 > 4000 && clusters.1 > 4000, "{spiral:?} {clusters:?}");
}

#[test]
fn a_map_seed_fixes_the_chart_and_nothing_hidden() {
    let json = json!({"map_seed": 7, "wormholes": 1});
    let chart = Plan::new(&settings(&json), Some(5)).unwrap().chart(&Secret::from_seed(99));
    let games = (0..20).map(|seed| universe(&json, 5, seed)).collect_vec();

    assert!(games.iter().all(|game| game.chart() == chart));
    let homes: BTreeSet<_> = games.iter().flat_map(homeworlds).map(|it| it.id).collect();
    assert!(homes.len() >= 20, "only {homes:?} are ever homeworlds");
    assert!(games.iter().map(|game| game.wormholes[0].entry).all_unique());
    assert!(games.iter().map(|game| game.planets[0].core.amounts()).unique().count() > 15);
}

#[test]
fn a_seed_fixes_the_whole_universe_and_a_secret_does_without_one() {
    assert_eq!(universe(&json!({"seed": 5}), 3, 1), universe(&json!({"seed": 5}), 3, 2));
    assert_eq!(universe(&json!({"seed": 5}), 3, 1), universe(&json!({}), 3, 5));
    assert_ne!(universe(&json!({}), 3, 1).chart(), universe(&json!({}), 3, 2).chart());
}

#[test]
fn ids_do_not_give_homeworlds_away() {
    let script = "Begin Base\nPlayer = 1\nX = 1200\nY = 1200\nEnd";
    for json in [json!({"planets": 20}), json!({"planets": 20, "script": script})] {
        let ids = (0..100).map(|seed| homeworlds(&universe(&json, 2, seed))[0].id.0).counts();

        assert!(ids.len() >= 18 && ids.values().all(|times| *times < 15), "{ids:?}");
    }
}

#[test]
fn a_picture_shows_homeworlds_only_to_the_host_and_keeps_names_as_text() {
    let script = "Begin Planet\nName = <b>&Co\nEnd";
    let universe = universe(&json!({"script": script, "wormholes": 3}), 4, 1);
    let (hosts, public) = (universe.to_svg(), universe.chart().to_svg());

    assert!(public.contains("1 &lt;b&gt;&amp;Co") && !public.contains("<b>"));
    assert_eq!([&hosts, &public].map(|svg| svg.matches("<title>").count()), [180, 180]);
    assert_eq!([&hosts, &public].map(|svg| svg.matches("hsl(").count()), [4, 0]);
    assert_eq!([&hosts, &public].map(|svg| svg.matches("<path").count()), [3, 0]);
}
