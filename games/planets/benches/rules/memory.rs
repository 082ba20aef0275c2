//! The memory of a Planets turn at two sizes. It is a program of its own, since the gauge slows
//! every allocation.

mod rounds;
mod tiling;

use mimalloc::MiMalloc;
use orrery_planets::Planets;
use orrery_ruleset::Ruleset;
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
    let [small, large] = sums.map(|bytes| bytes as f64 / f64::from(MEASURED_TURNS) / 1e6);
    println!("the world and the most that its turn adds: {small:.1} MB and {large:.1} MB");
    println!("ten times the size, memory: {:.1}", large / small);
}
