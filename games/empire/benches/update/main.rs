//! The instructions of an update, beside those of Wolfpack Empire and at ten times the size:
//! `cargo bench -p orrery-empire --bench update`. It runs itself under callgrind to count them.

mod industry;

use std::env;
use std::hint::black_box;
use std::io::{self, ErrorKind};
use std::process::Command;
use std::time::Duration;

use mimalloc::MiMalloc;
use orrery_empire::model::World;
use orrery_empire::turn::{self, Context};
use orrery_ruleset::testing::bench::{
    Aim, Figure, cpu_time, least, print_heading, print_row, seed,
};
use orrery_ruleset::{Timeline, Turn};

use self::industry::{STANDARD, Size, TENFOLD};

#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

const UPDATES: u32 = 10;
const RUNS: usize = 5;
/// An update of Wolfpack Empire 4.4.1 (gcc 12, `-O2`, x86-64) on a world like the standard one.
const WOLFPACK_INSTRUCTIONS: u64 = 54_900_000;
/// The arguments with which the program only runs the updates of one size.
const SIZES: [(&str, Size); 2] = [("--tenfold", TENFOLD), ("--standard", STANDARD)];

fn main() -> io::Result<()> {
    if let Some((_, size)) = SIZES.iter().find(|(flag, _)| env::args().any(|it| it == *flag)) {
        run_updates(size);
        return Ok(());
    }
    let times = least(RUNS, || SIZES.map(|(_, size)| run_updates(&size)));
    print_heading("Empire: an update", ["Cost", "92,160 sectors", "9,216 sectors"]);
    print_row("Time", times.map(Figure::Time), Aim::AtMost(12.0));

    let [tenfold, standard] = match SIZES.map(|(flag, _)| count_instructions(flag)) {
        [Err(error), _] if error.kind() == ErrorKind::NotFound => {
            println!(
                "\nSkipped the ratio to Wolfpack: install valgrind, which counts instructions."
            );
            return Ok(());
        }
        [tenfold, standard] => [tenfold?, standard?].map(Figure::Instructions),
    };
    print_row("Instructions", [tenfold, standard], Aim::AtMost(12.0));
    print_heading("Empire: an update beside Wolfpack's", ["Cost", "Wolfpack, recorded", "Orrery"]);
    let wolfpack = Figure::Instructions(WOLFPACK_INSTRUCTIONS);
    print_row("Instructions", [wolfpack, standard], Aim::AtLeast(2.0));
    Ok(())
}

/// The mean time of a new world's first updates.
fn run_updates(size: &Size) -> Duration {
    let mut game = industry::game(size);
    let time = |turn| {
        let dice = game.secret.turn_dice(Timeline(0), Turn(turn));
        cpu_time(|| measured_update(&Context::new(&game.setup, &dice), &mut game.world))
    };
    (1..=UPDATES).map(time).sum::<Duration>() / UPDATES
}

/// Callgrind counts inside this function alone.
#[inline(never)]
fn measured_update(cx: &Context<'_>, world: &mut World) {
    turn::update(cx, black_box(world));
    black_box(world);
}

/// The mean of the updates that this program runs when it is given `flag`.
fn count_instructions(flag: &str) -> io::Result<u64> {
    let output = Command::new("valgrind")
        .args(["--tool=callgrind", "--toggle-collect=*measured_update"])
        .arg(concat!("--callgrind-out-file=", env!("CARGO_TARGET_TMPDIR"), "/update.callgrind"))
        .arg(env::current_exe()?)
        .args([flag, &seed().to_string()])
        .output()?;
    let log = String::from_utf8_lossy(&output.stderr);
    let total = log.lines().find_map(|line| line.split_once("Collected : ")?.1.parse::<u64>().ok());
    match total {
        Some(total @ 1..) if output.status.success() => Ok(total / u64::from(UPDATES)),
        _ => Err(io::Error::other(format!("callgrind counted no updates: {log}"))),
    }
}
