//! The memory of a Planets turn at two sizes. It is a program of its own, since the gauge slows
//! every allocation.

mod rounds;
mod tiling;

use mimalloc::MiMalloc;
use orrery_planets::Planets;
use orrery_ruleset::Ruleset;
use orrery_ruleset::testing::bench::{Aim, Figure, print_heading, print_row};
use peakmem_alloc::{PeakMemAlloc, PeakMemAllocTrait};

use self::rounds::{MEASURED_TURNS, Round};

#[global_allocator]
static MEMORY: PeakMemAlloc<MiMalloc> = PeakMemAlloc::new(MiMalloc);

fn main() {
    let mut sums = [0; 2];
    rounds::each(|rounds| {
        for (sum, Round { game, orders }) in sums.iter_mut().zip(rounds) {
            MEMORY.reset_peak_memory();
            Planets::run_and_record(&game.setup, game.world.clone(), orders, &game.turn_dice());
            *sum += MEMORY.get_peak_memory();
        }
    });
    let [small, large] = sums.map(|bytes| Figure::Bytes(bytes / MEASURED_TURNS as usize));
    print_heading("Planets: memory", ["Of", "5,000 planets", "500 planets"]);
    print_row("The world and the most that its turn adds", [large, small], Aim::AtMost(12.0));
}
