//! Finding the targets of unasked fire, without asking every gun about every ship.

use std::collections::BTreeMap;

use itertools::Itertools;
use orrery_ruleset::{Rolls, Seat};

use super::battery::Battery;
use super::fleet;
use crate::map::Spot;
use crate::model::{Holder, Stance, World};

/// Good for one round, in which no ship sinks and no stance changes.
pub(super) struct Watch {
    ships: BTreeMap<Spot, Vec<Holder>>,
    /// By a battery's nation, place and range, which the ships of a fleet share.
    nearest: BTreeMap<(Seat, Spot, i64), Vec<Holder>>,
}

impl Watch {
    pub(super) fn new(world: &World) -> Self {
        let mut ships = BTreeMap::<Spot, Vec<Holder>>::new();
        for ship in world.nations.seats().flat_map(|seat| fleet(world, seat)) {
            ships.entry(world.place(ship)).or_default().push(ship);
        }
        Self { ships, nearest: BTreeMap::new() }
    }

    /// One of the nearest ships in range to whose nation the battery's is hostile.
    pub(super) fn pick_target(
        &mut self,
        world: &World,
        &Battery { seat, at, range, .. }: &Battery,
        rolls: &mut Rolls,
    ) -> Option<Holder> {
        let nearest = self.nearest.entry((seat, at, range)).or_insert_with(|| {
            let stances = &world.nations[seat].stances;
            let is_enemy =
                |ship| world.owner(ship).is_some_and(|it| stances[it] >= Stance::Hostile);
            let in_range = world.grid().within(at, range).filter_map(|spot| self.ships.get(&spot));
            let enemies = in_range.flatten().copied().filter(|&ship| is_enemy(ship));
            let nearest =
                enemies.min_set_by_key(|&ship| world.grid().distance(at, world.place(ship)));
            // On a small map a sector can be in range both ways round.
            nearest.into_iter().sorted_by_key(|&ship| (world.key(ship), ship)).dedup().collect()
        });
        rolls.pick(nearest).copied()
    }
}
