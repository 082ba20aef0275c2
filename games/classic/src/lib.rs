//! The files of VGA Planets 3, to and from Orrery's Planets.
//!
//! Everything here turns bytes into values or values into bytes. The callers read and write the
//! files, and tell the time.

pub mod bytes;
mod error;
pub mod limits;
pub mod numbering;
pub mod records;
pub mod text;
mod timestamp;

pub use error::FileError;
pub use timestamp::Timestamp;

/// The contents of files, by their names in lower case.
pub type Files = std::collections::BTreeMap<String, Vec<u8>>;
