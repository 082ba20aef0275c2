//! The command line.

mod calc;
mod play;
mod serve;

use std::io::{self, Write};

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
    Serve(serve::Serve),
    /// Answer questions about the rules: a {"kind","input"} per line in, an answer per line out
    Calc,
    /// Let bots play a game, with no database
    Play(play::Play),
    /// Print the OpenAPI document
    Openapi,
}

/// Does what the process's arguments ask, with settings from the environment and `./.env`.
pub fn run(registry: Registry) -> anyhow::Result<()> {
    match dotenvy::from_path(".env") {
        Err(error) if error.not_found() => {}
        outcome => outcome.context("cannot read .env")?,
    }
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(serve) => return serve.run(registry),
        Command::Calc => calc::run(&registry, io::stdin().lock(), io::stdout().lock()),
        Command::Play(play) => play.run(&registry, io::stdout().lock()),
        Command::Openapi => print_openapi(&registry),
    };
    // A reader such as `head` may leave early.
    outcome.or_else(|error| match error.downcast_ref().map(io::Error::kind) {
        Some(io::ErrorKind::BrokenPipe) => Ok(()),
        _ => Err(error),
    })
}

fn print_openapi(registry: &Registry) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{:#}", http::openapi_document(registry)?)?)
}
