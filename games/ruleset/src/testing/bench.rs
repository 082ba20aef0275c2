//! What the games' benchmarks share: their seed, their clock and their tables.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use derive_more::Display;

/// The first number among the program's arguments, or else 1.
pub fn seed() -> u64 {
    std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1)
}

/// The CPU time of `work` on this thread, without that of dropping what it makes.
pub fn cpu_time<Output>(work: impl FnOnce() -> Output) -> Duration {
    let start = ThreadTime::now();
    let _output = black_box(work());
    start.elapsed()
}

/// The least of each time in some runs. Work that is timed by turns suffers other load alike.
pub fn least<const N: usize>(runs: usize, mut run: impl FnMut() -> [Duration; N]) -> [Duration; N] {
    (0..runs).fold([Duration::MAX; N], |least, _| {
        let times = run();
        std::array::from_fn(|place| least[place].min(times[place]))
    })
}

/// What is wanted of a ratio.
#[derive(Clone, Copy, Display)]
pub enum Aim {
    #[display("at most {_0}")]
    AtMost(f64),
    #[display("at least {_0}")]
    AtLeast(f64),
    #[display("")]
    None,
}

/// Something that was measured.
#[derive(Clone, Copy, Display)]
pub enum Figure {
    #[display("{_0:.2?}")]
    Time(Duration),
    #[display("{:.2} MB", *_0 as f64 / 1e6)]
    Bytes(usize),
    #[display("{:.1} million", *_0 as f64 / 1e6)]
    Instructions(u64),
}

impl Figure {
    fn amount(self) -> f64 {
        match self {
            Self::Time(time) => time.as_secs_f64(),
            Self::Bytes(bytes) => bytes as f64,
            Self::Instructions(count) => count as f64,
        }
    }
}

/// Begins a Markdown table, with the names of the columns before the ratio.
pub fn print_heading(title: &str, columns: [&str; 3]) {
    println!("\n## {title}\n\n| {} | Ratio | Aim |\n|---|--:|--:|--:|--:|", columns.join(" | "));
}

/// Prints two figures, and the first as a multiple of the second.
pub fn print_row(name: &str, [first, second]: [Figure; 2], aim: Aim) {
    let ratio = first.amount() / second.amount();
    let verdict = match aim {
        Aim::AtMost(most) if ratio > most => ", missed",
        Aim::AtLeast(least) if ratio < least => ", missed",
        _ => "",
    };
    println!("| {name} | {first} | {second} | {ratio:.2} | {aim}{verdict} |");
}
