//! Where the planets lie and what they are called.
//!
//! Not every random map has room for fair starts. So each is drawn around one set of *anchors*:
//! planets, far apart, that have the same number of neighbours. That number is an ordinary one,
//! and ids are dealt at random, so an anchor looks like any other planet.

use std::collections::BTreeSet;

use itertools::Itertools;
use orrery_ruleset::{BySeat, Dice, Rolls};
use serde::Serialize;
use utoipa::ToSchema;

use super::fairness::{LEAST_GAP, LEAST_NEAR, NEAR, REACH};
use super::grid::Grid;
use super::names::Namer;
use super::shape::Galaxy;
use super::spread::{self, SAMPLE_PER_CENTRE};
use super::{Plan, Universe};
use crate::ids::PlanetId;
use crate::setup::Site;
use crate::space::{Offset, Point, Rectangle, Space};
use crate::units::LightYears;

/// No planet is drawn this close to another.
pub(super) const CLEARANCE: LightYears = 8;
/// A map has room for its anchors, so the first or second attempt finds it.
const ATTEMPTS: usize = 50;
/// Only a script's planets can leave so little room that this many draws find none.
const DRAWS_NEAR_AN_ANCHOR: usize = 1000;

/// What all seats see of a universe.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Chart {
    /// The area that holds the planets.
    pub map: Rectangle,
    pub wraparound: bool,
    pub planets: Vec<Site>,
}

impl Universe {
    pub fn chart(&self) -> Chart {
        let sites = self.planets.iter();
        let sites = sites.map(|it| Site { id: it.id, name: it.name.clone(), x: it.x, y: it.y });
        Chart { map: self.map, wraparound: self.wraparound, planets: sites.collect() }
    }
}

/// The planets of a map. Each is known by its index, which is one less than its id.
pub(super) struct Layout {
    pub sites: Vec<Site>,
    pub grid: Grid,
    pub galaxy: Galaxy,
    pub anchors: BySeat<usize>,
}

impl Layout {
    pub(super) fn draw(plan: &Plan, dice: &Dice) -> Self {
        let rolls = &mut dice.fork("positions").rolls();
        let galaxy = Galaxy::new(plan.shape, plan.map, plan.planets, rolls);
        let (drawn, anchors) = Scatter::new(plan, &galaxy).fill(rolls);
        let grid = Grid::new(plan.space, deal_ids(plan, drawn, &anchors, rolls));

        let chosen = plan.sketches.values().filter_map(|sketch| sketch.name.as_deref());
        let mut namer = Namer::new(chosen, dice.fork("names").rolls());
        let site = |(index, &Point { x, y }): (usize, &Point)| {
            let chosen = plan.sketches.get(&index).and_then(|sketch| sketch.name.clone());
            Site {
                id: PlanetId(index as u32 + 1),
                name: chosen.unwrap_or_else(|| namer.fresh()),
                x,
                y,
            }
        };
        let sites = grid.points().iter().enumerate().map(site).collect();
        let anchors = anchors.iter().flat_map(|&anchor| grid.within(anchor, 0)).collect();
        Self { sites, grid, galaxy, anchors }
    }

    pub(super) fn position(&self, planet: usize) -> Point {
        self.grid.points()[planet]
    }

    /// The other planets at most `range` from one.
    pub(super) fn around(&self, planet: usize, range: LightYears) -> impl Iterator<Item = usize> {
        self.grid.within(self.position(planet), range).filter(move |other| *other != planet)
    }
}

/// The position of each planet: the script's, its seat's anchor, or one of `drawn` by lot.
fn deal_ids(
    plan: &Plan,
    mut drawn: Vec<Point>,
    anchors: &[Point],
    rolls: &mut Rolls,
) -> Vec<Point> {
    let mut positions = vec![None; plan.planets];
    for (&planet, sketch) in &plan.sketches {
        positions[planet] = sketch.position;
    }
    for (base, &anchor) in plan.bases.values().zip(anchors) {
        if let Some(planet) = base.planet.filter(|&planet| positions[planet].is_none()) {
            positions[planet] = Some(anchor);
            drawn.retain(|point| *point != anchor);
        }
    }
    rolls.shuffle(&mut drawn);
    positions.into_iter().flat_map(|position| position.or_else(|| drawn.pop())).collect()
}

/// A map that is being filled.
struct Scatter<'a> {
    plan: &'a Plan,
    galaxy: &'a Galaxy,
    space: Space,
    grid: Grid,
}

impl<'a> Scatter<'a> {
    fn new(plan: &'a Plan, galaxy: &'a Galaxy) -> Self {
        let pinned = plan.sketches.values().filter_map(|sketch| sketch.position);
        Self { plan, galaxy, space: plan.space, grid: Grid::new(plan.space, pinned) }
    }

