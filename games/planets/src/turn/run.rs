//! What every phase is given besides the world.

use std::collections::{BTreeMap, VecDeque};

use orrery_ruleset::{Dice, Rolls, Seat};

use crate::config::Config;
use crate::ids::{PlanetId, ShipId};
use crate::model::{Planet, Ship, World};
use crate::setup::Setup;
use crate::ship_list::{Hull, HullFunction, ShipList};

/// The fixed things of a game, and the dice of one phase.
pub(crate) struct Run<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) config: &'a Config,
    pub(crate) list: &'a ShipList,
    pub(crate) dice: Dice,
    /// A forecast assumes that nothing goes wrong by chance.
    pub(crate) is_forecast: bool,
}

impl<'a> Run<'a> {
    pub(crate) fn new(setup: &'a Setup, dice: Dice) -> Self {
        Self { setup, config: &setup.config, list: &setup.ship_list, dice, is_forecast: false }
    }

    /// This phase's rolls for one object.
    pub(crate) fn rolls(&self, object: impl Into<u64>) -> Rolls {
        self.dice.rolls_for(object.into())
    }

    /// Whether something with a chance of `percent` goes wrong for `object`.
    pub(crate) fn mishap(&self, object: impl Into<u64>, percent: i64) -> bool {
        !self.is_forecast && self.rolls(object).chance(percent)
    }

    pub(crate) fn hull(&self, ship: &Ship) -> &'a Hull {
        ship.hull(self.list)
    }

    /// Whether the ship has `function`, and the fuel that nearly every function needs.
    pub(crate) fn can(&self, ship: &Ship, function: HullFunction) -> bool {
        ship.has_fuel() && self.hull(ship).has(function)
    }

    /// Whether the ship has one of the codes that need a registered copy of the game.
    pub(crate) fn has_registered_code(&self, ship: &Ship, code: &[u8; 3]) -> bool {
        self.config.allow_registered_functions && ship.code.is(code)
    }

    /// The planet that `ship` orbits.
    pub(crate) fn orbited<'w>(
        &self,
        planets: &'w mut BTreeMap<PlanetId, Planet>,
        ship: &Ship,
    ) -> Option<&'w mut Planet> {
        planets.get_mut(&self.setup.planet_at(ship.position)?)
    }

    /// The ships for which `wanted` holds, in an order that favours no seat: each seat's go by id,
    /// and the seat that goes next is drawn.
    pub(crate) fn mixed_order(&self, world: &World, wanted: impl Fn(&Ship) -> bool) -> Vec<ShipId> {
        let mut piles: BTreeMap<Seat, VecDeque<ShipId>> = BTreeMap::new();
        for ship in world.ships.values().filter(|ship| wanted(ship)) {
            piles.entry(ship.owner).or_default().push_back(ship.id);
        }
        let mut piles: Vec<_> = piles.into_values().collect();
        let mut rolls = self.dice.rolls();
        let mut order = Vec::new();
        while !piles.is_empty() {
            let drawn = rolls.index(piles.len());
            order.extend(piles[drawn].pop_front());
            piles.retain(|pile| !pile.is_empty());
        }
        order
    }
}

/// A ship that a phase has listed and knows to exist.
pub(crate) fn listed(ships: &mut BTreeMap<ShipId, Ship>, id: ShipId) -> &mut Ship {
    ships.get_mut(&id).expect("the phase has not removed this ship")
}
