//! The `orrery` program.

use std::process::ExitCode;

use itertools::Itertools;

/// Its huge pages and its locality keep the turns of large games in proportion.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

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
