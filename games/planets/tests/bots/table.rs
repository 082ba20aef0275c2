//! A game of two seats, in which seat 1 is played by hand and seat 2 sends nothing.

use orrery_planets::Planets;
use orrery_planets::ids::PlanetId;
use orrery_planets::model::{Planet, Ship};
use orrery_planets::orders::Orders;
use orrery_planets::report::Report;
use orrery_planets::settings::Settings;
use orrery_ruleset::testing::TestGame;
use orrery_ruleset::{Play, Ruleset, Seat};
use serde_json::{Value, json};

pub(crate) type Game = TestGame<Planets>;

pub(crate) const PLAYER: Seat = Seat(1);

pub(crate) fn settings(settings: Value) -> Settings {
    serde_json::from_value(settings).unwrap()
}

pub(crate) fn planets_of(game: &Game, seat: Seat) -> impl Iterator<Item = &Planet> {
    game.world.planets.values().filter(move |planet| planet.is_owned_by(seat))
}

pub(crate) struct Table {
    pub(crate) game: Game,
    pub(crate) home: PlanetId,
}

impl Table {
    /// Seat 1 leads the Birds, whose economy has no twist.
    pub(crate) fn new() -> Self {
        Self::with(
            json!({"races": [3, 4], "options": {"RandomMeteorRate": 0, "AllowNewNatives": false}}),
            1,
        )
    }

    pub(crate) fn with(chosen: Value, seed: u64) -> Self {
        let game = Game::new(&settings(chosen), 2, seed);
        let home = planets_of(&game, PLAYER).next().unwrap().id;
        Self { game, home }
    }

    pub(crate) fn planet(&mut self, id: PlanetId) -> &mut Planet {
        self.game.world.planets.get_mut(&id).unwrap()
    }

    pub(crate) fn home(&mut self) -> &mut Planet {
        self.planet(self.home)
    }

    /// Seat 1 starts with a freighter and then a warship.
    pub(crate) fn ships(&mut self) -> Vec<&mut Ship> {
        self.game.world.ships.values_mut().filter(|ship| ship.owner == PLAYER).collect()
    }

    pub(crate) fn freighter(&mut self) -> &mut Ship {
        self.ships().swap_remove(0)
    }

    /// Gives seat 1 an unowned planet, counted from the one nearest to its home.
    pub(crate) fn add_colony(&mut self, rank: usize) -> PlanetId {
        let home = self.home().position;
        let id = self.game.setup.planet_index().nearest_few(home, rank + 1)[rank];
        let colony = self.planet(id);
        *colony = Planet { owner: Some(PLAYER), ..Planet::barren(id, colony.position) };
        colony.stock.clans = 100;
        id
    }

    /// Plays a turn, and gives seat 1's orders as the governors completed them.
    pub(crate) fn play(&mut self, orders: Value) -> Orders {
        let (game, orders) = (&self.game, serde_json::from_value::<Orders>(orders).unwrap());
        let all = game.gather(|seat| {
            Play::Person(if seat == PLAYER { orders.clone() } else { Orders::default() })
        });
        for orders in [&orders, &all[PLAYER]] {
            Planets::check(&game.setup, &game.view(PLAYER), orders).unwrap();
        }
        self.game = game.after(&all);
        all[PLAYER].clone()
    }

    pub(crate) fn play_at_home(&mut self, mut orders: Value) -> Orders {
        orders["id"] = json!(self.home);
        self.play(json!({"planets": [orders]}))
    }

    pub(crate) fn skip(&mut self, turns: u32) {
        (0..turns).for_each(|_| _ = self.play(json!({})));
    }

    pub(crate) fn reports(&self) -> &[Report] {
        &self.game.world.players[PLAYER].reports
    }
}
