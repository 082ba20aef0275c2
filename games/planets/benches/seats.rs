//! A whole turn of 30 seats beside one of 3: `cargo bench -p orrery-planets --bench seats`.

use mimalloc::MiMalloc;
use orrery_planets::Planets;
use orrery_planets::race::Race;
use orrery_ruleset::testing::bench::{Aim, print_heading, seed};
use orrery_ruleset::testing::{DueTurn, TestGame};
use peakmem_alloc::PeakMemAlloc;
use serde_json::json;

#[global_allocator]
static MEMORY: PeakMemAlloc<MiMalloc> = PeakMemAlloc::new(MiMalloc);

const TURNS: u32 = 50;

fn main() {
    // Ten small games have the same races as the large one, since races differ in what they cost.
    let races = Vec::from_iter(Race::ALL.into_iter().cycle().take(30));
    print_heading("Planets: a whole turn, by seats", ["Map", "30 seats", "3 seats"]);
    for (name, [large, small]) in [("500 planets", [500, 500]), ("45 planets a seat", [1350, 135])]
    {
        let smaller = races.chunks(3).zip(seed()..).map(|(races, seed)| turn(races, small, seed));
        let smaller = Vec::from_iter(smaller);
        turn(&races, large, seed()).print_beside(name, &smaller, Aim::AtMost(12.0), &MEMORY);
    }
}

fn turn(races: &[Race], planets: u32, seed: u64) -> DueTurn<Planets> {
    let settings =
        json!({"planets": planets, "races": races, "options": {"NumShips": 2 * planets}});
    let settings = serde_json::from_value(settings).expect("the settings are valid");
    DueTurn::after_bots(TestGame::new(&settings, races.len() as u8, seed), TURNS)
}
