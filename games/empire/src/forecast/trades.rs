//! Between which bounds delivery and distribution leave each sector, whatever befalls the others.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use crate::map::Spot;
use crate::model::{Sector, Stock, World};
use crate::tables::{Item, Product};

const ANY: RangeInclusive<i64> = 0..=Stock::MAX;

/// A sector's part in delivery and distribution.
pub(super) struct Trade {
    /// As distribution finds it.
    pub(super) sector: Sector,
    /// What may come or go, and how much of it the sector may hold afterward.
    pub(super) items: BTreeMap<Item, RangeInclusive<i64>>,
    /// Whether it may send something, and so pay a fare.
    pub(super) pays: bool,
    /// The surpluses that only a lost way or too dear a detour can hold back, as a report would say.
    sure_exports: BTreeSet<Item>,
}

/// The trades of a nation's `territory`, at the moment when distribution is about to judge stocks.
pub(super) fn of(world: &World, territory: &[Spot]) -> BTreeMap<Spot, Trade> {
    let mut trades = BTreeMap::<Spot, Trade>::new();
    let mut note = |spot: Spot, item, pays, bounds: RangeInclusive<i64>| {
        let trade = trades.entry(spot).or_insert_with(|| Trade::new(&world.sectors[spot]));
        trade.pays |= pays;
        trade.items.entry(item).and_modify(|known| *known = ANY).or_insert(bounds);
    };
    for &spot in territory {
        let sector = &world.sectors[spot];
        for (&item, delivery) in &sector.deliveries {
            note(spot, item, true, ANY);
            note(world.grid().step(spot, delivery.direction), item, true, ANY);
        }
        let Some(center) = sector.center.filter(|center| *center != spot) else { continue };
        for (item, threshold) in sector.thresholds.iter() {
            // A sector at its threshold trades nothing, unless it is itself attacked.
            let stock = sector.items[item];
            if stock != threshold {
                note(spot, item, stock > threshold, stock.min(threshold)..=stock.max(threshold));
            }
            note(center, item, true, ANY);
        }
    }
    find_sure_exports(world, territory, &mut trades);
    trades
}

fn find_sure_exports(world: &World, territory: &[Spot], trades: &mut BTreeMap<Spot, Trade>) {
    let mut offered = BTreeMap::<(Spot, Item), i64>::new();
    for sector in territory.iter().map(|spot| &world.sectors[*spot]) {
        for (center, item) in itertools::iproduct!(sector.center, sector.thresholds.kinds()) {
            *offered.entry((center, item)).or_default() += sector.items[item];
        }
    }
    for Trade { sector, items, sure_exports, .. } in trades.values_mut() {
        let Some(center) = sector.center else { continue };
        let mut least_guarded = sector.clone();
        if let Some(guards) = items.get(&Item::Mil) {
            least_guarded.items[Item::Mil] = *guards.start();
        }
        let is_sure = |item: Item| {
            items[&item] != ANY
                && item != Item::Civ
                && least_guarded.lets_out(item)
                && sector.items[item] > sector.thresholds[item]
                && offered[&(center, item)] <= world.sectors[center].room(item)
        };
        sure_exports.extend(items.keys().filter(|item| is_sure(**item)));
    }
}

impl Trade {
    fn new(sector: &Sector) -> Self {
        let (items, sure_exports) = Default::default();
        Self { sector: sector.clone(), items, pays: false, sure_exports }
    }

    /// Takes the sure exports that distribution has carried out for done, and no longer in doubt.
    pub(super) fn settle(&mut self, after: &Sector) {
        for &item in
            self.sure_exports.iter().filter(|it| after.items[**it] == after.thresholds[**it])
        {
            self.sector.items[item] = after.items[item];
            self.items.remove(&item);
        }
    }

    /// The sector as the trade can leave it, at worst and at best for making `product`.
    pub(super) fn extremes(&self, product: &Product) -> [Sector; 2] {
        [false, true].map(|at_best| {
            let mut sector = self.sector.clone();
            for (&item, bounds) in &self.items {
                let is_input = product.inputs[item] > 0;
                sector.items[item] =
                    if is_input == at_best { *bounds.end() } else { *bounds.start() };
            }
            sector
        })
    }
}
