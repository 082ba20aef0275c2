//! A ship as a seat sees it.

use orrery_ruleset::{Seat, Turn};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::goods::Goods;
use crate::ids::{BeamId, EngineId, HullId, MinefieldId, ShipId, TorpedoId};
use crate::model::{Arguments, Contact, Design, FriendlyCode, Mission, Route, Ship, ThisTurn};
use crate::setup::Setup;
use crate::space::Point;
use crate::units::Warp;

/// One of your ships, or a foreign one in sight. Of that, all from `engine` on is absent.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ShipView {
    pub id: ShipId,
    pub owner: Seat,
    pub x: i64,
    pub y: i64,
    pub hull: HullId,
    pub mass: i64,
    pub warp: Warp,
    /// Degrees clockwise from north, if it is under way.
    pub heading: Option<i64>,
    pub name: Option<String>,
    pub engine: Option<EngineId>,
    /// 0 without beams.
    pub beam_type: Option<BeamId>,
    pub beams: Option<i64>,
    /// 0 without launchers.
    pub torpedo_type: Option<TorpedoId>,
    pub launchers: Option<i64>,
    pub torpedoes: Option<i64>,
    pub fighters: Option<i64>,
    pub crew: Option<i64>,
    pub damage: Option<i64>,
    pub fuel: Option<i64>,
    pub tritanium: Option<i64>,
    pub duranium: Option<i64>,
    pub molybdenum: Option<i64>,
    pub clans: Option<i64>,
    pub supplies: Option<i64>,
    pub megacredits: Option<i64>,
    /// The next waypoint, or the ship's position if it has none.
    pub waypoint_x: Option<i64>,
    pub waypoint_y: Option<i64>,
    pub waypoints: Option<Vec<Point>>,
    pub friendly_code: Option<FriendlyCode>,
    pub cloaked: Option<bool>,
    pub primary_enemy: Option<Seat>,
    pub mission: Option<Mission>,
    pub target: Option<ShipId>,
    pub amount: Option<i64>,
    pub minefield: Option<MinefieldId>,
    pub for_seat: Option<Seat>,
    pub goods: Option<Goods>,
    pub route: Option<Route>,
}

impl ShipView {
    pub fn own(ship: &Ship, setup: &Setup) -> Self {
        let Ship { design, cargo, arguments, .. } = ship;
        let way = setup.space.offset(ship.position, ship.waypoint());
        Self {
            id: ship.id,
            owner: ship.owner,
            x: ship.position.x,
            y: ship.position.y,
            hull: design.hull,
            mass: ship.mass(&setup.ship_list),
            warp: ship.warp,
            heading: way.heading().filter(|_| ship.warp > Warp::MIN),
            name: Some(ship.name.clone()),
            engine: Some(design.engine),
            beam_type: design.beam_type.or(Some(BeamId(0))),
            beams: Some(design.beams),
            torpedo_type: design.torpedo_type.or(Some(TorpedoId(0))),
            launchers: Some(design.launchers),
            torpedoes: Some(ship.torpedoes),
            fighters: Some(ship.fighters),
            crew: Some(ship.crew),
            damage: Some(ship.damage),
            fuel: Some(cargo.neutronium),
            tritanium: Some(cargo.tritanium),
            duranium: Some(cargo.duranium),
            molybdenum: Some(cargo.molybdenum),
            clans: Some(cargo.clans),
            supplies: Some(cargo.supplies),
            megacredits: Some(cargo.megacredits),
            waypoint_x: Some(ship.waypoint().x),
            waypoint_y: Some(ship.waypoint().y),
            waypoints: Some(ship.waypoints.clone()),
            friendly_code: Some(ship.code),
            cloaked: Some(ship.cloaked),
            primary_enemy: ship.primary_enemy,
            mission: Some(ship.mission),
            target: arguments.target,
            amount: arguments.amount,
            minefield: arguments.minefield,
            for_seat: arguments.for_seat,
            goods: arguments.goods,
            route: ship.route.clone(),
        }
    }

    pub fn sighted(contact: &Contact) -> Self {
        let Contact { id, owner, x, y, hull, mass, warp, heading, .. } = *contact;
        Self {
            id,
            owner,
            x,
            y,
            hull,
            mass,
            warp,
            heading,
            name: contact.name.clone(),
            engine: None,
            beam_type: None,
            beams: None,
            torpedo_type: None,
            launchers: None,
            torpedoes: None,
            fighters: None,
            crew: None,
            damage: None,
            fuel: None,
            tritanium: None,
            duranium: None,
            molybdenum: None,
            clans: None,
            supplies: None,
            megacredits: None,
            waypoint_x: None,
            waypoint_y: None,
            waypoints: None,
            friendly_code: None,
            cloaked: None,
            primary_enemy: None,
            mission: None,
            target: None,
            amount: None,
            minefield: None,
            for_seat: None,
            goods: None,
            route: None,
        }
    }

    pub fn position(&self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn to_contact(&self, seen: Turn) -> Contact {
        let Self { id, owner, x, y, hull, mass, warp, heading, .. } = *self;
        Contact { id, owner, x, y, hull, mass, warp, heading, name: self.name.clone(), seen }
    }

    /// The whole ship, if it is the seat's own.
    pub fn to_ship(&self) -> Option<Ship> {
        let Self { target, amount, minefield, for_seat, goods, .. } = *self;
        let design = Design::unarmed(self.hull, self.engine?)
            .with_beams(self.beams?, self.beam_type?)
            .with_launchers(self.launchers?, self.torpedo_type?);
        Some(Ship {
            id: self.id,
            owner: self.owner,
            name: self.name.clone()?,
            design,
            position: self.position(),
            waypoints: self.waypoints.clone()?,
            warp: self.warp,
            code: self.friendly_code?,
            mission: self.mission?,
            arguments: Arguments { target, amount, minefield, for_seat, goods },
            primary_enemy: self.primary_enemy,
            cargo: Goods {
                neutronium: self.fuel?,
                tritanium: self.tritanium?,
                duranium: self.duranium?,
                molybdenum: self.molybdenum?,
                clans: self.clans?,
                supplies: self.supplies?,
                megacredits: self.megacredits?,
            },
            torpedoes: self.torpedoes?,
            fighters: self.fighters?,
            crew: self.crew?,
            damage: self.damage?,
            cloaked: self.cloaked?,
            route: self.route.clone(),
            this_turn: ThisTurn::default(),
        })
    }
}
