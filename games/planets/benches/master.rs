//! How the cost of a universe grows with its planets: `cargo bench -p orrery-planets --bench master`.

use std::hint::black_box;
use std::io::{self, BufWriter, Write};
use std::time::Duration;

use mimalloc::MiMalloc;
use orrery_planets::master::{Plan, Shape};
use orrery_planets::settings::Settings;
use orrery_ruleset::Secret;
use orrery_ruleset::testing::bench::{
    Aim, Figure, cpu_time, least, print_heading, print_row, seed,
};

#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

const SEATS: u8 = 11;
const RUNS: usize = 5;

fn main() {
    print_heading("Planets: making a universe", ["Shape", "50,000 planets", "5,000 planets"]);
    for shape in Shape::ALL {
        // Ten small universes take about as long as one large, so other load hits both alike.
        let times = least(RUNS, || {
            let ten: Duration = (seed()..).take(10).map(|seed| time(shape, 5000, seed)).sum();
            [time(shape, 50_000, seed()), ten / 10]
        });
        print_row(&format!("{shape:?}"), times.map(Figure::Time), Aim::AtMost(12.0));
    }
}

/// From the settings to the text of the file.
fn time(shape: Shape, planets: u32, seed: u64) -> Duration {
    let settings = Settings { shape: Some(shape), planets: Some(planets), ..Settings::default() };
    cpu_time(|| {
        let plan = Plan::new(&settings, Some(SEATS)).expect("the settings are valid");
        let nowhere: &mut dyn Write = &mut io::sink();
        let file = BufWriter::new(black_box(nowhere));
        plan.universe(&Secret::from_seed(seed)).write_json(file).expect("a sink takes anything");
    })
}
