//! What working sectors earn, cost and make.

use super::Account;
use crate::fraction::Fraction;
use crate::model::{Sector, Stock};
use crate::tables::{Item, Output, Product, SectorType, Skill};

/// Dollars for each recruit.
const BOUNTY: i64 = 3;
/// The lead over a product's least level at which half of a batch succeeds.
const SKILL_LAG: i64 = 10;

pub(super) fn run(sector: &mut Sector, account: &mut Account<'_>) {
    if account.broke {
        sector.avail = 0;
    }
    if sector.efficiency < Sector::WORKING {
        return;
    }
    let rules = account.rules;
    match sector.kind {
        SectorType::Bank => {
            account.budget.interest +=
                rules.bankint.times(sector.items[Item::Bar] * rules.etu).round();
        }
        SectorType::Capital => account.budget.upkeep += rules.etu,
        SectorType::EnlistmentCenter if !account.broke && !sector.is_conquered() => {
            enlist(sector, account)
        }
        _ => {}
    }
    if let Some(product) = &sector.kind.spec().product {
        produce(sector, account, product);
    }
}

fn enlist(sector: &mut Sector, account: &mut Account<'_>) {
    let (civ, mil) = (sector.items[Item::Civ], sector.items[Item::Mil]);
    let recruits = (account.rules.etu * (mil + 10) / 20).min(civ / 2 - mil).max(0);
    sector.items[Item::Civ] -= recruits;
    sector.items[Item::Mil] += recruits;
    account.budget.production += BOUNTY * recruits;
}

fn produce(sector: &mut Sector, account: &mut Account<'_>, product: &Product) {
    let Some(per_batch) = batch_yield(account, product) else { return };
    let richness = product.resource.map_or(100, |resource| sector.resources[resource]);
    let effort = Fraction::new(sector.efficiency * richness, 10_000);
    let mut batches = effort * sector.avail / product.work;
    let inputs = product.inputs.kinds();
    for item in inputs.clone() {
        batches = batches.min(Fraction::new(sector.items[item], product.inputs[item]));
    }
    if product.depletion > 0 {
        batches = batches.min(Fraction::new(100 * richness, product.depletion));
    }
    if !batches.is_positive() {
        return;
    }

    match product.output {
        Output::Item(item) => {
            let made = (batches * per_batch).trunc().min(Stock::PLENTY - sector.items[item]).max(0);
            sector.items[item] += made;
            batches = Fraction::whole(made) / per_batch;
        }
        Output::Level(kind) => account.output[kind].0 += (batches * per_batch * 1000).trunc(),
    }
    for item in inputs {
        sector.items[item] -= (batches * product.inputs[item]).round();
    }
    if let Some(resource) = product.resource.filter(|_| product.depletion > 0) {
        sector.resources[resource] -= (batches * Fraction::percent(product.depletion)).round();
    }
    sector.avail -= (batches * product.work / effort).round();
    account.budget.production += (batches * product.cost).round();
}

/// What one batch gives, unless the nation lacks the skill to make anything.
fn batch_yield(account: &Account<'_>, product: &Product) -> Option<Fraction> {
    let Some(Skill { level, least }) = product.skill else { return Some(product.batch.into()) };
    let lead = account.levels[level].0 - 1000 * least;
    (lead > 0).then(|| Fraction::new(product.batch * lead, lead + 1000 * SKILL_LAG))
}
