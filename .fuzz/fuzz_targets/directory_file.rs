//! Any one file of a PHost directory, replaced.

#![no_main]

use orrery_fuzz::{classic, target};

target!(classic::file_seeds(), classic::replace_file);
