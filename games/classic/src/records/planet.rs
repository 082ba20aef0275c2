//! A planet as its owner has it.

use binrw::{BinRead, BinWrite};
use orrery_planets::goods::Goods;
use orrery_planets::model::Planet;

use super::{goods_of, minerals, player};
use crate::bytes::{Long, Word, long, word};
use crate::text::Text;

#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlanetRecord {
    pub owner: Word,
    pub id: Word,
    pub code: Text<3>,
    /// Mines, factories and defense posts.
    pub structures: [Word; 3],
    pub surface: [Long; 4],
    pub clans: Long,
    pub supplies: Long,
    pub money: Long,
    pub ground: [Long; 4],
    pub density: [Word; 4],
    pub colonist_tax: Word,
    pub native_tax: Word,
    pub colonist_happiness: Word,
    pub native_happiness: Word,
    pub government: Word,
    pub native_clans: Long,
    pub native_race: Word,
    /// 100 less the temperature.
    pub coldness: Word,
    /// 1 orders a starbase.
    pub builds_base: Word,
}

impl PlanetRecord {
    pub const SIZE: usize = 85;

    pub fn of(planet: &Planet) -> Self {
        let Planet { stock, natives, .. } = planet;
        Self {
            owner: player(planet.owner),
            id: word(planet.id.0),
            code: Text(*planet.code.bytes()),
            structures: planet.structures.counts().map(word),
            surface: minerals(*stock).map(long),
            clans: long(stock.clans),
            supplies: long(stock.supplies),
            money: long(stock.megacredits),
            ground: minerals(planet.ground).map(long),
            density: minerals(planet.density).map(word),
            colonist_tax: word(planet.colonist_tax.get()),
            native_tax: word(natives.tax.get()),
            colonist_happiness: word(planet.colonist_happiness.get()),
            native_happiness: word(natives.happiness.get()),
            government: word(natives.government.get()),
            native_clans: long(natives.clans),
            native_race: natives.race as Word,
            coldness: word(100 - planet.temperature.get()),
            builds_base: 0,
        }
    }

    /// All that is on the surface.
    pub fn stock(&self) -> Goods {
        Goods {
            clans: self.clans.into(),
            supplies: self.supplies.into(),
            megacredits: self.money.into(),
            ..goods_of(self.surface)
        }
    }
}
