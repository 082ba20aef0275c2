//! The most that the files have room for.

pub const PLAYERS: usize = 11;
pub const PLANETS: usize = 500;
pub const SHIPS: usize = 999;
/// In the tables of a result and of `mines.hst`.
pub const TABLED_MINEFIELDS: usize = 500;
pub const MINEFIELDS: usize = 10_000;
pub const STORMS: usize = 50;
pub const HULLS: usize = 105;
/// The hulls that one player can build.
pub const HULL_SLOTS: usize = 20;
pub const ENGINES: usize = 9;
pub const BEAMS: usize = 10;
pub const TORPEDOES: usize = 10;
pub const COORDINATE: i64 = 10_000;
pub const TURN: u32 = 32_767;
