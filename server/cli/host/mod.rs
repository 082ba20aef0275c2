//! `orrery host`: runs a turn in a PHost game directory, or checks its turn files.

mod directory;
mod state;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use clap::Args;
use jiff::civil::DateTime;
use jiff::{ToSpan, Zoned};
use orrery_classic::host::{self, Game, STATE_FILE, Verdict};
use orrery_classic::{Caveats, Timestamp, specs};
use orrery_ruleset::{Seat, Secret};

pub(super) use self::directory::Directory;
use self::state::State;
use crate::accounts::random_bytes;

/// PHost's exit status for a directory that it may not use, and for every other failure.
const NO_ACCESS: u8 = 1;
pub(super) const FAILURE: u8 = 255;

#[derive(Args)]
#[command(after_help = "With -c the exit status is the sum of: 1 missing, 2 stale, 4 too short, \
    8 unknown command, 16 wrong player, 32 wrong checksum, 64 warnings, 128 illegal. A run exits \
    with 0. Both exit with 1 if a directory cannot be used, and with 255 on any other failure.")]
pub(super) struct Host {
    /// The game's directory
    #[arg(default_value = ".", value_hint = clap::ValueHint::DirPath)]
    dir: PathBuf,
    /// Where to look for the ship list, map and options that DIR lacks
    #[arg(default_value = ".", value_hint = clap::ValueHint::DirPath)]
    root: PathBuf,
    /// Only check this player's turn file, or with 0 everyone's
    #[arg(short, long, value_name = "PLAYER", value_parser = clap::value_parser!(u8).range(..=11))]
    check: Option<u8>,
    /// Print only warnings and errors
    #[arg(short, long)]
    quiet: bool,
    /// Leave the turn files in place after the run
    #[arg(short = 'T', long)]
    keep_turns: bool,
    /// Roll this run's dice from a seed, and not from the game's secret
    #[arg(short, long)]
    seed: Option<u64>,
}

impl Host {
    pub(super) fn run(self) -> ExitCode {
        let mut log = Log { text: String::new(), is_quiet: self.quiet };
        let outcome = match self.check {
            Some(player) => self.check_turns(player, &mut log),
            None => self.run_turn(&mut log).map(|()| 0),
        };
        ExitCode::from(outcome.unwrap_or_else(|error| {
            _ = writeln!(io::stderr(), "orrery: {error:#}");
            if directory::is_about_access(&error) { NO_ACCESS } else { FAILURE }
        }))
    }

    fn check_turns(&self, player: u8, log: &mut Log) -> anyhow::Result<u8> {
        let directory = Directory::lock(&self.dir)?;
        let state = State::read(&directory)?;
        ensure!(!state.is_cut_short(&directory)?, "a run was cut short: run the host to finish it");
        let game = self.read_game(&directory, &state, log)?;
        ensure!(player == 0 || game.is_active(Seat(player)), "player {player} is not in this game");
        let verdicts = judge(&game, |seat| player == 0 || seat.0 == player, log);
        directory.replace("check.log", log.text.as_bytes())?;
        Ok(verdicts.values().fold(0, |status, verdict| status | verdict.exit_status()))
    }

    fn run_turn(&self, log: &mut Log) -> anyhow::Result<()> {
        let directory = Directory::lock(&self.dir)?;
        ensure!(!directory.has_moved_on, "another host has run the turn while this one waited");
        let mut state = State::read(&directory)?;
        if state.is_cut_short(&directory)? {
            state.finish(&directory)?;
            log.warn("the last run was cut short. It is complete now, and no further turn was run");
            return Ok(());
        }

        let game = self.read_game(&directory, &state, log)?;
        let verdicts = judge(&game, |_| true, log);
        let (turn, timestamp) =
            (game.world.turn.next(), after(game.stamp().map(|it| it.timestamp))?);
        let own = state.secret.take().map_or_else(|| random_bytes().map(Secret), Ok)?;
        let secret = self.seed.map_or_else(|| own.clone(), Secret::from_seed);
        let (mut changes, memory) = game.run(&verdicts, timestamp, &secret)?;

        let summary =
            format!("Turn {turn} is out for {} players, at {timestamp:#}.", verdicts.len());
        changes.written.insert("host.log".into(), format!("{}{summary}\n", log.text).into_bytes());
        if !self.keep_turns {
            changes.removed.extend(verdicts.keys().copied().map(host::turn_name));
        }
        State::commit(&directory, own, memory, changes)?;
        log.say(summary);
        Ok(())
    }

