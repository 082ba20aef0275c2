//! Build orders enter the queue, rise in it, and are reported.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use orrery_ruleset::Seat;

use super::{Port, cloning, ports};
use crate::arithmetic::{percent, round};
use crate::config::QueueKind;
use crate::ids::PlanetId;
use crate::model::{Activity, ById, Planet, QueueEntry, World};
use crate::report::{Failure, Report, Task};
use crate::turn::Run;

/// What a turn of waiting is worth where activity does not count. Every new entry has less.
const TURN_OF_WAITING: i64 = 500;

/// A base that waits for a ship slot.
pub(super) struct Waiting<'w> {
    pub(super) port: Port<'w>,
    pub(super) entry: QueueEntry,
}

/// The waiting bases, from the front of the queue.
pub(super) fn in_order(planets: &mut ById<PlanetId, Planet>) -> Vec<Waiting<'_>> {
    let waiting =
        ports(planets).filter_map(|port| Some(Waiting { entry: port.base.queue_entry?, port }));
    waiting
        .sorted_by_key(|waiting| (Reverse(waiting.entry.priority), waiting.entry.serial))
        .collect()
}

impl Waiting<'_> {
    /// A clone is paid for when it is built. Any other order has its parts already.
    pub(super) fn is_affordable(&self, run: &Run<'_>) -> bool {
        let QueueEntry { design, clone_of, customer, .. } = self.entry;
        clone_of.is_none() || self.port.stock.pays_for(cloning::price(run, design, customer)) > 0
    }
}

/// The n of each base's `PBn` code. Of a seat's bases with one code, only the first counts.
pub(super) fn priority_codes(
    run: &Run<'_>,
    planets: &mut ById<PlanetId, Planet>,
) -> BTreeMap<PlanetId, u8> {
    let coded = ports(planets)
        .filter(|_| run.config.allow_priority_build)
        .filter_map(|port| Some((port.owner, port.code.build_priority()?, port.planet)));
    let first_of_each = coded.sorted().dedup_by(|one, other| (one.0, one.1) == (other.0, other.1));
    first_of_each.map(|(_, code, planet)| (planet, code)).collect()
}

pub(in crate::turn) fn populate(run: &Run<'_>, world: &mut World) {
    let config = run.config;
    let is_pal = config.build_queue == QueueKind::Pal;
    let clones = cloning::requests(run, world);
    let mut bases: Vec<Port<'_>> = ports(&mut world.planets).collect();
    let start = run.dice.rolls().pick(&run.setup.planets).map(|site| site.id);
    let before_start = bases.partition_point(|port| Some(port.planet) < start);
    bases.rotate_left(before_start);

    let mut new_priority = TURN_OF_WAITING;
    for Port { planet, owner, base, .. } in bases {
        if !base.storage.holds(&base.reserved(run.list)) {
            base.build_order = None;
            let reason = Failure::PartsMissing;
            world.players.tell(owner, Report::PlanetFailed { planet, task: Task::Build, reason });
        }
        let original = clones.get(&planet).map(|id| &world.ships[id]);
        let Some(design) = original.map(|ship| ship.design).or(base.build_order) else {
            base.queue_entry = None;
            continue;
        };
        let (clone_of, customer) =
            (original.map(|ship| ship.id), original.map_or(owner, |ship| ship.owner));
        let order = (design, clone_of.is_some(), customer);
        let (priority, serial) = match base.queue_entry {
            Some(old) if (old.design, old.clone_of.is_some(), old.customer) == order => {
                (old.priority, old.serial)
            }
            Some(old) => {
                let kept = percent(old.priority, 100 - config.build_change_relative_penalty[owner]);
                let penalty = if is_pal { config.sbq_build_change_penalty[owner] } else { 0 };
                ((kept - penalty).max(0), old.serial)
            }
            None => {
                let weight = config.pal_player_rate[owner] * config.sbq_new_build_pal_boost[owner];
                let boost =
                    if is_pal { percent(world.players[owner].activity.level, weight) } else { 0 };
                new_priority = (new_priority - 1).max(0);
                world.queue_serial += 1;
                (new_priority + boost, world.queue_serial)
            }
        };
        base.queue_entry = Some(QueueEntry { design, clone_of, customer, priority, serial });
    }
    if config.build_queue != QueueKind::Pbp {
        reshuffle(run, &mut world.planets);
    }
}

/// `PBn` codes reorder a seat's entries among the places that it holds already.
fn reshuffle(run: &Run<'_>, planets: &mut ById<PlanetId, Planet>) {
    let codes = priority_codes(run, planets);
    let mut queue = in_order(planets);
    queue.sort_by_key(|waiting| waiting.port.owner);
    for own in queue.chunk_by_mut(|one, other| one.port.owner == other.port.owner) {
        let places: Vec<QueueEntry> = own.iter().map(|waiting| waiting.entry).collect();
        own.sort_by_key(|waiting| codes.get(&waiting.port.planet).unwrap_or(&u8::MAX));
        for (waiting, QueueEntry { priority, serial, .. }) in own.iter_mut().zip(places) {
            waiting.port.base.queue_entry = Some(QueueEntry { priority, serial, ..waiting.entry });
        }
    }
}

pub(in crate::turn) fn update_and_report(run: &Run<'_>, world: &mut World) {
    let queue = in_order(&mut world.planets);
    let mut entries = run.setup.seats.map(|_, _| 0);
    queue.iter().for_each(|waiting| entries[waiting.port.owner] += 1);
    for Waiting { port, mut entry } in queue {
        entry.priority +=
            gain(run, port.owner, world.players[port.owner].activity, entries[port.owner]);
        port.base.queue_entry = Some(entry);
    }

    for (seat, player) in world.players.iter_mut() {
        let Activity { level: old, earned, used } = player.activity;
        let kept = round((old - used) * (100 - run.config.pal_decay_per_turn[seat]), 100);
        let (decay, new) = (old - used - kept, kept + earned);
        player.activity = Activity { level: new, earned: 0, used: 0 };
        player.reports.push(Report::Activity { old, used, decay, earned, new });
    }

    for (waiting, place) in in_order(&mut world.planets).iter().zip(1..) {
        world.players.tell(
            waiting.port.owner,
            Report::Queued {
                planet: waiting.port.planet,
                hull: waiting.entry.design.hull,
                place,
                priority: waiting.entry.priority,
                unpaid: !waiting.is_affordable(run),
            },
        );
    }
}

/// The priority that a turn of waiting adds to each of a seat's entries.
fn gain(run: &Run<'_>, seat: Seat, activity: Activity, entries: i64) -> i64 {
    let config = run.config;
    if config.build_queue != QueueKind::Pal {
        return TURN_OF_WAITING;
    }
    let hundredths =
        activity.earned * config.pal_player_rate[seat] * config.sbq_build_pal_boost[seat];
    let sharing = libm::pow(entries as f64, config.sbq_boost_exp_x100[seat] as f64 / 100.0);
    (hundredths as f64 / (100.0 * sharing)) as i64 + config.sbq_points_for_aging[seat]
}
