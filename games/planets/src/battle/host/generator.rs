//! Host's random numbers: three fixed tables, read through one cursor.

use crate::battle::slots::Slots;

const ENTRIES: usize = 119;

type Table = [u8; ENTRIES];

/// Numbers from 1 to 20.
const TO_20: Table = [
    9, 8, 11, 8, 5, 5, 9, 10, 15, 2, 10, 4, 14, 18, 1, 14, 15, 17, 2, 4, 10, 13, 16, 17, 11, 10,
    14, 7, 2, 8, 13, 13, 18, 6, 13, 12, 6, 12, 6, 14, 4, 1, 20, 16, 16, 2, 8, 10, 18, 4, 20, 16,
    17, 15, 6, 19, 16, 14, 2, 15, 11, 6, 9, 17, 15, 4, 3, 12, 16, 19, 12, 18, 11, 13, 13, 8, 3, 2,
    15, 5, 12, 6, 10, 6, 9, 16, 20, 19, 18, 17, 11, 1, 4, 12, 7, 13, 15, 5, 7, 12, 3, 3, 7, 14, 10,
    18, 13, 3, 16, 14, 4, 13, 9, 14, 2, 9, 7, 4, 15,
];

/// Numbers from 1 to 100.
const TO_100: Table = [
    42, 36, 54, 39, 23, 21, 41, 45, 73, 5, 47, 14, 71, 89, 2, 70, 76, 83, 5, 16, 50, 64, 78, 87,
    53, 47, 66, 33, 5, 37, 63, 61, 88, 29, 62, 58, 26, 61, 30, 67, 16, 2, 98, 78, 81, 7, 37, 46,
    88, 15, 99, 77, 82, 75, 25, 96, 79, 69, 5, 71, 54, 25, 43, 87, 75, 17, 13, 58, 78, 96, 57, 87,
    52, 63, 64, 36, 14, 5, 73, 23, 58, 29, 48, 27, 43, 77, 99, 95, 88, 84, 55, 2, 15, 57, 33, 61,
    76, 22, 31, 61, 11, 13, 31, 70, 45, 92, 61, 11, 80, 71, 14, 62, 44, 70, 4, 40, 32, 18, 74,
];

/// Numbers from 1 to 17.
const TO_17: Table = [
    8, 7, 10, 7, 5, 4, 7, 8, 13, 2, 8, 3, 12, 15, 1, 12, 13, 14, 2, 3, 9, 11, 13, 15, 9, 8, 12, 6,
    2, 7, 11, 11, 15, 5, 11, 10, 5, 11, 6, 12, 3, 1, 17, 14, 14, 2, 7, 8, 15, 3, 17, 13, 14, 13, 5,
    16, 14, 12, 2, 12, 10, 5, 8, 15, 13, 4, 3, 10, 13, 16, 10, 15, 9, 11, 11, 7, 3, 2, 13, 5, 10,
    5, 9, 5, 8, 13, 17, 16, 15, 14, 10, 1, 3, 10, 6, 11, 13, 4, 6, 11, 3, 3, 6, 12, 8, 16, 11, 3,
    14, 12, 3, 11, 8, 12, 2, 7, 6, 4, 13,
];

/// A test that each beam of a unit makes with a draw of its own. It holds, for each place of the
/// cursor, which of the next sixteen draws pass.
pub(super) struct BeamTest([u16; ENTRIES]);

pub(super) static FIRES_AT_UNIT: BeamTest = BeamTest::new(&TO_20, 1, 6);
pub(super) static FIRES_AT_FIGHTER: BeamTest = BeamTest::new(&TO_20, 1, 4);
pub(super) static RECHARGES: BeamTest = BeamTest::new(&TO_100, 51, 100);

impl BeamTest {
    const fn new(table: &Table, least: u8, most: u8) -> Self {
        let mut passes = [0; ENTRIES];
        let mut index = 0;
        while index < ENTRIES * 16 {
            let (cursor, beam) = (index / 16, index % 16);
            let draw = table[(cursor + beam) % ENTRIES];
            passes[cursor] |= ((least <= draw && draw <= most) as u16) << beam;
            index += 1;
        }
        Self(passes)
    }
}

pub(super) struct Generator {
    cursor: usize,
}

impl Generator {
    pub(super) fn new(seed: u16) -> Self {
        Self { cursor: usize::from(seed) % ENTRIES }
    }

    pub(super) fn up_to_20(&mut self) -> i64 {
        TO_20[self.advance(1)].into()
    }

    pub(super) fn up_to_100(&mut self) -> i64 {
        TO_100[self.advance(1)].into()
    }

    pub(super) fn up_to_17(&mut self) -> i64 {
        TO_17[self.advance(1)].into()
    }

    /// Draws once for each of `beams`, and gives those that pass.
    pub(super) fn test(&mut self, test: &BeamTest, beams: usize) -> Slots {
        Slots(test.0[self.advance(beams)].into()) & Slots::below(beams)
    }

    /// Moves the cursor on by less than one round, and gives the place that it had.
    fn advance(&mut self, draws: usize) -> usize {
        let next = self.cursor + draws;
        std::mem::replace(&mut self.cursor, if next < ENTRIES { next } else { next - ENTRIES })
    }
}