    /// Gives the positions that were drawn, and the anchors by seat.
    fn fill(mut self, rolls: &mut Rolls) -> (Vec<Point>, Vec<Point>) {
        let pinned = self.grid.points().len();
        let seats = usize::from(self.plan.starts.count());
        let sample = self.sample(|| self.galaxy.point(rolls));
        let centres = self.centres(&sample, rolls);
        let anchors = self.set_anchors(&centres, rolls);

        let in_reach = sample.iter().filter(|&&point| self.anchor_of(&anchors, point).is_some());
        let usual = in_reach.count() * self.plan.planets / (sample.len() * seats);
        let neighbours = usual.max(LEAST_NEAR).min(self.left() / seats);
        self.scatter(&anchors, neighbours, rolls);
        for &anchor in &anchors {
            self.top_up(anchor, NEAR, LEAST_NEAR.min(neighbours), rolls);
            self.top_up(anchor, REACH, neighbours, rolls);
        }
        while self.left() > 0 {
            self.try_add(self.galaxy.anywhere(rolls));
        }
        (self.grid.points()[pinned..].to_vec(), anchors)
    }

    fn sample(&self, draw: impl FnMut() -> Point) -> Vec<Point> {
        let size = SAMPLE_PER_CENTRE * usize::from(self.plan.starts.count()).max(4);
        std::iter::repeat_with(draw).take(size).collect()
    }

    /// Follows the shape if that leaves the anchors far enough apart, and its outline if not.
    fn centres(&self, sample: &[Point], rolls: &mut Rolls) -> Vec<Point> {
        let fixed = self.plan.bases.values().map(|base| self.plan.pinned(base)).collect_vec();
        let mut centres = spread::starts(self.space, sample, &fixed, rolls);
        for _ in 0..ATTEMPTS {
            let mut free = centres.iter().zip(&fixed).filter(|(_, fixed)| fixed.is_none());
            if spread::least_gap(self.space, &centres, &fixed) >= LEAST_GAP
                && free.all(|(&centre, _)| self.galaxy.holds(centre))
            {
                break;
            }
            let even = self.sample(|| self.galaxy.anywhere(rolls));
            centres = spread::starts(self.space, &even, &fixed, rolls);
        }
        centres
    }

    /// Puts a planet at each centre or, where a script leaves none to put, takes the nearest.
    fn set_anchors(&mut self, centres: &[Point], rolls: &mut Rolls) -> Vec<Point> {
        let bases = || self.plan.bases.values();
        let mut anchors = bases().map(|base| self.plan.pinned(base)).collect_vec();
        // A base that names a planet without a position must get one, so those go first.
        for (seat, base) in bases().enumerate().sorted_by_key(|(_, base)| base.planet.is_none()) {
            if anchors[seat].is_some() {
                continue;
            }
            let mut anchor = centres[seat];
            if base.planet.is_some() || self.left() > 0 {
                while !self.try_add(anchor) {
                    anchor = self.galaxy.anywhere(rolls);
                }
            } else {
                let taken: BTreeSet<_> = anchors.iter().flatten().collect();
                let free = self.grid.points().iter().filter(|point| !taken.contains(point));
                let nearest = free.min_by_key(|&&at| self.space.distance_squared(anchor, at));
                anchor = *nearest.expect("a map has more planets than seats");
            }
            anchors[seat] = Some(anchor);
        }
        anchors.into_iter().flatten().collect()
    }

    /// Draws planets until only those are left that the anchors still lack. None of the anchors
    /// gets more than `neighbours`, or so many far ones that no room is left for the near.
    fn scatter(&mut self, anchors: &[Point], neighbours: usize, rolls: &mut Rolls) {
        let lack = |&anchor| neighbours.saturating_sub(self.count(anchor, REACH));
        let mut to_draw = self.left().saturating_sub(anchors.iter().map(lack).sum());
        while to_draw > 0 {
            let point = self.galaxy.point(rolls);
            let Some(anchor) = self.anchor_of(anchors, point) else {
                to_draw -= usize::from(self.try_add(point));
                continue;
            };
            let is_near = self.space.distance_squared(anchor, point) <= NEAR * NEAR;
            let kept =
                if is_near { 0 } else { LEAST_NEAR.saturating_sub(self.count(anchor, NEAR)) };
            if self.count(anchor, REACH) + kept < neighbours {
                self.try_add(point);
            }
        }
    }

    fn top_up(&mut self, anchor: Point, range: LightYears, wanted: usize, rolls: &mut Rolls) {
        for _ in 0..DRAWS_NEAR_AN_ANCHOR {
            if self.count(anchor, range) >= wanted {
                return;
            }
            let way = Offset { dx: rolls.between(-range, range), dy: rolls.between(-range, range) };
            let point = self.space.step(anchor, way);
            if way.length_squared() <= range * range && self.galaxy.holds(point) {
                self.try_add(point);
            }
        }
    }

    fn try_add(&mut self, point: Point) -> bool {
        let has_room = self.left() > 0 && self.grid.within(point, CLEARANCE).next().is_none();
        if has_room {
            self.grid.add(point);
        }
        has_room
    }

    fn anchor_of(&self, anchors: &[Point], point: Point) -> Option<Point> {
        anchors.iter().copied().find(|&at| self.space.distance_squared(at, point) <= REACH * REACH)
    }

    /// The planets around an anchor.
    fn count(&self, anchor: Point, range: LightYears) -> usize {
        self.grid.within(anchor, range).count() - 1
    }

    fn left(&self) -> usize {
        self.plan.planets - self.grid.points().len()
    }
}
