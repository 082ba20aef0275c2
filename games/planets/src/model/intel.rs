//! What a seat has learnt of things that are not its own.

use std::collections::BTreeMap;

use derive_more::Display;
use orrery_ruleset::{Seat, Turn};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::unnamed::Unnamed;
use super::{ById, FriendlyCode, MineKind, Minefield, Planet, Structures, Survey};
use crate::goods::{Good, Goods};
use crate::ids::{HullId, MinefieldId, PlanetId, ShipId, WormholeEndId};
use crate::race::NativeRace;
use crate::space::Point;
use crate::units::{Clans, Government, Kilotons, Megacredits, Temperature, Warp};

/// A seat's memory. Each entry keeps the turn in which it was last brought up to date.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Intel {
    pub planets: ById<PlanetId, KnownPlanet>,
    pub ships: ById<ShipId, Contact>,
    pub minefields: BTreeMap<MinefieldId, KnownMinefield>,
    pub wormholes: BTreeMap<WormholeEndId, KnownWormhole>,
}

impl Intel {
    /// What is known of a planet, to add to.
    pub(crate) fn planet(&mut self, id: PlanetId) -> &mut KnownPlanet {
        self.planets.get_or_insert_with(id, KnownPlanet::default)
    }
}

/// A way to learn about a planet. Each tells other things.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scan {
    #[display("exploration")]
    Exploration,
    #[display("a sensor sweep")]
    SensorSweep,
    #[display("a bioscan")]
    Bioscan,
    #[display("dark sense")]
    DarkSense,
    #[display("a spy")]
    SuperSpy,
    #[display("an ally")]
    Alliance,
}

/// How many mines and factories a sensor sweep finds: under 30, 60, 90 or 120, or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Industry {
    Minimal,
    Light,
    Moderate,
    Substantial,
    Heavy,
}

/// The latest that a seat has learnt of each fact of a planet.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KnownPlanet {
    pub seen: Option<Turn>,
    pub owner: Option<Seat>,
    pub owner_seen: Option<Turn>,
    pub temperature: Option<Temperature>,
    pub clans: Option<Clans>,
    pub has_starbase: Option<bool>,
    pub native_race: Option<NativeRace>,
    pub native_government: Option<Government>,
    pub native_clans: Option<Clans>,
    #[serde(serialize_with = "Unnamed::unnamed")]
    pub surface: Option<Goods>,
    #[serde(serialize_with = "Unnamed::unnamed")]
    pub ground: Option<Goods>,
    #[serde(serialize_with = "Unnamed::unnamed")]
    pub density: Option<Goods>,
    /// Surface and ground together.
    #[serde(serialize_with = "Unnamed::unnamed")]
    pub total: Option<Goods>,
    pub minerals_seen: Option<Turn>,
    pub supplies: Option<Kilotons>,
    pub megacredits: Option<Megacredits>,
    #[serde(serialize_with = "Unnamed::unnamed")]
    pub structures: Option<Structures>,
    pub industry: Option<Industry>,
    pub code: Option<FriendlyCode>,
    #[serde(serialize_with = "Unnamed::unnamed")]
    pub survey: Option<Survey>,
}

impl KnownPlanet {
    /// Notes what `scan` tells of `planet`. This is the one list of who learns what.
    pub fn learn(&mut self, scan: Scan, planet: &Planet, turn: Turn) {
        self.seen = Some(turn);
        if !matches!(scan, Scan::Bioscan | Scan::SuperSpy) {
            self.learn_owner(planet.owner, turn);
        }
        match scan {
            Scan::Exploration if planet.owner.is_none() => self.learn_land(planet, turn),
            Scan::Exploration => {
                self.learn_colony(planet);
                self.survey = planet.survey;
            }
            Scan::SensorSweep => self.industry = Some(Industry::of(planet.structures)),
            Scan::Bioscan => self.learn_life(planet),
            Scan::DarkSense => {
                self.learn_total(planet, turn);
                self.has_starbase = Some(planet.base.is_some());
            }
            Scan::SuperSpy => {
                self.learn_total(planet, turn);
                self.supplies = Some(planet.stock.supplies);
                self.structures = Some(planet.structures);
                self.code = Some(planet.code);
            }
            Scan::Alliance => {
                self.learn_colony(planet);
                self.learn_surface(planet, turn);
            }
        }
    }

