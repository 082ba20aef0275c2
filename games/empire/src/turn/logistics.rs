//! Logistics: moving goods over land, building ships, loading and unloading.

use orrery_ruleset::Seat;

use super::Context;
use super::agenda::{Attempt, Entry, Progress, own_sector, own_ship, require};
use super::transport::{affordable, fare, hand_over};
use crate::map::{Pathfinder, Spot};
use crate::model::{Holder, Level, Nation, Sector, Ship, World};
use crate::orders::{Build, Cargo, Move, Order};
use crate::report::Reason;
use crate::tables::{Item, SectorType, ShipType};

pub(super) fn run(cx: &Context<'_>, world: &mut World, agenda: &[Entry<'_>]) {
    let mut paths = Pathfinder::new(world.grid());
    for &entry in agenda.iter().filter(|entry| !entry.order.is_late()) {
        carry_out(cx, world, &mut paths, entry);
    }
}

/// Runs the entry if it is an order of this phase.
pub(super) fn carry_out(
    cx: &Context<'_>,
    world: &mut World,
    paths: &mut Pathfinder,
    entry: Entry<'_>,
) {
    let seat = entry.seat;
    match entry.order {
        Order::Move(order) => entry.carry_out(world, |world| haul(cx, world, paths, seat, order)),
        Order::Build(order) => entry.carry_out(world, |world| build(world, seat, order)),
        Order::Load(order) => entry.carry_out(world, |world| load(cx, world, seat, order)),
        Order::Unload(order) => entry.carry_out(world, |world| unload(cx, world, seat, order)),
        _ => {}
    }
}

pub(crate) fn haul(
    cx: &Context<'_>,
    world: &mut World,
    paths: &mut Pathfinder,
    seat: Seat,
    &Move { item, from, to, amount, .. }: &Move,
) -> Attempt {
    let (from, to) = (own_sector(world, seat, from)?, own_sector(world, seat, to)?);
    let (source, target) = (&world.sectors[from], &world.sectors[to]);
    require(from != to, Reason::BadTarget)?;
    require(source.lets_out(item) && target.lets_in(item), Reason::Conquered)?;
    let way = paths.cost(&world.sectors, from, to).ok_or(Reason::NoPath)?;
    let fare = fare(item, way, source.packing(item));
    let moved = Progress::within(
        amount,
        &[
            (source.spare(item), Reason::NoStock),
            (target.room(item), Reason::NoRoom),
            (affordable(source.mobility, fare), Reason::NoMobility),
        ],
    )?;

    if item == Item::Civ {
        let (settled, work_pct, unrest) = (target.items[item], source.work_pct, source.unrest);
        let mean =
            |theirs, ours| (theirs * moved.amount + ours * settled) / (moved.amount + settled);
        let target = &mut world.sectors[to];
        target.work_pct = mean(work_pct, target.work_pct);
        target.unrest = mean(unrest, target.unrest);
    }
    world.sectors[from].mobility -= (fare * moved.amount).ceil();
    hand_over(cx, world, [from, to].map(Holder::Sector), item, moved.amount);
    Ok(moved)
}

fn build(world: &mut World, seat: Seat, order: &Build) -> Attempt {
    let at = own_sector(world, seat, order.at)?;
    let (yard, nation, spec) =
        (&mut world.sectors[at], &mut world.nations[seat], order.kind.spec());
    let deposit = can_build(yard, nation, order.kind)?;
    yard.items[Item::Lcm] -= spec.lcm;
    yard.items[Item::Hcm] -= spec.hcm;
    yard.avail -= spec.work;
    nation.money -= deposit;
    nation.launch(Ship::new(order.kind, nation.levels.tech, at));
    Ok(Progress::DONE)
}

/// The deposit for a ship that the yard can launch.
pub(crate) fn can_build(yard: &Sector, nation: &Nation, kind: ShipType) -> Result<i64, Reason> {
    let spec = kind.spec();
    let deposit = spec.cost / 5;
    require(
        yard.kind == SectorType::Harbor && yard.efficiency >= Sector::WORKING,
        Reason::BadSource,
    )?;
    require(nation.levels.tech >= Level::whole(spec.tech), Reason::LowTech)?;
    require(
        yard.items[Item::Lcm] >= spec.lcm && yard.items[Item::Hcm] >= spec.hcm,
        Reason::NoStock,
    )?;
    require(nation.ships.len() < Ship::MAX_FLEET, Reason::NoRoom)?;
    require(yard.avail >= spec.work, Reason::NoWork)?;
    require(nation.money >= deposit, Reason::NoMoney)?;
    Ok(deposit)
}

fn load(cx: &Context<'_>, world: &mut World, seat: Seat, order: &Cargo) -> Attempt {
    let (ship, at, port) = berth(world, seat, order)?;
    require(port.lets_out(order.item), Reason::Conquered)?;
    let limits =
        [(port.spare(order.item), Reason::NoStock), (ship.room(order.item), Reason::NoRoom)];
    let moved = Progress::within(order.amount, &limits)?;
    let ends = [Holder::Sector(at), Holder::Ship(seat, order.ship)];
    hand_over(cx, world, ends, order.item, moved.amount);
    Ok(moved)
}

fn unload(cx: &Context<'_>, world: &mut World, seat: Seat, order: &Cargo) -> Attempt {
    let (ship, at, port) = berth(world, seat, order)?;
    require(port.lets_in(order.item), Reason::Conquered)?;
    let limits =
        [(ship.items[order.item], Reason::NoStock), (port.room(order.item), Reason::NoRoom)];
    let moved = Progress::within(order.amount, &limits)?;
    let ends = [Holder::Ship(seat, order.ship), Holder::Sector(at)];
    hand_over(cx, world, ends, order.item, moved.amount);
    Ok(moved)
}

/// The order's ship, and the own harbor in which it lies.
fn berth<'w>(
    world: &'w World,
    seat: Seat,
    order: &Cargo,
) -> Result<(&'w Ship, Spot, &'w Sector), Reason> {
    let ship = own_ship(world, seat, order.ship)?;
    let port = &world.sectors[ship.at];
    require(port.owner == Some(seat) && port.is_port(), Reason::BadSource)?;
    Ok((ship, ship.at, port))
}
