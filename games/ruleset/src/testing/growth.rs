//! How the time and memory of a whole turn grow with its game.

use std::io::Write;
use std::time::Duration;

use flate2::Compression;
use flate2::write::GzEncoder;
use peakmem_alloc::PeakMemAllocTrait;

use super::bench::{Aim, Figure, cpu_time, least, print_row};
use super::{TestGame, json, stored};
use crate::{BySeat, Dice, Play, Ruleset, Seat, gather_orders};

const RUNS: usize = 5;

/// A turn of people's orders, as a server has stored it.
pub struct DueTurn<R: Ruleset> {
    setup: R::Setup,
    world: Vec<u8>,
    orders: BySeat<String>,
    dice: Dice,
}

impl<R: Ruleset> DueTurn<R> {
    pub fn new(game: &TestGame<R>, orders: impl Fn(Seat) -> R::Orders) -> Self {
        Self {
            setup: game.setup.clone(),
            world: stored(&game.world),
            orders: BySeat::from_fn(game.seats, |seat| json(&orders(seat))),
            dice: game.turn_dice(),
        }
    }

    /// The turn after bots have played `turns`, with the orders that they would give.
    pub fn after_bots(mut game: TestGame<R>, turns: u32) -> Self {
        game.play_bots(turns, |_| {});
        Self::new(&game, |seat| R::bot(&game.setup, &game.view(seat), &game.bot_dice()))
    }

    /// From the stored world and orders to the next world, and each seat's result and ledger.
    fn run(&self) -> (Vec<u8>, BySeat<[Vec<u8>; 2]>) {
        let Self { setup, dice, .. } = self;
        let world = rmp_serde::from_slice(&self.world).expect("a stored world can be read");
        let plays = self.orders.map(|_, orders| {
            Play::Person(serde_json::from_str(orders).expect("written orders can be read"))
        });
        let orders = gather_orders::<R>(setup, &world, plays, dice);
        let (world, ledgers) = R::run_and_record(setup, world, &orders, dice);
        let publish = |seat, ledger: &R::Ledger| {
            let ledger = rmp_serde::to_vec(ledger).expect("a ledger has a MessagePack form");
            [gzip(&json(&R::view(setup, &world, seat))), ledger]
        };
        (stored(&world), ledgers.map(publish))
    }

    /// Prints the rows of this turn's time and memory, beside the means of some `smaller` ones.
    pub fn print_beside(
        &self,
        name: &str,
        smaller: &[Self],
        aim: Aim,
        gauge: &impl PeakMemAllocTrait,
    ) {
        let time = |turn: &Self| cpu_time(|| turn.run());
        let times = least(RUNS, || {
            [time(self), smaller.iter().map(time).sum::<Duration>() / smaller.len() as u32]
        });
        print_row(&format!("{name}: time"), times.map(Figure::Time), aim);

        let peak = |turn: &Self| {
            gauge.reset_peak_memory();
            turn.run();
            gauge.get_peak_memory()
        };
        let peaks = [peak(self), smaller.iter().map(peak).sum::<usize>() / smaller.len()];
        print_row(&format!("{name}: memory"), peaks.map(Figure::Bytes), aim);
    }
}

/// A text in gzip at level 1.
pub fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish()).expect("memory takes it all")
}
