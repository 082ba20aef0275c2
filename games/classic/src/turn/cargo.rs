//! The goods at each place: that a turn accounts for them, and how they have moved.
//!
//! Anything moves freely among a seat's planet, base and ships at one position, and nothing
//! between positions. Goods may be thrown away only where the seat has no planet.

use std::collections::BTreeMap;
use std::mem;

use derive_more::Display;
use orrery_planets::goods::{Good, Goods};
use orrery_planets::ids::{HullId, TorpedoId};
use orrery_planets::model::Ship;
use orrery_planets::orders::Cargo;
use orrery_planets::space::Point;

use super::fields::{Change, Changes, Object};
use super::sheet::{About, Sheet, planet_id, ship_id};
use super::{moves, purchases};
use crate::limits::TORPEDOES;
use crate::records::{BaseRecord, PlanetRecord, ShipRecord, Transporter};

/// Of one good in a transporter.
const MAX_TRANSPORTED: i64 = 10_000;
const MAX_STOCK: i64 = 1_000_000_000;

/// Something that ships carry.
#[derive(Clone, Copy, Display, PartialEq)]
pub(super) enum Item {
    #[display("{}", _0.key())]
    Good(Good),
    #[display("torpedoes of type {_0}")]
    Torpedoes(TorpedoId),
    #[display("fighters")]
    Fighters,
}

impl Item {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let torpedoes = (1..=TORPEDOES as u16).map(TorpedoId).map(Self::Torpedoes);
        Good::ALL.into_iter().map(Self::Good).chain(torpedoes).chain([Self::Fighters])
    }

    /// The ammunition that the ship takes.
    pub(super) fn fired_by(ship: &ShipRecord) -> Option<Self> {
        let torpedoes = Self::Torpedoes(TorpedoId(ship.torpedo_type.cast_unsigned()));
        (ship.bays > 0).then_some(Self::Fighters).or((ship.launchers > 0).then_some(torpedoes))
    }

    /// How much is in the ship's tank or hold.
    pub(super) fn on(self, ship: &ShipRecord) -> i64 {
        match self {
            Self::Good(good) => ship.cargo()[good],
            _ if Self::fired_by(ship) == Some(self) => ship.ammunition.into(),
            _ => 0,
        }
    }

    pub(super) fn among(self, goods: Goods) -> i64 {
        if let Self::Good(good) = self { goods[good] } else { 0 }
    }

    pub(super) fn add_to(self, cargo: &mut Cargo, amount: i64) {
        let Cargo { torpedoes, fighters, .. } = *cargo;
        match self {
            Self::Good(good) => {
                let goods = cargo.goods() + Goods::only(good, amount);
                *cargo = Cargo { torpedoes, fighters, ..goods.into() };
            }
            Self::Torpedoes(_) => cargo.torpedoes += amount,
            Self::Fighters => cargo.fighters += amount,
        }
    }
}

/// All that the seat has at one position.
#[derive(Default)]
pub(super) struct Place {
    pub(super) planet: Option<Change<PlanetRecord>>,
    pub(super) base: Option<Change<BaseRecord>>,
    pub(super) ships: Vec<Change<ShipRecord>>,
}

impl Place {
    /// How much the ships have, with what is in their transporters.
    pub(super) fn aboard(&self, item: Item) -> Change<i64> {
        let held =
            |it: &ShipRecord| item.on(it) + item.among(it.unload.cargo() + it.transfer.cargo());
        Change {
            before: self.ships.iter().map(|ship| held(&ship.before)).sum(),
            after: self.ships.iter().map(|ship| held(&ship.after)).sum(),
        }
    }
}

pub(super) fn note(sheet: &mut Sheet<'_>, changes: &Changes) {
    let mut places = BTreeMap::<Point, Place>::new();
    for (id, planet) in &changes.planets {
        let site = sheet.setup.site(planet_id(*id)).expect("a seat's planet is on the map");
        let place = places.entry(site.position()).or_default();
        (place.planet, place.base) = (Some(*planet), changes.bases.get(id).copied());
    }
    for ship in changes.ships.values() {
        let at = Point::new(ship.before.x.into(), ship.before.y.into());
        check_amounts(sheet, ship, at);
        places.entry(at).or_default().ships.push(without_stray_transfer(sheet, *ship, at));
    }
    for (at, place) in &places {
        if let Some(planet) = &place.planet {
            settle_accounts(sheet, planet, place);
        }
        for item in Item::all().filter(|item| !moves::is_pooled(place, *item)) {
            let Change { before, after } = place.aboard(item);
            if after > before || (after < before && place.planet.is_some()) {
                let offence = format_args!("they had {before} {item}, and now have {after}");
                sheet.forbid(format_args!("the ships at {at}"), offence);
            }
        }
        moves::note(sheet, place);
    }
}

