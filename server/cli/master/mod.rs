//! `orrery master`: makes a Planets universe and writes it to a file or a PHost directory.

mod options;
mod phost;
mod report;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, ensure};
use clap::{Args, ValueHint};
use itertools::Itertools;
use orrery_planets::master::{LONGEST_SCRIPT, Plan};
use orrery_planets::settings::Settings;
use orrery_ruleset::{Fault, Faults, Secret};

use self::options::UniverseOptions;
use super::files::{self, Draft};
use crate::planets::random_seed;
use crate::progress;

const SWITCHES: &str = "bovgx";

#[derive(Args)]
#[command(
    override_usage = "orrery master [OPTIONS] [SCRIPT] OUT [/bovgx]",
    after_help = "A LEVEL is 0 to 5, or none, some, average, above-average, abundant or \
                  extra-abundant. An option wins over the script's Start block.\n\n\
                  Master's own switches work in any case and combination: /o is --overwrite, \
                  /v is --verbose, /g is --log, and /b and /x ask for what is always so."
)]
pub(super) struct Master {
    /// A .vps script, if any, and the universe file to write
    #[arg(required = true, value_name = "[SCRIPT] OUT")]
    arguments: Vec<PathBuf>,
    /// Write OUT as a PHost game directory, for `orrery host`
    #[arg(long)]
    phost: bool,
    /// Its options and ship list: a pconfig.src, or a folder or zip with the classic files
    #[arg(long, value_name = "PATH", requires = "phost")]
    rules: Option<PathBuf>,
    /// Also draw the map, with its homeworlds
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    svg: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    overwrite: bool,
    /// Report the settings and every planet too
    #[arg(long, short)]
    verbose: bool,
    /// Add the report to master.log beside OUT
    #[arg(long)]
    log: bool,
    /// How many seats there are, 1 to 30 [default: the script's, or 11]
    #[arg(long, value_name = "N")]
    seats: Option<u8>,
    #[command(flatten)]
    universe: UniverseOptions,
}

impl Master {
    pub(super) fn run(mut self, mut output: impl Write) -> anyhow::Result<()> {
        self.take_switches();
        let (script, out) = match &self.arguments[..] {
            [out] => (None, out),
            [script, out] => (Some(script.as_path()), out),
            other => bail!(
                "expected [SCRIPT] OUT and any of the switches /{SWITCHES}, not {} files: {}",
                other.len(),
                other.iter().map(|path| path.display()).join(" ")
            ),
        };
        let is_script = out.extension().is_some_and(|it| it.eq_ignore_ascii_case("vps"));
        ensure!(!is_script, "{} is a script: name the file to write after it", out.display());
        let log = self.log.then(|| out.with_file_name("master.log"));
        files::ensure_distinct([script, Some(out), self.svg.as_deref(), log.as_deref()])?;

        let text = script.map(|path| files::read_text(path, LONGEST_SCRIPT)).transpose()?;
        let mut settings = Settings { script: text, ..self.universe.into() };
        let rules = self.phost.then(|| phost::read_rules(self.rules.as_deref())).transpose()?;
        let (rules, caveats) = rules.unzip();
        if let Some(rules) = &rules {
            settings = phost::settings_under(rules, settings);
        }
        let plan = Plan::new(&settings, self.seats).map_err(|faults| explain(&faults, script))?;
        let file = (!self.phost).then(|| Draft::open(out, self.overwrite)).transpose()?;
        let picture = self.svg.map(|svg| Draft::open(&svg, self.overwrite)).transpose()?;
        let log = log.as_deref().map(files::open_log).transpose()?;

        let seed = plan.settings.seed.map_or_else(random_seed, Ok)?;
        let secret = Secret::from_seed(seed);
        let progress = progress::waiting("Making the universe");
        let universe = plan.universe(&secret);
        let unfair = universe.unfairness().into_iter().map(|it| format!("unfair starts: {it}"));
        let warnings = caveats.into_iter().flatten().chain(plan.warnings.clone()).chain(unfair);
        let warnings = warnings.map(|warning| format!("warning: {warning}\n")).join("");
        let mut report = report::summary(&universe, seed, out);
        if self.verbose {
            report += &report::details(&universe, &plan.settings)?;
        }

        if let Some(rules) = &rules {
            phost::write(out, phost::files(rules, &universe, &secret)?, self.overwrite)?;
        }
        if let Some(picture) = picture {
            picture.finish_with(|out| out.write_all(universe.to_svg().as_bytes()))?;
        }
        if let Some(file) = file {
            file.finish_with(|out| universe.write_json(out))?;
        }
        if let Some(mut log) = log {
            writeln!(log, "{warnings}{report}")?;
        }
        drop(progress);
        eprint!("{warnings}");
        Ok(output.write_all(report.as_bytes())?)
    }

    /// Takes arguments such as `/OX` out of the list of files.
    fn take_switches(&mut self) {
        let mut switches = String::new();
        self.arguments.retain(|argument| {
            let letters = argument.to_str().and_then(|it| it.strip_prefix('/'));
            let letters = letters.unwrap_or_default().to_lowercase().replace('/', "");
            let is_switch = !letters.is_empty() && letters.chars().all(|it| SWITCHES.contains(it));
            switches.extend(is_switch.then_some(letters));
            !is_switch
        });
        self.overwrite |= switches.contains('o');
        self.verbose |= switches.contains('v');
        self.log |= switches.contains('g');
    }
}

/// Names each fault by its option or its script, as the user wrote them.
fn explain(faults: &Faults, script: Option<&Path>) -> anyhow::Error {
    let line = |Fault { pointer, detail }: &Fault| match (pointer.split('/').nth(1), script) {
        (Some("script"), Some(script)) => format!("{}: {detail}", script.display()),
        (Some(setting), _) => format!("--{}: {detail}", setting.replace('_', "-")),
        (None, _) => detail.clone(),
    };
    anyhow!(faults.0.iter().map(line).join("\n"))
}
