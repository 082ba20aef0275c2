//! PHost's digests, by which a client can tell that it has the host's ship list.

use crate::limits::{BEAMS, ENGINES, HULL_SLOTS, HULLS, PLANETS, PLAYERS, TORPEDOES};
use crate::specs::RACE_NAMES;
use crate::specs::list::{BEAM_FILE, ENGINE_FILE, HULL_FILE, SLOT_FILE, TORPEDO_FILE};
use crate::specs::map::PLACES;
use crate::{Files, PCONFIG};

/// The files, and how much of each counts.
const DIGESTED: [(&str, usize); 8] = [
    (HULL_FILE, HULLS * 60),
    (ENGINE_FILE, ENGINES * 66),
    (BEAM_FILE, BEAMS * 36),
    (TORPEDO_FILE, TORPEDOES * 38),
    (SLOT_FILE, PLAYERS * HULL_SLOTS * 2),
    (PLACES, PLANETS * 6),
    (PCONFIG, usize::MAX),
    (RACE_NAMES, 682),
];

/// Of the hulls, engines, beams, torpedoes, hull slots, map, options and race names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digests(pub [u32; 8]);

impl Digests {
    /// A file that is missing counts as empty.
    pub fn of(specs: &Files) -> Self {
        let table: [u32; 256] = std::array::from_fn(|byte| table_entry(byte as u32));
        let step = |digest: u32, byte: u8| {
            digest.wrapping_add(table[usize::from(digest as u8 ^ byte)]).wrapping_add(digest >> 16)
        };
        Self(DIGESTED.map(|(name, size)| {
            let bytes = specs.get(name).into_iter().flatten().take(size).enumerate();
            // A planet's third word may hold anything.
            let counts = |offset: usize| name != PLACES || offset % 6 < 4;
            bytes.map(|(offset, byte)| if counts(offset) { *byte } else { 0 }).fold(0, step)
        }))
    }
}

fn table_entry(mut value: u32) -> u32 {
    const KEY: u32 = 0x10811;
    (0..8).fold(0, |total: u32, _| {
        value = (if value % 2 == 1 { value ^ KEY } else { value }) / 2;
        total.wrapping_add((value + 1).wrapping_mul(KEY))
    })
}
