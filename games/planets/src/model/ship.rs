//! A ship: what it is built of, what it carries and what it has been told.

use orrery_ruleset::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::unnamed::Unnamed;
use super::{Arguments, FriendlyCode, Mission, Route, Starbase, Storage, Tech};
use crate::goods::{Good, Goods, is_default};
use crate::ids::{BeamId, EngineId, HullId, ShipId, TorpedoId};
use crate::ship_list::{Hull, ShipList};
use crate::space::Point;
use crate::units::{Kilotons, Megacredits, TechLevel, Warp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ship {
    pub id: ShipId,
    pub owner: Seat,
    pub name: String,
    pub design: Design,
    #[serde(serialize_with = "Unnamed::unnamed")]
    pub position: Point,
    /// Where it is going, first things first.
    pub waypoints: Vec<Point>,
    pub warp: Warp,
    pub code: FriendlyCode,
    pub mission: Mission,
    #[serde(default, skip_serializing_if = "is_default")]
    pub arguments: Arguments,
    pub primary_enemy: Option<Seat>,
    /// Its neutronium is the fuel in the tank.
    #[serde(serialize_with = "Unnamed::unnamed")]
    pub cargo: Goods,
    pub torpedoes: i64,
    pub fighters: i64,
    pub crew: i64,
    pub damage: i64,
    pub cloaked: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub route: Option<Route>,
    #[serde(skip)]
    pub this_turn: ThisTurn,
}

/// What holds for a ship only while one turn runs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ThisTurn {
    /// The load of the transporter that aims at a planet, or into space.
    pub dropping: Goods,
    /// The load of the transporter that aims at a foreign ship.
    pub sending: Goods,
    pub sending_to: Option<ShipId>,
    pub gift: Option<Seat>,
    pub chunnel_to: Option<ShipId>,
    /// The ship that has it in tow.
    pub tower: Option<ShipId>,
    /// A chunnel or a storm has taken its shield.
    pub shield_down: bool,
}

/// The parts of a ship. The hull fixes the number of engines and bays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub hull: HullId,
    pub engine: EngineId,
    /// Present exactly if there are beams.
    #[serde(default, skip_serializing_if = "is_default")]
    pub beam_type: Option<BeamId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub beams: i64,
    /// Present exactly if there are launchers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub torpedo_type: Option<TorpedoId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub launchers: i64,
}

impl Design {
    pub fn unarmed(hull: HullId, engine: EngineId) -> Self {
        Self { hull, engine, beam_type: None, beams: 0, torpedo_type: None, launchers: 0 }
    }

    #[must_use]
    pub fn with_beams(self, beams: i64, beam_type: BeamId) -> Self {
        Self { beams, beam_type: (beams > 0).then_some(beam_type), ..self }
    }

    #[must_use]
    pub fn with_launchers(self, launchers: i64, torpedo_type: TorpedoId) -> Self {
        Self { launchers, torpedo_type: (launchers > 0).then_some(torpedo_type), ..self }
    }

    pub fn is_armed(&self, list: &ShipList) -> bool {
        self.beams > 0 || self.launchers > 0 || list[self.hull].bays > 0
    }

    pub fn parts(&self, list: &ShipList) -> Storage {
        let mut parts = Storage::default();
        parts.hulls.add(self.hull, 1);
        parts.engines.add(self.engine, list[self.hull].engines);
        self.beam_type.iter().for_each(|id| parts.beams.add(*id, self.beams));
        self.torpedo_type.iter().for_each(|id| parts.launchers.add(*id, self.launchers));
        parts
    }

    /// The list price of all its parts.
    pub fn price(&self, list: &ShipList) -> Goods {
        self.parts(list).price(list)
    }

    /// The tech levels that its parts ask for.
    pub fn tech(&self, list: &ShipList) -> Tech {
        Tech {
            hull: list[self.hull].tech,
            engine: list[self.engine].tech,
            beam: self.beam_type.map_or(TechLevel::MIN, |id| list[id].tech),
            torpedo: self.torpedo_type.map_or(TechLevel::MIN, |id| list[id].tech),
        }
    }

    pub fn empty_mass(&self, list: &ShipList) -> Kilotons {
        list[self.hull].mass
            + self.beam_type.map_or(0, |id| self.beams * list[id].mass)
            + self.torpedo_type.map_or(0, |id| self.launchers * list[id].launcher_mass)
    }
}

