//! The command line.

mod calc;
mod completions;
mod dotenv;
mod files;
mod host;
mod master;
mod play;
mod serve;
mod storage;
mod verify;

use std::env;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::StringValueParser;
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand, ValueHint};
use clap_complete::Shell;

use self::completions::Offering;
use crate::{Registry, http};

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
#[command(after_help = "A setting comes from its flag, else the environment, else ./.env.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Migrate the database and serve (the default)
    Serve(Box<serve::Serve>),
    /// Write the whole database to a file, also while servers run
    Backup {
        /// The file, or - for standard output
        #[arg(value_hint = ValueHint::FilePath)]
        file: PathBuf,
        #[command(flatten)]
        storage: storage::Storage,
    },
    /// Fill an empty database or data folder from a backup
    Restore {
        /// The file, or - for standard input
        #[arg(value_hint = ValueHint::FilePath)]
        file: PathBuf,
        #[command(flatten)]
        storage: storage::Storage,
    },
    /// Print a code that resets the password of a user who cannot get one by e-mail
    ResetCode {
        /// The user, in any case
        username: String,
        #[command(flatten)]
        storage: storage::Storage,
    },
    /// Answer questions about the rules: a {"kind","input"} per line in, an answer per line out
    Calc {
        /// List the kinds of question instead
        #[arg(long)]
        kinds: bool,
    },
    /// Let bots play a game, with no database
    Play(play::Play),
    /// Make a Planets universe, from options or a script
    Master(Box<master::Master>),
    /// Run a turn in a PHost game directory, or check its turn files, with no database
    Host(host::Host),
    /// Replay a finished game's archive, with no database, and check saved results against it
    Verify(verify::Verify),
    /// Print the OpenAPI document
    Openapi,
    /// Print a script that makes a shell complete Orrery's commands
    #[command(after_help = "For bash, add this to ~/.bashrc: source <(orrery completions bash)")]
    Completions {
        /// The shell that is to read it
        shell: Shell,
    },
}

/// The commands and their arguments, for the rulesets of `registry`.
pub fn command(registry: &Registry) -> clap::Command {
    let rulesets = Offering::new(StringValueParser::new(), registry.all().map(|it| it.name()));
    Cli::command()
        .mut_subcommand("play", |play| play.mut_arg("ruleset", |arg| arg.value_parser(rulesets)))
}

/// Does what the process's arguments ask, with settings from the environment and `./.env`.
pub fn run(registry: Registry) -> anyhow::Result<ExitCode> {
    let first = env::args_os().nth(1).unwrap_or_default();
    let cli = match with_settings(&registry, &first)?.try_get_matches() {
        // To a host's script, the usual status of 2 would mean a stale turn.
        Err(error) if error.use_stderr() && first == "host" => {
            error.print()?;
            return Ok(host::FAILURE.into());
        }
        parsed => Cli::from_arg_matches(&parsed.unwrap_or_else(|error| error.exit()))?,
    };
    let done = |()| ExitCode::SUCCESS;
    let outcome = match cli.command.unwrap_or(Command::Serve(Box::new(cli.serve))) {
        Command::Serve(serve) => return serve.run(registry).map(done),
        Command::Backup { file, storage } => return storage.back_up(&file).map(done),
        Command::Restore { file, storage } => return storage.restore(&file).map(done),
        Command::ResetCode { username, storage } => {
            return storage.print_reset_code(&username).map(done);
        }
        Command::Host(host) => return Ok(host.run()),
        Command::Verify(verify) => return verify.run(&registry, io::stdout().lock()),
        Command::Calc { kinds: true } => calc::list_kinds(&registry, io::stdout().lock()),
        Command::Calc { kinds: false } => {
            calc::run(&registry, io::stdin().lock(), io::stdout().lock())
        }
        Command::Play(play) => play.run(&registry, io::stdout().lock()),
        Command::Master(master) => master.run(io::stdout().lock()),
        Command::Openapi => print_openapi(&registry),
        Command::Completions { shell } => {
            completions::write(shell, command(&registry), io::stdout()).map_err(Into::into)
        }
    };
    // A reader such as `head` may leave early.
    outcome.map(done).or_else(|error| match error.downcast_ref().map(io::Error::kind) {
        Some(io::ErrorKind::BrokenPipe) => Ok(ExitCode::SUCCESS),
        _ => Err(error),
    })
}

/// The commands, of which only the one that `first` names reads its settings, so that none is held
/// up by a fault in those that it does not use.
fn with_settings(registry: &Registry, first: &OsStr) -> anyhow::Result<clap::Command> {
    let root = command(registry);
    let named = root.find_subcommand(first);
    if settings_of(named.unwrap_or(&root)).next().is_some() {
        dotenv::load(&Vec::from_iter(settings_of(&root)))?;
    }
    // An argument takes its value from the environment when it is declared.
    let root = command(registry);
    Ok(if named.is_some() { root.mut_args(|arg| arg.env(None)) } else { root })
}

fn settings_of(command: &clap::Command) -> impl Iterator<Item = &str> {
    command.get_arguments().filter_map(Arg::get_env).filter_map(OsStr::to_str)
}

fn print_openapi(registry: &Registry) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{:#}", http::openapi_document(registry)?)?)
}
