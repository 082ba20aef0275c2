//! The turns that are measured.

use orrery_planets::Planets;
use orrery_planets::ids::ShipId;
use orrery_planets::model::Ship;
use orrery_planets::settings::Settings;
use orrery_ruleset::testing::TestGame;
use orrery_ruleset::testing::bench::seed;
use orrery_ruleset::{BySeat, Play, Ruleset};
use serde_json::json;

use crate::tiling;

pub(crate) const SEATS: u8 = 11;
pub(crate) const SHIPS: usize = 999;
pub(crate) const MEASURED_TURNS: u32 = 5;

pub(crate) type Game = TestGame<Planets>;

/// A turn that is ready to run.
pub(crate) struct Round {
    pub(crate) game: Game,
    pub(crate) orders: BySeat<<Planets as Ruleset>::Orders>,
}

/// Shows `measure` some turns of a full game, each beside one of ten times its size.
pub(crate) fn each(mut measure: impl FnMut([&Round; 2])) {
    let mut game = full_game(seed());
    for _ in 0..MEASURED_TURNS {
        fill_slots(&mut game);
        let usual = Round { orders: game.gather(|_| Play::Bot), game };
        measure([&usual, &tiling::tenfold(&usual)]);
        game = usual.game.after(&usual.orders);
    }
}

/// Eleven bots on 500 planets, in the middle of their war.
fn full_game(seed: u64) -> Game {
    let settings = json!({"planets": 500, "options": {"NumShips": SHIPS}});
    let settings: Settings = serde_json::from_value(settings).unwrap();
    let mut game = Game::new(&settings, SEATS, seed);
    game.play_bots(70, |_| {});
    game
}

/// Bots lose ships as fast as they build them, so copies of their ships fill the free slots.
fn fill_slots(game: &mut Game) {
    let ships = &mut game.world.ships;
    let models: Vec<Ship> = ships.values().cloned().collect();
    for (id, model) in
        (1..=game.setup.config.num_ships as u32).map(ShipId).zip(models.iter().cycle())
    {
        ships.get_or_insert_with(id, || Ship { id, ..model.clone() });
    }
}
