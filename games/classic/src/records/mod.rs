//! The records that results, turns and host files share, field for field as they are stored.

mod base;
mod battle;
mod offer;
mod planet;
mod ship;

use orrery_planets::goods::{Good, Goods};
use orrery_planets::model::Combatant;
use orrery_ruleset::Seat;

pub use self::base::{BaseRecord, BuildOrder, TechLevels};
pub use self::battle::{BattleRecord, UnitRecord};
pub use self::offer::OfferBits;
pub use self::planet::PlanetRecord;
pub use self::ship::{ContactRecord, Position, ShipRecord, Transporter};
use crate::bytes::{Word, word};

/// A player's number, or 0 for nobody.
pub fn player(seat: impl Into<Option<Seat>>) -> Word {
    seat.into().map_or(0, |seat| word(seat.0))
}

/// The id of a ship or of a planet.
pub fn combatant(combatant: Combatant) -> Word {
    match combatant {
        Combatant::Ship(id) => word(id.0),
        Combatant::Planet(id) => word(id.0),
    }
}

/// Neutronium, tritanium, duranium and molybdenum, which is their order in every file.
pub fn minerals(goods: Goods) -> [i64; 4] {
    Good::MINERALS.map(|mineral| goods[mineral])
}

/// The reverse of [`minerals`].
pub fn goods_of(minerals: [impl Into<i64>; 4]) -> Goods {
    let [neutronium, tritanium, duranium, molybdenum] = minerals.map(Into::into);
    Goods { neutronium, tritanium, duranium, molybdenum, ..Goods::NONE }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bytes::write;

    #[test]
    fn records_have_their_sizes() {
        assert_eq!(write(&ShipRecord::default()).len(), ShipRecord::SIZE);
        assert_eq!(write(&PlanetRecord::default()).len(), PlanetRecord::SIZE);
        assert_eq!(write(&BaseRecord::default()).len(), BaseRecord::SIZE);
        assert_eq!(write(&ContactRecord::default()).len(), 34);
        assert_eq!(write(&BattleRecord::default()).len(), 100);
    }
}
