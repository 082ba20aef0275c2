//! The classic files, through the crate's public functions.

mod bad_files;
mod listings;
mod results;
mod round_trip;
mod support;
mod turn_cargo;
mod turn_settings;