    /// Notes the owner, and forgets what was true only of an earlier one's colony.
    pub fn learn_owner(&mut self, owner: Option<Seat>, turn: Turn) {
        if self.owner_seen.is_some() && self.owner != owner {
            (self.clans, self.has_starbase, self.industry, self.code) = (None, None, None, None);
        }
        (self.owner, self.owner_seen, self.seen) = (owner, Some(turn), Some(turn));
    }

    /// All that can be seen from the ground, as an explorer of an unowned planet does.
    pub fn learn_land(&mut self, planet: &Planet, turn: Turn) {
        self.learn_surface(planet, turn);
        (self.ground, self.density, self.total) = (Some(planet.ground), Some(planet.density), None);
        self.structures = Some(planet.structures);
        self.survey = planet.survey;
    }

    fn learn_colony(&mut self, planet: &Planet) {
        self.temperature = Some(planet.temperature);
        self.clans = Some(planet.stock.clans);
        self.has_starbase = Some(planet.base.is_some());
    }

    fn learn_life(&mut self, planet: &Planet) {
        if self.native_race != Some(planet.natives.race) {
            self.native_government = None;
        }
        self.temperature = Some(planet.temperature);
        self.native_race = Some(planet.natives.race);
        self.native_clans = Some(planet.natives.clans);
    }

    fn learn_surface(&mut self, planet: &Planet, turn: Turn) {
        self.learn_life(planet);
        self.native_government = Some(planet.natives.government);
        self.surface = Some(minerals(planet.stock));
        self.minerals_seen = Some(turn);
        self.supplies = Some(planet.stock.supplies);
        self.megacredits = Some(planet.stock.megacredits);
    }

    fn learn_total(&mut self, planet: &Planet, turn: Turn) {
        self.total = Some(minerals(planet.stock + planet.ground));
        self.minerals_seen = Some(turn);
        self.megacredits = Some(planet.stock.megacredits);
    }
}

fn minerals(goods: Goods) -> Goods {
    Goods::from_fn(|good| if Good::MINERALS.contains(&good) { goods[good] } else { 0 })
}

impl Industry {
    fn of(structures: Structures) -> Self {
        match structures.industry() {
            ..30 => Self::Minimal,
            30..60 => Self::Light,
            60..90 => Self::Moderate,
            90..120 => Self::Substantial,
            _ => Self::Heavy,
        }
    }
}

/// A sighting of a foreign ship.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Contact {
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
    pub seen: Turn,
}

/// A minefield as it was when the seat last saw it. Its own it sees every turn.
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct KnownMinefield {
    pub id: MinefieldId,
    pub owner: Seat,
    pub x: i64,
    pub y: i64,
    pub kind: MineKind,
    /// The number of mines, which is also the square of the radius.
    pub units: i64,
    /// The planet whose friendly code opens the field.
    pub code_planet: Option<PlanetId>,
    pub seen: Turn,
}

impl Contact {
    pub fn position(&self) -> Point {
        Point::new(self.x, self.y)
    }
}

impl KnownMinefield {
    pub fn centre(&self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn of(field: &Minefield, is_trusted: bool, turn: Turn) -> Self {
        Self {
            id: field.id,
            owner: field.owner,
            x: field.centre.x,
            y: field.centre.y,
            kind: field.kind,
            units: field.units,
            code_planet: field.code_planet.filter(|_| is_trusted),
            seen: turn,
        }
    }
}

/// Without the codes that open it.
impl From<&KnownMinefield> for Minefield {
    fn from(known: &KnownMinefield) -> Self {
        let KnownMinefield { id, owner, kind, units, code_planet, .. } = *known;
        Self { id, owner, kind, centre: known.centre(), units, code_planet, codes: [None; 2] }
    }
}

/// One end of a wormhole, as it was when the seat last found it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct KnownWormhole {
    pub id: WormholeEndId,
    pub x: i64,
    pub y: i64,
    pub mass: i64,
    pub two_way: bool,
    /// From 0, very stable, to 5, completely unstable.
    pub rating: u8,
    pub seen: Turn,
}
