//! Battles of two units, through the calculator and the replay.

use itertools::Itertools;
use orrery_ruleset::{Rolls, Seat, Secret};
use serde_json::{Value, json};

use super::*;
use crate::calc::CALCULATORS;
use crate::race::Race;
use crate::testing::Scene;

fn calculate(input: &Value) -> Result<Value, String> {
    ask("battle", input)
}

fn ask(kind: &str, input: &Value) -> Result<Value, String> {
    let calculator = CALCULATORS.iter().find(|calculator| calculator.kind == kind).unwrap();
    (calculator.answer)(input).map_err(|faults| faults.to_string())
}

fn carrier(race: u8) -> Value {
    json!({
        "race": race, "mass": 600, "shield": 100, "damage": 0, "crew": 1500, "beam_type": 7,
        "beams": 6, "torpedo_type": 0, "launchers": 0, "torpedoes": 0, "bays": 8, "fighters": 90,
        "planet": false,
    })
}

fn carriers() -> Sides<Unit> {
    let unit = |race: u8| {
        let mut unit = carrier(race);
        unit["seat"] = json!(Seat(race));
        serde_json::from_value(unit).unwrap()
    };
    Sides { left: unit(Race::Fascist as u8), right: unit(Race::Robot as u8) }
}

#[test]
fn impossible_units_are_refused_by_field() {
    let mut left = carrier(1);
    (left["beams"], left["mass"], left["planet"]) = (json!(11), json!(-1), json!(true));

    assert_eq!(
        calculate(&json!({"dialect": "thost", "seed": 1, "left": left, "right": carrier(2)}))
            .unwrap_err(),
        "/left/mass: must be 1 to 1000000, not -1; /left/beams: must be 0 to 10, not 11; \
         /left/planet: only the right unit can be a planet"
    );
}

#[test]
fn a_battle_that_needs_more_than_its_allowance_has_no_outcome() {
    for dialect in Dialect::ALL {
        let matchup = Matchup::new(&Scene::with(dialect, json!({})).setup, &carriers());
        let outcome = matchup.fight(7, MAX_WORK).unwrap();
        let work = matchup.work_of(&outcome);

        assert_eq!(matchup.fight(7, work), Some(outcome));
        assert_eq!(matchup.fight(7, work - 1), None);
    }
}

#[test]
fn the_events_of_a_replay_add_up_to_the_outcome() {
    for (dialect, seed) in itertools::iproduct!(Dialect::ALL, 0..10) {
        let setup = Scene::with(dialect, json!({})).setup;
        let replay = Recording { units: carriers(), seed }.replay(&setup).unwrap();

        assert!(replay.complete);
        assert_eq!(Some(replay.outcome), Matchup::new(&setup, &carriers()).fight(seed, MAX_WORK));
        for side in Side::BOTH {
            let events = replay.frames.iter().flat_map(|frame| &frame.events);
            let events: Vec<_> =
                events.filter(|seen| seen.side == side).map(|seen| seen.event).collect();
            let Remains { shield, damage, crew, fighters, fate, .. } = replay.outcome.units[side];
            let last = events.iter().rfind(|event| matches!(event, Event::Condition { .. }));
            assert_eq!(last, Some(&Event::Condition { shield, damage, crew }));
            let lost = events.iter().filter(|event| matches!(event, Event::FighterLost { .. }));
            assert!(fate == Fate::Destroyed || fighters == 90 - lost.count() as i64);
        }
    }
}

#[test]
fn the_frames_of_a_very_long_battle_stop_early() {
    let options = json!({"ShipMovementSpeed": 1, "AllowAlternativeCombat": true, "FighterKillOdds": 0,
        "BeamHitOdds": 0, "ShieldDamageScaling": 0});
    let setup = Scene::with(Dialect::Phost, options).setup;

    let replay = Recording { units: carriers(), seed: 1 }.replay(&setup).unwrap();

    assert!(!replay.complete);
    assert!(replay.frames.last().unwrap().tick < replay.outcome.ticks);
}

#[test]
fn odds_count_the_battles_of_their_seeds() {
    let question = json!({"left": carrier(4), "right": carrier(9)});
    let with = |key: &str, value: u16| {
        let mut question = question.clone();
        question[key] = json!(value);
        question
    };
    let battles: Vec<_> = (0..5).map(|seed| calculate(&with("seed", seed)).unwrap()).collect();

    let odds = ask("odds", &with("seeds", 5)).unwrap();

    let lefts = || battles.iter().map(|battle| &battle["left"]);
    assert_eq!(odds["left_wins"], lefts().filter(|left| left["fate"] == "survived").count());
    assert_eq!(
        odds["left"]["fighters"]["max"],
        json!(lefts().map(|left| left["fighters"].as_i64()).max())
    );
}

