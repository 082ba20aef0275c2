//! The cheapest ways through a nation's own sectors.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use super::{Grid, Map, Spot};
use crate::model::Sector;

/// Dijkstra's search, with memory that is reused so that a search costs only what it visits.
pub(crate) struct Pathfinder {
    /// The number of the last search that came to each sector.
    reached: Map<u32>,
    search: u32,
    /// A cost in the high half and a place in `queued` in the low, to compare in one step.
    frontier: BinaryHeap<Reverse<u64>>,
    queued: Vec<Spot>,
}

impl Pathfinder {
    pub(crate) fn new(grid: Grid) -> Self {
        let reached = Map::filled(grid, 0);
        Self { reached, search: 0, frontier: BinaryHeap::new(), queued: Vec::new() }
    }

    /// Shows `visit` each sector that the owner of `start` can reach from it, cheapest first and
    /// `start` included, with the sum of the move costs of the sectors entered.
    pub(crate) fn search<T>(
        &mut self,
        sectors: &Map<Sector>,
        start: Spot,
        mut visit: impl FnMut(Spot, i64) -> ControlFlow<T>,
    ) -> Option<T> {
        let owner = sectors[start].owner;
        self.search += 1;
        self.frontier.clear();
        self.queued.clear();
        self.reached[start] = self.search;
        self.enqueue(start, 0);

        while let Some(Reverse(next)) = self.frontier.pop() {
            let (cost, spot) = ((next >> 32) as i64, self.queued[next as u32 as usize]);
            if let ControlFlow::Break(found) = visit(spot, cost) {
                return Some(found);
            }
            for neighbor in sectors.grid.neighbors(spot) {
                // A sector costs the same from every side, so the first way to it is the cheapest.
                if std::mem::replace(&mut self.reached[neighbor], self.search) != self.search
                    && sectors[neighbor].owner == owner
                    && let Some(step) = sectors[neighbor].move_cost()
                {
                    self.enqueue(neighbor, cost + step);
                }
            }
        }
        None
    }

    /// The cost of the cheapest way, if there is one.
    pub(crate) fn cost(&mut self, sectors: &Map<Sector>, from: Spot, to: Spot) -> Option<i64> {
        self.search(sectors, from, |spot, cost| {
            if spot == to { ControlFlow::Break(cost) } else { ControlFlow::Continue(()) }
        })
    }

    fn enqueue(&mut self, spot: Spot, cost: i64) {
        self.frontier.push(Reverse((cost as u64) << 32 | self.queued.len() as u64));
        self.queued.push(spot);
    }
}
