//! Eleven bots play 300 turns in each dialect: `cargo bench -p orrery-planets --bench long_run`.

use mimalloc::MiMalloc;
use orrery_planets::Planets;
use orrery_planets::dialect::Dialect;
use orrery_planets::model::{Player, World};
use orrery_planets::settings::Settings;
use orrery_ruleset::Seat;
use orrery_ruleset::testing::{Census, long_run};

/// The program's own.
#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

const SEATS: u8 = 11;

fn main() {
    for dialect in Dialect::ALL {
        let settings = Settings {
            dialect: Some(dialect),
            planets: Some(500),
            wormholes: Some(10),
            ..Settings::default()
        };
        long_run::<Planets>(&dialect.to_string(), &settings, SEATS, census);
    }
}

fn census(world: &World) -> Census {
    let of_all_seats =
        |count: fn(&Player) -> usize| Seat::all(SEATS).map(|it| count(&world.players[it])).sum();
    vec![
        ("Planets owned", world.planets.values().filter(|it| it.owner.is_some()).count()),
        ("Starbases", world.planets.values().filter(|it| it.base.is_some()).count()),
        ("Ships", world.ships.len()),
        ("Minefields", world.minefields.len()),
        ("Reports", of_all_seats(|it| it.reports.len())),
        ("Planets known", of_all_seats(|it| it.intel.planets.len())),
        ("Ships known", of_all_seats(|it| it.intel.ships.len())),
        ("Minefields known", of_all_seats(|it| it.intel.minefields.len())),
    ]
}
