//! Each quantity keeps to the range, mean and odds that its formula implies, at every level.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde_json::json;

use super::{homeworlds, universe};
use crate::master::{Deposit, UniversePlanet};

/// So many standard errors, which chance alone passes once in 150,000 comparisons.
const LEEWAY: f64 = 4.5;

/// Ordinary planets with one setting at each level in turn, and the others at their defaults.
fn at_each_level(setting: &str, check: impl Fn(f64, &[UniversePlanet])) {
    for level in 0..=5 {
        let mut planets = universe(&json!({"planets": 4000, setting: level}), 11, level).planets;
        planets.retain(|planet| planet.homeworld.is_none());
        check(level as f64, &planets);
    }
}

#[track_caller]
fn assert_mean(what: &str, values: &[i64], expected: f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<i64>() as f64 / count;
    let variance = values.iter().map(|&it| (it as f64 - mean).powi(2)).sum::<f64>() / count;
    let allowed = LEEWAY * (variance / count).sqrt();
    assert!((mean - expected).abs() <= allowed, "{what}: {mean}, not {expected} ± {allowed}");
}

#[track_caller]
fn assert_odds(what: &str, values: &[i64], holds: impl Fn(i64) -> bool, odds: f64) {
    assert_mean(what, &values.iter().map(|&it| i64::from(holds(it))).collect_vec(), odds);
}

/// The values lie in the range, and reach into the tenth at each end of it.
#[track_caller]
fn assert_fills(what: &str, values: &[i64], range: RangeInclusive<f64>) {
    let (least, most) = values.iter().map(|&it| it as f64).minmax().into_option().unwrap();
    let (start, end) = range.into_inner();
    let tenth = (end - start) / 10.0;
    let fills = (start..=start + tenth).contains(&least) && (end - tenth..=end).contains(&most);
    assert!(fills, "{what}: {least} to {most}, not {start} to {end}");
}

#[track_caller]
fn assert_symmetric(what: &str, values: &[i64], range: RangeInclusive<f64>) {
    assert_mean(what, values, range.start().midpoint(*range.end()));
    assert_fills(what, values, range);
}

fn each(planets: &[UniversePlanet], figure: impl Fn(&UniversePlanet) -> i64) -> Vec<i64> {
    planets.iter().map(figure).collect()
}

fn by_mineral(planets: &[UniversePlanet], part: fn(&UniversePlanet) -> Deposit) -> [Vec<i64>; 4] {
    [0, 1, 2, 3].map(|mineral| each(planets, |planet| part(planet).amounts()[mineral]))
}

#[test]
fn stars_climate_food_and_densities_follow_their_formulas() {
    let planets = &universe(&json!({"planets": 12_000}), 1, 1).planets;
    let steps = || (0..200).map(|step| (f64::from(step) + 0.5) / 200.0);
    let heats = (1..=21).cartesian_product(steps());
    let heats =
        heats.map(|(kind, roll)| (f64::from(kind) * 5.0 + roll * 20.0 - 10.0).clamp(0.0, 100.0));
    let heats = heats.collect_vec();
    let climates = heats.iter().cartesian_product(steps());
    let climates = climates.map(|(heat, roll)| (heat + roll * 6.0 - 1.5).clamp(0.0, 100.0));

    assert_symmetric("star type", &each(planets, |it| it.star_type), 1.0..=21.0);
    let (heat, climate) = (each(planets, |it| it.star_heat), each(planets, |it| it.climate));
    assert_fills("heat", &heat, 0.0..=100.0);
    assert_fills("climate", &climate, 0.0..=100.0);
    let mean_heat = heats.iter().sum::<f64>() / 4200.0;
    assert_mean("heat", &heat, mean_heat);
    let warming = each(planets, |it| it.climate - it.star_heat);
    assert_mean("warming", &warming, climates.sum::<f64>() / 840_000.0 - mean_heat);
    assert_fills("warming", &warming, -2.0..=5.0);
    assert!(planets.iter().all(|it| (it.star_heat - 5 * it.star_type).abs() <= 10));

    assert_symmetric("hd", &each(planets, |it| it.hd), 50.0..=550.0);
    assert_symmetric("inertia", &each(planets, |it| it.inertia), 0.0..=100.0);
    let delta = each(planets, |it| it.delta);
    assert_fills("delta", &delta, -3.0..=18.0);
    assert_mean("delta", &delta, 0.95 * 1.5 / 6.5 + 0.05 * 10.5);
    assert_odds("a large delta", &delta, |it| it > 3, 0.05 * 14.5 / 15.0);

    assert_symmetric("food", &each(planets, |it| it.food), 50.0..=200.0);
    assert_mean("med", &each(planets, |it| it.med), 62.5);
    assert!(planets.iter().all(|it| (0..=it.food).contains(&it.med)));
    assert_symmetric("government", &each(planets, |it| it.government), 1.0..=9.0);
    let ranges = [20.0..=100.0, 10.0..=100.0, 10.0..=90.0, 5.0..=65.0];
    for (densities, range) in by_mineral(planets, |it| it.density).iter().zip(ranges) {
        assert_symmetric("density", densities, range);
    }
}

