//! Cargo that ships hand over, unload, load and send.

use std::collections::BTreeSet;

use orrery_ruleset::Pointer;

use super::{Cargo, Desk, ShipOrders, starbase};
use crate::goods::{Goods, is_default};
use crate::ids::{PlanetId, ShipId, TorpedoId};
use crate::model::{Planet, Ship, World};
use crate::turn::listed;

const MAX_TRANSFERS: usize = 100;
/// The most of one good that a transporter holds.
pub(crate) const MAX_TRANSPORTED: i64 = 10_000;

/// The moves of a document that are possible in kind. Whether the amounts are there shows later.
pub(super) struct Moves(Vec<Move>);

struct Move {
    ship: ShipId,
    way: Way,
    cargo: Cargo,
    /// Where the document says so.
    entry: Pointer<'static>,
    field: Field,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    ToOwnShip(ShipId),
    ToOwnPlanet(PlanetId),
    FromOwnPlanet(PlanetId),
    /// By transporter, onto a planet that is not the seat's or into space.
    Dropped,
    /// By transporter, to a foreign ship.
    Sent(ShipId),
    Discarded,
}

#[derive(Clone, Copy)]
enum Field {
    Named(&'static str),
    Transfer(usize),
}

pub(super) fn plan(
    desk: &mut Desk<'_>,
    world: &World,
    ships: &[(Pointer<'static>, &ShipOrders)],
) -> Moves {
    let mut moves = Vec::new();
    for &(entry, orders) in ships.iter().filter(|(_, orders)| orders.moves_cargo()) {
        let ship = &world.ships[&orders.id];
        let mut add = |desk: &mut Desk<'_>, field: Field, cargo: Cargo, way: Result<Way, &str>| {
            let is_possible = |at: Pointer<'_>| {
                let way = desk.faults.accept(at, way)?;
                suits(desk, world, ship, way, cargo, at).then_some(way)
            };
            if !is_default(&cargo)
                && let Some(way) = field.within(entry, is_possible)
            {
                moves.push(Move { ship: ship.id, way, cargo, entry, field });
            }
        };

        let orbit = desk.setup.planet_at(ship.position);
        let own = orbit
            .filter(|id| world.planets.get(id).is_some_and(|planet| planet.is_owned_by(desk.seat)));
        let down = own.map(Way::ToOwnPlanet).or(orbit.map(|_| Way::Dropped));
        add(
            desk,
            Field::Named("unload"),
            orders.unload,
            down.ok_or("the ship orbits no planet; in space, use jettison"),
        );
        add(
            desk,
            Field::Named("load"),
            orders.load,
            own.map(Way::FromOwnPlanet).ok_or("the ship orbits no planet of yours"),
        );
        add(
            desk,
            Field::Named("jettison"),
            orders.jettison,
            orbit.map_or(Ok(Way::Dropped), |_| Err("the ship is in orbit; there, use unload")),
        );
        add(desk, Field::Named("discard"), orders.discard, Ok(Way::Discarded));

        let (list, count) = (entry.key("transfers"), orders.transfers.len());
        desk.require(
            list,
            count <= MAX_TRANSFERS,
            format_args!("may list {MAX_TRANSFERS}, lists {count}"),
        );
        let mut has_sent = false;
        for (index, transfer) in orders.transfers.iter().enumerate().take(MAX_TRANSFERS) {
            let way =
                match desk.sight_at(list.index(index).key("to"), world, transfer.to, ship.position)
                {
                    None => continue,
                    Some(_) if transfer.to == ship.id => Err("must go to another ship"),
                    Some(other) if other.owner == desk.seat => Ok(Way::ToOwnShip(transfer.to)),
                    Some(_) if std::mem::replace(&mut has_sent, true) => {
                        Err("only one transfer may go to a foreign ship")
                    }
                    Some(_) => Ok(Way::Sent(transfer.to)),
                };
            add(desk, Field::Transfer(index), transfer.cargo, way);
        }
    }
    Moves(moves)
}

/// Whether such cargo can go that way.
fn suits(
    desk: &mut Desk<'_>,
    world: &World,
    ship: &Ship,
    way: Way,
    cargo: Cargo,
    at: Pointer<'_>,
) -> bool {
    let (list, known_faults) = (&desk.setup.ship_list, desk.faults.0.len());
    let carries = |ship: &Ship| (ship.design.torpedo_type, ship.hull(list).bays > 0);
    let (torpedo, has_bays) = carries(ship);
    let (other_torpedo, other_has_bays) = match way {
        Way::ToOwnShip(other) => carries(&world.ships[&other]),
        Way::ToOwnPlanet(id) | Way::FromOwnPlanet(id) if world.planets[&id].base.is_some() => {
            (torpedo, true)
        }
        Way::Discarded => (torpedo, has_bays),
        _ => (None, false),
    };
    let is_transported = matches!(way, Way::Dropped | Way::Sent(_));
    for (key, amount) in cargo.amounts().into_iter().filter(|(_, amount)| *amount != 0) {
        let at = at.key(key);
        match key {
            "megacredits" | "torpedoes" | "fighters" if is_transported => {
                desk.refuse(at, "can be moved only among your own ships and planets");
            }
            "torpedoes" if torpedo.is_none() || torpedo != other_torpedo => {
                desk.refuse(at, "needs launchers, and a starbase or launchers of the same type at the other end");
            }
            "fighters" if !(has_bays && other_has_bays) => {
                desk.refuse(at, "needs fighter bays, and a starbase or bays at the other end");
            }
            _ if is_transported => _ = desk.faults.within(at, amount, 0..=MAX_TRANSPORTED),
            _ => _ = desk.amount(at, amount),
        }
    }
    desk.faults.0.len() == known_faults
}

impl Field {
    fn within<T>(self, entry: Pointer<'_>, act: impl FnOnce(Pointer<'_>) -> T) -> T {
        match self {
            Self::Named(key) => act(entry.key(key)),
            Self::Transfer(index) => act(entry.key("transfers").index(index).key("cargo")),
        }
    }
}

