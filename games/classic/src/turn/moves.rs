//! The orders that leave each ship at a place with the cargo that the turn gives it.

use std::collections::BTreeMap;

use orrery_planets::economy::structure_limits;
use orrery_planets::goods::{Good, Goods};
use orrery_planets::ids::HullId;
use orrery_planets::orders::{Cargo, ShipOrders, Transfer};
use orrery_planets::space::Point;

use super::cargo::{Item, Place};
use super::fields::{Change, Object};
use super::sheet::{About, Sheet, ship_id};
use crate::bytes::Word;
use crate::records::{PlanetRecord, ShipRecord};

/// What each ship must be given. A surplus is a need below 0.
type Needs = Vec<(Word, i64)>;

/// Whether the ships unload and load the item, and do not hand it to each other.
pub(super) fn is_pooled(place: &Place, item: Item) -> bool {
    if matches!(item, Item::Good(_)) { place.planet.is_some() } else { place.base.is_some() }
}

pub(super) fn note(sheet: &mut Sheet<'_>, place: &Place) {
    let extras = transporters(sheet, place);
    let overloads: Vec<_> = place.ships.iter().map(|ship| overload(sheet, ship)).collect();
    for item in Item::all() {
        let need = |(ship, overload): (&Change<ShipRecord>, &Vec<(Item, i64)>)| {
            let left =
                overload.iter().find(|(left, _)| *left == item).map_or(0, |(_, amount)| *amount);
            let extra = item.among(extras[&ship.after.id]);
            (ship.after.id, item.on(&ship.after) - left + extra - item.on(&ship.before))
        };
        let needs: Needs = place.ships.iter().zip(&overloads).map(need).collect();
        if is_pooled(place, item) {
            for (id, need) in needs {
                let orders = sheet.ship(id);
                item.add_to(
                    if need > 0 { &mut orders.load } else { &mut orders.unload },
                    need.abs(),
                );
            }
        } else {
            let aboard = place.aboard(item);
            hand_over(sheet, item, needs, aboard.before - aboard.after);
        }
    }
    if let Some(planet) = &place.planet {
        lend_clans(sheet, planet, place);
    }
}

/// Orders what goes to planets and ships that are not the seat's, and into space. Gives what each
/// ship needs beyond the content of its hold.
fn transporters(sheet: &mut Sheet<'_>, place: &Place) -> BTreeMap<Word, Goods> {
    let mut extras: BTreeMap<_, _> =
        place.ships.iter().map(|it| (it.after.id, Goods::NONE)).collect();
    for ShipRecord { id, x, y, unload, transfer, .. } in place.ships.iter().map(|ship| ship.after) {
        let is_in_orbit = sheet.setup.planet_at(Point::new(x.into(), y.into())).is_some();
        let orders = sheet.ship(id);
        if place.planet.is_none() {
            *if is_in_orbit { &mut orders.unload } else { &mut orders.jettison } =
                unload.cargo().into();
            extras.entry(id).and_modify(|extra| *extra += unload.cargo());
        }
        let is_to_own = extras.contains_key(&transfer.target);
        if !is_to_own && !transfer.cargo().is_empty() {
            *transfer_to(orders, transfer.target) = transfer.cargo().into();
        }
        let holder = if is_to_own { transfer.target } else { id };
        extras.entry(holder).and_modify(|extra| *extra += transfer.cargo());
    }
    extras
}

/// What the turn puts into the hold beyond its size. PHost would throw that away later; here it
/// stays where it was.
fn overload(sheet: &mut Sheet<'_>, ship: &Change<ShipRecord>) -> Vec<(Item, i64)> {
    let Change { before, after } = ship;
    let hold = sheet.setup.ship_list[HullId(after.hull.cast_unsigned())].cargo;
    let ammunition = Item::fired_by(after).map_or(0, |item| item.on(after));
    let mut excess = after.cargo().bulk() + ammunition - hold;
    let bulk = Good::METALS.into_iter().chain([Good::Supplies, Good::Clans]).map(Item::Good);
    let mut left = Vec::new();
    for item in bulk.chain(Item::fired_by(after)) {
        if let amount @ 1.. = excess.min(item.on(after) - item.on(before)) {
            let warning =
                format_args!("{amount} {item} do not fit into the hold, and stay where they were");
            sheet.warn(About(Object::Ship, after.id), warning);
            left.push((item, amount));
            excess -= amount;
        }
    }
    left
}

/// The ships with a surplus give it to those in need, and discard what the turn has `lost`.
fn hand_over(sheet: &mut Sheet<'_>, item: Item, needs: Needs, mut lost: i64) {
    let (mut takers, givers): (Needs, Needs) =
        needs.into_iter().filter(|(_, need)| *need != 0).partition(|(_, need)| *need > 0);
    for (giver, need) in givers {
        let (orders, mut surplus) = (sheet.ship(giver), -need);
        while let Some((taker, need)) = takers.last_mut().filter(|_| surplus > 0) {
            let amount = surplus.min(*need);
            item.add_to(transfer_to(orders, *taker), amount);
            (surplus, *need) = (surplus - amount, *need - amount);
            takers.pop_if(|(_, need)| *need == 0);
        }
        let discarded = surplus.min(lost).max(0);
        item.add_to(&mut orders.discard, discarded);
        lost -= discarded;
    }
}

fn transfer_to(orders: &mut ShipOrders, to: Word) -> &mut Cargo {
    let (transfers, to) = (&mut orders.transfers, ship_id(to));
    let index = transfers.iter().position(|transfer| transfer.to == to).unwrap_or_else(|| {
        transfers.push(Transfer { to, cargo: Cargo::default() });
        transfers.len() - 1
    });
    &mut transfers[index].cargo
}

/// Clans aboard count toward a planet's structures, since they could land, build and board again.
/// If it takes them, they do.
fn lend_clans(sheet: &mut Sheet<'_>, planet: &Change<PlanetRecord>, place: &Place) {
    let landed: i64 = place.ships.iter().map(|ship| sheet.ship(ship.after.id).unload.clans).sum();
    let limits = structure_limits(sheet.setup.dialect, i64::from(planet.before.clans) + landed);
    let passes_limit = |(kind, limit): (usize, i64)| {
        planet.of(|it| it.structures[kind]).is_some_and(|count| i64::from(count) > limit)
    };
    if limits.counts().into_iter().enumerate().any(passes_limit) {
        for ShipRecord { id, clans, .. } in place.ships.iter().map(|ship| ship.before) {
            let orders = sheet.ship(id);
            orders.load.clans += i64::from(clans) - orders.unload.clans;
            orders.unload.clans = clans.into();
        }
    }
}
