//! What each sector of a province is to be.

use std::cmp::Reverse;

use super::{Plan, Province, army, waters};
use crate::map::Spot;
use crate::model::{Level, Sector};
use crate::tables::{Item, SectorType, SectorType::*};

/// The sectors that home needs, most urgent first.
const HOME: [SectorType; 22] = [
    Agribusiness,
    Harbor,
    Mine,
    LightManufacturing,
    HeavyManufacturing,
    EnlistmentCenter,
    OilField,
    GoldMine,
    Library,
    TechnicalCenter,
    Agribusiness,
    Mine,
    Park,
    LightManufacturing,
    Radar,
    Mine,
    Bank,
    ShellIndustry,
    DefensePlant,
    ResearchLab,
    Fortress,
    Agribusiness,
];
/// The same for a colony or a conquest, each with the size from which it needs it.
const ABROAD: [(SectorType, usize); 6] = [
    (Harbor, 1),
    (Agribusiness, 2),
    (OilField, 5),
    (Radar, 6),
    (EnlistmentCenter, 10),
    (Agribusiness, 12),
];
/// Below this percentage a deposit is not worth working.
const EXHAUSTED: i64 = 15;
/// More civilians than a colony's first harbor has, and than fertile land feeds without a farm.
const SELF_SUFFICIENT: i64 = 400;
/// A province has a farm for every so many sectors.
const SECTORS_PER_FARM: usize = 13;

pub(super) fn designate(plan: &mut Plan<'_>, province: &Province, is_home: bool) {
    let capital = plan.world().capital(plan.seat());
    let mut free = province.sectors.clone();
    free.retain(|&spot| {
        let sector = plan.sector(spot);
        sector.kind.spec().designable
            && Some(spot) != capital
            && (capital.is_some() || sector.planned != Capital)
    });
    // Sectors that serve already come first, so that none is rebuilt for another need.
    let mut lacking = Vec::new();
    for kind in needs(plan, province, is_home) {
        let serves = |&spot: &Spot| {
            plan.sector(spot).planned == kind && is_worthwhile(plan.sector(spot), kind, EXHAUSTED)
        };
        let serving =
            free.iter().copied().filter(serves).max_by_key(|&spot| Some(spot) == province.hub);
        match serving {
            Some(spot) => free.retain(|&other| other != spot),
            None => lacking.push(kind),
        }
    }
    lacking.sort_by_key(|&kind| kind != Agribusiness);
    for kind in lacking {
        if let Some(site) = best_site(plan, province, &free, kind) {
            free.retain(|&other| other != site);
            plan.designate(site, kind);
        }
    }
    // What is left is home to taxpayers: wilderness defends well, and highways carry goods.
    for spot in free {
        let spare = plan.sector(spot).planned;
        if spare != Agribusiness && spare != Fortress && !plan.sector(spot).is_conquered() {
            plan.designate(spot, if plan.world().is_coastal(spot) { Wilderness } else { Highway });
        }
    }
}

fn needs(plan: &Plan<'_>, province: &Province, is_home: bool) -> Vec<SectorType> {
    let size = province.sectors.len();
    let mut needs = if is_home {
        // While there is land to settle, some sectors are kept for better sites to turn up.
        let mut around = province.sectors.iter().flat_map(|&spot| plan.neighbors(spot));
        let growing = around.any(|spot| plan.is_vacant(spot));
        HOME.into_iter().take(if growing { size.div_ceil(2) } else { size }).collect()
    } else {
        Vec::from_iter(ABROAD.iter().filter(|&&(_, from)| size >= from).map(|&(kind, _)| kind))
    };
    // People who are cut off need a farm sooner than a harbor.
    if size == 1 && plan.sector(province.sectors[0]).items[Item::Civ] > SELF_SUFFICIENT {
        needs.insert(0, Agribusiness);
    }
    needs.extend((3..=size / SECTORS_PER_FARM).map(|_| Agribusiness));
    needs.retain(|kind| match kind {
        EnlistmentCenter => army::is_short(plan),
        ShellIndustry | DefensePlant | Fortress => plan.nation().levels.tech >= Level::whole(25),
        _ => true,
    });
    needs
}

/// The percentage of what a type lives on.
fn deposit(sector: &Sector, kind: SectorType) -> i64 {
    let resource = kind.spec().product.as_ref().and_then(|product| product.resource);
    resource.map_or(100, |resource| sector.resources[resource])
}

/// A farm feeds many even on poor soil, and there is no doing without one.
fn is_worthwhile(sector: &Sector, kind: SectorType, least: i64) -> bool {
    deposit(sector, kind) >= if kind == Agribusiness { 1 } else { least }
}

fn best_site(
    plan: &Plan<'_>,
    province: &Province,
    free: &[Spot],
    kind: SectorType,
) -> Option<Spot> {
    let grid = plan.world().grid();
    let remoteness =
        |spot| province.sectors.iter().map(|&other| grid.distance(spot, other)).sum::<i64>();
    let sites = free.iter().copied();
    match kind {
        Harbor => {
            let ocean = waters::ocean(plan);
            let on_ocean =
                sites.filter(|&spot| plan.neighbors(spot).any(|next| ocean[next].is_some()));
            on_ocean.min_by_key(|&spot| (plan.is_front(spot), remoteness(spot)))
        }
        Radar => sites.max_by_key(|&spot| remoteness(spot)),
        Fortress => sites.min_by_key(|&spot| province.hub.map(|hub| grid.distance(hub, spot))),
        _ => sites
            .filter(|&spot| is_worthwhile(plan.sector(spot), kind, 2 * EXHAUSTED))
            .max_by_key(|&spot| {
                let sector = plan.sector(spot);
                // Of like sites, spare the ones that may be wanted for what they hold.
                let riches =
                    sector.resources.oil + sector.resources.gold + sector.resources.mineral;
                (deposit(sector, kind), sector.items[Item::Civ] / 500, Reverse(riches))
            }),
    }
}
