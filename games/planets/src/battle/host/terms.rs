//! All of a Host battle that the seed cannot change, and where Nu departs from Host.

use crate::arithmetic::{round, round_even};
use crate::battle::sides::Sides;
use crate::battle::unit::{Armed, Powers, Unit};
use crate::dialect::Dialect;
use crate::race::Race;
use crate::ship_list::ShipList;

pub(in crate::battle) struct Terms {
    pub(super) sides: Sides<SideTerms>,
    /// The beams of types 1 to 10, since damage changes the type of a planet's.
    pub(super) beam_types: [Powers; 10],
    nu: bool,
}

pub(super) struct SideTerms {
    /// The unit, with the shield that it really starts with.
    pub(super) unit: Unit,
    pub(super) beam: Powers,
    pub(super) warhead: Powers,
    /// What a beam gains when it recharges.
    pub(super) beam_gain: i64,
    /// The damage at which the unit has lost.
    pub(super) damage_limit: i64,
}

impl Terms {
    pub(in crate::battle) fn new(
        armed: &Sides<Armed>,
        ship_list: &ShipList,
        dialect: Dialect,
    ) -> Self {
        let nu = dialect == Dialect::Nu;
        Self {
            sides: armed.map(|armed| SideTerms::new(armed, nu)),
            beam_types: std::array::from_fn(|index| {
                Powers::of_beam_type(ship_list, index as u16 + 1)
            }),
            nu,
        }
    }

    /// Rounds `numerator / denominator` as the dialect does.
    pub(super) fn round(&self, numerator: i64, denominator: i64) -> i64 {
        if self.nu { round(numerator, denominator) } else { round_even(numerator, denominator) }
    }
}

impl SideTerms {
    fn new(armed: &Armed, nu: bool) -> Self {
        let mut unit = armed.unit;
        if !nu {
            let unshielded = if unit.planet { unit.crew == 0 } else { !unit.is_armed() };
            unit.shield = if unshielded { 0 } else { unit.shield.min(100 - unit.damage).max(0) };
        }
        let tough = unit.race == Race::Lizard && !(nu && unit.planet);
        Self {
            unit,
            beam: armed.beam,
            warhead: armed.torpedo.doubled(),
            beam_gain: if nu && unit.race == Race::Fascist { 2 } else { 1 },
            damage_limit: if tough { 151 } else { 100 },
        }
    }
}
