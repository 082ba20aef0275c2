//! Battles of two units, through the calculator and the replay.

use orrery_ruleset::Seat;
use serde_json::{Value, json};

use super::*;
use crate::calc::CALCULATORS;
use crate::race::Race;
use crate::testing::Scene;

fn calculate(input: &Value) -> Result<Value, String> {
    let calculator = CALCULATORS.iter().find(|calculator| calculator.kind == "battle").unwrap();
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
    Sides { left: unit(Race::Klingon as u8), right: unit(Race::Robot as u8) }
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
