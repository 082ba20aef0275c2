//! How the cost of a universe grows with its planets: `cargo bench -p orrery-planets --bench master`.

use std::hint::black_box;
use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use orrery_planets::master::{Plan, Shape};
use orrery_planets::settings::Settings;
use orrery_ruleset::Secret;

const SEATS: u8 = 11;
const RUNS: u64 = 15;

fn main() {
    println!("{:10} {:>14} {:>14} {:>6}", "Shape", "5,000 planets", "50,000 planets", "Ratio");
    for shape in Shape::ALL {
        // Ten small universes take about as long as one large, so other load hits both alike.
        let (mut small, mut large) = (Duration::MAX, Duration::MAX);
        for run in 0..RUNS {
            let ten: Duration = (0..10).map(|seed| time(shape, 5000, 10 * run + seed)).sum();
            small = small.min(ten / 10);
            large = large.min(time(shape, 50_000, run));
        }
        let shape = format!("{shape:?}");
        println!("{shape:10} {small:>14.1?} {large:>14.1?} {:>6.1}", large.div_duration_f64(small));
    }
}

/// From the settings to the text of the file.
fn time(shape: Shape, planets: u32, seed: u64) -> Duration {
    let settings = Settings { shape: Some(shape), planets: Some(planets), ..Settings::default() };
    let start = Instant::now();
    let plan = Plan::new(&settings, Some(SEATS)).expect("the settings are valid");
    let nowhere: &mut dyn Write = &mut io::sink();
    let file = BufWriter::new(black_box(nowhere));
    plan.universe(&Secret::from_seed(seed)).write_json(file).expect("a sink takes anything");
    start.elapsed()
}
