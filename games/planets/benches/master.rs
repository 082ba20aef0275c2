//! How the cost of a universe grows with its planets: `cargo bench -p orrery-planets --bench master`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use orrery_planets::master::{Plan, Shape};
use orrery_planets::settings::Settings;
use orrery_ruleset::Secret;

const SEATS: u8 = 11;
const SIZES: [u32; 2] = [5000, 50_000];
const RUNS: u64 = 15;

fn main() {
    println!("{:10} {:>14} {:>14} {:>6}", "Shape", "5,000 planets", "50,000 planets", "Ratio");
    for shape in Shape::ALL {
        // The sizes take turns and the best run counts, so that other load spoils neither.
        let mut best = [Duration::MAX; 2];
        for seed in 0..RUNS {
            for (best, planets) in best.iter_mut().zip(SIZES) {
                *best = time(shape, planets, seed).min(*best);
            }
        }
        let ([small, large], shape) = (best, format!("{shape:?}"));
        println!("{shape:10} {small:>14.1?} {large:>14.1?} {:>6.1}", large.div_duration_f64(small));
    }
}

/// From the settings to the text of the file.
fn time(shape: Shape, planets: u32, seed: u64) -> Duration {
    let settings = Settings { shape: Some(shape), planets: Some(planets), ..Settings::default() };
    let start = Instant::now();
    let plan = Plan::new(&settings, Some(SEATS)).expect("the settings are valid");
    black_box(plan.universe(&Secret::from_seed(seed)).to_json());
    start.elapsed()
}
