//! Finding the way at sea, where what is unknown is taken for open water.

use super::Plan;
use crate::map::{Direction, Map, Path, Spot};
use crate::model::ShipNumber;
use crate::orders::{Navigate, Order};
use crate::turn::navigation::is_navigable;

/// The steps by sea from each sector to the nearest of some goals.
pub(super) struct Course(Map<Option<i64>>);

impl Course {
    pub(super) fn to(plan: &Plan<'_>, goals: impl IntoIterator<Item = Spot>) -> Self {
        let open = |spot| is_navigable(plan.world(), plan.seat(), spot);
        Self(plan.world().grid().steps_from(goals, open))
    }

    /// To the sea next to any of some land sectors.
    pub(super) fn to_shore(plan: &Plan<'_>, land: impl IntoIterator<Item = Spot>) -> Self {
        let shore = land.into_iter().flat_map(|spot| plan.neighbors(spot));
        Self::to(plan, shore.filter(|&spot| !plan.sector(spot).is_land()))
    }

    pub(super) fn steps(&self, from: Spot) -> Option<i64> {
        self.0[from]
    }

    /// The steps from the sea next to a land sector.
    pub(super) fn steps_offshore(&self, plan: &Plan<'_>, land: Spot) -> Option<i64> {
        let shore = plan.neighbors(land).filter(|&spot| !plan.sector(spot).is_land());
        shore.filter_map(|spot| self.steps(spot)).min()
    }

    /// Orders a ship along the course, unless it is there or has no way.
    pub(super) fn follow(&self, plan: &mut Plan<'_>, ship: ShipNumber) {
        let (grid, mut at) = (plan.world().grid(), plan.nation().ships[&ship].at);
        let next_step = || {
            let nearer = Some(self.steps(at)? - 1);
            let direction =
                Direction::ALL.into_iter().find(|&way| self.steps(grid.step(at, way)) == nearer)?;
            at = grid.step(at, direction);
            Some(direction)
        };
        let steps: Vec<_> = std::iter::from_fn(next_step).take(Path::MAX_STEPS).collect();
        if !steps.is_empty() {
            plan.order(Order::Navigate(Navigate { ship, path: Path(steps) }));
        }
    }
}

/// The steps from the open sea to each sector that it reaches, so not to a lake.
pub(super) fn ocean(plan: &Plan<'_>) -> Map<Option<i64>> {
    let (grid, is_sea) = (plan.world().grid(), |spot| !plan.sector(spot).is_land());
    grid.steps_from(grid.spots().filter(|&spot| grid.within(spot, 1).all(is_sea)), is_sea)
}
