//! Times exact odds on one core beside PCC2's battles, and on all cores beside one:
//! `cargo bench -p orrery-planets --bench odds`.
//!
//! `PCC2_BATTLES` names a program that takes a question's input as its argument and prints PCC2's
//! microseconds of CPU time for one battle. Without it, the recorded figures stand in.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use mimalloc::MiMalloc;
use orrery_planets::Planets;
use orrery_ruleset::Ruleset;
use orrery_ruleset::testing::bench::{Aim, Figure, cpu_time, least, print_heading, print_row};
use rayon::ThreadPoolBuilder;
use serde::Deserialize;
use serde_json::Value;

#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

const RUNS: usize = 3;
const SEEDS: u32 = 1 << 16;
const PEER: &str = "PCC2_BATTLES";
const OWN_QUESTIONS: &str = include_str!("match-ups.jsonl");
const MORE_QUESTIONS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/vectors/odds.jsonl");

/// PCC2's microseconds for a battle, on the machine that docs/performance.md names.
const RECORDED: &[(&str, u64)] = &[
    ("Biocide against Golem", 99),
    ("Nova against Virgo", 40),
    ("T-Rex against Dark Wing", 33),
    ("Meteor against Nebula", 8),
    ("Patriot against a damaged Emerald", 18),
    ("Missouri against a planet", 26),
    ("heavy carrier against heavy carrier", 98),
    ("medium carrier against medium carrier", 95),
    ("battleship against carrier", 33),
    ("damaged heavy carrier against battleship", 37),
    ("battleship against battleship", 25),
    ("small torpedo ships", 9),
    ("carrier against planet with starbase", 148),
    ("cruiser against planet", 37),
    ("alternative combat, battleship against carrier", 75),
    ("alternative combat, carrier against carrier", 295),
];

#[derive(Deserialize)]
struct Question {
    note: String,
    input: Value,
}

fn main() {
    let questions = questions();
    let one_core = ThreadPoolBuilder::new().num_threads(1).build().expect("a thread can start");

    let peer = if env::var_os(PEER).is_some() { "PCC2" } else { "PCC2, recorded" };
    print_heading("Planets: a battle of exact odds, on one core", ["Match-up", peer, "Orrery"]);
    let (mut rows, mut unmatched) = (Vec::new(), Vec::new());
    for question in &questions {
        if question.time_peer().is_none() {
            unmatched.push(question.note.as_str());
            continue;
        }
        let times = least(RUNS, || {
            let own = one_core.install(|| cpu_time(|| question.answer()));
            [question.time_peer().expect("it had a time before"), own / SEEDS]
        });
        print_row(&question.note, times.map(Figure::Time), Aim::AtLeast(10.0));
        rows.push(times);
    }
    if !rows.is_empty() {
        let means = [0, 1].map(|side| geometric_mean(rows.iter().map(|times| times[side])));
        print_row("Geometric mean", means.map(Figure::Time), Aim::AtLeast(10.0));
    }
    if !unmatched.is_empty() {
        println!(
            "\nSkipped, since {PEER} is not set and none is recorded: {}.",
            unmatched.join("; ")
        );
    }

    let cores = rayon::current_num_threads();
    print_heading(
        "Planets: exact odds, on all cores",
        ["Work", "1 core", &format!("{cores} cores")],
    );
    let answer_all = || {
        let start = Instant::now();
        questions.iter().for_each(|question| drop(question.answer()));
        start.elapsed()
    };
    let times = [one_core.install(answer_all), answer_all()];
    let work = format!("All {} match-ups, by the clock", questions.len());
    print_row(&work, times.map(Figure::Time), Aim::AtLeast(4.0 * cores as f64 / 5.0));
}

/// The questions about PHost's battle, which is the one that PCC2 fights on all seeds.
fn questions() -> Vec<Question> {
    let more = fs::read_to_string(MORE_QUESTIONS).unwrap_or_else(|error| {
        println!("Skipped the match-ups of ../shared/vectors/odds.jsonl: {error}.");
        String::new()
    });
    let text = [OWN_QUESTIONS, &more].concat();
    let questions = serde_json::Deserializer::from_str(&text).into_iter::<Question>();
    let questions = questions.map(|question| question.expect("each line has a note and an input"));
    questions.filter(|question| question.input["dialect"] == "phost").collect()
}

fn geometric_mean(times: impl ExactSizeIterator<Item = Duration>) -> Duration {
    let count = times.len() as f64;
    Duration::from_secs_f64((times.map(|time| time.as_secs_f64().ln()).sum::<f64>() / count).exp())
}

impl Question {
    fn answer(&self) -> Value {
        let odds = Planets::CALCULATORS.iter().find(|it| it.kind == "odds").unwrap();
        let answer = (odds.answer)(&self.input).expect("the question is sound");
        assert_eq!(answer["cases"], SEEDS);
        answer
    }

    /// None for a match-up that is neither measured nor recorded.
    fn time_peer(&self) -> Option<Duration> {
        let Some(program) = env::var_os(PEER) else {
            let recorded = RECORDED.iter().find(|(note, _)| *note == self.note);
            return recorded.map(|(_, microseconds)| Duration::from_micros(*microseconds));
        };
        let mut peer = Command::new(program);
        let output = peer.arg(self.input.to_string()).stderr(Stdio::inherit()).output();
        let printed = String::from_utf8(output.expect("the program runs").stdout).unwrap();
        let microseconds: f64 = printed.trim().parse().expect("the program prints a number");
        Some(Duration::from_secs_f64(microseconds / 1e6))
    }
}
