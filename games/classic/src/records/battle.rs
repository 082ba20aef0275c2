//! The start of a battle, from which a client fights it again.

use binrw::{BinRead, BinWrite};

use crate::bytes::Word;
use crate::text::Text;

/// Of each pair, the left unit's value comes first.
#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BattleRecord {
    pub seed: u16,
    /// In the first battle of a file, this tells whose algorithm all of them follow.
    pub signature: u16,
    pub flags: Word,
    /// 1 if the right unit is a planet.
    pub against_planet: Word,
    pub masses: [Word; 2],
    pub units: [UnitRecord; 2],
    pub shields: [Word; 2],
}

#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UnitRecord {
    pub name: Text<20>,
    pub damage: Word,
    pub crew: Word,
    pub id: Word,
    pub owner: u8,
    /// 0 if it has the owner's number.
    pub race: u8,
    pub picture: u8,
    pub hull: u8,
    pub beam_type: Word,
    pub beams: u8,
    pub experience: u8,
    pub bays: Word,
    pub torpedo_type: Word,
    /// Fighters or torpedoes.
    pub ammunition: Word,
    pub launchers: u8,
    /// The torpedoes of a planet, whose `ammunition` is its fighters.
    pub planet_torpedoes: u8,
}
