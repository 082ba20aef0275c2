//! One seeded game, with no server.

use serde::Serialize;

use crate::{
    BySeat, Dice, Entrant, Play, Ruleset, Seat, Secret, Standings, Timeline, Turn, gather_orders,
};

/// A value as the server stores it.
pub fn stored(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("a stored value has a MessagePack form")
}

/// A value as the API sends it.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a document has a JSON form")
}

/// A game that waits for the orders of `turn`.
pub struct TestGame<R: Ruleset> {
    pub setup: R::Setup,
    pub world: R::World,
    pub turn: Turn,
    pub seats: u8,
    pub secret: Secret,
}

/// One turn that was played.
pub struct Step<'a, R: Ruleset> {
    pub before: &'a TestGame<R>,
    pub orders: &'a BySeat<R::Orders>,
    pub after: &'a TestGame<R>,
}

impl<R: Ruleset> TestGame<R> {
    /// A game of seats without wishes or teams.
    pub fn new(settings: &R::Settings, seats: u8, seed: u64) -> Self {
        Self::with_entrants(settings, &BySeat::from_fn(seats, |_| Entrant::default()), seed)
    }

    pub fn with_entrants(
        settings: &R::Settings,
        entrants: &BySeat<Entrant<R::Wish>>,
        seed: u64,
    ) -> Self {
        let secret = Secret::from_seed(seed);
        let (setup, world) = R::create(settings, entrants, &secret)
            .unwrap_or_else(|faults| panic!("seed {seed} gives no game: {faults}"));
        Self { setup, world, turn: Turn::FIRST, seats: entrants.count(), secret }
    }

    pub fn view(&self, seat: Seat) -> R::View {
        R::view(&self.setup, &self.world, seat)
    }

    pub fn standings(&self) -> Standings {
        R::standings(&self.setup, &self.world)
    }

    pub fn turn_dice(&self) -> Dice {
        self.secret.turn_dice(Timeline(0), self.turn)
    }

    pub fn bot_dice(&self) -> Dice {
        self.secret.bot_dice(Timeline(0), self.turn)
    }

    /// This turn's orders, completed by the governors as on a server.
    pub fn gather(&self, play: impl FnMut(Seat) -> Play<R::Orders>) -> BySeat<R::Orders> {
        let plays = BySeat::from_fn(self.seats, play);
        gather_orders::<R>(&self.setup, &self.world, plays, &self.bot_dice())
    }

    /// The game one turn on.
    #[must_use]
    pub fn after(&self, orders: &BySeat<R::Orders>) -> Self {
        let world = R::run(&self.setup, self.world.clone(), orders, &self.turn_dice());
        Self { turn: self.turn.next(), ..self.with_world(world) }
    }

    /// The same game and turn in another world.
    #[must_use]
    pub fn with_world(&self, world: R::World) -> Self {
        Self { setup: self.setup.clone(), world, secret: self.secret.clone(), ..*self }
    }

    /// Lets bots play every seat for `turns` turns, or until the game ends, and shows each turn.
    pub fn play_bots(&mut self, turns: u32, mut watch: impl FnMut(Step<'_, R>)) {
        for _ in 0..turns {
            if self.standings().outcome.is_some() {
                break;
            }
            let orders = self.gather(|_| Play::Bot);
            let after = self.after(&orders);
            watch(Step { before: self, orders: &orders, after: &after });
            *self = after;
        }
    }
}
