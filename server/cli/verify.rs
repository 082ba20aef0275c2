//! `orrery verify`: replays a game's archive, with no database.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::{Args, ValueHint};

use crate::archive::{Archive, Findings, SavedResult, name_turn, name_turns, replay};
use crate::{Registry, progress};

/// 1 is any failure, and 2 a wrong command line.
const NEEDS_OTHER_RULES: u8 = 3;

#[derive(Args)]
#[command(
    after_help = "Exits with 0 if every turn matches, with 1 if something differs or cannot \
                        be read, and with 3 if nothing differs but another version of the rules \
                        ran some turns."
)]
pub(super) struct Verify {
    /// The archive of a finished game, in gzip or not
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// Results that were saved during the game, to hold against the archive
    #[arg(long = "result", value_name = "FILE", num_args = 1.., value_hint = ValueHint::FilePath)]
    results: Vec<PathBuf>,
}

impl Verify {
    pub(super) fn run(self, registry: &Registry, output: impl Write) -> anyhow::Result<ExitCode> {
        let results = self.results.iter().map(|path| load(path, SavedResult::load));
        let results = results.collect::<anyhow::Result<_>>()?;
        let archive = load(&self.file, Archive::load)?;

        let bar = progress::turns("Replaying", archive.turns.len() as u64);
        let findings = replay(registry, &archive, results, || bar.inc(1))?;
        drop(bar);

        let (ruleset, hash) = (&archive.start.ruleset, archive.start.secret_hash);
        let version = registry.get(ruleset)?.version();
        let heading = format!("Version {version} of the rules of {ruleset}; secret's hash {hash}");
        report(&heading, &findings, output)?;
        Ok(if findings.is_complete() { ExitCode::SUCCESS } else { NEEDS_OTHER_RULES.into() })
    }
}

fn load<T>(path: &Path, read: fn(&Path) -> anyhow::Result<T>) -> anyhow::Result<T> {
    let _progress = progress::waiting("Reading");
    read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn report(heading: &str, findings: &Findings, mut output: impl Write) -> io::Result<()> {
    writeln!(output, "{heading}")?;
    if let Some(turn) = findings.snapshot_at {
        writeln!(output, "The game began at turn {turn} from a snapshot, which is taken as given")?;
    }
    for (timeline, turn) in &findings.rewinds {
        writeln!(output, "The game was rewound to turn {turn}, on timeline {timeline}")?;
    }
    if let Some(version) = findings.made_by_other_rules {
        writeln!(output, "Not replayed: the making of the universe, by version {version}")?;
    }
    for (timeline, turns, version) in &findings.run_by_other_rules {
        let turns = name_turns(*timeline, turns.clone());
        writeln!(output, "Not replayed: {turns}, run by version {version}")?;
    }
    for (SavedResult { name, proof, .. }, is_compared) in &findings.results {
        let turn = name_turn(proof.link.timeline, proof.link.turn);
        let verdict = if *is_compared { "matches" } else { "matches in its chain hash alone" };
        writeln!(output, "{name}, the result of seat {} at {turn}, {verdict}", proof.seat)?;
    }
    let verdict = if findings.is_complete() {
        "Every turn matches"
    } else {
        "Nothing differs, but the rest needs another version of the rules"
    };
    writeln!(output, "{verdict} ({} replayed)", findings.replayed)
}
