//! Times the Planets rules beside what it costs to write their results: `cargo bench -p orrery-planets`.

mod brawl;
mod tiling;

use std::hint::black_box;
use std::io::Write;
use std::time::Duration;

use cpu_time::ThreadTime;
use flate2::Compression;
use flate2::write::GzEncoder;
use mimalloc::MiMalloc;
use orrery_planets::Planets;
use orrery_planets::ids::ShipId;
use orrery_planets::model::Ship;
use orrery_planets::report::Report;
use orrery_planets::settings::Settings;
use orrery_ruleset::testing::TestGame;
use orrery_ruleset::{BySeat, Play, Ruleset};
use peakmem_alloc::{PeakMemAlloc, PeakMemAllocTrait};
use serde_json::json;

/// The program's own allocator, with a gauge.
#[global_allocator]
static MEMORY: PeakMemAlloc<MiMalloc> = PeakMemAlloc::new(MiMalloc);

const SHIPS: usize = 999;
const MEASURED_TURNS: u32 = 5;
/// Each measurement is the least CPU time of so many.
const REPEATS: usize = 7;

type Game = TestGame<Planets>;

/// A turn that is ready to run.
struct Round {
    game: Game,
    orders: BySeat<<Planets as Ruleset>::Orders>,
}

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
    /// The world, and the most that its turn adds.
    memory_bytes: usize,
}

fn main() {
    let seed = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1);
    let (mut game, mut costs) = (full_game(seed), <[Cost; 2]>::default());
    for _ in 0..MEASURED_TURNS {
        fill_slots(&mut game);
        let usual = Round { orders: game.gather(|_| Play::Bot), game };
        measure([&usual, &tiling::tenfold(&usual)], &mut costs);
        game = usual.game.after(&usual.orders);
    }

    println!("| planets | battles | rules | run again | writing views | JSON | gzip | memory |");
    println!("|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (cost, planets) in costs.iter().zip([500, 5000]) {
        let battles = cost.battles / MEASURED_TURNS;
        let [rules, again, writing] =
            [cost.rules, cost.rules_again, cost.writing].map(|sum| sum / MEASURED_TURNS);
        let [json, gzip, memory] = [cost.json_bytes, cost.gzip_bytes, cost.memory_bytes]
            .map(|sum| sum / MEASURED_TURNS as usize);
        println!(
            "| {planets} | {battles} | {rules:.2?} | {again:.2?} | {writing:.2?} | {json} | {gzip} | {memory} |"
        );
    }
    let [small, large] = costs;
    println!("\nrules / writing views: {:.2}", small.rules.div_duration_f64(small.writing));
    println!("ten times the size, time: {:.1}", large.rules.div_duration_f64(small.rules));
    let again = large.rules_again.div_duration_f64(small.rules_again);
    println!("ten times the size, time when run again: {again:.1}");
    let memory = large.memory_bytes as f64 / small.memory_bytes as f64;
    println!("ten times the size, memory: {memory:.1}");

    println!("\n| 1,000 hostile ships at one point | rules | ordinary turns |\n|---|--:|--:|");
    for (name, game) in brawl::all() {
        let round = Round { orders: game.gather(|_| Play::Person(Default::default())), game };
        let [time] = least(|| [round.time()]);
        let turns = time.div_duration_f64(small.rules / MEASURED_TURNS);
        println!("| {name} | {time:.2?} | {turns:.0} |");
    }
}

/// Eleven bots on 500 planets, in the middle of their war.
fn full_game(seed: u64) -> Game {
    let settings = json!({"planets": 500, "options": {"NumShips": SHIPS}});
    let settings: Settings = serde_json::from_value(settings).unwrap();
    let mut game = Game::new(&settings, 11, seed);
    game.play_bots(70, |_| {});
    game
}

/// Bots lose ships as fast as they build them, so copies of their ships fill the free slots.
fn fill_slots(game: &mut Game) {
    let ships = &mut game.world.ships;
    let models: Vec<Ship> = ships.values().cloned().collect();
    for (id, model) in
        (1..=game.setup.config.num_ships as u32).map(ShipId).zip(models.iter().cycle())
    {
        ships.entry(id).or_insert_with(|| Ship { id, ..model.clone() });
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
        cost.memory_bytes += rounds[size].memory();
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

    fn memory(&self) -> usize {
        MEMORY.reset_peak_memory();
        self.time();
        MEMORY.get_peak_memory()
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
