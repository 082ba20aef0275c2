//! The universe file.

use std::io::{self, Write};
use std::mem;

use orrery_ruleset::{Seat, at_most};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Prospects, SEATS, StartingShip};
use crate::ids::PlanetId;
use crate::model::Tech;
use crate::race::{NativeRace, Race};
use crate::space::{Point, Rectangle};
use crate::units::{Clans, TechLevel, Temperature};

pub(super) const KINDS_OF_CONTRABAND: usize = 12;
/// Of one seat, besides the usual ones.
pub(super) const MOST_STARTING_SHIPS: usize = 5000;
const MOST_STARTS: usize = *SEATS.end() as usize;
/// Populations are played this much larger than they are rolled.
const NATIVES_PER_PERSON: i64 = 30;

/// A whole universe, hidden contents included, as `orrery master` writes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Universe {
    pub game_name: String,
    pub host_name: String,
    /// The stem of the names of result files.
    pub rst_name: String,
    /// The area that holds the planets.
    pub map: Rectangle,
    pub wraparound: bool,
    /// What each seat starts with, from seat 1.
    #[serde(deserialize_with = "at_most::<MOST_STARTS, _, _>")]
    pub starts: Vec<Start>,
    /// What lies around each homeworld. A game made from the file does not read it.
    #[serde(default, deserialize_with = "at_most::<MOST_STARTS, _, _>")]
    pub fairness: Vec<Prospects>,
    pub wormholes: Vec<UniverseWormhole>,
    /// Their ids run from 1, in order.
    pub planets: Vec<UniversePlanet>,
}

/// A planet as it was rolled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct UniversePlanet {
    pub id: PlanetId,
    pub name: String,
    pub x: i64,
    pub y: i64,
    /// The seat that starts here.
    pub homeworld: Option<Seat>,
    pub star_type: i64,
    pub star_heat: i64,
    pub climate: i64,
    pub hd: i64,
    pub inertia: i64,
    pub delta: i64,
    pub food: i64,
    pub med: i64,
    pub supplies: i64,
    /// The persons of each native race, from Humanoid to Siliconoid.
    pub natives: [i64; NativeRace::LIVING.len()],
    /// The natives' government, if there are any: 1 to 9.
    pub government: i64,
    pub contraband: [i64; KINDS_OF_CONTRABAND],
    pub density: Deposit,
    /// Unrefined, and played as lying in the ground.
    pub ore: Deposit,
    /// On the surface.
    pub metal: Deposit,
    /// In the ground.
    pub core: Deposit,
}

/// A figure for each mineral.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deposit {
    pub neutronium: i64,
    pub duranium: i64,
    pub tritanium: i64,
    pub molybdenum: i64,
}

/// What a seat starts with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// Without it, the race goes by the player's wish or by lot.
    pub race: Option<Race>,
    /// The seat is kept for a bot.
    pub computer: bool,
    pub cash: i64,
    /// In persons. The homeworld is played with ten times as many.
    pub population: i64,
    pub supplies: i64,
    /// Without it, the homeworld has the race's best temperature.
    pub temperature: Option<Temperature>,
    /// The homeworld's surface is topped up to this.
    pub least_surface: Deposit,
    /// The homeworld's ground is topped up to this.
    pub least_ground: Deposit,
    /// Of the homeworld's starbase.
    pub tech: Tech,
    /// A freighter and a warship.
    pub standard_ships: bool,
    /// Three more freighters.
    pub extra_freighters: bool,
    /// Any further ships.
    #[serde(deserialize_with = "at_most::<MOST_STARTING_SHIPS, _, _>")]
    #[schema(max_items = 5000)]
    pub ships: Vec<StartingShip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct UniverseWormhole {
    pub entry: Point,
    pub exit: Point,
    pub mass: i64,
    /// 0 to 100.
    pub instability: i64,
    pub two_way: bool,
}

impl Universe {
    /// Writes the file: JSON with each planet on a line of its own, to be searched and edited.
    pub fn write_json(mut self, mut out: impl Write) -> io::Result<()> {
        let planets = mem::take(&mut self.planets);
        let all_else = serde_json::to_string_pretty(&self)?;
        out.write_all(all_else.trim_end_matches([']', '\n', '}']).as_bytes())?;
        for (index, planet) in planets.into_iter().enumerate() {
            out.write_all(if index == 0 { b"\n    " } else { b",\n    " })?;
            serde_json::to_writer(&mut out, &planet)?;
        }
        out.write_all(b"\n  ]\n}\n")
    }
}

impl UniversePlanet {
    pub fn position(&self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The natives that a game plays: the most numerous race, if it makes a clan.
    pub fn leading_natives(&self) -> Option<(NativeRace, Clans)> {
        let races = NativeRace::LIVING.into_iter().zip(self.natives);
        let (race, persons) = races.max_by_key(|(_, persons)| *persons)?;
        Some((race, persons * NATIVES_PER_PERSON / 100)).filter(|(_, clans)| *clans > 0)
    }
}

impl Deposit {
    pub(super) const KEYS: [&str; 4] = ["neutronium", "duranium", "tritanium", "molybdenum"];

    pub(super) fn slot(&mut self, mineral: usize) -> &mut i64 {
        match mineral {
            0 => &mut self.neutronium,
            1 => &mut self.duranium,
            2 => &mut self.tritanium,
            _ => &mut self.molybdenum,
        }
    }

    pub fn amounts(self) -> [i64; 4] {
        [self.neutronium, self.duranium, self.tritanium, self.molybdenum]
    }
}

impl From<[i64; 4]> for Deposit {
    fn from([neutronium, duranium, tritanium, molybdenum]: [i64; 4]) -> Self {
        Self { neutronium, duranium, tritanium, molybdenum }
    }
}

impl Default for Start {
    fn default() -> Self {
        let [hull, engine, beam, torpedo] = [1, 7, 1, 1].map(TechLevel::clamped);
        Self {
            race: None,
            computer: false,
            cash: 4000,
            population: 300_000,
            supplies: 1000,
            temperature: None,
            least_surface: [1000; 4].into(),
            least_ground: [2000; 4].into(),
            tech: Tech { hull, engine, beam, torpedo },
            standard_ships: true,
            extra_freighters: false,
            ships: Vec::new(),
        }
    }
}
