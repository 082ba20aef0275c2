//! The classic files, through the crate's public functions.

mod bad_directories;
mod bad_files;
mod directories;
mod listings;
mod results;
mod round_trip;
mod rule_files;
mod support;
mod turn_cargo;
mod turn_settings;
