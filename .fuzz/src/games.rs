//! Small games that bots have played into their middle.

use std::sync::LazyLock;

use orrery_empire::Empire;
use orrery_planets::Planets;
use orrery_ruleset::testing::{TestGame, json};
use orrery_ruleset::{BySeat, Play, Ruleset, Seat, read_json};
use serde_json::{Value, json};

pub const SEATS: u8 = 3;

pub static PHOST: LazyLock<MidGame<Planets>> = LazyLock::new(|| planets("phost", [7, 2, 9]));
pub static THOST: LazyLock<MidGame<Planets>> = LazyLock::new(|| planets("thost", [6, 5, 3]));
pub static NU: LazyLock<MidGame<Planets>> = LazyLock::new(|| planets("nu", [4, 8, 10]));
pub static EMPIRE: LazyLock<MidGame<Empire>> = LazyLock::new(|| MidGame::new(&json!({}), 20));

pub struct MidGame<R: Ruleset> {
    pub game: TestGame<R>,
    pub views: BySeat<R::View>,
    /// What the bots would order next.
    pub orders: BySeat<R::Orders>,
}

fn planets(dialect: &str, races: [u8; SEATS as usize]) -> MidGame<Planets> {
    let options = json!({"IonStormActivity": 3});
    let settings = json!({
        "dialect": dialect, "races": races, "planets": 30, "wormholes": 2, "options": options,
    });
    MidGame::new(&settings, 18)
}

impl<R: Ruleset> MidGame<R> {
    fn new(settings: &Value, turns: u32) -> Self {
        let mut game = TestGame::new(&read_json(settings).unwrap(), SEATS, 1);
        game.play_bots(turns, |_| {});
        let views = BySeat::from_fn(SEATS, |seat| game.view(seat));
        Self { views, orders: game.gather(|_| Play::Bot), game }
    }

    /// Plays a turn with one seat's checked orders, and looks at what comes of them.
    pub fn play(&self, seat: Seat, orders: R::Orders) {
        let TestGame { setup, world, .. } = &self.game;
        let mut all = self.orders.clone();
        all[seat] = R::govern(setup, &self.views[seat], orders);
        let (world, ledgers) =
            R::run_and_record(setup, world.clone(), &all, &self.game.turn_dice());
        R::reasons(&ledgers[seat]);
        let view = R::view(setup, &world, seat);
        json(&view);
        // New goals and routes may act only from the next turn on.
        R::govern(setup, &view, R::Orders::default());
    }
}
