//! Gunfire: in each round all guns fire on the state at its start, and then the damage is done.

mod battery;
mod damage;
mod watch;

use std::collections::{BTreeMap, BTreeSet};

use battery::Battery;
use damage::Barrage;
use orrery_ruleset::Seat;
use watch::Watch;

use super::Context;
use super::agenda::{Entry, Progress, own_sector, own_ship, require};
use crate::model::{Holder, World};
use crate::orders::{Fire, Order};
use crate::report::Reason;
use crate::tables::SectorType;

/// A fire order under way.
struct Mission<'a> {
    entry: Entry<'a>,
    order: &'a Fire,
    fired: i64,
    /// What kept it from firing in the last round in which it did not.
    obstacle: Reason,
}

pub(super) fn run(cx: &Context<'_>, world: &mut World, agenda: &[Entry<'_>]) {
    let mut missions = BTreeMap::<Holder, Vec<Mission<'_>>>::new();
    for &entry in agenda {
        if let Order::Fire(order) = entry.order
            && let Some(shooter) = entry.begin(world, |world| shooter(world, entry.seat, order))
        {
            let mission = Mission { entry, order, fired: 0, obstacle: Reason::NoWork };
            missions.entry(shooter).or_default().push(mission);
        }
    }

    let mut struck = BTreeSet::new();
    for round in 1..=cx.rules.fire_rounds {
        let barrages = fire_round(cx, world, round, &mut missions);
        if barrages.is_empty() {
            break;
        }
        for (target, barrage) in barrages {
            struck.insert(target);
            barrage.land(world, target, round);
        }
    }
    world.battles += struck.len() as u32;

    for Mission { entry, order, fired, obstacle } in missions.into_values().flatten() {
        entry.record(world, Progress::within(order.rounds, &[(fired, obstacle)]));
    }
}

fn shooter(world: &World, seat: Seat, order: &Fire) -> Result<Holder, Reason> {
    match (order.ship, order.from) {
        (Some(ship), _) => own_ship(world, seat, ship).map(|_| Holder::Ship(seat, ship)),
        (None, Some(from)) => own_sector(world, seat, from).map(Holder::Sector),
        (None, None) => Err(Reason::BadSource),
    }
}

/// Has every gun fire once, and gives what is on its way to each target.
fn fire_round(
    cx: &Context<'_>,
    world: &mut World,
    round: i64,
    missions: &mut BTreeMap<Holder, Vec<Mission<'_>>>,
) -> BTreeMap<Holder, Barrage> {
    let dice = cx.dice.fork("gunfire").fork_number(round as u64);
    let fortresses = world.sectors.iter().filter(|(_, sector)| sector.kind == SectorType::Fortress);
    let mut shooters: BTreeSet<_> = fortresses.map(|(spot, _)| Holder::Sector(spot)).collect();
    shooters.extend(world.nations.seats().flat_map(|seat| fleet(world, seat)));
    shooters.extend(missions.keys());

    let mut watch = Watch::new(world);
    let mut barrages = BTreeMap::<Holder, Barrage>::new();
    for shooter in shooters {
        let battery = Battery::of(world, shooter);
        let ordered =
            missions.get_mut(&shooter).and_then(|missions| follow(world, battery, missions));
        let Some(battery) = battery.ok().filter(Battery::is_loaded) else { continue };
        let mut rolls = dice.rolls_for(world.key(shooter));
        if let Some(target) = ordered.or_else(|| watch.pick_target(world, &battery, &mut rolls)) {
            let damage = battery.fire(world, shooter, &mut rolls);
            barrages.entry(target).or_default().add(battery.seat, damage);
        }
    }
    barrages
}

/// Gives the target of the first mission that can fire, and counts the round as fired.
fn follow(
    world: &World,
    battery: Result<Battery, Reason>,
    missions: &mut [Mission<'_>],
) -> Option<Holder> {
    for mission in missions.iter_mut().filter(|mission| mission.fired < mission.order.rounds) {
        match battery.and_then(|battery| aim(world, &battery, mission.order)) {
            Ok(target) => {
                mission.fired += 1;
                return Some(target);
            }
            Err(reason) => mission.obstacle = reason,
        }
    }
    None
}

fn aim(world: &World, battery: &Battery, order: &Fire) -> Result<Holder, Reason> {
    let target = match (&order.target, order.at) {
        (Some(target), _) => {
            let afloat = world.nations[target.nation].ships.contains_key(&target.ship);
            afloat.then_some(Holder::Ship(target.nation, target.ship))
        }
        (None, at) => at.map(|at| Holder::Sector(world.frame(battery.seat).spot(at))),
    };
    // These two come first, or an order that fails would tell what lies out of sight.
    require(battery.is_loaded(), Reason::NoStock)?;
    let in_range = target.filter(|&target| battery.distance(world, target) <= battery.range);
    let target = in_range.ok_or(Reason::OutOfRange)?;
    let victim = world.owner(target).filter(|&owner| owner != battery.seat);
    let victim = victim.ok_or(Reason::BadTarget)?;
    require(world.sectors[world.place(target)].kind != SectorType::Sanctuary, Reason::BadTarget)?;
    require(!world.nations[battery.seat].is_allied_to(victim), Reason::Allied)?;
    Ok(target)
}

fn fleet(world: &World, seat: Seat) -> impl Iterator<Item = Holder> {
    world.nations[seat].ships.keys().map(move |&number| Holder::Ship(seat, number))
}

/// How far a ship or a sector can fire, if it is fit to.
pub(crate) fn gun_range(world: &World, shooter: Holder) -> Option<i64> {
    Battery::of(world, shooter).ok().map(|battery| battery.range)
}