impl Moves {
    /// All ships receive before any gives, so cargo can pass through a ship in any order.
    pub(super) fn hand_over_and_unload(&self, desk: &mut Desk<'_>, world: &mut World) {
        for step in &self.0 {
            let torpedo = world.ships[&step.ship].design.torpedo_type;
            match step.way {
                Way::ToOwnShip(other) => stow(listed(&mut world.ships, other), step.cargo, 1),
                Way::ToOwnPlanet(id) => store(own_planet(world, id), torpedo, step.cargo, 1),
                _ => {}
            }
        }
        for step in
            self.0.iter().filter(|step| matches!(step.way, Way::ToOwnShip(_) | Way::ToOwnPlanet(_)))
        {
            step.take_from_ship(desk, listed(&mut world.ships, step.ship));
        }
    }

    pub(super) fn load_and_send(&self, desk: &mut Desk<'_>, world: &mut World) {
        for step in &self.0 {
            let Way::FromOwnPlanet(id) = step.way else { continue };
            let torpedo = world.ships[&step.ship].design.torpedo_type;
            let planet = own_planet(world, id);
            let base = planet.base.as_deref();
            let torpedoes = base
                .zip(torpedo)
                .map_or(0, |(base, torpedo)| base.storage.torpedoes.count(torpedo));
            let fighters = base.map_or(0, |base| base.fighters);
            if step.is_covered(desk, Cargo { torpedoes, fighters, ..planet.stock.into() }) {
                store(planet, torpedo, step.cargo, -1);
                stow(listed(&mut world.ships, step.ship), step.cargo, 1);
            }
        }
        for step in &self.0 {
            let ship = listed(&mut world.ships, step.ship);
            match step.way {
                Way::Dropped => ship.this_turn.dropping = step.take_from_ship(desk, ship),
                Way::Discarded => _ = step.take_from_ship(desk, ship),
                Way::Sent(target) => {
                    ship.this_turn.sending = step.take_from_ship(desk, ship);
                    ship.this_turn.sending_to = Some(target);
                }
                _ => {}
            }
        }
    }

    pub(super) fn judge_capacity(&self, desk: &mut Desk<'_>, world: &World) {
        let mut judged = BTreeSet::new();
        for step in &self.0 {
            step.field.within(step.entry, |at| match step.way {
                Way::ToOwnShip(id) if judged.insert(id) => judge_ship(desk, &world.ships[&id], at),
                Way::FromOwnPlanet(_) if judged.insert(step.ship) => {
                    judge_ship(desk, &world.ships[&step.ship], at)
                }
                Way::ToOwnPlanet(id) if step.cargo.torpedoes + step.cargo.fighters > 0 => {
                    starbase::judge_capacity(desk, &world.planets[&id], at);
                }
                _ => {}
            });
        }
    }
}

impl Move {
    fn is_covered(&self, desk: &mut Desk<'_>, stock: Cargo) -> bool {
        let mut is_covered = true;
        for ((key, needs), (_, has)) in self.cargo.amounts().iter().zip(&stock.amounts()) {
            if needs > has {
                let unit = if *key == "megacredits" { "mc" } else { key };
                is_covered &= self
                    .field
                    .within(self.entry, |at| desk.covers(at.key(key), *needs, *has, unit));
            }
        }
        is_covered
    }

    /// Gives the goods that the ship has given up.
    fn take_from_ship(&self, desk: &mut Desk<'_>, ship: &mut Ship) -> Goods {
        if !self.is_covered(
            desk,
            Cargo { torpedoes: ship.torpedoes, fighters: ship.fighters, ..ship.cargo.into() },
        ) {
            return Goods::NONE;
        }
        stow(ship, self.cargo, -1);
        self.cargo.goods()
    }
}

fn own_planet(world: &mut World, id: PlanetId) -> &mut Planet {
    world.planets.get_mut(&id).expect("the move was planned for an own planet")
}

/// Adds cargo to a ship, or with a `sign` of -1 takes it away.
fn stow(ship: &mut Ship, cargo: Cargo, sign: i64) {
    ship.cargo += cargo.goods() * sign;
    ship.torpedoes += cargo.torpedoes * sign;
    ship.fighters += cargo.fighters * sign;
}

/// As [`stow`], for a planet and its starbase.
fn store(planet: &mut Planet, torpedo: Option<TorpedoId>, cargo: Cargo, sign: i64) {
    planet.stock += cargo.goods() * sign;
    if let Some(base) = &mut planet.base {
        base.fighters += cargo.fighters * sign;
        torpedo.into_iter().for_each(|id| base.storage.torpedoes.add(id, cargo.torpedoes * sign));
    }
}

fn judge_ship(desk: &mut Desk<'_>, ship: &Ship, at: Pointer<'_>) {
    let (id, hull) = (ship.id, ship.hull(&desk.setup.ship_list));
    for (amount, limit, what) in [
        (ship.fuel(), hull.fuel, "kt of fuel"),
        (ship.load(), hull.cargo, "kt of cargo"),
        (ship.cargo.megacredits, Ship::MAX_MONEY, "mc"),
    ] {
        desk.require(
            at,
            amount <= limit,
            format_args!("ship {id} holds {limit} {what}, and this makes {amount}"),
        );
    }
}
