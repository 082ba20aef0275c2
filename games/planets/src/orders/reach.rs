//! The planets and ships that a document of orders can read or change.

use itertools::Itertools;

use super::{Orders, ShipOrders};
use crate::ids::{PlanetId, ShipId};
use crate::setup::Setup;
use crate::space::Point;

/// Each list ascends, and may name what is foreign or does not exist.
pub(super) struct Reach {
    pub(super) planets: Vec<PlanetId>,
    pub(super) ships: Vec<ShipId>,
}

impl Reach {
    pub(super) fn of(
        setup: &Setup,
        orders: &Orders,
        position: impl Fn(ShipId) -> Option<Point>,
    ) -> Self {
        let trading = orders.ships.iter().filter(|orders| orders.moves_cargo());
        let ports = trading.filter_map(|orders| setup.planet_at(position(orders.id)?));
        let planets = orders.planets.iter().map(|orders| orders.id).chain(ports);

        let docked = orders.planets.iter().filter_map(|orders| orders.starbase.shipyard);
        let mut ships = docked.map(|shipyard| shipyard.ship()).collect_vec();
        for ShipOrders { id, target, chunnel_to, transfers, .. } in &orders.ships {
            ships.push(*id);
            ships.extend(target.iter().chain(chunnel_to));
            ships.extend(transfers.iter().map(|transfer| transfer.to));
        }
        Self { planets: ascending(planets.collect()), ships: ascending(ships) }
    }
}

fn ascending<Id: Ord>(mut ids: Vec<Id>) -> Vec<Id> {
    ids.sort_unstable();
    ids.dedup();
    ids
}
