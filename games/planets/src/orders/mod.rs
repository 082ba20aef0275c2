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
mod reach;
mod salvage;
mod ship;
mod starbase;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt::Display;

use orrery_ruleset::{Faults, Pointer, Seat};

pub(crate) use self::cargo::MAX_TRANSPORTED;
use self::desk::Desk;
pub use self::document::{
    AllianceOrder, BaseOrders, Cargo, Construction, Orders, PlanetOrders, ShipOrders, TechOrder,
    Transfer,
};
pub use self::missions::check_mission;
use self::reach::{Reach, pick};
pub(crate) use self::salvage::sound_part;
pub(crate) use self::starbase::top_tech;
use crate::model::{Planet, Ship, World};
use crate::report::Report;
use crate::setup::Setup;
use crate::view::{ShipView, View};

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

/// Tries orders on as much of the seat's view as they reach, so that the cost goes by the orders.
pub(crate) fn check(setup: &Setup, view: &View, orders: &Orders) -> Result<(), Faults> {
    let reach = Reach::of(setup, orders, |id| view.ship(id).map(ShipView::position));
    let planets = pick(&view.planets, &reach.planets, |planet| planet.id);
    let ships = pick(&view.ships, &reach.ships, |ship| ship.id);
    apply(setup, &mut view.world_of(setup, planets, ships), view.seat, orders)
}

/// Applies orders whole or not at all. Orders that passed their check fail here only if the rules
/// have changed since.
pub(crate) fn play(setup: &Setup, world: &mut World, seat: Seat, orders: &Orders) {
    let reach = Reach::of(setup, orders, |id| world.ships.get(&id).map(|ship| ship.position));
    let planets: Vec<Planet> =
        reach.planets.iter().filter_map(|id| world.planets.get(id)).cloned().collect();
    let ships: Vec<Ship> =
        reach.ships.iter().filter_map(|id| world.ships.get(id)).cloned().collect();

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
        } else if let first = *accepted.entry(id).or_insert(index)
            && first != index
        {
            let first = list.index(first);
            desk.refuse(at.key("id"), format_args!("{noun} {id} already has orders at {first}"));
        }
    }
    accepted.values().map(|&index| (list.index(index), &entries[index])).collect()
}
