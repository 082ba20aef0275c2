//! Times the Planets rules beside what it costs to write their results, and at ten times the size:
//! `cargo bench -p orrery-planets --bench rules`.

mod brawl;
mod rounds;
mod tiling;

use std::time::Duration;

use mimalloc::MiMalloc;
use orrery_planets::Planets;
use orrery_planets::report::Report;
use orrery_planets::view::View;
use orrery_ruleset::testing::bench::{Aim, Figure, cpu_time, least, print_heading, print_row};
use orrery_ruleset::testing::{gzip, json};
use orrery_ruleset::{BySeat, Play, Ruleset};

use self::rounds::{MEASURED_TURNS, Round, SEATS};

/// The program's own.
#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

const RUNS: usize = 7;

/// The mean of some turns.
#[derive(Default)]
struct Cost {
    /// With the ledgers, and after another game's turn, as on a server.
    rules: Duration,
    /// Of a turn that has just been run, which the CPU's caches and branch predictor remember.
    rules_again: Duration,
    writing: Duration,
    /// Of one seat's orders. At either size they are those of the small game.
    checking: Duration,
}

fn main() {
    let mut costs = <[Cost; 2]>::default();
    rounds::each(|rounds| measure(rounds, &mut costs));
    let [small, large] = costs;
    let row = |name: &str, times: [Duration; 2], aim| print_row(name, times.map(Figure::Time), aim);

    print_heading("Planets: the rules", ["Game", "Rules", "Writing the views"]);
    row("500 planets, 999 ships", [small.rules, small.writing], Aim::AtMost(1.0));
    row("5,000 planets, 9,990 ships", [large.rules, large.writing], Aim::None);

    print_heading("Planets: ten times the size", ["Work", "5,000 planets", "500 planets"]);
    row("The rules", [large.rules, small.rules], Aim::AtMost(12.0));
    row("The rules, run again", [large.rules_again, small.rules_again], Aim::None);
    row("Writing the views", [large.writing, small.writing], Aim::AtMost(12.0));
    row("Checking the same orders", [large.checking, small.checking], Aim::AtMost(1.5));

    print_heading("Planets: 1,000 hostile ships at one point", ["Ships", "Rules", "Usual turn"]);
    for (name, game) in brawl::all() {
        let round = Round { orders: game.gather(|_| Play::Person(Default::default())), game };
        let [time] = least(RUNS, || [round.time()]);
        row(name, [time, small.rules], Aim::None);
    }
}

/// Adds one turn of each size to its cost.
fn measure(rounds: [&Round; 2], costs: &mut [Cost; 2]) {
    let views = rounds.map(|Round { game, orders }| orders.map(|seat, _| game.view(seat)));
    let results = rounds.map(Round::results);
    let write = |size: usize| results[size].map(|_, view| gzip(&json(view)));
    let check = |size: usize| {
        for (seat, orders) in rounds[0].orders.iter() {
            Planets::check(&rounds[size].game.setup, &views[size][seat], orders).unwrap();
        }
    };
    let times: [_; 8] = least(RUNS, || {
        let times = [0, 1].map(|size| {
            let round = rounds[size];
            [round.time(), round.time(), cpu_time(|| write(size)), cpu_time(|| check(size))]
        });
        times.concat().try_into().unwrap()
    });
    for (cost, times) in costs.iter_mut().zip(times.as_chunks().0) {
        let [rules, rules_again, writing, checking] = times.map(|time| time / MEASURED_TURNS);
        cost.rules += rules;
        cost.rules_again += rules_again;
        cost.writing += writing;
        cost.checking += checking / SEATS.into();
    }
}

impl Round {
    fn time(&self) -> Duration {
        let (Self { game, orders }, world) = (self, self.game.world.clone());
        cpu_time(|| Planets::run_and_record(&game.setup, world, orders, &game.turn_dice()))
    }

    fn results(&self) -> BySeat<View> {
        let after = self.game.after(&self.orders);
        let views = self.orders.map(|seat, _| after.view(seat));
        let mut news = views.values().flat_map(|view| &view.reports);
        assert!(news.all(|it| !matches!(it.report, Report::OrdersRefused { .. })));
        views
    }
}
