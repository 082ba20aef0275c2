//! Settling the land next door, and saying where people are wanted.

use std::collections::BTreeSet;

use super::{Plan, Province};
use crate::map::{Direction, Path};
use crate::orders::{Explore, Goals, Order, Sectors, Selection, Staffing};
use crate::tables::{Item, SectorType};

/// Enough to hold a sector. The governors bring the rest, which is cheaper than exploring.
const PIONEERS: i64 = 2;
/// The most civilians whose babies all find room in a sector.
const FULL: i64 = 768;

pub(super) fn explore(plan: &mut Plan<'_>) {
    let mut claimed = BTreeSet::new();
    for from in plan.territory() {
        let source = plan.sector(from);
        let item = if source.spare(Item::Civ) > 0 && source.lets_out(Item::Civ) {
            Item::Civ
        } else {
            Item::Mil
        };
        let mut people = if source.mobility > 0 { source.spare(item) } else { 0 };
        for direction in Direction::ALL {
            let to = plan.world().grid().step(from, direction);
            if plan.is_vacant(to) && people >= PIONEERS && claimed.insert(to) {
                people -= PIONEERS;
                let (from, path) = (plan.at(from), Path(vec![direction]));
                plan.order(Order::Explore(Explore { item, from, path, amount: PIONEERS }));
            }
        }
    }
}

/// First the sectors that all others depend on, then industry, then the rest, a step at a time.
pub(super) fn goals(plan: &Plan<'_>, provinces: &[Province]) -> Goals {
    let of_types = |wanted: &dyn Fn(SectorType) -> bool| {
        let sectors = provinces.iter().flat_map(|province| &province.sectors);
        let picked = sectors.filter(|&&spot| wanted(plan.sector(spot).planned));
        let list: Vec<_> = picked.map(|&spot| plan.at(spot)).take(Sectors::MAX_LISTED).collect();
        (!list.is_empty()).then_some(Sectors::List(list))
    };
    use SectorType::{Agribusiness, Capital, EnlistmentCenter, Harbor};
    let vital = of_types(&|kind| matches!(kind, Agribusiness | Capital | Harbor));
    let industry = of_types(&|kind| {
        kind.spec().product.is_some() || matches!(kind, EnlistmentCenter | Harbor)
    });
    let all = Some(Sectors::Selection(Selection::default()));
    let steps = [
        (&all, 15),
        (&vital, 350),
        (&industry, 300),
        (&all, 150),
        (&all, 400),
        (&industry, FULL),
        (&all, FULL),
    ];
    let staff = steps
        .into_iter()
        .filter_map(|(sectors, civ)| Some(Staffing { sectors: sectors.clone()?, civ }));
    Goals { feed: true, staff: staff.collect() }
}
