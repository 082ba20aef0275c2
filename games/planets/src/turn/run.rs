//! What every phase is given besides the world.

use std::collections::{BTreeMap, VecDeque};

use orrery_ruleset::{Dice, Rolls, Seat};

use crate::config::Config;
use crate::ids::{PlanetId, ShipId};
use crate::model::{ById, Planet, Ship};
use crate::setup::Setup;
use crate::ship_list::{Hull, HullFunction, ShipList};
use crate::space::Point;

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
        planets: &'w mut ById<PlanetId, Planet>,
        ship: &Ship,
    ) -> Option<&'w mut Planet> {
        planets.get_mut(&self.setup.planet_at(ship.position)?)
    }

    /// This phase's rolls for one place.
    pub(crate) fn rolls_at(&self, place: Point) -> Rolls {
        self.dice.rolls_for((place.x << 32 | place.y).cast_unsigned())
    }
}

/// An order that favours no seat: each seat's items keep their order, and the seat that goes next
/// is drawn.
pub(crate) fn mixed_order<T>(
    items: impl IntoIterator<Item = (Seat, T)>,
    mut rolls: Rolls,
) -> Vec<T> {
    let mut piles: BTreeMap<Seat, VecDeque<T>> = BTreeMap::new();
    for (seat, item) in items {
        piles.entry(seat).or_default().push_back(item);
    }
    let mut piles: Vec<_> = piles.into_values().collect();
    let mut order = Vec::new();
    while !piles.is_empty() {
        let drawn = rolls.index(piles.len());
        order.extend(piles[drawn].pop_front());
        piles.retain(|pile| !pile.is_empty());
    }
    order
}

/// The ships at each of some places, by ascending id.
pub(crate) type Fleets<'w> = BTreeMap<Point, Vec<&'w mut Ship>>;

pub(crate) fn fleets_at(
    ships: &mut ById<ShipId, Ship>,
    places: impl IntoIterator<Item = Point>,
) -> Fleets<'_> {
    let mut fleets: Fleets<'_> = places.into_iter().map(|place| (place, Vec::new())).collect();
    if !fleets.is_empty() {
        for ship in ships.values_mut() {
            if let Some(fleet) = fleets.get_mut(&ship.position) {
                fleet.push(ship);
            }
        }
    }
    fleets
}

/// The fleets that include a ship for which `acts` holds.
pub(crate) fn fleets_with(
    ships: &mut ById<ShipId, Ship>,
    acts: impl Fn(&Ship) -> bool,
) -> Fleets<'_> {
    let places: Vec<_> =
        ships.values().filter(|ship| acts(ship)).map(|ship| ship.position).collect();
    fleets_at(ships, places)
}

/// Where in its fleet a ship is.
pub(crate) fn index_in(fleet: &[&mut Ship], id: ShipId) -> Option<usize> {
    fleet.binary_search_by_key(&id, |ship| ship.id).ok()
}

/// The ids from 1 to `last` that are not among `taken`, which must ascend.
pub(crate) fn free_ids(taken: impl Iterator<Item = u32>, last: i64) -> impl Iterator<Item = u32> {
    let mut taken = taken.peekable();
    (1..=last as u32).filter(move |id| taken.next_if_eq(id).is_none())
}

/// A ship that a phase has listed and knows to exist.
pub(crate) fn listed(ships: &mut ById<ShipId, Ship>, id: ShipId) -> &mut Ship {
    ships.get_mut(&id).expect("the phase has not removed this ship")
}
