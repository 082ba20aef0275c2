//! The commands that need no server.

use std::io::{Seek, Write};

use serde_json::{Value, json};

use crate::support::{orrery, output_of};

fn play(arguments: &str) -> String {
    let game = "play --ruleset planets --seats 3 --turns 4";
    output_of(orrery().args(game.split(' ')).args(arguments.split(' ')))
}

fn played(arguments: &str) -> Value {
    serde_json::from_str(&play(&format!("--json {arguments}"))).unwrap()
}

fn calc(input: &[u8]) -> Vec<Value> {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).and_then(|()| file.rewind()).unwrap();
    let output = output_of(orrery().arg("calc").stdin(file));
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn play_gives_the_same_digest_for_the_same_seed_and_settings() {
    let first = played("--seed 1 --planets 60");

    assert_eq!(first["turns"], 4);
    assert_eq!(first["seats"][2]["seat"], 3);
    assert!(first["rules_seconds"].as_f64().unwrap() > 0.0);
    assert_eq!(played("--seed 1 --planets 60")["digest"], first["digest"]);
    assert_eq!(played(r#"--seed 1 --settings {"planets":60}"#)["digest"], first["digest"]);
    assert_ne!(played("--seed 2 --planets 60")["digest"], first["digest"]);
    assert!(play("--seed 1 --planets 60").contains(first["digest"].as_str().unwrap()));
}

#[test]
fn play_names_what_is_wrong_with_its_arguments() {
    for (arguments, cause) in [
        ("--ruleset chess --seats 2", "must be one of: planets"),
        ("--ruleset planets --seats 99", "not 99"),
        (r#"--ruleset planets --seats 2 --settings {"plantes":9}"#, "unknown field `plantes`"),
    ] {
        let output =
            orrery().args(["play", "--turns=1"]).args(arguments.split(' ')).output().unwrap();

        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn calc_answers_each_bad_line_with_its_cause_and_goes_on() {
    let long_line = vec![b'x'; (4 << 20) + 10];
    let lines: [(&[u8], &str); 5] = [
        (b"planet", "not JSON"),
        (b"\xff", "UTF-8"),
        (&long_line, "at most 4194304 bytes"),
        (br#"{"kind": "horoscope", "input": {}}"#, "the kinds are: "),
        (br#"{"kind": "planet", "input": 7}"#, "/input"),
    ];

    let answers = calc(&lines.map(|(line, _)| line).join(&b'\n'));

    assert_eq!(answers.len(), lines.len());
    for (answer, (_, cause)) in answers.iter().zip(lines) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
}

#[test]
fn calc_answers_the_examples_of_its_manual() {
    let manual = include_str!("../../docs/planets/calculator.md");
    let examples = manual.split("```json\n").nth(1).unwrap().split("```").next().unwrap();

    let answers = calc(examples.as_bytes());

    let [planet, limits, flight, battle] = &answers[..] else { panic!("{answers:?}") };
    assert_eq!((&planet["supplies"], &limits["max_factories"]), (&json!(40), &json!(128)));
    assert_eq!((&flight["ships"][0]["x"], &flight["ships"][0]["y"]), (&json!(1060), &json!(1002)));
    assert!(battle["ticks"].as_u64() > Some(0), "{battle}");
}

#[test]
fn calc_reads_a_file_as_people_save_it() {
    let planet = json!({"temperature": 50, "clans": 100});
    let input = json!({"dialect": "phost", "config": {}, "race": 1, "planet": planet});
    let question = json!({"kind": "planet_limits", "input": input});
    let clean = calc(format!("{question}\n{question}\n").as_bytes());

    let saved = calc(format!("\u{feff}{question}\r\n\r\n  \r\n  {question}").as_bytes());

    assert_eq!((clean.len(), clean[0].get("error")), (2, None));
    assert_eq!(saved, clean);
    assert_eq!(calc(format!("{question}\r{question}\r").as_bytes()), clean);
}
