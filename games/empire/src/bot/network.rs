//! Distribution: each province's sectors trade with its hub.

use std::collections::BTreeMap;

use super::{Plan, Province, army};
use crate::map::{Position, Spot};
use crate::model::{Sector, Stock};
use crate::orders::{Distribute, Order, Sectors, Threshold};
use crate::tables::{Item, Output, Product, SectorType};

/// Below so many dollars, nothing is made that costs money.
const SAVINGS: i64 = 3000;
/// Sectors keep food for so many updates.
const LARDER: i64 = 5;

pub(super) fn connect(plan: &mut Plan<'_>, provinces: &[Province]) {
    let mut changes = BTreeMap::<(Item, i64), Vec<Position>>::new();
    for province in provinces {
        let Some(hub) = province.hub else { continue };
        let mut strays = Vec::new();
        for &spot in province.sectors.iter().filter(|&&spot| spot != hub) {
            let (sector, wanted) = (plan.sector(spot), thresholds(plan, spot, plan.sector(hub)));
            if sector.center != Some(hub) {
                strays.push(plan.at(spot));
            }
            for item in Item::all().filter(|&item| sector.thresholds[item] != wanted[item]) {
                changes.entry((item, wanted[item])).or_default().push(plan.at(spot));
            }
        }
        for sectors in lists(&strays) {
            plan.order(Order::Distribute(Distribute { sectors, center: Some(plan.at(hub)) }));
        }
    }
    for ((item, amount), positions) in changes {
        for sectors in lists(&positions) {
            plan.order(Order::Threshold(Threshold { sectors, item, amount }));
        }
    }
}

fn lists(positions: &[Position]) -> impl Iterator<Item = Sectors> {
    positions.chunks(Sectors::MAX_LISTED).map(|list| Sectors::List(list.to_vec()))
}

fn thresholds(plan: &Plan<'_>, spot: Spot, hub: &Sector) -> Stock {
    let (sector, rules) = (plan.sector(spot), &plan.setup().settings);
    let mut wanted = Stock::default();
    // Whatever lies about and is not needed here goes to the hub.
    for (item, _) in sector.items.iter().filter(|(item, _)| !matches!(item, Item::Civ | Item::Uw)) {
        wanted[item] = 1;
    }
    let meals = rules.eatrate.times(LARDER * rules.etu * sector.items.people()).ceil();
    // Where the hub is short, a full larder here would be another sector's famine.
    let short =
        hub.items[Item::Food] < Stock::PLENTY / 3 && sector.planned != SectorType::Agribusiness;
    let kept = if short { (meals / 3).max(sector.items[Item::Food].min(meals)) } else { meals };
    wanted[Item::Food] = (kept / 20 * 20 + 10).min(Stock::PLENTY);
    wanted[Item::Mil] = army::garrison(plan, spot);
    if let Some(product) = &sector.planned.spec().product {
        let batches = batches(plan, sector, product, hub);
        for (item, amount) in product.inputs.iter() {
            wanted[item] = (batches * amount).max(1);
        }
    }
    match sector.planned {
        SectorType::Bank => wanted[Item::Bar] = 0,
        SectorType::Fortress => {
            wanted[Item::Hcm] = (100 - sector.efficiency).max(1);
            (wanted[Item::Gun], wanted[Item::Shell]) = (7, 20);
        }
        _ => {}
    }
    wanted
}

/// How many batches a factory is to be supplied for.
fn batches(plan: &Plan<'_>, sector: &Sector, product: &Product, hub: &Sector) -> i64 {
    let glut = match product.output {
        Output::Item(Item::Gun) => hub.items[Item::Gun] > 30,
        Output::Item(item) => hub.items[item] > 800,
        Output::Level(_) => sector.is_conquered(),
    };
    if glut || product.cost > 0 && plan.nation().money < SAVINGS {
        return 0;
    }
    let thousands = plan.total(Item::Civ) / 1000;
    match sector.planned {
        SectorType::LightManufacturing => 400,
        SectorType::HeavyManufacturing => 150,
        SectorType::Library => 20 + 3 * thousands,
        SectorType::Park => 10 + 2 * thousands,
        SectorType::Bank if hub.items[Item::Dust] < 100 => 0,
        SectorType::Bank | SectorType::ShellIndustry => 30,
        SectorType::TechnicalCenter => 8,
        _ => 3,
    }
}
