//! A starbase as its owner has it.

use binrw::{BinRead, BinWrite};
use orrery_planets::ids::{BeamId, EngineId, TorpedoId};
use orrery_planets::model::{Design, Parts, Planet};
use orrery_ruleset::Seat;

use super::player;
use crate::bytes::{Word, word};
use crate::limits::{BEAMS, ENGINES, HULL_SLOTS, TORPEDOES};
use crate::numbering::{BASE_MISSIONS, Numbering};

#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BaseRecord {
    /// Its planet's.
    pub id: Word,
    pub owner: Word,
    pub defense: Word,
    pub damage: Word,
    pub tech: TechLevels,
    pub engines: [Word; ENGINES],
    /// By the owner's slots.
    pub hulls: [Word; HULL_SLOTS],
    pub beams: [Word; BEAMS],
    pub launchers: [Word; TORPEDOES],
    pub torpedoes: [Word; TORPEDOES],
    pub fighters: Word,
    pub yard_ship: Word,
    /// 1 fixes the ship, and 2 recycles it.
    pub yard_action: Word,
    pub mission: Word,
    pub build_order: BuildOrder,
}

#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TechLevels {
    pub engine: Word,
    pub hull: Word,
    pub beam: Word,
    pub torpedo: Word,
}

#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BuildOrder {
    /// 0 builds nothing.
    pub hull_slot: Word,
    pub engine: Word,
    pub beam_type: Word,
    pub beams: Word,
    pub torpedo_type: Word,
    pub launchers: Word,
    pub unused: Word,
}

impl BaseRecord {
    pub const SIZE: usize = 156;

    /// The planet's base between turns, if it has a base and an owner. Hulls for which the owner
    /// has no slot are left out.
    pub fn of(planet: &Planet, numbering: &Numbering) -> Option<Self> {
        let (base, owner) = planet.base.as_deref().zip(planet.owner)?;
        let (tech, stored) = (base.tech, &base.storage);
        let hulls = numbering.hull_slots[owner];
        let mission = (0..).zip(BASE_MISSIONS).find(|(_, mission)| *mission == base.mission);
        let order = base.build_order.and_then(|design| BuildOrder::of(design, owner, numbering));
        Some(Self {
            id: word(planet.id.0),
            owner: player(owner),
            defense: word(base.defense),
            damage: word(base.damage),
            tech: TechLevels {
                engine: word(tech.engine.get()),
                hull: word(tech.hull.get()),
                beam: word(tech.beam.get()),
                torpedo: word(tech.torpedo.get()),
            },
            engines: by_type(&stored.engines, EngineId),
            hulls: hulls.map(|hull| hull.map_or(0, |hull| word(stored.hulls.count(hull)))),
            beams: by_type(&stored.beams, BeamId),
            launchers: by_type(&stored.launchers, TorpedoId),
            torpedoes: by_type(&stored.torpedoes, TorpedoId),
            fighters: word(base.fighters),
            yard_ship: 0,
            yard_action: 0,
            mission: mission.map_or(0, |(number, _)| number),
            build_order: order.unwrap_or_default(),
        })
    }
}

impl BuildOrder {
    /// The order for `design`, if `seat` has a slot for its hull.
    pub fn of(design: Design, seat: Seat, numbering: &Numbering) -> Option<Self> {
        numbering.slot_of(seat, design.hull).map(|slot| Self::in_slot(design, slot))
    }

    pub fn in_slot(design: Design, hull_slot: Word) -> Self {
        Self {
            hull_slot,
            engine: word(design.engine.0),
            beam_type: design.beam_type.map_or(0, |id| word(id.0)),
            beams: word(design.beams),
            torpedo_type: design.torpedo_type.map_or(0, |id| word(id.0)),
            launchers: word(design.launchers),
            unused: 0,
        }
    }

    /// What is ordered, unless the slot is empty. The parts may not be in the ship list.
    pub fn design(&self, seat: Seat, numbering: &Numbering) -> Option<Design> {
        let hull = numbering.hull_in(seat, self.hull_slot)?;
        let count = |kind: Word, count: Word| if kind == 0 { 0 } else { count.into() };
        let design = Design::unarmed(hull, EngineId(self.engine.cast_unsigned()))
            .with_beams(count(self.beam_type, self.beams), BeamId(self.beam_type.cast_unsigned()))
            .with_launchers(
                count(self.torpedo_type, self.launchers),
                TorpedoId(self.torpedo_type.cast_unsigned()),
            );
        Some(design)
    }
}

fn by_type<Id: Copy + Ord, const N: usize>(parts: &Parts<Id>, id: fn(u16) -> Id) -> [Word; N] {
    std::array::from_fn(|index| word(parts.count(id(index as u16 + 1))))
}
