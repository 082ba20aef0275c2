//! Bot games far longer than people play, to show what breaks or grows with a game's age.

use std::hint::black_box;
use std::panic::{AssertUnwindSafe, catch_unwind};

use cpu_time::ProcessTime;

use super::{TestGame, json, stored};
use crate::{BySeat, Ruleset, Seat, Turn};

/// The turns that the table has a row for. The last is the length of a game.
const STAGES: [u32; 4] = [50, 100, 200, 300];
/// A row is the mean of so many turns, up to its own.
const TURNS_A_STAGE: u32 = 5;

/// What a ruleset counts in its world, with a heading for each count.
pub type Census = Vec<(&'static str, usize)>;

/// The figures of one turn, each with its heading.
type Sample = Vec<(&'static str, f64)>;

/// Plays 300 turns on each seed and prints a table of their cost and size, early and late.
///
/// The program's arguments choose a part of the work: words are the names of the runs to make,
/// and numbers are seeds. By default every run is made on seed 1, and `$(seq 20)` gives 20 seeds.
///
/// # Panics
///
/// If the rules do, if `check` refuses a bot's orders, or if a game ends before its last turn.
pub fn long_run<R: Ruleset>(
    name: &str,
    settings: &R::Settings,
    seats: u8,
    census: impl Fn(&R::World) -> Census,
) {
    let seeds = chosen_seeds(name);
    if seeds.is_empty() {
        return;
    }
    let mut samples = STAGES.map(|_| Vec::new());
    for &seed in &seeds {
        eprintln!("{name}: seed {seed}");
        let mut game = TestGame::<R>::new(settings, seats, seed);
        for (last, samples) in STAGES.into_iter().zip(&mut samples) {
            while game.turn <= Turn(last) {
                let turn = game.turn;
                let step = AssertUnwindSafe(|| {
                    let mut sample = play(&mut game);
                    if turn.0 + TURNS_A_STAGE > last {
                        sample.extend(sizes(&game));
                        sample.extend(census(&game.world).iter().map(|it| (it.0, it.1 as f64)));
                        samples.push(sample);
                    }
                });
                assert!(catch_unwind(step).is_ok(), "{name} failed: seed {seed}, turn {turn}");
            }
        }
    }
    println!("\n{name}, the mean of {} games:\n", seeds.len());
    print_table(&samples);
}

fn chosen_seeds(name: &str) -> Vec<u64> {
    // Cargo adds `--bench`.
    let arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let (seeds, names): (Vec<_>, Vec<_>) = arguments.partition(|it| it.parse::<u64>().is_ok());
    if !names.is_empty() && !names.iter().any(|chosen| chosen == name) {
        Vec::new()
    } else if seeds.is_empty() {
        vec![1]
    } else {
        seeds.iter().flat_map(|seed| seed.parse()).collect()
    }
}

/// Plays one turn as a server does, and gives the CPU time of its parts.
fn play<R: Ruleset>(game: &mut TestGame<R>) -> Sample {
    assert_eq!(game.standings().outcome, None, "the game is over too soon");
    let (setup, mut bots_ms) = (&game.setup, 0.0);
    let orders = BySeat::from_fn(game.seats, |seat| {
        let ((view, own, governed), ms) = timed(|| {
            let view = game.view(seat);
            let own = R::bot(setup, &view, &game.bot_dice().fork_number(seat.0.into()));
            let governed = R::govern(setup, &view, own.clone());
            (view, own, governed)
        });
        bots_ms += ms;
        for orders in [&own, &governed] {
            R::check(setup, &view, orders)
                .unwrap_or_else(|faults| panic!("the bot in seat {seat} is refused: {faults}"));
        }
        governed
    });
    let (world, dice) = (game.world.clone(), game.turn_dice());
    let ((world, ledgers), rules_ms) = timed(|| R::run_and_record(setup, world, &orders, &dice));

    // One seat in each turn asks what a person would.
    let seat = Seat((game.turn.0 % u32::from(game.seats)) as u8 + 1);
    black_box((R::forecast(setup, &game.view(seat), &orders[seat], 1), R::reasons(&ledgers[seat])));

    (game.world, game.turn) = (world, game.turn.next());
    vec![("Bots, ms", bots_ms), ("Rules, ms", rules_ms)]
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    (work(), start.elapsed().as_secs_f64() * 1e3)
}

/// Before compression: the world as it is stored, and all views as they are sent.
fn sizes<R: Ruleset>(game: &TestGame<R>) -> Sample {
    let views: usize = Seat::all(game.seats).map(|seat| json(&game.view(seat)).len()).sum();
    vec![("World, KB", stored(&game.world).len() as f64 / 1e3), ("Views, KB", views as f64 / 1e3)]
}

fn print_table(samples: &[Vec<Sample>]) {
    let headings: Vec<_> = samples[0][0].iter().map(|(heading, _)| *heading).collect();
    println!("| Turn | {} |", headings.join(" | "));
    println!("|--:|{}", "--:|".repeat(headings.len()));
    for (turn, samples) in STAGES.iter().zip(samples) {
        let mean = |column: usize| {
            let sum: f64 = samples.iter().map(|sample| sample[column].1).sum();
            format!("{:.1}", sum / samples.len() as f64)
        };
        println!("| {turn} | {} |", (0..headings.len()).map(mean).collect::<Vec<_>>().join(" | "));
    }
}