fn check_amounts(sheet: &mut Sheet<'_>, ship: &Change<ShipRecord>, at: Point) {
    let about = About(Object::Ship, ship.after.id);
    let hull = &sheet.setup.ship_list[HullId(ship.before.hull.cast_unsigned())];
    let ammunition =
        sheet.changed(about, "ammunition", ship.map(|it| it.ammunition), 0..=hull.cargo);
    if ammunition.is_some() && Item::fired_by(&ship.before).is_none() {
        sheet.warn(about, "its ammunition is left out, since it has neither bays nor launchers");
    }
    for good in Good::ALL {
        let most = match good {
            Good::Neutronium => hull.fuel,
            Good::Megacredits => Ship::MAX_MONEY,
            _ => hull.cargo,
        };
        sheet.changed(about, good.key(), ship.map(|it| it.cargo()[good]), 0..=most);
        for transporter in [ship.map(|it| it.unload), ship.map(|it| it.transfer)] {
            let amount = transporter.map(|it| it.cargo()[good]);
            sheet.changed(about, "an amount in a transporter", amount, 0..=MAX_TRANSPORTED);
        }
    }
    let (unload, below) = (ship.after.unload, sheet.setup.planet_at(at));
    if !unload.cargo().is_empty() && below.unwrap_or(planet_id(0)) != planet_id(unload.target) {
        let target = if unload.target == 0 {
            "open space".into()
        } else {
            format!("planet {}", unload.target)
        };
        sheet.forbid(about, format_args!("it unloads to {target}, where it is not"));
    }
}

/// Puts what was meant for a ship that is not there back into the hold.
fn without_stray_transfer(
    sheet: &mut Sheet<'_>,
    mut ship: Change<ShipRecord>,
    at: Point,
) -> Change<ShipRecord> {
    let record = &mut ship.after;
    let is_there =
        sheet.view.ship(ship_id(record.transfer.target)).is_some_and(|it| it.position() == at);
    if !is_there && !record.transfer.cargo().is_empty() {
        let Transporter { minerals, clans, supplies, target } = mem::take(&mut record.transfer);
        let held = record.minerals.iter_mut().chain([&mut record.clans, &mut record.supplies]);
        for (held, sent) in held.zip(minerals.into_iter().chain([clans, supplies])) {
            *held = held.saturating_add(sent);
        }
        let warning = format_args!("its transfer is left out, since ship {target} is not there");
        sheet.warn(About(Object::Ship, record.id), warning);
    }
    ship
}

/// What is left at a planet must be what there was, less the price of what it buys. Supplies that
/// are missing beyond that were sold.
fn settle_accounts(sheet: &mut Sheet<'_>, planet: &Change<PlanetRecord>, place: &Place) {
    let about = About(Object::Planet, planet.after.id);
    let total = |good, side: fn(Change<i64>) -> i64| {
        side(planet.map(|it| it.stock()[good])) + side(place.aboard(Item::Good(good)))
    };
    let claimed = Goods::from_fn(|good| total(good, |it| it.after));
    let mut due =
        Goods::from_fn(|good| total(good, |it| it.before)) - purchases::note(sheet, planet, place);
    let sold = (claimed.megacredits - due.megacredits).min(due.supplies - claimed.supplies).max(0);
    due += Goods { supplies: -sold, megacredits: sold, ..Goods::NONE };
    sheet.planet(planet.after.id).sell_supplies = sold;

    for good in Good::ALL {
        sheet.changed(about, good.key(), planet.map(|it| it.stock()[good]), 0..=MAX_STOCK);
        let (has, due, unit) = (claimed[good], due[good], good.unit());
        if has != due {
            let offence = format_args!(
                "it and its ships have {has} {unit}, but {due} are left after purchases"
            );
            sheet.forbid(about, offence);
        }
    }
}