#[test]
fn seeds_that_need_more_than_their_allowance_are_given_up_early() {
    let options = json!({"BeamHitOdds": 0, "FighterKillOdds": 0, "StrikesPerFighter": 100});
    let matchup = Matchup::new(&Scene::with(Dialect::Phost, options).setup, &carriers());
    let share = MAX_WORK >> 16;

    assert_eq!(matchup.fight_all(0..=999, share), None);
    assert!(matchup.fight_all(0..=0, share).is_some());
}

/// A unit of any kind, from the harmless to the huge.
fn random_unit(rolls: &mut Rolls, race: Race, planet: bool) -> Unit {
    let mut some = |most| if rolls.chance(30) { 0 } else { rolls.between(1, most) };
    Unit {
        seat: Seat(race as u8),
        race,
        mass: 1 + some(400),
        shield: 100 - some(1) * some(100),
        damage: some(60),
        crew: 1 + some(900),
        beam_type: 1 + some(9) as u16,
        beams: some(8),
        torpedo_type: 1 + some(9) as u16,
        launchers: some(6),
        torpedoes: some(20),
        bays: some(12),
        fighters: some(50),
        planet,
    }
}

/// Each option is usual, or anywhere in a range that reaches past what narrow lanes hold.
fn random_options(rolls: &mut Rolls) -> Value {
    let mut options = json!({"AllowAlternativeCombat": rolls.chance(30), "FireOnAttackFighters": rolls.chance(50)});
    for (name, least, most) in [
        ("StandoffDistance", 3000, 60_000),
        ("ShipMovementSpeed", 50, 2000),
        ("BeamRechargeRate", 0, 200),
        ("BeamHitOdds", 0, 100),
        ("BeamFiringRange", 0, 100_000),
        ("BeamHitShipCharge", 0, 1000),
        ("BeamHitFighterCharge", 0, 1000),
        ("BeamHitFighterRange", 0, 70_000),
        ("TubeRechargeRate", 0, 16_384),
        ("TorpFiringRange", 0, 100_000),
        ("BayRechargeRate", 0, 2000),
        ("BayLaunchInterval", 1, 20),
        ("MaxFightersLaunched", 0, 50),
        ("FighterMovementSpeed", 50, 4000),
        ("FighterFiringRange", 0, 70_000),
        ("StrikesPerFighter", 1, 20),
        ("FighterKillOdds", 0, 50),
    ] {
        if rolls.chance(30) {
            options[name] = json!(rolls.between(least, most));
        }
    }
    options
}

fn assert_narrow_lanes_agree_with_the_single_one(cases: u64, seeds: u16, levels: &[Level]) {
    let mut fitting = 0;
    for case in 0..cases {
        let rolls = &mut Secret::from_seed(case).contents_dice().rolls();
        let (options, planet) = (random_options(rolls), rolls.chance(30));
        let left = random_unit(rolls, Race::Lizard, false);
        let units = Sides { left, right: random_unit(rolls, Race::Privateer, planet) };
        let matchup = Matchup::new(&Scene::with(Dialect::Phost, options).setup, &units);
        let Terms::Phost(terms) = &matchup.terms else { panic!("the dialect is PHost") };
        if !terms.fit_narrow_lanes() {
            continue;
        }
        fitting += 1;
        let first = rolls.between(0, (u16::MAX - seeds).into()) as u16;
        let seeds = first..=first + seeds - 1;
        let sorted = |outcomes: Vec<Outcome>| {
            outcomes.iter().map(|outcome| format!("{outcome:?}")).sorted().collect_vec()
        };
        let singly: Option<Vec<_>> =
            seeds.clone().map(|seed| matchup.fight(seed, MAX_WORK)).collect();
        for &level in levels {
            let in_step =
                phost::play_in_step(terms, seeds.clone(), matchup.most_ticks(MAX_WORK), level);
            assert_eq!(in_step.map(sorted), singly.clone().map(sorted), "case {case}, {level:?}");
        }
    }
    assert!(fitting > cases / 3);
}

#[test]
fn narrow_lanes_fight_as_the_single_one_does() {
    assert_narrow_lanes_agree_with_the_single_one(12, 35, &[Level::new()]);
}

#[test]
#[ignore = "long: run with --config .ci/optimized.toml -- --ignored"]
fn narrow_lanes_fight_as_the_single_one_does_under_any_options_and_instructions() {
    assert_narrow_lanes_agree_with_the_single_one(1500, 64, &[Level::new(), Level::baseline()]);
}
