//! What a planet buys: whatever it, its base and the ships there have more of after the turn.

use std::fmt::Display;

use orrery_planets::goods::Goods;
use orrery_planets::ids::{BeamId, EngineId, TorpedoId};
use orrery_planets::model::{Starbase, Storage, Structures, Tech};
use orrery_planets::orders::{Construction, TechOrder};
use orrery_planets::units::TechLevel;

use super::cargo::{Item, Place};
use super::fields::{Change, Object};
use super::sheet::{About, Sheet};
use crate::bytes::Word;
use crate::limits::{BEAMS, ENGINES, TORPEDOES};
use crate::records::{BaseRecord, PlanetRecord};

/// Orders the purchases, and gives their price.
pub(super) fn note(sheet: &mut Sheet<'_>, planet: &Change<PlanetRecord>, place: &Place) -> Goods {
    let id = planet.after.id;
    let kinds = [(0, "mines"), (1, "factories"), (2, "defense posts")];
    let counts @ [mines, factories, defense] = kinds.map(|(kind, what)| {
        gain(sheet, About(Object::Planet, id), what, planet.map(|it| it.structures[kind]))
    });
    let starbase = planet.after.builds_base != 0;
    sheet.planet(id).build = Construction { mines, factories, defense, starbase };

    let structures = Structures::PRICES.into_iter().zip(counts).map(|(price, count)| price * count);
    let price = structures.fold(Starbase::PRICE * starbase.into(), |sum, price| sum + price);
    place.base.map_or(price, |base| price + tech(sheet, &base) + stores(sheet, &base, place))
}

fn tech(sheet: &mut Sheet<'_>, base: &Change<BaseRecord>) -> Goods {
    let id = base.after.id;
    let areas = [
        ("hull tech", base.map(|it| it.tech.hull)),
        ("engine tech", base.map(|it| it.tech.engine)),
        ("beam tech", base.map(|it| it.tech.beam)),
        ("torpedo tech", base.map(|it| it.tech.torpedo)),
    ];
    let mut megacredits = 0;
    let [hull, engine, beam, torpedo] = areas.map(|(what, level)| {
        let from = TechLevel::clamped(level.before.into());
        let to = sheet.changed(
            About(Object::Base, id),
            what,
            level,
            from.get()..=TechLevel::MAX.get(),
        )?;
        megacredits += Tech::price(from, TechLevel::clamped(to));
        Some(to)
    });
    sheet.planet(id).starbase.tech = TechOrder { hull, engine, beam, torpedo };
    Goods { megacredits, ..Goods::NONE }
}

fn stores(sheet: &mut Sheet<'_>, base: &Change<BaseRecord>, place: &Place) -> Goods {
    let (id, list) = (base.after.id, &sheet.setup.ship_list);
    let about = About(Object::Base, id);
    let mut buy = Storage::default();
    for (slot, hull) in sheet.numbering.hull_slots[sheet.view.seat].into_iter().enumerate() {
        let count = base.map(|it| it.hulls[slot]);
        match hull {
            Some(hull) => buy.hulls.add(hull, gain(sheet, about, "hulls", count)),
            None => _ = sheet.changed(about, "the hulls in an empty slot", count, 0..=0),
        }
    }
    for (index, kind) in (0..ENGINES).zip(1..) {
        buy.engines
            .add(EngineId(kind), gain(sheet, about, "engines", base.map(|it| it.engines[index])));
    }
    for (index, kind) in (0..BEAMS).zip(1..) {
        buy.beams.add(BeamId(kind), gain(sheet, about, "beams", base.map(|it| it.beams[index])));
    }
    for (index, kind) in (0..TORPEDOES).zip((1..).map(TorpedoId)) {
        buy.launchers
            .add(kind, gain(sheet, about, "launchers", base.map(|it| it.launchers[index])));
        let stored = base.map(|it| it.torpedoes[index]);
        buy.torpedoes.add(kind, ammunition(sheet, place, about, Item::Torpedoes(kind), stored));
    }
    let fighters = ammunition(sheet, place, about, Item::Fighters, base.map(|it| it.fighters));
    let defense = gain(sheet, about, "defense posts", base.map(|it| it.defense));

    let price = buy.price(list)
        + buy.torpedoes.price(|kind| list[kind].torpedo_cost)
        + list.fighter_cost * fighters
        + Starbase::DEFENSE_PRICE * defense;
    let orders = &mut sheet.planet(id).starbase;
    (orders.buy, orders.buy_fighters, orders.buy_defense) = (buy, fighters, defense);
    price
}

/// What is bought may be aboard a ship already.
fn ammunition(
    sheet: &mut Sheet<'_>,
    place: &Place,
    about: About,
    item: Item,
    stored: Change<Word>,
) -> i64 {
    sheet.changed(about, &item.to_string(), stored, 0..=Starbase::MAX_STORED);
    let (Change { before, after }, aboard) = (stored.map(|it| i64::from(*it)), place.aboard(item));
    gain(sheet, about, item, Change { before: before + aboard.before, after: after + aboard.after })
}

/// How many are added. Nothing can be sold back.
fn gain(
    sheet: &mut Sheet<'_>,
    about: About,
    what: impl Display,
    count: Change<impl Into<i64>>,
) -> i64 {
    let (before, after) = (count.before.into(), count.after.into());
    if after < before {
        sheet.forbid(about, format_args!("{what} cannot go down from {before} to {after}"));
    }
    (after - before).max(0)
}
