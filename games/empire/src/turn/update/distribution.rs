//! Distribution: sectors send their surplus to their centers, and then get what they lack.

use std::ops::ControlFlow;

use orrery_ruleset::Seat;

use super::delivery::{Consignment, Fare};
use crate::map::{Grid, Map, Pathfinder, Spot};
use crate::model::{Kinds, World};
use crate::report::Event;
use crate::tables::Item;
use crate::turn::Context;
use crate::turn::transport::fare;

/// How many times cheaper than a move distribution is.
const DISCOUNT: i64 = 10;

/// The cheapest way between a sector and its center.
struct Route {
    sector: Spot,
    center: Spot,
    to_sector: i64,
    to_center: i64,
    /// Those for which the sector has a threshold.
    items: Kinds,
}

/// Finds routes, with memory that serves every nation of one update.
pub(super) struct Network {
    paths: Pathfinder,
    links: Map<Link>,
    /// For each center, the sectors that its search has still to find.
    unfound: Map<u32>,
}

/// How far the search for a sector's center has come.
#[derive(Clone, Copy, PartialEq)]
enum Link {
    Unwanted,
    Sought(Spot),
    /// With the cost of the way from the center.
    Found(i64),
}

impl Network {
    pub(super) fn new(grid: Grid) -> Self {
        Self {
            paths: Pathfinder::new(grid),
            links: Map::filled(grid, Link::Unwanted),
            unfound: Map::filled(grid, 0),
        }
    }

    pub(super) fn distribute(
        &mut self,
        cx: &Context<'_>,
        world: &mut World,
        seat: Seat,
        working: &[Spot],
    ) {
        let routes = self.routes(world, seat, working);
        routes.iter().for_each(|route| route.export(cx, world, seat));
        routes.iter().for_each(|route| route.import(cx, world));
    }

    /// The routes of the sectors that have one. The owner hears of those that are cut off.
    fn routes(&mut self, world: &mut World, seat: Seat, working: &[Spot]) -> Vec<Route> {
        let center_of =
            |world: &World, spot: Spot| world.sectors[spot].center.filter(|&it| it != spot);
        let mut centers = Vec::new();
        for &spot in working {
            if let Some(center) = center_of(world, spot) {
                self.links[spot] = Link::Sought(center);
                self.unfound[center] += 1;
                if self.unfound[center] == 1 {
                    centers.push(center);
                }
            }
        }
        for center in centers {
            let mut unfound = std::mem::take(&mut self.unfound[center]);
            if world.sectors[center].owner != Some(seat) {
                continue;
            }
            self.paths.search(&world.sectors, center, |spot, cost| {
                if self.links[spot] == Link::Sought(center) {
                    self.links[spot] = Link::Found(cost);
                    unfound -= 1;
                }
                if unfound == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
        }

        let mut routes = Vec::with_capacity(working.len());
        for &sector in working {
            let Some(center) = center_of(world, sector) else { continue };
            let entry = |spot: Spot| world.sectors[spot].move_cost();
            match (self.links[sector], entry(sector), entry(center)) {
                (Link::Found(to_sector), Some(own), Some(theirs)) => {
                    let to_center = to_sector - own + theirs;
                    let items = world.sectors[sector].thresholds.kinds();
                    routes.push(Route { sector, center, to_sector, to_center, items });
                }
                _ => {
                    let center = world.frame(seat).position(center);
                    world.tell(seat, sector, |at| Event::CutOff { at, center });
                }
            }
        }
        routes
    }
}

impl Route {
    fn export(&self, cx: &Context<'_>, world: &mut World, seat: Seat) {
        let (from, to) = (self.sector, self.center);
        for item in self.items.clone() {
            let (sector, center) = (&world.sectors[from], &world.sectors[to]);
            let amount = sector.items[item] - sector.thresholds[item];
            if amount > 0 && (item != Item::Civ || sector.work_pct == 100) {
                let packing = sector.packing(item).max(center.packing(item));
                let fare = fare(item, self.to_center, DISCOUNT * packing);
                if (Consignment { from, to, item, amount, fare }).send(cx, world) == Fare::Short {
                    world.tell(seat, from, |at| Event::Backlog { at, item });
                }
            }
        }
    }

    fn import(&self, cx: &Context<'_>, world: &mut World) {
        let (from, to) = (self.center, self.sector);
        for item in self.items.clone() {
            let (center, sector) = (&world.sectors[from], &world.sectors[to]);
            let amount = sector.thresholds[item] - sector.items[item];
            if amount > 0 {
                let fare = fare(item, self.to_sector, DISCOUNT * center.packing(item));
                Consignment { from, to, item, amount, fare }.send(cx, world);
            }
        }
    }
}