impl Ship {
    pub const MAX_MONEY: Megacredits = 10_000;
    /// What a fighter that is built on board takes.
    pub const FIGHTER_PRICE: Goods = Goods { supplies: 5, ..Starbase::FIGHTER_MINERALS };
    pub const MAX_NAME: usize = 20;
    /// How far a waypoint may be from the one before it, on each axis.
    pub const MAX_LEG: i64 = 3000;

    /// A ship as it leaves the yard: fully crewed, empty and at rest.
    pub fn new(
        id: ShipId,
        owner: Seat,
        design: Design,
        position: Point,
        code: FriendlyCode,
        list: &ShipList,
    ) -> Self {
        let hull = &list[design.hull];
        let name: String = hull.name.chars().take(Self::MAX_NAME).collect();
        Self {
            id,
            owner,
            name: name.trim_end().to_owned(),
            design,
            position,
            waypoints: Vec::new(),
            warp: Warp::MIN,
            code,
            mission: Mission::None,
            arguments: Arguments::default(),
            primary_enemy: None,
            cargo: Goods::NONE,
            torpedoes: 0,
            fighters: 0,
            crew: hull.crew,
            damage: 0,
            cloaked: false,
            route: None,
            this_turn: ThisTurn::default(),
        }
    }

    pub fn hull<'a>(&self, list: &'a ShipList) -> &'a Hull {
        &list[self.design.hull]
    }

    pub fn fuel(&self) -> Kilotons {
        self.cargo.neutronium
    }

    pub fn has_fuel(&self) -> bool {
        self.fuel() > 0
    }

    /// Whether it is on `mission` and has the fuel that nearly every mission needs.
    pub fn is_on(&self, mission: Mission) -> bool {
        self.mission == mission && self.has_fuel()
    }

    /// The ship that `mission` aims at, if that is this ship's mission.
    pub fn target_of(&self, mission: Mission) -> Option<ShipId> {
        self.arguments.target.filter(|_| self.mission == mission)
    }

    /// The next waypoint. A ship with none is at it.
    pub fn waypoint(&self) -> Point {
        self.waypoints.first().copied().unwrap_or(self.position)
    }

    /// What fills the hold.
    pub fn load(&self) -> Kilotons {
        self.cargo.bulk() + self.torpedoes + self.fighters
    }

    pub fn mass(&self, list: &ShipList) -> Kilotons {
        self.design.empty_mass(list) + self.load() + self.fuel()
    }

    /// What is free in the hold.
    pub fn room(&self, list: &ShipList) -> Kilotons {
        (self.hull(list).cargo - self.load()).max(0)
    }

    /// How much more of `good` it can take.
    pub fn room_for(&self, good: Good, list: &ShipList) -> i64 {
        match good {
            Good::Neutronium => (self.hull(list).fuel - self.fuel()).max(0),
            Good::Megacredits => (Self::MAX_MONEY - self.cargo.megacredits).max(0),
            _ => self.room(list),
        }
    }

    /// Takes what fits of `offered`, in the order of [`Good::ALL`], and says what that was.
    pub fn take(&mut self, offered: Goods, list: &ShipList) -> Goods {
        Goods::from_fn(|good| {
            let taken = offered[good].min(self.room_for(good, list));
            self.cargo[good] += taken;
            taken
        })
    }

    /// Burns `wanted` fuel or all that there is, and says how much that was.
    pub fn burn(&mut self, wanted: Kilotons) -> Kilotons {
        let burnt = wanted.min(self.fuel());
        self.cargo.neutronium -= burnt;
        burnt
    }

    /// Warp 0, and no waypoint.
    pub fn stop(&mut self) {
        self.warp = Warp::MIN;
        self.waypoints.clear();
    }

    pub fn clear_mission(&mut self) {
        self.mission = Mission::None;
        self.arguments = Arguments::default();
    }

    /// Hands it to `owner`, with none of the old owner's orders but its code.
    pub fn change_owner(&mut self, owner: Seat) {
        self.owner = owner;
        self.stop();
        self.clear_mission();
        self.primary_enemy = None;
        self.cloaked = false;
        self.route = None;
        self.this_turn.chunnel_to = None;
    }
}
