//! Eight bots play 300 turns: `cargo bench -p orrery-empire --bench long_run`.

use orrery_empire::model::{Nation, World};
use orrery_empire::{Empire, Settings};
use orrery_ruleset::Ruleset;
use orrery_ruleset::testing::{Census, long_run};

fn main() {
    let settings = Settings { turn_limit: 1000, victory_pct: 100, ..Settings::default() };
    long_run::<Empire>(Empire::NAME, &settings, 8, census);
}

fn census(world: &World) -> Census {
    let of_all_nations = |count: fn(&Nation) -> usize| world.nations.values().map(count).sum();
    vec![
        ("Nations", of_all_nations(|it| it.eliminated.is_none().into())),
        ("Sectors owned", world.sectors.values().filter(|it| it.owner.is_some()).count()),
        ("Ships", of_all_nations(|it| it.ships.len())),
        ("Reports", of_all_nations(|it| it.journal.events.len())),
        ("Sectors known", of_all_nations(|it| it.memory.len())),
    ]
}
