//! A nation's land, in parts that hang together.

use std::cmp::Reverse;

use super::Plan;
use crate::map::{Map, Spot};
use crate::tables::{Item, SectorType};

pub(super) struct Province {
    /// In sector order.
    pub(super) sectors: Vec<Spot>,
    /// The distribution center: a harbor, which packs goods as well as a warehouse.
    pub(super) hub: Option<Spot>,
}

impl Province {
    /// All provinces, from the one with the most loyal people, which is home.
    pub(super) fn all(plan: &Plan<'_>) -> Vec<Self> {
        let (grid, territory) = (plan.world().grid(), plan.territory());
        let mut placed = Map::filled(grid, false);
        let mut provinces = Vec::new();
        for &first in &territory {
            if !placed[first] {
                let steps = grid.steps_from([first], |spot| plan.is_own(spot));
                let sectors: Vec<_> =
                    territory.iter().copied().filter(|&it| steps[it].is_some()).collect();
                sectors.iter().for_each(|&spot| placed[spot] = true);
                provinces.push(Self { hub: hub(plan, &sectors), sectors });
            }
        }
        provinces.sort_by_cached_key(|province| Reverse(province.loyal_people(plan)));
        provinces
    }

    /// The hub, once ships can use it.
    pub(super) fn port(&self, plan: &Plan<'_>) -> Option<Spot> {
        self.hub.filter(|&hub| plan.sector(hub).is_port())
    }

    pub(super) fn has_front(&self, plan: &Plan<'_>) -> bool {
        self.sectors.iter().any(|&spot| plan.is_front(spot))
    }

    fn loyal_people(&self, plan: &Plan<'_>) -> i64 {
        let sectors = self.sectors.iter().map(|&spot| plan.sector(spot));
        sectors.filter(|sector| !sector.is_conquered()).map(|sector| sector.items[Item::Civ]).sum()
    }
}

/// The harbor that can send out goods, and that the most sectors use already.
fn hub(plan: &Plan<'_>, sectors: &[Spot]) -> Option<Spot> {
    let harbors =
        sectors.iter().copied().filter(|&spot| plan.sector(spot).planned == SectorType::Harbor);
    harbors.max_by_key(|&harbor| {
        let clients = sectors.iter().filter(|&&spot| plan.sector(spot).center == Some(harbor));
        (plan.sector(harbor).lets_out(Item::Food), clients.count())
    })
}
