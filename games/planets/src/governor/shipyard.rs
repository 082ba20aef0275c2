//! Orders a ship, with the tech and the parts that its starbase lacks.

use super::Worksheet;
use crate::goods::Goods;
use crate::ids::PlanetId;
use crate::model::{Design, Starbase, Storage, Tech};
use crate::orders::{TechOrder, top_tech};
use crate::setup::Setup;
use crate::units::TechLevel;

/// What a starbase must buy to build a design.
pub(crate) struct Quote {
    pub(crate) price: Goods,
    tech: Tech,
    parts: Storage,
}

impl Quote {
    /// None if the game does not sell the tech.
    pub(crate) fn new(setup: &Setup, base: &Starbase, design: Design) -> Option<Self> {
        let mut parts = design.parts(&setup.ship_list);
        parts.remove(&base.storage);
        let (mut tech, mut price) = (base.tech, parts.price(&setup.ship_list));
        // Parts that are in storage need no tech.
        let Storage { hulls, engines, beams, launchers, .. } = &parts;
        let are_stored = [hulls.0.len(), engines.0.len(), beams.0.len(), launchers.0.len()]
            .map(|kinds| kinds == 0);
        let needs = design.tech(&setup.ship_list).levels().into_iter().zip(are_stored);
        for (level, (needed, is_stored)) in tech.levels_mut().into_iter().zip(needs) {
            if !is_stored && needed > *level {
                if needed > top_tech(&setup.config) {
                    return None;
                }
                price.megacredits += Tech::price(*level, needed);
                *level = needed;
            }
        }
        Some(Self { price, tech, parts })
    }
}

/// Orders `design` if the planet's starbase is idle and the whole price is there.
pub(crate) fn order(sheet: &mut Worksheet<'_>, id: PlanetId, design: Design) -> bool {
    let quote = idle_base(sheet, id).and_then(|base| Quote::new(sheet.setup, base, design));
    let Some(Quote { price, tech, parts }) = quote else { return false };
    if sheet.pay(id, price, 1) == 0 {
        return false;
    }
    let (base, orders) = sheet.edit_base(id);
    let raise = |given: Option<i64>, from: TechLevel, to: TechLevel| {
        (to > from).then_some(to.get()).or(given)
    };
    orders.tech = TechOrder {
        hull: raise(orders.tech.hull, base.tech.hull, tech.hull),
        engine: raise(orders.tech.engine, base.tech.engine, tech.engine),
        beam: raise(orders.tech.beam, base.tech.beam, tech.beam),
        torpedo: raise(orders.tech.torpedo, base.tech.torpedo, tech.torpedo),
    };
    (orders.build_order, orders.buy_missing) = (Some(Some(design)), true);
    (base.build_order, base.tech) = (Some(design), tech);
    base.storage.add_parts(&parts);
    true
}

/// The planet's starbase, if it takes orders: one that is built this turn does not yet.
pub(crate) fn working_base<'a>(sheet: &'a Worksheet<'_>, id: PlanetId) -> Option<&'a Starbase> {
    let is_new = sheet.planet_orders(id).is_some_and(|orders| orders.build.starbase);
    sheet.planet(id).base.as_deref().filter(|_| !is_new)
}

/// A working starbase that has no build order, and has not had one cancelled this turn.
pub(crate) fn idle_base<'a>(sheet: &'a Worksheet<'_>, id: PlanetId) -> Option<&'a Starbase> {
    let is_told = sheet.planet_orders(id).is_some_and(|it| it.starbase.build_order.is_some());
    working_base(sheet, id).filter(|base| base.build_order.is_none() && !is_told)
}
