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

/// The things that have those ids, where both lists ascend. Each search spans only the places
/// between two ids, since every step among large things misses the CPU's cache.
pub(super) fn pick<'a, T, Id: Copy + Ord + Into<u64>>(
    mut things: &'a [T],
    ids: &'a [Id],
    id_of: impl Fn(&T) -> Id,
) -> impl Iterator<Item = &'a T> {
    ids.iter().filter_map(move |&id| {
        let gap = id.into().checked_sub(id_of(things.first()?).into())?;
        let near = &things[..things.len().min(gap as usize)];
        things = &things[near.partition_point(|thing| id_of(thing) < id)..];
        things.first().filter(|thing| id_of(thing) == id)
    })
}

fn ascending<Id: Ord>(mut ids: Vec<Id>) -> Vec<Id> {
    ids.sort_unstable();
    ids.dedup();
    ids
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn picking_gives_the_ids_that_both_lists_have() {
        let lists = || (0..6_u32).powerset();
        for (things, ids) in lists().cartesian_product(lists()) {
            let shared = things.iter().filter(|thing| ids.contains(thing));
            assert!(pick(&things, &ids, |thing| *thing).eq(shared), "{ids:?} of {things:?}");
        }
    }
}
