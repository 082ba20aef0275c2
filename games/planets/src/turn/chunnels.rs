//! A Firecloud goes to another, and takes the ships around it along.

use std::collections::BTreeSet;

use super::{Run, listed};
use crate::dialect::Dialect;
use crate::ids::ShipId;
use crate::model::{Level, Ship, World};
use crate::report::{Failure, Report, Task};
use crate::ship_list::HullFunction;
use crate::units::{Kilotons, Warp};

const FUEL: Kilotons = 50;

pub(super) fn open(run: &Run<'_>, world: &mut World) {
    let has_device =
        |ship: &Ship| run.config.allow_chunneling && run.hull(ship).has(HullFunction::Chunneling);
    let openers = world.ship_ids(has_device);
    if openers.is_empty() {
        return;
    }
    let towers: BTreeSet<ShipId> =
        world.ships.values().filter_map(|ship| ship.this_turn.tower).collect();
    // Only ships that have passed move, so the others stay in these fleets.
    let fleets = world.ships_at(openers.iter().map(|id| world.ships[id].position));
    let mut passed = BTreeSet::new();
    for id in openers {
        let ship = &world.ships[&id];
        let named = ship.this_turn.chunnel_to.or(ship.code.number().map(ShipId));
        let mate = named
            .and_then(|mate| world.ships.get(&mate))
            .filter(|mate| mate.id != id && has_device(mate));
        if named.is_none() || passed.contains(&id) {
            continue;
        }
        let Some(mate) = mate.filter(|mate| connects(run, world, [ship, mate], &towers)) else {
            // A code of digits may be meant as battle order, and says nothing of strangers.
            if ship.this_turn.chunnel_to.is_some()
                || mate.is_some_and(|mate| mate.owner == ship.owner)
            {
                let report =
                    Report::ShipFailed { ship: id, task: Task::Chunnel, reason: Failure::NotReady };
                world.players.tell(ship.owner, report);
            }
            continue;
        };
        let to = mate.position;
        let goes = |other: &ShipId| {
            !passed.contains(other) && is_drawn_in(run, world, ship, &world.ships[other])
        };
        let travellers: Vec<ShipId> = fleets[&ship.position].iter().copied().filter(goes).collect();
        listed(&mut world.ships, id).burn(FUEL);
        for traveller in travellers {
            let ship = listed(&mut world.ships, traveller);
            ship.position = to;
            ship.stop();
            ship.this_turn.shield_down = true;
            passed.insert(traveller);
            world.players.tell(ship.owner, Report::Chunneled { ship: traveller, to });
        }
    }
}

fn connects(
    run: &Run<'_>,
    world: &World,
    ends @ [ship, mate]: [&Ship; 2],
    towers: &BTreeSet<ShipId>,
) -> bool {
    let (config, is_phost) = (run.config, run.setup.dialect.is_phost());
    let is_steady = |end: &Ship| {
        let tower = end.this_turn.tower;
        let is_free = if is_phost {
            tower.is_none() && end.damage < config.damage_level_for_chunnel_fail
        } else {
            !towers.contains(&end.id)
                && !tower.and_then(|id| world.ships.get(&id)).is_some_and(Ship::has_fuel)
        };
        is_free && end.warp == Warp::MIN && end.has_fuel()
    };
    let allows_allies = is_phost && config.allow_allied_chunneling;
    let distance_squared = run.setup.space.distance_squared(ship.position, mate.position);
    let is_in_range = match run.setup.dialect {
        Dialect::Thost => (10 * 10..=5000 * 5000).contains(&distance_squared),
        _ => distance_squared >= config.minimum_chunnel_distance.pow(2),
    };
    ends.into_iter().all(is_steady)
        && ship.fuel() >= FUEL + i64::from(is_phost)
        && is_in_range
        && (ship.owner == mate.owner
            || (allows_allies
                && world.alliances.trust_each_other(ship.owner, mate.owner, Level::Ships)))
}

fn is_drawn_in(run: &Run<'_>, world: &World, opener: &Ship, other: &Ship) -> bool {
    other.owner == opener.owner
        || other.warp == Warp::MIN
        || other.cloaked
        || !other.has_fuel()
        || other.code.matches(opener.code)
        || (run.setup.dialect.is_phost()
            && world.alliances.trust_each_other(opener.owner, other.owner, Level::Ships))
}