    fn read_game(
        &self,
        directory: &Directory,
        state: &State,
        log: &mut Log,
    ) -> anyhow::Result<Game> {
        log.say(format_args!("Orrery {}, in place of PHost", env!("CARGO_PKG_VERSION")));
        log.say("Checking host data...");
        let mut files = directory.read(host::is_input)?;
        let lacks = |name: &str| specs::is_spec(name) && !files.contains_key(name);
        let from_root = Directory::open(&self.root)?.read(lacks)?;
        for name in from_root.keys() {
            log.say(format_args!("Using {name} from {}", self.root.display()));
        }
        files.extend(from_root);
        let missing = host::missing_rules(&files).next();

        let mut caveats = Caveats::default();
        let mut game = Game::read(files, &mut caveats).context("the host data cannot be played")?;
        if let Some(name) = missing {
            bail!("{name} is neither in {} nor in {}", self.dir.display(), self.root.display());
        }
        caveats.lines().into_iter().for_each(|caveat| log.warn(caveat));
        if state.memory.as_ref().is_some_and(|memory| !game.remember(memory.clone())) {
            log.warn(format_args!(
                "{STATE_FILE} is from another turn, so earlier sightings are forgotten"
            ));
        }
        log.say(format_args!("Game name is '{}'", game.rules.game_name()));
        log.say(format_args!("This is Turn #{}.", game.world.turn.next()));
        Ok(game)
    }
}

/// Checks the turn files of those active players that are `wanted`.
fn judge(game: &Game, wanted: impl Fn(Seat) -> bool, log: &mut Log) -> BTreeMap<Seat, Verdict> {
    let seats = game.setup.seats.seats().filter(|seat| game.is_active(*seat) && wanted(*seat));
    let verdicts: BTreeMap<_, _> = seats.map(|seat| (seat, game.judge(seat))).collect();
    for (seat, verdict) in &verdicts {
        let name = host::turn_name(*seat);
        match verdict {
            Verdict::Missing => log.say(format_args!("{name}: not found")),
            Verdict::Refused(refusal) => log.warn(format_args!("{name} is refused: {refusal}")),
            Verdict::Accepted(turn) => {
                log.say(format_args!("{name}: accepted"));
                turn.warnings
                    .iter()
                    .for_each(|warning| log.warn(format_args!("{name}: {warning}")));
            }
        }
    }
    verdicts
}

/// The local time, or a second after `last` if the clock is not past it.
fn after(last: Option<Timestamp>) -> anyhow::Result<Timestamp> {
    let last = last.and_then(|last| DateTime::strptime(Timestamp::FORMAT, last.0).ok());
    let earliest = last.and_then(|last| last.checked_add(1.second()).ok());
    let time = Zoned::now().datetime().max(earliest.unwrap_or(DateTime::MIN));
    time.strftime(Timestamp::FORMAT).to_string().parse().map_err(anyhow::Error::msg)
}

/// What is said, to be written to a file as well. A terminal that has gone stops no turn.
struct Log {
    text: String,
    is_quiet: bool,
}

impl Log {
    fn say(&mut self, line: impl Display) {
        let line = self.add(line);
        if !self.is_quiet {
            _ = writeln!(io::stdout(), "{line}");
        }
    }

    fn warn(&mut self, line: impl Display) {
        let line = self.add(format_args!("WARNING: {line}"));
        _ = writeln!(io::stderr(), "{line}");
    }

    fn add(&mut self, line: impl Display) -> String {
        let line = line.to_string().replace(char::is_control, " ");
        self.text.extend([line.as_str(), "\n"]);
        line
    }
}
