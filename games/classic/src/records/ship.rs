//! A ship as its owner has it, and as others see it.

use binrw::{BinRead, BinWrite};
use orrery_planets::goods::Goods;
use orrery_planets::model::Ship;
use orrery_planets::setup::Setup;
use orrery_planets::view::ShipView;

use super::{goods_of, minerals, player};
use crate::bytes::{Word, word};
use crate::numbering::{MissionCode, Numbering};
use crate::text::Text;

#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShipRecord {
    pub id: Word,
    pub owner: Word,
    pub code: Text<3>,
    pub warp: Word,
    /// From the ship's position.
    pub waypoint: [Word; 2],
    pub x: Word,
    pub y: Word,
    pub engine: Word,
    pub hull: Word,
    pub beam_type: Word,
    pub beams: Word,
    pub bays: Word,
    pub torpedo_type: Word,
    /// Fighters if the ship has bays, else torpedoes.
    pub ammunition: Word,
    pub launchers: Word,
    pub mission: Word,
    pub primary_enemy: Word,
    pub tow: Word,
    pub damage: Word,
    pub crew: Word,
    pub clans: Word,
    pub name: Text<20>,
    pub minerals: [Word; 4],
    pub supplies: Word,
    /// To the planet below that is not the owner's, or into space.
    pub unload: Transporter,
    /// To a foreign ship.
    pub transfer: Transporter,
    pub intercept: Word,
    pub money: Word,
}

/// Cargo that has left the hold, and goes to its target when the host runs.
#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Transporter {
    pub minerals: [Word; 4],
    pub clans: Word,
    pub supplies: Word,
    pub target: Word,
}

/// A foreign ship in sight.
#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ContactRecord {
    pub id: Word,
    pub owner: Word,
    pub warp: Word,
    pub x: Word,
    pub y: Word,
    pub hull: Word,
    /// -1 at rest.
    pub heading: Word,
    pub name: Text<20>,
}

/// An entry of the table of all ships, which is all zeros for one that is not known.
#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub x: Word,
    pub y: Word,
    pub owner: Word,
    pub mass: Word,
}

impl ShipRecord {
    pub const SIZE: usize = 107;

    /// The ship between turns, with the first of its waypoints.
    pub fn of(ship: &Ship, setup: &Setup, numbering: &Numbering) -> Self {
        let Ship { design, cargo, .. } = ship;
        let way = setup.space.offset(ship.position, ship.waypoint()).shortened_to(Ship::MAX_LEG);
        let mission = numbering.code_of(setup.race(ship.owner), ship.mission, &ship.arguments);
        let bays = ship.hull(&setup.ship_list).bays;
        Self {
            id: word(ship.id.0),
            owner: player(ship.owner),
            code: Text(*ship.code.bytes()),
            warp: word(ship.warp.get()),
            waypoint: [way.dx, way.dy].map(word),
            x: word(ship.position.x),
            y: word(ship.position.y),
            engine: word(design.engine.0),
            hull: word(design.hull.0),
            beam_type: design.beam_type.map_or(0, |id| word(id.0)),
            beams: word(design.beams),
            bays: word(bays),
            torpedo_type: design.torpedo_type.map_or(0, |id| word(id.0)),
            ammunition: word(if bays > 0 { ship.fighters } else { ship.torpedoes }),
            launchers: word(design.launchers),
            mission: mission.number,
            primary_enemy: player(ship.primary_enemy),
            tow: mission.tow,
            damage: word(ship.damage),
            crew: word(ship.crew),
            clans: word(cargo.clans),
            name: Text::new(&ship.name),
            minerals: minerals(*cargo).map(word),
            supplies: word(cargo.supplies),
            unload: Transporter::default(),
            transfer: Transporter::default(),
            intercept: mission.intercept,
            money: word(cargo.megacredits),
        }
    }

    /// What is in the tank and the hold, without the ammunition.
    pub fn cargo(&self) -> Goods {
        Goods {
            clans: self.clans.into(),
            supplies: self.supplies.into(),
            megacredits: self.money.into(),
            ..goods_of(self.minerals)
        }
    }

    pub fn mission_code(&self) -> MissionCode {
        MissionCode { number: self.mission, intercept: self.intercept, tow: self.tow }
    }
}

impl Transporter {
    pub fn cargo(&self) -> Goods {
        let (clans, supplies) = (self.clans.into(), self.supplies.into());
        Goods { clans, supplies, ..goods_of(self.minerals) }
    }
}

impl ContactRecord {
    pub fn of(ship: &ShipView) -> Self {
        let name = ship.name.clone().unwrap_or_else(|| format!("Ship {}", ship.id));
        Self {
            id: word(ship.id.0),
            owner: player(ship.owner),
            warp: word(ship.warp.get()),
            x: word(ship.x),
            y: word(ship.y),
            hull: word(ship.hull.0),
            heading: ship.heading.map_or(-1, word),
            name: Text::new(&name),
        }
    }
}

impl Position {
    pub fn of(ship: &ShipView) -> Self {
        Self { x: word(ship.x), y: word(ship.y), owner: player(ship.owner), mass: word(ship.mass) }
    }
}
