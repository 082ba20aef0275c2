//! A starbase's orders: tech, purchases, its build order and its work.

use std::fmt::Display;

use orrery_ruleset::Pointer;

use super::{BaseOrders, Desk, PlanetOrders, TechOrder};
use crate::config::Config;
use crate::goods::{Good, Goods, is_default};
use crate::model::{Design, Level, Parts, Planet, Shipyard, Starbase, Storage, Tech, World};
use crate::ship_list::ListId;
use crate::units::TechLevel;

/// The highest tech level that the shareware game sells.
const SHAREWARE_TECH: i64 = 6;

/// The highest tech level that can be bought.
pub(crate) fn top_tech(config: &Config) -> TechLevel {
    if config.allow_registered_functions {
        TechLevel::MAX
    } else {
        TechLevel::clamped(SHAREWARE_TECH)
    }
}

/// The order to fix or recycle, if its ship is there and may be served.
pub(super) fn shipyard(
    desk: &mut Desk<'_>,
    world: &World,
    orders: &PlanetOrders,
    at: Pointer<'_>,
) -> Option<Shipyard> {
    let (order, at) = (orders.starbase.shipyard?, at.key("shipyard"));
    let ship = desk.sight_at(at, world, order.ship(), world.planets[&orders.id].position)?;
    let (is_eligible, detail) = match order {
        Shipyard::Fix(_) => (
            world.alliances.trusts(desk.seat, ship.owner, Level::Planets),
            "a base fixes only your ships, and those of allies with the planet level",
        ),
        Shipyard::Recycle(_) => (ship.owner == desk.seat, "a base recycles only your own ships"),
    };
    desk.require(at, is_eligible, detail).then_some(order)
}

pub(super) fn manage(
    desk: &mut Desk<'_>,
    planet: &mut Planet,
    orders: &BaseOrders,
    shipyard: Option<Shipyard>,
    at: Pointer<'_>,
) {
    if is_default(orders) {
        return;
    }
    let Planet { stock, base: Some(base), .. } = planet else {
        return desk
            .refuse(at, "the planet has no starbase; a new one takes orders from next turn");
    };
    base.mission = orders.mission.unwrap_or(base.mission);
    base.shipyard = shipyard;
    raise_tech(desk, stock, &mut base.tech, orders.tech, at.key("tech"));
    buy_parts(desk, stock, base, &orders.buy, at.key("buy"));

    for (key, wanted, price, count) in [
        (
            "buy_fighters",
            orders.buy_fighters,
            desk.setup.ship_list.fighter_cost,
            &mut base.fighters,
        ),
        ("buy_defense", orders.buy_defense, Starbase::DEFENSE_PRICE, &mut base.defense),
    ] {
        let more = desk.amount(at.key(key), wanted);
        *count += if desk.pay(at.key(key), stock, price * more) { more } else { 0 };
    }

    match orders.build_order {
        Some(Some(design)) => {
            base.build_order = check_design(desk, design, at.key("build_order"));
            reserve_parts(desk, stock, base, orders.buy_missing, at.key("build_order"));
        }
        cancel_or_keep => {
            desk.require(
                at.key("buy_missing"),
                !orders.buy_missing,
                "needs a build_order beside it",
            );
            base.build_order = cancel_or_keep.unwrap_or(base.build_order);
        }
    }
}

/// Comes last, so that ammunition can be bought straight onto a ship.
pub(super) fn judge_capacity(desk: &mut Desk<'_>, planet: &Planet, at: Pointer<'_>) {
    let Some(base) = &planet.base else { return };
    let Storage { hulls, engines, beams, launchers, torpedoes } = &base.storage;
    let counts = hulls.0.values().chain(engines.0.values()).chain(beams.0.values());
    let stored = counts.chain(launchers.0.values()).chain(torpedoes.0.values()).max().unwrap_or(&0);
    for (count, limit, what) in [
        (base.fighters, Starbase::MAX_FIGHTERS, "fighters"),
        (base.defense, Starbase::MAX_DEFENSE, "defense posts"),
        (*stored, Starbase::MAX_STORED, "of one part or torpedo"),
    ] {
        desk.require(
            at,
            count <= limit,
            format_args!("a starbase holds {limit} {what}, and this makes {count}"),
        );
    }
}

/// The design as it is stored, if the ship list allows it.
pub(super) fn check_design(desk: &mut Desk<'_>, design: Design, at: Pointer<'_>) -> Option<Design> {
    let hull = listed(desk, design.hull, "hull", at.key("hull"));
    let engine = listed(desk, design.engine, "engine", at.key("engine"));
    let hull = hull?;
    let beam_type = check_battery(
        desk,
        (design.beam_type, design.beams),
        hull.max_beams,
        ["beam_type", "beams"],
        at,
    );
    let launchers = (design.torpedo_type, design.launchers);
    let torpedo_type =
        check_battery(desk, launchers, hull.max_launchers, ["torpedo_type", "launchers"], at);
    engine.and(Some(Design { beam_type: beam_type?, torpedo_type: torpedo_type?, ..design }))
}

/// The type of a valid set of weapons, which is none if it is empty.
fn check_battery<Id: ListId + Display>(
    desk: &mut Desk<'_>,
    (weapon, count): (Option<Id>, i64),
    most: i64,
    [type_key, count_key]: [&str; 2],
    at: Pointer<'_>,
) -> Option<Option<Id>> {
    if desk.faults.within(at.key(count_key), count, 0..=most)? == 0 {
        return Some(None);
    }
    let weapon = desk.faults.accept(
        at.key(type_key),
        weapon.ok_or(format_args!("is needed for {count} {count_key}")),
    )?;
    listed(desk, weapon, "type", at.key(type_key)).map(|_| Some(weapon))
}

