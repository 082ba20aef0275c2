//! The `orrery` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    match orrery::cli::run(orrery::Registry::standard()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("orrery: {error:#}");
            ExitCode::FAILURE
        }
    }
}
