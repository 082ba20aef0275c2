//! People harvest, eat, breed and pay taxes.

use super::Account;
use crate::fraction::Fraction;
use crate::model::{Sector, Stock};
use crate::settings::{Rate, Settings};
use crate::tables::{Item, SectorType};

/// Who eats on land, in the order in which they starve.
const EATERS: [Item; 2] = [Item::Civ, Item::Mil];

/// What grows, or what the sector's whole work can bring in if that is less.
pub(super) fn harvest(rules: &Settings, sector: &Sector) -> Fraction {
    let work = (sector.workforce() * rules.etu).trunc();
    rules.fgrate.times(rules.etu * sector.resources.fertility).min(rules.fcrate.times(100 * work))
}

/// Has a sector eat from `food`, and gives the number who starved.
pub(super) fn feed(rules: &Settings, sector: &mut Sector, food: Fraction) -> i64 {
    let eaters = if sector.kind == SectorType::Sanctuary { &[][..] } else { &EATERS };
    eat(rules, &mut sector.items, eaters, food, Stock::PLENTY)
}

/// Has the `eaters` eat from `food`, stores what is left, and gives the number who starved.
pub(super) fn eat(
    rules: &Settings,
    items: &mut Stock,
    eaters: &[Item],
    food: Fraction,
    storage: i64,
) -> i64 {
    let mouths = eaters.iter().map(|&kind| items[kind]).sum();
    let need = rules.eatrate.times(rules.etu * mouths);
    if need <= food {
        items[Item::Food] = (food - need).trunc().min(storage);
        return 0;
    }
    items[Item::Food] = 0;
    let fed = food / rules.eatrate.times(rules.etu);
    let dead = (Fraction::whole(mouths) - fed).trunc().min(mouths / 2);
    let mut dying = dead;
    for &kind in eaters {
        let share = dying.min(items[kind]);
        items[kind] -= share;
        dying -= share;
    }
    dead
}

pub(super) fn breed(rules: &Settings, sector: &mut Sector) {
    let food = Fraction::whole(sector.items[Item::Food]);
    let most = (food / rules.babyeat.times(2)).trunc();
    let mut born = 0;
    for (kind, rate) in [(Item::Civ, rules.obrate), (Item::Uw, rules.uwbrate)] {
        if sector.items[kind] == 0 {
            continue;
        }
        let babies = births(rules, sector, kind, rate).min(most);
        sector.items[kind] = (sector.items[kind] + babies).min(sector.kind.spec().max_pop);
        born += babies;
    }
    sector.items[Item::Food] = (food - rules.babyeat.times(born)).trunc();
}

/// The births that there is room for, if there is food enough.
fn births(rules: &Settings, sector: &Sector, kind: Item, rate: Rate) -> i64 {
    let room = sector.kind.spec().max_pop.min(Stock::PLENTY) - sector.items[kind];
    rate.times(rules.etu * sector.items[kind]).trunc().min(room).max(0)
}

/// The food that a sector must hold before an update so that all eat and every baby is born.
pub(crate) fn ration(rules: &Settings, sector: &Sector) -> i64 {
    let meals =
        rules.eatrate.times(rules.etu * EATERS.map(|kind| sector.items[kind]).iter().sum::<i64>());
    let babies = births(rules, sector, Item::Civ, rules.obrate);
    let nursery = rules.babyeat.times(2 * babies).ceil();
    ((meals - harvest(rules, sector)).ceil() + nursery).max(0)
}

pub(super) fn tax(sector: &Sector, account: &mut Account<'_>) {
    let (rules, budget) = (account.rules, &mut account.budget);
    let levy = |rate: Rate, kind: Item| match sector.items[kind] {
        0 => 0,
        heads => (rate.times(heads * sector.efficiency * rules.etu) / 100).round(),
    };
    budget.civ_tax += levy(rules.civtaxrate, Item::Civ) / if sector.is_conquered() { 4 } else { 1 };
    budget.uw_tax += levy(rules.uwtaxrate, Item::Uw);
    budget.mil_pay += pay(rules, &sector.items);
}

/// What the military among some items cost in one update.
pub(super) fn pay(rules: &Settings, items: &Stock) -> i64 {
    rules.milpayrate.times(items[Item::Mil] * rules.etu).trunc()
}
