//! The `orrery` program.

use std::process::ExitCode;

use itertools::Itertools;

fn main() -> ExitCode {
    match orrery::cli::run(orrery::Registry::standard()) {
        Ok(code) => code,
        Err(error) => {
            // Some errors end with their cause's words, which need not be said twice.
            let causes = error.chain().map(ToString::to_string);
            let mut causes = causes.dedup_by(|outer, inner| outer.ends_with(inner));
            eprintln!("orrery: {}", causes.join(": "));
            ExitCode::FAILURE
        }
    }
}
