//! The README's first game.

use std::process::Command;

use serde_json::Value;

use crate::support::{Process, orrery, output_of};

#[test]
fn the_readmes_first_game_runs_as_written() {
    let has = |tool: &str| Command::new(tool).arg("--version").output().is_ok();
    if !(has("curl") && has("jq")) && std::env::var_os("CI").is_none() {
        return eprintln!("skipped: the README's first game needs curl and jq");
    }
    let script = include_str!("../../README.md").split("```bash\n").nth(1).unwrap();
    let script = script.split("```").next().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(orrery().env("ORRERY_DATA_DIR", folder.path()));

    let mut shell = Command::new("bash");
    shell.args(["-euo", "pipefail", "-c", script]);
    let output = output_of(shell.env("API", format!("{}/v1", server.base)).env("no_proxy", "*"));

    let printed = serde_json::Deserializer::from_str(&output).into_iter();
    let printed: Vec<Value> = printed.map(Result::unwrap).collect();
    let [.., forecast, _, _, homeworld] = &printed[..] else { panic!("{output}") };
    assert_eq!(homeworld["colonist_tax"], 6);
    assert!(homeworld["factories"].is_u64());
    assert_eq!(homeworld["factories"], forecast["factories"]);
}
