//! The settings of a game of Planets, with options, a ship list or a universe file.

#![no_main]

use orrery_fuzz::games::PHOST;
use orrery_fuzz::{documents, mutate_as, target};
use orrery_planets::Planets;
use orrery_planets::master::Plan;
use orrery_planets::settings::Settings;
use serde_json::json;

fn seeds() -> [Vec<u8>; 4] {
    let small = Settings { planets: Some(9), wormholes: Some(1), ..Settings::default() };
    let universe = Plan::new(&small, Some(3)).unwrap().universe(&PHOST.game.secret);
    let seeds = [
        json!(small),
        json!({"planets": 9, "options": PHOST.game.setup.config}),
        json!({"planets": 9, "ship_list": PHOST.game.setup.ship_list}),
        json!({"universe": universe}),
    ];
    seeds.map(|settings| documents::input(3, &settings))
}

mutate_as!(Settings);
target!(seeds(), documents::settings::<Planets>);
