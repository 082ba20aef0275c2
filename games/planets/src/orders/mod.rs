//! Orders, and how they are applied.
//!
//! The same code checks orders against a seat's part of the world and plays them on the whole. It
//! reads only what the seat owns and remembers, so both come to the same end.

mod cargo;
mod desk;
mod diplomacy;
mod document;
mod goals;
mod missions;
mod planet;
mod salvage;
mod ship;
mod starbase;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use orrery_ruleset::{Faults, Pointer, Seat};

pub(crate) use self::cargo::MAX_TRANSPORTED;
use self::desk::Desk;
pub use self::document::{
    AllianceOrder, BaseOrders, Cargo, Construction, Orders, PlanetOrders, ShipOrders, TechOrder,
    Transfer,
};
pub use self::missions::check_mission;
pub(crate) use self::salvage::sound_part;
pub(crate) use self::starbase::top_tech;
use crate::model::{Planet, Ship, World};
use crate::report::Report;
use crate::setup::Setup;

const PLANETS: Pointer<'static> = Pointer::Root.key("planets");
const SHIPS: Pointer<'static> = Pointer::Root.key("ships");

/// Applies one seat's orders. After a fault the world is half changed, and must be thrown away.
pub fn apply(setup: &Setup, world: &mut World, seat: Seat, orders: &Orders) -> Result<(), Faults> {
    let mut desk = Desk { setup, seat, faults: Faults::default() };
    let planets = entries(&mut desk, &PLANETS, "planet", &orders.planets, |orders| {
        (orders.id, world.planets.get(&orders.id).and_then(|planet| planet.owner))
    });
    let ships = entries(&mut desk, &SHIPS, "ship", &orders.ships, |orders| {
        (orders.id, world.ships.get(&orders.id).map(|ship| ship.owner))
    });

    ships.iter().for_each(|(at, orders)| ship::command(&mut desk, world, orders, *at));
    let moves = cargo::plan(&mut desk, world, &ships);
    moves.hand_over_and_unload(&mut desk, world);
    planets.iter().for_each(|(at, orders)| planet::manage(&mut desk, world, orders, *at));
    moves.load_and_send(&mut desk, world);
    moves.judge_capacity(&mut desk, world);
    planets.iter().for_each(|(at, orders)| {
        starbase::judge_capacity(&mut desk, &world.planets[&orders.id], at.key("starbase"))
    });
    diplomacy::check(&mut desk, orders);

    desk.faults.or(())?;
    for (_, orders) in planets.iter().filter(|(_, orders)| orders.build.starbase) {
        world.players.tell(seat, Report::StarbaseBuilt { planet: orders.id });
    }
    diplomacy::send(world, seat, orders);
    Ok(())
}

/// Applies orders whole or not at all. Orders that passed their check fail here only if the rules
/// have changed since.
pub(crate) fn play(setup: &Setup, world: &mut World, seat: Seat, orders: &Orders) {
    let receivers =
        orders.ships.iter().flat_map(|orders| &orders.transfers).map(|transfer| transfer.to);
    let named = orders.ships.iter().map(|orders| orders.id).chain(receivers);
    let ships: Vec<Ship> = named.filter_map(|id| world.ships.get(&id)).cloned().collect();
    let orbited = ships.iter().filter_map(|ship| setup.planet_at(ship.position));
    let named: BTreeSet<_> = orders.planets.iter().map(|orders| orders.id).chain(orbited).collect();
    let planets: Vec<Planet> =
        named.iter().filter_map(|id| world.planets.get(id)).cloned().collect();

    if let Err(faults) = apply(setup, world, seat, orders) {
        world.ships.extend(ships.into_iter().map(|ship| (ship.id, ship)));
        world.planets.extend(planets.into_iter().map(|planet| (planet.id, planet)));
        world.players.tell(seat, Report::OrdersRefused { faults: faults.to_string() });
    }
}

/// The entries that name an object of the seat for the first time, by ascending id, each with its
/// pointer. Another seat's object is refused exactly as one that does not exist.
fn entries<'a, T, Id: Copy + Ord + Display>(
    desk: &mut Desk<'_>,
    list: &'static Pointer<'static>,
    noun: &str,
    entries: &'a [T],
    identify: impl Fn(&T) -> (Id, Option<Seat>),
) -> Vec<(Pointer<'static>, &'a T)> {
    let mut accepted = BTreeMap::new();
    for (index, entry) in entries.iter().enumerate() {
        let (at, (id, owner)) = (list.index(index), identify(entry));
        if owner != Some(desk.seat) {
            desk.refuse(at.key("id"), format_args!("you have no {noun} {id}"));
        } else if let Some((first, _)) = accepted.get(&id) {
            desk.refuse(at.key("id"), format_args!("{noun} {id} already has orders at {first}"));
        } else {
            accepted.insert(id, (at, entry));
        }
    }
    accepted.into_values().collect()
}
