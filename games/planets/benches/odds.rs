//! Times exact odds on one core beside PCC2's battles, for each `phost` line of a file of `odds`
//! questions: `cargo bench -p orrery-planets --bench odds -- FILE`.
//!
//! `PCC2_BATTLES` names a program that takes a question's input as its argument and prints PCC2's
//! microseconds of CPU time for one battle. Without it, the recorded figures stand in.

use std::env;
use std::process::{Command, Stdio};

use cpu_time::ThreadTime;
use orrery_planets::Planets;
use orrery_ruleset::Ruleset;
use rayon::ThreadPoolBuilder;
use serde::Deserialize;
use serde_json::Value;

/// Each figure is the least of so many.
const REPEATS: usize = 3;

/// PCC2's microseconds for a battle, on the machine that docs/performance.md names.
const RECORDED: [(&str, f64); 10] = [
    ("heavy carrier against heavy carrier", 157.0),
    ("medium carrier against medium carrier", 126.0),
    ("battleship against carrier", 58.0),
    ("damaged heavy carrier against battleship", 59.0),
    ("battleship against battleship", 38.0),
    ("small torpedo ships", 13.0),
    ("carrier against planet with starbase", 241.0),
    ("cruiser against planet", 71.0),
    ("alternative combat, battleship against carrier", 120.0),
    ("alternative combat, carrier against carrier", 491.0),
];

#[derive(Deserialize)]
struct Question {
    note: String,
    input: Value,
}

fn main() {
    let file = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let Some(file) = file else { return println!("skipped: name a file of questions after --") };
    let text = std::fs::read_to_string(file).expect("the file can be read");
    let questions = serde_json::Deserializer::from_str(&text).into_iter::<Question>();
    let questions = questions.map(|question| question.expect("each line has a note and an input"));
    ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();

    println!("| match-up | microseconds a battle | PCC2 | ratio |\n|---|--:|--:|--:|");
    let mut rows = Vec::new();
    for question in questions.filter(|question| question.input["dialect"] == "phost") {
        // By turns, so that whatever else the machine does slows both alike.
        let runs = (0..REPEATS).map(|_| [time_orrery(&question.input), time_peer(&question)]);
        let least = runs.reduce(|[a, b], [c, d]| [a.min(c), b.min(d)]).unwrap();
        print_row(&question.note, least);
        rows.push(least);
    }
    let mean = |column: usize| {
        (rows.iter().map(|row| row[column].ln()).sum::<f64>() / rows.len() as f64).exp()
    };
    print_row("geometric mean", [mean(0), mean(1)]);
}

fn print_row(name: &str, [own, peer]: [f64; 2]) {
    println!("| {name} | {own:.2} | {peer:.0} | {:.1} |", peer / own);
}

/// From the question to its answer, for each battle.
fn time_orrery(input: &Value) -> f64 {
    let odds = Planets::CALCULATORS.iter().find(|it| it.kind == "odds").unwrap();
    let start = ThreadTime::now();
    let answer = (odds.answer)(input).expect("the question is sound");
    1e6 * start.elapsed().as_secs_f64() / answer["cases"].as_f64().unwrap()
}

/// Not a number, for a match-up that is neither recorded nor measured.
fn time_peer(question: &Question) -> f64 {
    let Some(program) = env::var_os("PCC2_BATTLES") else {
        return RECORDED
            .iter()
            .find(|(note, _)| *note == question.note)
            .map_or(f64::NAN, |it| it.1);
    };
    let mut peer = Command::new(program);
    let output = peer.arg(question.input.to_string()).stderr(Stdio::inherit()).output();
    let printed = String::from_utf8(output.expect("the program runs").stdout).unwrap();
    printed.trim().parse().expect("the program prints a number")
}