#[test]
fn natives_follow_their_level() {
    at_each_level("natives", |level, planets| {
        let (many, few) = (0.08 * level / 10.0, 0.08 * (1.0 - level / 10.0) * 0.2);
        let all = planets.iter().flat_map(|it| it.natives).collect_vec();
        assert_fills("natives", &all, 0.0..=(100_000.0 * level).max(10_000.0));
        assert_mean("natives", &all, many * 50_000.0 * level + few * 5000.0);
        let above_few = many * (1.0 - 0.1 / level.max(1.0));
        assert_odds("many natives", &all, |it| it > 10_000, above_few);
        for race in 0..9 {
            assert_odds("a race", &each(planets, |it| it.natives[race]), |it| it > 0, many + few);
        }
    });
}

#[test]
fn contraband_follows_its_level() {
    at_each_level("contraband", |level, planets| {
        let any = (1.0 + level) / 35.0;
        let all = planets.iter().flat_map(|it| it.contraband).collect_vec();
        assert_odds("a hoard", &all, |it| it >= 500, any * 0.18);
        let traces = any * 0.82 * (1.0 - 0.05 / level).max(0.0);
        assert_odds("a trace", &all, |it| (1..500).contains(&it), traces);
        assert_mean("contraband", &all, any * (0.18 * 750.0 + 0.82 * 5.0 * level));
        let (hoards, rest): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| *it >= 500);
        assert_symmetric("hoards", &hoards, 500.0..=1000.0);
        assert_fills("traces", &rest, 0.0..=10.0 * level);
    });
}

#[test]
fn ore_metal_and_supplies_follow_the_cargo_level() {
    at_each_level("cargo", |level, planets| {
        let v = 2.0 * level * level;
        let ore = [100.0 * v + 100.0, 80.0 * v + 80.0, 50.0 * v + 50.0, 20.0 * v + 20.0];
        let metal = [10.0 * v + 100.0, 80.0 * v + 100.0, 50.0 * v + 50.0, 20.0 * v + 50.0];
        for (amounts, most) in by_mineral(planets, |it| it.ore).iter().zip(ore) {
            assert_symmetric("ore", amounts, 0.0..=most);
        }
        for (amounts, most) in by_mineral(planets, |it| it.metal).iter().zip(metal) {
            assert_symmetric("metal", amounts, 0.0..=most);
        }
        let (supplies, allowed) = (each(planets, |it| it.supplies), f64::from(level > 1.0));
        assert_fills("supplies", &supplies, 0.0..=100.0 * allowed);
        assert_odds("supplies", &supplies, |it| it > 0, 0.3 * 0.995 * allowed);
        assert_mean("supplies", &supplies, 15.0 * allowed);
    });
}

#[test]
fn cores_follow_the_mineral_level() {
    at_each_level("minerals", |level, planets| {
        let formulas =
            [(300.0, 20.0, 30e3), (250.0, 22.0, 25e3), (250.0, 25.0, 17e3), (150.0, 28.0, 10e3)];
        for (cores, (factor, one_in, rich)) in
            by_mineral(planets, |it| it.core).iter().zip(formulas)
        {
            let (usual, rich) = (factor * (level * level + 2.0), rich * level);
            let odds = 1.0 / one_in;
            assert_fills("cores", cores, 0.0..=5000.0 + rich);
            assert_mean("cores", cores, (1.0 - odds) * usual / 2.0 + odds * (5000.0 + rich / 2.0));
            let beyond = if usual < 5000.0 { 1.0 } else { 1.0 - (usual - 5000.0) / rich };
            assert_odds("rich cores", cores, |it| it as f64 > usual, odds * beyond);
            let poor = usual.min(5000.0) / 2.0;
            assert_odds("poor cores", cores, |it| (it as f64) < poor, (1.0 - odds) * poor / usual);
        }
    });
}

#[test]
fn homeworlds_share_one_roll_at_their_own_levels() {
    let roll = |settings, seed| {
        let universe = universe(&settings, 2, seed);
        let [one, other] = homeworlds(&universe)[..] else { panic!("two seats have two homes") };
        assert_eq!((one.core, one.metal, one.natives), (other.core, other.metal, other.natives));
        one.clone()
    };
    let usual = (0..150).map(|seed| roll(json!({"planets": 20}), seed)).collect_vec();
    let chosen = json!({"planets": 20, "home_cargo": 0, "home_minerals": 0, "home_natives": 5});
    let chosen = (0..150).map(|seed| roll(chosen.clone(), seed)).collect_vec();

    assert_symmetric("ore at level 3", &each(&usual, |it| it.ore.duranium), 0.0..=1520.0);
    assert_odds("cores at level 2", &each(&usual, |it| it.core.duranium), |it| it < 750, 0.477);
    assert_fills(
        "natives at level 0",
        &usual.iter().flat_map(|it| it.natives).collect_vec(),
        0.0..=1e4,
    );
    assert_symmetric("ore at level 0", &each(&chosen, |it| it.ore.duranium), 0.0..=80.0);
    assert_odds("cores at level 0", &each(&chosen, |it| it.core.duranium), |it| it < 250, 0.477);
    assert!(chosen.iter().flat_map(|it| it.natives).any(|persons| persons > 400_000));
}
