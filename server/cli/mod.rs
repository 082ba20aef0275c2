//! The command line.

mod calc;
mod host;
mod master;
mod play;
mod serve;
mod storage;
mod verify;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

use anyhow::Context;
use clap::{Parser, Subcommand};

use crate::{Registry, http};

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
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
        file: PathBuf,
        #[command(flatten)]
        storage: storage::Storage,
    },
    /// Fill an empty database or data folder from a backup
    Restore {
        /// The file, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        storage: storage::Storage,
    },
    /// Print a code that resets the password of a user who cannot get one by e-mail
    ResetCode {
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
}

/// Does what the process's arguments ask, with settings from the environment and `./.env`.
pub fn run(registry: Registry) -> anyhow::Result<ExitCode> {
    load_dotenv().context("cannot read .env")?;
    let cli = match Cli::try_parse() {
        // To a host's script, the usual status of 2 would mean a stale turn.
        Err(error)
            if error.use_stderr() && env::args_os().nth(1).is_some_and(|it| it == "host") =>
        {
            error.print()?;
            return Ok(host::FAILURE.into());
        }
        parsed => parsed.unwrap_or_else(|error| error.exit()),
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
    };
    // A reader such as `head` may leave early.
    outcome.map(done).or_else(|error| match error.downcast_ref().map(io::Error::kind) {
        Some(io::ErrorKind::BrokenPipe) => Ok(ExitCode::SUCCESS),
        _ => Err(error),
    })
}

fn load_dotenv() -> anyhow::Result<()> {
    match fs::read_to_string(".env") {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        // With lines that end in CR alone, a first comment would swallow the whole file.
        text => Ok(dotenvy::from_read(text?.replace('\r', "\n").as_bytes())?),
    }
}

fn print_openapi(registry: &Registry) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{:#}", http::openapi_document(registry)?)?)
}