fn listed<'a, Id: ListId + Display>(
    desk: &mut Desk<'a>,
    id: Id,
    noun: &str,
    at: Pointer<'_>,
) -> Option<&'a Id::Entry> {
    desk.faults.accept(
        at,
        desk.setup.ship_list.get(id).ok_or(format_args!("the ship list has no {noun} {id}")),
    )
}

fn raise_tech(
    desk: &mut Desk<'_>,
    stock: &mut Goods,
    tech: &mut Tech,
    wanted: TechOrder,
    at: Pointer<'_>,
) {
    let top = top_tech(&desk.setup.config).get();
    let wanted = [
        ("hull", wanted.hull),
        ("engine", wanted.engine),
        ("beam", wanted.beam),
        ("torpedo", wanted.torpedo),
    ];
    for (level, (key, wanted)) in tech.levels_mut().into_iter().zip(wanted) {
        let range = level.get()..=top.max(level.get());
        if let Some(wanted) =
            wanted.and_then(|wanted| desk.faults.within(at.key(key), wanted, range))
        {
            let wanted = TechLevel::clamped(wanted);
            desk.pay(
                at.key(key),
                stock,
                Goods::only(Good::Megacredits, Tech::price(*level, wanted)),
            );
            // Even unpaid, so that one shortage is not also reported for each part that needs it.
            *level = wanted;
        }
    }
}

fn buy_parts(
    desk: &mut Desk<'_>,
    stock: &mut Goods,
    base: &mut Starbase,
    wanted: &Storage,
    at: Pointer<'_>,
) {
    let own_hulls = desk.setup.ship_list.hulls_of(desk.setup.race(desk.seat));
    for (hull, _) in
        wanted.hulls.iter().filter(|(hull, _)| desk.setup.ship_list.get(*hull).is_some())
    {
        let detail = format_args!("your race cannot build hull {hull}");
        desk.require(at.key("hulls").index(hull.0.into()), own_hulls.contains(&hull), detail);
    }
    let (tech, stored) = (base.tech, &mut base.storage);
    let mut shop = Shop { desk, stock, at };
    shop.buy("hulls", &wanted.hulls, &mut stored.hulls, tech.hull, |hull| (hull.tech, hull.cost));
    shop.buy("engines", &wanted.engines, &mut stored.engines, tech.engine, |engine| {
        (engine.tech, engine.cost)
    });
    shop.buy("beams", &wanted.beams, &mut stored.beams, tech.beam, |beam| (beam.tech, beam.cost));
    shop.buy("launchers", &wanted.launchers, &mut stored.launchers, tech.torpedo, |it| {
        (it.tech, it.launcher_cost)
    });
    shop.buy("torpedoes", &wanted.torpedoes, &mut stored.torpedoes, tech.torpedo, |it| {
        (it.tech, it.torpedo_cost)
    });
}

struct Shop<'a, 'd> {
    desk: &'a mut Desk<'d>,
    stock: &'a mut Goods,
    at: Pointer<'a>,
}

impl Shop<'_, '_> {
    /// A refused part is stored all the same, so that the build order is not refused for it too.
    fn buy<Id: ListId + Ord + Display + Into<u64>>(
        &mut self,
        key: &str,
        wanted: &Parts<Id>,
        stored: &mut Parts<Id>,
        level: TechLevel,
        terms: impl Fn(&Id::Entry) -> (TechLevel, Goods),
    ) {
        let group = self.at.key(key);
        for (id, count) in wanted.iter() {
            let at = group.index(id.into() as usize);
            let count = self.desk.amount(at, count);
            let Some((tech, price)) = listed(self.desk, id, "type", at).map(&terms) else {
                continue;
            };
            self.desk.require(
                at,
                count == 0 || tech <= level,
                format_args!("needs tech {tech}, has {level}"),
            );
            self.desk.pay(at, self.stock, price * count);
            stored.add(id, count);
        }
    }
}

/// Sees to it that the parts of the build order are in storage.
fn reserve_parts(
    desk: &mut Desk<'_>,
    stock: &mut Goods,
    base: &mut Starbase,
    may_buy: bool,
    at: Pointer<'_>,
) {
    let needed = base.reserved(&desk.setup.ship_list);
    let mut missing = needed.clone();
    missing.remove(&base.storage);
    if may_buy {
        // The document names no part here, so the faults point at the order, and say which it is.
        let first = desk.faults.0.len();
        buy_parts(desk, stock, base, &missing, Pointer::Root);
        for fault in &mut desk.faults.0[first..] {
            let part = std::mem::replace(&mut fault.pointer, at.to_string());
            fault.detail = format!(
                "buying{}: {}",
                part.replacen('/', " ", 1).replace('/', " of type "),
                fault.detail
            );
        }
        return;
    }
    let stored = &base.storage;
    name_missing(desk, &needed.hulls, &stored.hulls, "hulls", at);
    name_missing(desk, &needed.engines, &stored.engines, "engines", at);
    name_missing(desk, &needed.beams, &stored.beams, "beams", at);
    name_missing(desk, &needed.launchers, &stored.launchers, "launchers", at);
}

fn name_missing<Id: Copy + Ord + Display>(
    desk: &mut Desk<'_>,
    needed: &Parts<Id>,
    stored: &Parts<Id>,
    noun: &str,
    at: Pointer<'_>,
) {
    for (id, needs) in needed.iter() {
        desk.covers(at, needs, stored.count(id), format_args!("{noun} of type {id} in storage"));
    }
}
