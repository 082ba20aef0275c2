//! `playerN.rst` and `utilN.dat`.

#![no_main]

use orrery_classic::result::ResultFile;
use orrery_classic::util;
use orrery_fuzz::classic::DIRECTORY;
use orrery_fuzz::target;

target!(["player1.rst", "util1.dat"].map(|name| DIRECTORY[name].clone()), |file| {
    _ = (ResultFile::read("", file), util::read("", file));
});
