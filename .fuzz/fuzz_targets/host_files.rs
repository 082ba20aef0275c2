//! The binary files of a PHost directory, with its ship list and map, patched.

#![no_main]

use orrery_fuzz::classic::{self, DIRECTORY};
use orrery_fuzz::target;

target!((0..DIRECTORY.len() as u8).map(|file| vec![file, 9, 0, 0, 1, 0]), classic::patch_directory);
