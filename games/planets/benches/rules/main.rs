//! Times the Planets rules beside what it costs to write their results: `cargo bench -p orrery-planets`.

mod brawl;
mod rounds;
mod tiling;

use std::hint::black_box;
use std::io::Write;
use std::time::Duration;

use cpu_time::ThreadTime;
use flate2::Compression;
use flate2::write::GzEncoder;
use mimalloc::MiMalloc;
use orrery_planets::Planets;
use orrery_planets::report::Report;
use orrery_ruleset::{Play, Ruleset};

use self::rounds::{MEASURED_TURNS, Round};

/// The program's own.
#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

/// Each measurement is the least CPU time of so many.
const REPEATS: usize = 7;

/// The sum of some turns.
#[derive(Default)]
struct Cost {
    /// With the ledgers, and after another game's turn, as on a server.
    rules: Duration,
    /// Of a turn that has just been run, which the CPU's caches and branch predictor remember.
    rules_again: Duration,
    writing: Duration,
    battles: u32,
    json_bytes: usize,
    gzip_bytes: usize,
}

fn main() {
    let mut costs = <[Cost; 2]>::default();
    rounds::each(|rounds| measure(rounds, &mut costs));

    println!("| planets | battles | rules | run again | writing views | JSON | gzip |");
    println!("|--:|--:|--:|--:|--:|--:|--:|");
    for (cost, planets) in costs.iter().zip([500, 5000]) {
        let battles = cost.battles / MEASURED_TURNS;
        let [rules, again, writing] =
            [cost.rules, cost.rules_again, cost.writing].map(|sum| sum / MEASURED_TURNS);
        let [json, gzip] =
            [cost.json_bytes, cost.gzip_bytes].map(|sum| sum / MEASURED_TURNS as usize);
        println!(
            "| {planets} | {battles} | {rules:.2?} | {again:.2?} | {writing:.2?} | {json} | {gzip} |"
        );
    }
    let [small, large] = costs;
    println!("\nrules / writing views: {:.2}", small.rules.div_duration_f64(small.writing));
    println!("ten times the size, time: {:.1}", large.rules.div_duration_f64(small.rules));
    let again = large.rules_again.div_duration_f64(small.rules_again);
    println!("ten times the size, time when run again: {again:.1}");

    println!("\n| 1,000 hostile ships at one point | rules | ordinary turns |\n|---|--:|--:|");
    for (name, game) in brawl::all() {
        let round = Round { orders: game.gather(|_| Play::Person(Default::default())), game };
        let [time] = least(|| [round.time()]);
        let turns = time.div_duration_f64(small.rules / MEASURED_TURNS);
        println!("| {name} | {time:.2?} | {turns:.0} |");
    }
}

/// Adds one turn of each size to its cost. They run by turns, so that other load slows both alike.
fn measure(rounds: [&Round; 2], costs: &mut [Cost; 2]) {
    let views = rounds.map(|Round { game, orders }| {
        let after = game.after(orders);
        let reports = orders.seats().flat_map(|seat| &after.world.players[seat].reports);
        assert!(reports.into_iter().all(|it| !matches!(it, Report::OrdersRefused { .. })));
        (after.world.battles, orders.map(|seat, _| after.view(seat)))
    });
    let write = |size: usize| Vec::from_iter(views[size].1.values().map(write_view));
    let times: [_; 6] = least(|| {
        let [small, large] =
            [0, 1].map(|size| [rounds[size].time(), rounds[size].time(), time(|| write(size))]);
        [small, large].concat().try_into().unwrap()
    });
    for (size, cost) in costs.iter_mut().enumerate() {
        cost.rules += times[3 * size];
        cost.rules_again += times[3 * size + 1];
        cost.writing += times[3 * size + 2];
        cost.battles += views[size].0;
        for (json, gzip) in write(size) {
            (cost.json_bytes, cost.gzip_bytes) = (cost.json_bytes + json, cost.gzip_bytes + gzip);
        }
    }
}

impl Round {
    fn time(&self) -> Duration {
        let (Self { game, orders }, world) = (self, self.game.world.clone());
        time(|| Planets::run_and_record(&game.setup, world, orders, &game.turn_dice()))
    }
}

/// The sizes of the view as compact JSON, and of that at gzip level 1.
fn write_view(view: &<Planets as Ruleset>::View) -> (usize, usize) {
    let json = serde_json::to_vec(view).unwrap();
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&json).unwrap();
    (json.len(), encoder.finish().unwrap().len())
}

/// The CPU time of `work`, without that of dropping what it makes.
fn time<Output>(work: impl FnOnce() -> Output) -> Duration {
    let start = ThreadTime::now();
    let _output = black_box(work());
    start.elapsed()
}

fn least<const N: usize>(run: impl Fn() -> [Duration; N]) -> [Duration; N] {
    let runs = Vec::from_iter(std::iter::repeat_with(run).take(REPEATS));
    std::array::from_fn(|place| runs.iter().map(|times| times[place]).min().unwrap())
}
