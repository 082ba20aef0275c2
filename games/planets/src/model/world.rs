//! The whole state of a game, hidden parts included.

use std::collections::BTreeMap;

use orrery_ruleset::{Outcome, Turn};
use serde::{Deserialize, Serialize};

use super::{Alliances, ById, Minefield, Planet, Players, Ship, Storm, Wormhole};
use crate::ids::{MinefieldId, PlanetId, ShipId, StormId};
use crate::setup::Setup;
use crate::space::Point;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World {
    /// The turn whose orders are given next. It rises before the phases run, so all that they
    /// note is dated with the result that shows it.
    pub turn: Turn,
    pub planets: ById<PlanetId, Planet>,
    pub ships: ById<ShipId, Ship>,
    pub minefields: BTreeMap<MinefieldId, Minefield>,
    pub storms: BTreeMap<StormId, Storm>,
    pub wormholes: Vec<Wormhole>,
    pub alliances: Alliances,
    pub players: Players,
    /// How many entries the build queue has had.
    pub queue_serial: u64,
    /// How many battles the last turn saw.
    pub battles: u32,
    pub outcome: Option<Outcome>,
}

impl World {
    /// A world at turn 1 in which nobody has looked around yet.
    pub fn new(
        setup: &Setup,
        planets: impl IntoIterator<Item = Planet>,
        ships: impl IntoIterator<Item = Ship>,
    ) -> Self {
        Self {
            turn: Turn::FIRST,
            planets: planets.into_iter().map(|planet| (planet.id, planet)).collect(),
            ships: ships.into_iter().map(|ship| (ship.id, ship)).collect(),
            minefields: BTreeMap::new(),
            storms: BTreeMap::new(),
            wormholes: Vec::new(),
            alliances: Alliances::of_teams(setup),
            players: Players::new(setup.seats.count()),
            queue_serial: 0,
            battles: 0,
            outcome: None,
        }
    }

    /// The ships for which `wanted` holds, by ascending id.
    pub fn ship_ids(&self, wanted: impl Fn(&Ship) -> bool) -> Vec<ShipId> {
        self.ships.values().filter(|ship| wanted(ship)).map(|ship| ship.id).collect()
    }

    /// For each of `places`, the ships there by ascending id.
    pub fn ships_at(
        &self,
        places: impl IntoIterator<Item = Point>,
    ) -> BTreeMap<Point, Vec<ShipId>> {
        let mut fleets: BTreeMap<_, _> = places.into_iter().map(|at| (at, Vec::new())).collect();
        if !fleets.is_empty() {
            for ship in self.ships.values() {
                fleets.entry(ship.position).and_modify(|fleet| fleet.push(ship.id));
            }
        }
        fleets
    }
}
