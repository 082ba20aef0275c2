//! Waiting orders become ships, as far as ship slots are free.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use itertools::Itertools;

use super::cloning;
use super::queue::{Waiting, in_order, priority_codes};
use crate::arithmetic::percent;
use crate::config::QueueKind;
use crate::ids::{PlanetId, ShipId};
use crate::model::{FriendlyCode, Players, QueueEntry, Ship, World};
use crate::report::Report;
use crate::turn::{Run, free_ids};

pub(in crate::turn) fn build(run: &Run<'_>, world: &mut World) {
    let codes = priority_codes(run, &mut world.planets);
    let mut queue = in_order(&mut world.planets);
    queue.retain_mut(|waiting| {
        let is_present = |id| {
            let ship = world.ships.get(&id);
            ship.is_some_and(|ship| {
                (ship.position, ship.owner) == (waiting.port.position, waiting.entry.customer)
            })
        };
        if !waiting.entry.clone_of.is_none_or(is_present) {
            waiting.port.base.queue_entry = None;
        }
        waiting.port.base.queue_entry.is_some() && waiting.is_affordable(run)
    });
    let slots = free_ids(world.ships.keys().map(|id| id.0), run.config.num_ships).take(queue.len());
    let mut takes_priority = run.config.build_queue == QueueKind::Pbp;
    let mut queue = VecDeque::from(queue);
    for id in slots.map(ShipId).collect_vec() {
        let bought =
            takes_priority.then(|| buy_priority(run, &queue, &codes, &mut world.players)).flatten();
        takes_priority = bought.is_some();
        if let Some(waiting) = queue.remove(bought.unwrap_or(0)) {
            world.ships.insert(id, launch(run, id, waiting, &mut world.players));
        }
    }
}

/// Charges the richest seat that can pay for its first `PBn` entry, and gives that entry's place.
fn buy_priority(
    run: &Run<'_>,
    queue: &VecDeque<Waiting<'_>>,
    codes: &BTreeMap<PlanetId, u8>,
    players: &mut Players,
) -> Option<usize> {
    let coded = queue.iter().enumerate().filter_map(|(place, Waiting { port, .. })| {
        Some((port.owner, *codes.get(&port.planet)?, place))
    });
    let candidates = coded.sorted().dedup_by(|one, other| one.0 == other.0);
    let bids = candidates.map(|(seat, _, place)| {
        let (config, entry) = (run.config, queue[place].entry);
        let by_mass = percent(run.list[entry.design.hull].mass, config.pbp_cost_per_100_kt[seat]);
        let rate = if entry.clone_of.is_some() { config.pbp_clone_cost_rate[seat] } else { 100 };
        let activity = players[seat].activity;
        (
            activity.level - activity.used,
            seat,
            place,
            percent(by_mass.max(config.pbp_minimum_cost[seat]), rate),
        )
    });
    let (_, seat, place, cost) =
        bids.filter(|(left, .., cost)| left >= cost).min_by_key(|(left, ..)| Reverse(*left))?;
    players[seat].activity.used += cost;
    Some(place)
}

fn launch(
    run: &Run<'_>,
    id: ShipId,
    Waiting { port, entry }: Waiting<'_>,
    players: &mut Players,
) -> Ship {
    let QueueEntry { design, clone_of, customer, .. } = entry;
    port.base.queue_entry = None;
    if clone_of.is_some() {
        *port.stock -= cloning::price(run, design, customer);
    } else {
        port.base.storage.remove(&design.parts(run.list));
        port.base.build_order = None;
    }
    let report = Report::ShipBuilt { planet: port.planet, ship: id, hull: design.hull, clone_of };
    players.tell_both(customer, port.owner, report);
    let code = FriendlyCode::random(&mut run.rolls(port.planet));
    Ship::new(id, customer, design, port.position, code, run.list)
}
