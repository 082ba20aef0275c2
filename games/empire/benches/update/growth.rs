//! A whole turn with more seats, and with more sectors: `cargo bench -p orrery-empire --bench
//! growth`. It is a program of its own, since the gauge of memory slows every allocation.

mod industry;

use mimalloc::MiMalloc;
use orrery_empire::{Empire, Settings};
use orrery_ruleset::testing::bench::{Aim, print_heading, seed};
use orrery_ruleset::testing::{DueTurn, TestGame};
use orrery_ruleset::{Play, Ruleset};
use peakmem_alloc::PeakMemAlloc;

use self::industry::{STANDARD, TENFOLD};

#[global_allocator]
static MEMORY: PeakMemAlloc<MiMalloc> = PeakMemAlloc::new(MiMalloc);

const TURNS: u32 = 30;

fn main() {
    print_heading("Empire: a whole turn", ["Games", "Large", "Small"]);

    let turn = |seats, seed| {
        DueTurn::<Empire>::after_bots(TestGame::new(&Settings::default(), seats, seed), TURNS)
    };
    let (fewest, most) = Empire::SEATS.into_inner();
    let times = most / fewest;
    let smaller = Vec::from_iter((seed()..).take(times.into()).map(|seed| turn(fewest, seed)));
    let (name, aim) = (format!("{most} seats and {fewest}"), 12.0 * f64::from(times) / 10.0);
    turn(most, seed()).print_beside(&name, &smaller, Aim::AtMost(aim), &MEMORY);

    // After one turn, the nations remember what lies around them.
    let [tenfold, standard] = [TENFOLD, STANDARD].map(|size| {
        let game = industry::game(&size);
        let game = game.after(&game.gather(|_| Play::Person(Default::default())));
        DueTurn::new(&game, |_| Default::default())
    });
    tenfold.print_beside("92,160 sectors and 9,216", &[standard], Aim::AtMost(12.0), &MEMORY);
}
