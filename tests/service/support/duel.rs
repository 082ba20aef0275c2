//! A game of Planets that has a battle in its first turn.

use serde_json::{Value, json};

/// Settings in which seats 1 and 2 each have a T-Rex at one place.
pub(crate) fn duel() -> Value {
    let ship = |seat| {
        format!("Begin Ship\nPlayer = {seat}\nHull = 23\nBeam = 4\nX = 1100\nY = 1100\nEnd\n")
    };
    json!({"planets": 60, "script": ship(1) + &ship(2)})
}

/// The orders with which seat 1 starts that duel.
pub(crate) fn attack(result: &Value) -> Value {
    let mut ships = result["ships"].as_array().unwrap().iter();
    let own = ships.find(|ship| ship["owner"] == 1 && ship["hull"] == 23).unwrap();
    json!({"ships": [{"id": own["id"], "mission": "kill"}]})
}
