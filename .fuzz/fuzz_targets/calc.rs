//! The questions of `orrery calc`, after one byte that picks their kind.

#![no_main]

use orrery_empire::Empire;
use orrery_fuzz::{documents, mutate_as, target};
use orrery_planets::Planets;
use orrery_ruleset::{Calculator, Ruleset};
use serde_json::{Value, json};

const MANUAL: &str = include_str!("../../docs/planets/calculator.md");

/// Odds are battles by the thousand, and only slow.
fn calculators() -> Vec<&'static Calculator> {
    Planets::CALCULATORS.iter().chain(Empire::CALCULATORS).filter(|it| it.kind != "odds").collect()
}

/// Questions with many fields, since no schema tells of the others.
fn seeds() -> Vec<Vec<u8>> {
    let stock = json!({"civ": 500, "mil": 9, "uw": 9, "food": 99, "iron": 99, "lcm": 99, "oil": 9});
    let unit = json!({"efficiency": 70, "mobility": 9, "items": stock, "plague_stage": 1});
    let mut empire = json!({"nation": {"money": 9, "tech": 9, "research": 9, "education": 9}});
    (empire["sector"], empire["ship"]) = (unit.clone(), unit);
    (empire["sector"]["type"], empire["ship"]["type"]) = (json!("harbor"), json!("frg"));
    let mut inputs = vec![empire.clone()];
    empire["ship"] = Value::Null;
    for kind in ["mine", "agribusiness", "bank", "library"] {
        empire["sector"]["type"] = json!(kind);
        inputs.push(empire.clone());
    }

    let natives = json!({
        "native_race": 2, "native_government": 5, "native_clans": 900, "native_tax": 9,
        "native_happiness": 50, "colonist_tax": 9, "mines": 9, "supplies": 9, "megacredits": 9,
        "ground_duranium": 99, "density_duranium": 50,
    });
    for question in MANUAL.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()) {
        for dialect in ["phost", "thost", "nu"] {
            let mut input = question["input"].clone();
            input["dialect"] = json!(dialect);
            if let Some(Value::Object(planet)) = input.get_mut("planet") {
                planet.extend(natives.as_object().unwrap().clone());
            }
            inputs.push(input);
        }
    }
    let kinds = 0..calculators().len() as u8;
    kinds.flat_map(|kind| inputs.iter().map(move |input| documents::input(kind, input))).collect()
}

mutate_as!(Value);
target!(seeds(), |input| {
    let (kind, question) = documents::read(input)?;
    (calculators().get(usize::from(kind))?.answer)(&question).ok()
});
