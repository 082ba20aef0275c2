//! The question `move`.

use std::collections::BTreeSet;

use orrery_ruleset::{Faults, Pointer, Seat, read_json};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::config::Options;
use crate::dialect::Dialect;
use crate::goods::Goods;
use crate::ids::{BeamId, EngineId, HullId, PlanetId, ShipId, TorpedoId};
use crate::model::{Design, FriendlyCode, Mission, Ship, World};
use crate::race::Race;
use crate::setup::Site;
use crate::ship_list::ShipList;
use crate::space::Point;
use crate::turn::{Run, movement};
use crate::units::Warp;
use crate::view::ShipView;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    #[serde(default)]
    dialect: Dialect,
    #[serde(default)]
    config: Options,
    #[serde(default)]
    planets: Vec<GivenPlanet>,
    ships: Vec<GivenShip>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GivenPlanet {
    id: PlanetId,
    x: u16,
    y: u16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GivenShip {
    id: ShipId,
    race: Race,
    hull: HullId,
    engine: EngineId,
    x: u16,
    y: u16,
    waypoint_x: i16,
    waypoint_y: i16,
    warp: Warp,
    fuel: u16,
    #[serde(default)]
    beam_type: u16,
    #[serde(default)]
    beams: u16,
    #[serde(default)]
    torpedo_type: u16,
    #[serde(default)]
    launchers: u16,
    #[serde(default)]
    torpedoes: u16,
    #[serde(default)]
    fighters: u16,
    #[serde(default)]
    tritanium: u16,
    #[serde(default)]
    duranium: u16,
    #[serde(default)]
    molybdenum: u16,
    #[serde(default)]
    supplies: u16,
    #[serde(default)]
    clans: u16,
    #[serde(default)]
    megacredits: u16,
    #[serde(default)]
    damage: u8,
    friendly_code: Option<FriendlyCode>,
    #[serde(default)]
    mission: Mission,
    target: Option<ShipId>,
}

/// The ships after the movement phase, in the order in which they were given.
pub(super) fn answer(input: &Value) -> Result<Value, Faults> {
    let Question { dialect, config, planets, ships } = read_json(input)?;
    let site =
        |&GivenPlanet { id, x, y }| Site { id, name: String::new(), x: x.into(), y: y.into() };
    let setup = super::setup(dialect, &config, planets.iter().map(site).collect())?;

    let (mut faults, mut ids) = (Faults::default(), BTreeSet::new());
    for (index, ship) in ships.iter().enumerate() {
        let list = Pointer::Root.key("ships");
        ship.check(&setup.ship_list, list.index(index), &mut faults);
        if !ids.insert(ship.id) {
            faults
                .add(list.index(index).key("id"), format_args!("ship {} is given twice", ship.id));
        }
    }
    faults.or(())?;

    let mut world = World::new(&setup, [], ships.iter().map(|ship| ship.build(&setup.ship_list)));
    movement::move_ships(&Run::new(&setup, super::dice()), &mut world);
    let moved: Vec<_> =
        ships.iter().map(|ship| ShipView::own(&world.ships[&ship.id], &setup)).collect();
    Ok(json!({ "ships": moved }))
}

impl GivenShip {
    fn check(&self, list: &ShipList, at: Pointer<'_>, faults: &mut Faults) {
        for (key, id, least, count) in [
            ("hull", self.hull.0, 1, list.hulls.len()),
            ("engine", self.engine.0, 1, list.engines.len()),
            ("beam_type", self.beam_type, self.beams.min(1), list.beams.len()),
            ("torpedo_type", self.torpedo_type, self.launchers.min(1), list.torpedoes.len()),
        ] {
            faults.within(at.key(key), id, least..=count as u16);
        }
    }

    fn build(&self, list: &ShipList) -> Ship {
        let design = Design::unarmed(self.hull, self.engine)
            .with_beams(self.beams.into(), BeamId(self.beam_type))
            .with_launchers(self.launchers.into(), TorpedoId(self.torpedo_type));
        let (position, code) = (Point::new(self.x.into(), self.y.into()), self.friendly_code);
        let mut ship = Ship {
            waypoints: vec![Point::new(self.waypoint_x.into(), self.waypoint_y.into())],
            warp: self.warp,
            mission: self.mission,
            cargo: Goods {
                neutronium: self.fuel.into(),
                tritanium: self.tritanium.into(),
                duranium: self.duranium.into(),
                molybdenum: self.molybdenum.into(),
                clans: self.clans.into(),
                supplies: self.supplies.into(),
                megacredits: self.megacredits.into(),
            },
            torpedoes: self.torpedoes.into(),
            fighters: self.fighters.into(),
            damage: self.damage.into(),
            ..Ship::new(
                self.id,
                Seat(self.race as u8),
                design,
                position,
                code.unwrap_or(FriendlyCode::UNKNOWN),
                list,
            )
        };
        ship.arguments.target = self.target;
        ship
    }
}
