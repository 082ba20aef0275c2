//! `playerN.trn`, with a checksum that fits.

#![no_main]

use orrery_fuzz::{classic, target};

target!(classic::turn_seeds(), classic::turn);
