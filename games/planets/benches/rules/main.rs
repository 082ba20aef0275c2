//! Times the Planets rules beside what it costs to write their results: `cargo bench -p orrery-planets`.

mod brawl;
mod tiling;

use std::io::Write;
use std::time::Duration;

use cpu_time::ThreadTime;
use flate2::Compression;
use flate2::write::GzEncoder;
use orrery_planets::Planets;
use orrery_planets::ids::ShipId;
use orrery_planets::model::Ship;
use orrery_planets::settings::Settings;
use orrery_ruleset::testing::{Step, TestGame};
use orrery_ruleset::{BySeat, Play, Ruleset};
use peak_alloc::PeakAlloc;
use serde_json::json;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

const SHIPS: usize = 999;
const MEASURED_TURNS: u32 = 5;
/// Each measurement is the least CPU time of so many.
const REPEATS: usize = 7;

type Game = TestGame<Planets>;
type Orders = BySeat<<Planets as Ruleset>::Orders>;

/// The mean of some turns.
#[derive(Default)]
struct Cost {
    /// With the ledgers, as on a server.
    rules: Duration,
    without_ledgers: Duration,
    writing: Duration,
    json_bytes: usize,
    gzip_bytes: usize,
    /// The world, and the most that its turn adds.
    memory_bytes: usize,
}

fn main() {
    let seed = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1);
    let mut usual = full_game(seed);
    let mut large = tiling::tenfold(&usual);
    for game in [&mut usual, &mut large] {
        game.play_bots(3, |_| {});
        fill_slots(game);
    }

    println!(
        "| planets | ships | rules | writing views | JSON | gzip | memory |\n|--:|--:|--:|--:|--:|--:|--:|"
    );
    let [small, large] = [&usual, &large].map(|game| {
        let cost = measure(game);
        let Cost { rules, writing, json_bytes, gzip_bytes, memory_bytes, .. } = cost;
        let (planets, ships) = (game.world.planets.len(), game.world.ships.len());
        println!("| {planets} | {ships} | {rules:.2?} | {writing:.2?} | {json_bytes} | {gzip_bytes} | {memory_bytes} |");
        cost
    });
    println!("\nrules / writing views: {:.2}", small.rules.div_duration_f64(small.writing));
    println!(
        "of the rules, the ledgers: {:.2?}",
        small.rules.saturating_sub(small.without_ledgers)
    );
    println!("ten times the size, time: {:.1}", large.rules.div_duration_f64(small.rules));
    let bare = large.without_ledgers.div_duration_f64(small.without_ledgers);
    println!("ten times the size, time without the ledgers: {bare:.1}");
    println!(
        "ten times the size, memory: {:.1}",
        large.memory_bytes as f64 / small.memory_bytes as f64
    );

    println!("\n| 1,000 hostile ships at one point | rules | ordinary turns |\n|---|--:|--:|");
    for (name, game) in brawl::all() {
        let time = time_rules(&game, &game.gather(|_| Play::Person(Default::default())));
        println!("| {name} | {time:.2?} | {:.0} |", time.div_duration_f64(small.rules));
    }
}

/// Eleven bots on 500 planets, in the middle of their war.
fn full_game(seed: u64) -> Game {
    let settings = json!({"planets": 500, "options": {"NumShips": SHIPS}});
    let settings: Settings = serde_json::from_value(settings).unwrap();
    let mut game = Game::new(&settings, 11, seed);
    game.play_bots(70, |_| {});
    fill_slots(&mut game);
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

fn measure(start: &Game) -> Cost {
    let mut cost = Cost::default();
    let share = |bytes: usize| bytes / MEASURED_TURNS as usize;
    let mut game = start.with_world(start.world.clone());
    let mut measure_turn = |step: Step<'_, Planets>| {
        let (game, orders) = (step.before, step.orders);
        cost.rules += time_rules(game, orders) / MEASURED_TURNS;
        let run = |world| Planets::run(&game.setup, world, orders, &game.turn_dice());
        cost.without_ledgers += best_time(|| game.world.clone(), run) / MEASURED_TURNS;

        let before = MEMORY.current_usage();
        MEMORY.reset_peak_usage();
        drop(Planets::run_and_record(&game.setup, game.world.clone(), orders, &game.turn_dice()));
        cost.memory_bytes += share(MEMORY.peak_usage() - before);

        let views = orders.map(|seat, _| step.after.view(seat));
        let write = |()| -> Vec<(usize, usize)> { views.values().map(write_view).collect() };
        cost.writing += best_time(|| (), write) / MEASURED_TURNS;
        for (json, gzip) in write(()) {
            (cost.json_bytes, cost.gzip_bytes) =
                (cost.json_bytes + share(json), cost.gzip_bytes + share(gzip));
        }
    };
    for _ in 0..MEASURED_TURNS {
        fill_slots(&mut game);
        game.play_bots(1, &mut measure_turn);
    }
    cost
}

fn time_rules(game: &Game, orders: &Orders) -> Duration {
    best_time(
        || game.world.clone(),
        |world| Planets::run_and_record(&game.setup, world, orders, &game.turn_dice()),
    )
}

/// The sizes of the view as compact JSON, and of that at gzip level 1.
fn write_view(view: &<Planets as Ruleset>::View) -> (usize, usize) {
    let json = serde_json::to_vec(view).unwrap();
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&json).unwrap();
    (json.len(), encoder.finish().unwrap().len())
}

fn best_time<Input, Output>(
    prepare: impl Fn() -> Input,
    work: impl Fn(Input) -> Output,
) -> Duration {
    let once = || {
        let (input, start) = (prepare(), ThreadTime::now());
        let _output = std::hint::black_box(work(input));
        start.elapsed()
    };
    std::iter::repeat_with(once).take(REPEATS).min().unwrap()
}
