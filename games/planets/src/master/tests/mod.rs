//! Universes as a host makes them: from settings in JSON.

mod files;
mod games;
mod maps;
mod odds;
mod scripts;

use orrery_ruleset::{BySeat, Entrant, Secret, read_json};
use serde_json::Value;

use super::{Plan, Universe, UniversePlanet};
use crate::model::World;
use crate::settings::Settings;
use crate::setup::Setup;

fn settings(json: &Value) -> Settings {
    read_json(json).unwrap()
}

fn universe(json: &Value, seats: u8, seed: u64) -> Universe {
    Plan::new(&settings(json), Some(seats)).unwrap().universe(&Secret::from_seed(seed))
}

fn game(json: &Value, seats: u8) -> (Setup, World) {
    let entrants = BySeat::from_fn(seats, |_| Entrant::default());
    settings(json).create(&entrants, &Secret::from_seed(1)).unwrap()
}

/// Why the settings are refused, one line for each fault.
fn refusal(json: &Value, seats: u8) -> Vec<String> {
    let faults = read_json::<Settings>(json).and_then(|it| it.check(seats)).unwrap_err();
    faults.0.iter().map(|fault| format!("{}: {}", fault.pointer, fault.detail)).collect()
}

/// By seat.
fn homeworlds(universe: &Universe) -> Vec<&UniversePlanet> {
    let mut homes: Vec<_> = universe.planets.iter().filter(|it| it.homeworld.is_some()).collect();
    homes.sort_by_key(|home| home.homeworld);
    homes
}
