//! What each sector of a province is to be.

use std::cmp::Reverse;

use super::{Plan, Province, army, waters};
use crate::map::Spot;
use crate::model::{Level, Sector};
use crate::tables::{Item, SectorType, SectorType::*};

/// The sectors that home needs, most urgent first, each with the size from which it does.
const HOME: [(SectorType, usize); 22] = [
    (Agribusiness, 2),
    (Harbor, 8),
    (Mine, 8),
    (LightManufacturing, 8),
    (HeavyManufacturing, 9),
    (Agribusiness, 10),
    (OilField, 12),
    (GoldMine, 13),
    (Library, 14),
    (Mine, 15),
    (TechnicalCenter, 16),
    (EnlistmentCenter, 16),
    (Park, 17),
    (LightManufacturing, 18),
    (Radar, 19),
    (Mine, 20),
    (Bank, 21),
    (ShellIndustry, 22),
    (DefensePlant, 23),
    (ResearchLab, 24),
    (Fortress, 25),
    (Agribusiness, 26),
];
/// The same for a colony or a conquest.
const ABROAD: [(SectorType, usize); 5] =
    [(Harbor, 1), (Agribusiness, 2), (Radar, 4), (EnlistmentCenter, 10), (Agribusiness, 14)];
/// Below this percentage a deposit is not worth working.
const EXHAUSTED: i64 = 15;
/// A province has a farm for every so many sectors.
const SECTORS_PER_FARM: usize = 13;

pub(super) fn designate(plan: &mut Plan<'_>, province: &Province, is_home: bool) {
    let size = province.sectors.len();
    let needs = if is_home { &HOME[..] } else { &ABROAD[..] };
    let more_farms = (3..=size / SECTORS_PER_FARM).map(|_| Agribusiness);
    let needs =
        needs.iter().filter(|&&(_, from)| size >= from).map(|&(kind, _)| kind).chain(more_farms);
    let recruiting = army::is_short(plan);
    let needs: Vec<_> = needs
        .filter(|&kind| if kind == EnlistmentCenter { recruiting } else { is_known(plan, kind) })
        .collect();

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
    for kind in needs {
        let serves = |&spot: &Spot| {
            plan.sector(spot).planned == kind && deposit(plan.sector(spot), kind) >= EXHAUSTED
        };
        let serving =
            free.iter().copied().filter(serves).max_by_key(|&spot| Some(spot) == province.hub);
        match serving {
            Some(spot) => free.retain(|&other| other != spot),
            None => lacking.push(kind),
        }
    }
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

/// Whether the nation has the technology to make use of a type.
fn is_known(plan: &Plan<'_>, kind: SectorType) -> bool {
    let armory = matches!(kind, ShellIndustry | DefensePlant | Fortress);
    !armory || plan.nation().levels.tech >= Level::whole(25)
}

/// The percentage of what a type lives on.
fn deposit(sector: &Sector, kind: SectorType) -> i64 {
    let resource = kind.spec().product.as_ref().and_then(|product| product.resource);
    resource.map_or(100, |resource| sector.resources[resource])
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
        _ => sites.filter(|&spot| deposit(plan.sector(spot), kind) >= 2 * EXHAUSTED).max_by_key(
            |&spot| {
                let sector = plan.sector(spot);
                // Of like sites, spare the ones that may be wanted for what they hold.
                let riches =
                    sector.resources.oil + sector.resources.gold + sector.resources.mineral;
                (deposit(sector, kind), sector.items[Item::Civ] / 500, Reverse(riches))
            },
        ),
    }
}
