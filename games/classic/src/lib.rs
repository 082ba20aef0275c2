//! The files of VGA Planets 3, to and from Orrery's Planets.
//!
//! Everything here turns bytes into values or values into bytes. The callers read and write the
//! files, and tell the time.

pub mod bytes;
mod caveats;
mod error;
pub mod host;
pub mod numbering;
mod pconfig;
pub mod records;
pub mod result;
mod rules;
pub mod specs;
pub mod text;
mod timestamp;
pub mod turn;
mod typed;
pub mod util;
pub mod zip;

pub use caveats::Caveats;
pub use error::FileError;
pub use orrery_planets::classic as limits;
pub use pconfig::PCONFIG;
pub use rules::Rules;
pub use timestamp::Timestamp;

/// The contents of files, by their names in lower case.
pub type Files = std::collections::BTreeMap<String, Vec<u8>>;

fn required<'a>(files: &'a Files, name: &str) -> Result<&'a [u8], FileError> {
    files.get(name).map(Vec::as_slice).ok_or_else(|| FileError::new(name, "is missing"))
}
