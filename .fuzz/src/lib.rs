//! What the fuzz targets share: games in progress, seeds, and what is done with each input.
//!
//! An input may be refused. One that is accepted is also played, since a check that lets too much
//! pass shows only in the turn.

pub mod classic;
pub mod documents;
pub mod games;
pub mod json;

use std::fs;
use std::path::Path;

/// Declares a target, whose `seeds` are written to its corpus before the fuzzer reads that.
#[macro_export]
macro_rules! target {
    ($seeds:expr, $run:expr) => {
        libfuzzer_sys::fuzz_target!(
            init: $crate::sow(env!("CARGO_BIN_NAME"), $seeds),
            |input| {
                let run: fn(&[u8]) -> _ = $run;
                _ = run(input);
            }
        );
    };
}

pub fn sow(target: &str, seeds: impl IntoIterator<Item = Vec<u8>>) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    fs::create_dir_all(&corpus).unwrap();
    for (number, seed) in seeds.into_iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
}
