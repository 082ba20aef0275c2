//! Seeded bot games in which a property must hold at every turn.

use std::fmt::Debug;
use std::ops::Range;

use serde::{Serialize, de::DeserializeOwned};

use super::{Step, TestGame, json, stored};
use crate::{BySeat, Entrant, Play, Rolls, Ruleset, Seat};

/// A set of bot games, one for each seed.
pub struct Trial<R: Ruleset> {
    pub settings: R::Settings,
    pub entrants: BySeat<Entrant<R::Wish>>,
    pub seeds: Range<u64>,
    pub turns: u32,
}

impl<R: Ruleset> Trial<R> {
    /// Games of seats without wishes or teams.
    pub fn new(settings: R::Settings, seats: u8, seeds: Range<u64>, turns: u32) -> Self {
        Self { settings, entrants: BySeat::from_fn(seats, |_| Entrant::default()), seeds, turns }
    }

    /// Asserts a ruleset's own invariant, such as that no stock is negative, at every turn.
    pub fn assert_always(&self, mut holds: impl FnMut(&Step<'_, R>) -> Result<(), String>) {
        assert!(!self.seeds.is_empty() && self.turns > 0, "a trial needs a turn to judge");
        for seed in self.seeds.clone() {
            self.start(seed).play_bots(self.turns, |step| {
                if let Err(breach) = holds(&step) {
                    panic!("seed {seed}, turn {}: {breach}", step.before.turn);
                }
            });
        }
    }

    /// Asserts that `transport`, the phases that only move things, leaves the `totals` alone.
    pub fn assert_conserved<T: PartialEq + Debug>(
        &self,
        transport: impl Fn(&TestGame<R>, &BySeat<R::Orders>) -> R::World,
        totals: impl Fn(&R::World) -> T,
    ) {
        let mut moved = false;
        self.assert_always(|step| {
            let world = transport(step.before, step.orders);
            moved = moved || stored(&world) != stored(&step.before.world);
            let (before, after) = (totals(&step.before.world), totals(&world));
            if before == after { Ok(()) } else { Err(format!("{before:?} became {after:?}")) }
        });
        assert!(moved, "nothing was ever moved");
    }

    /// Asserts that the same inputs give the same setup, orders, world and views, byte for byte.
    pub fn assert_deterministic(&self) {
        for seed in self.seeds.clone() {
            let [one, other] = [(); 2].map(|()| self.start(seed));
            let same = stored(&(one.setup, one.world)) == stored(&(other.setup, other.world));
            assert!(same, "seed {seed} gives two games");
        }
        self.assert_always(|step| plays_the_same(step.before, step));
    }

    /// Asserts that all that is stored or sent comes back unchanged, and plays on the same.
    pub fn assert_stored_forms_play_the_same(&self) {
        self.assert_always(|step| {
            let game = step.before;
            let restored = TestGame {
                setup: through_both_forms("the setup", &game.setup)?,
                ..game.with_world(through_storage("the world", &game.world)?)
            };
            for (seat, orders) in step.orders.iter() {
                through_both_forms("the orders", orders)?;
                let view = game.view(seat);
                let sent = through_both_forms("the view", &view)?;
                let [one, other] = [view, sent].map(|view| advice(game, &view, orders));
                same(&format!("what seat {seat} gets from its view"), &one, &other)?;
            }
            plays_the_same(&restored, step)
        });
    }

    /// Asserts that `check` accepts what a bot orders, and what governors add to it or to nothing.
    pub fn assert_bots_and_governors_pass_check(&self) {
        self.assert_always(|step| {
            let game = step.before;
            for (seat, governed) in step.orders.iter() {
                let view = game.view(seat);
                let dice = game.bot_dice().fork_number(seat.0.into());
                let bot = R::bot(&game.setup, &view, &dice);
                let idle = R::govern(&game.setup, &view, R::Orders::default());
                for (who, orders) in [("bot", &bot), ("governed bot", governed), ("idler", &idle)] {
                    R::check(&game.setup, &view, orders)
                        .map_err(|faults| format!("the {who} in seat {seat}: {faults}"))?;
                }
            }
            Ok(())
        });
    }

    /// Asserts that the fog holds. `disturb` changes things that are hidden from a seat, and the
    /// seat's view, checks, governors, forecast and bot must stay the same, byte for byte.
    pub fn assert_hidden_things_stay_hidden(
        &self,
        disturb: impl Fn(&R::Setup, &mut R::World, Seat, &mut Rolls),
    ) {
        let mut disturbed = false;
        self.assert_always(|step| {
            let game = step.before;
            for (seat, orders) in step.orders.iter() {
                let mut other = game.with_world(game.world.clone());
                let mut rolls = game.turn_dice().fork("disturbance").rolls_for(seat.0.into());
                disturb(&other.setup, &mut other.world, seat, &mut rolls);
                disturbed = disturbed || stored(&other.world) != stored(&game.world);

                let [one, other] = [game.view(seat), other.view(seat)];
                same(&format!("the view of seat {seat}"), &one, &other)?;
                let [one, other] = [one, other].map(|view| advice(game, &view, orders));
                same(&format!("what seat {seat} gets from its view"), &one, &other)?;
            }
            Ok(())
        });
        assert!(disturbed, "nothing hidden was ever changed");
    }

    fn start(&self, seed: u64) -> TestGame<R> {
        TestGame::with_entrants(&self.settings, &self.entrants, seed)
    }
}

/// Plays the turn of `step` again from `game`.
fn plays_the_same<R: Ruleset>(game: &TestGame<R>, step: &Step<'_, R>) -> Result<(), String> {
    let orders = game.gather(|_| Play::Bot);
    same("the bots' orders", step.orders, &orders)?;
    let after = game.after(&orders);
    same("the next world", &step.after.world, &after.world)?;
    orders.seats().try_for_each(|seat| same("a view", &step.after.view(seat), &after.view(seat)))
}

/// All that a seat can ask of the rules, given its view.
fn advice<R: Ruleset>(
    game: &TestGame<R>,
    view: &R::View,
    orders: &R::Orders,
) -> impl Serialize + use<R> {
    (
        R::check(&game.setup, view, orders).map_err(|faults| faults.0),
        R::govern(&game.setup, view, R::Orders::default()),
        R::forecast(&game.setup, view, orders, 1),
        R::bot(&game.setup, view, &game.bot_dice()),
    )
}

fn through_storage<T: Serialize + DeserializeOwned>(what: &str, value: &T) -> Result<T, String> {
    let back = rmp_serde::from_slice(&stored(value)).map_err(|error| format!("{what}: {error}"))?;
    same(&format!("{what}, once stored,"), value, &back).map(|()| back)
}

fn through_both_forms<T: Serialize + DeserializeOwned>(what: &str, value: &T) -> Result<T, String> {
    let back = serde_json::from_str(&json(value)).map_err(|error| format!("{what}: {error}"))?;
    same(&format!("{what}, once sent,"), value, &back)?;
    through_storage(what, &back)
}

/// Compares stored bytes, and shows the JSON around the first difference.
fn same<T: Serialize>(what: &str, one: &T, other: &T) -> Result<(), String> {
    if stored(one) == stored(other) {
        return Ok(());
    }
    let texts = [one, other].map(|value| serde_json::to_string(value).unwrap_or_default());
    let shared = texts[0].chars().zip(texts[1].chars()).take_while(|(a, b)| a == b).count();
    let [one, other] = texts
        .map(|text| text.chars().skip(shared.saturating_sub(150)).take(250).collect::<String>());
    Err(format!("{what} differs:\n  {one}\n  {other}"))
}
