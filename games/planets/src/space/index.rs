//! Finds the things near a point, also across the seams.
//!
//! A turn builds dozens of these and asks each only a few thousand times. A flat grid is quicker
//! at both than a tree, and costs the same per thing on a map of any size.

use super::{Point, Space};
use crate::units::LightYears;

/// About so many things share a cell, if they are spread evenly.
const THINGS_PER_CELL: i64 = 2;

#[derive(Clone, Debug)]
pub struct SpatialIndex<Id> {
    space: Space,
    /// The corners of the box that holds all the things.
    lower: Point,
    upper: Point,
    /// A cell's side is 2 to this power.
    shift: u32,
    /// By cell, row after row, so that neighbouring cells of a row are one slice.
    things: Vec<(Point, Id)>,
    /// Where each cell's things begin, and last where all end.
    starts: Vec<u32>,
}

impl<Id: Copy + Ord> SpatialIndex<Id> {
    pub fn new(space: Space, things: impl IntoIterator<Item = (Id, Point)>) -> Self {
        let given: Vec<_> = things.into_iter().map(|(id, at)| (at, id)).collect();
        let corner = |pick: fn(i64, i64) -> i64| {
            let places = given.iter().map(|(at, _)| *at);
            places.reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y))).unwrap_or_default()
        };
        let (lower, upper) = (corner(i64::min), corner(i64::max));
        let cells_a_side = (given.len() as i64 / THINGS_PER_CELL).isqrt().max(1);
        let side = (upper.x - lower.x).max(upper.y - lower.y) / cells_a_side + 1;
        let mut index = Self {
            space,
            lower,
            upper,
            shift: side.ilog2(),
            things: given.clone(),
            starts: Vec::new(),
        };

        // A counting sort: each cell's end is counted first, and falls to its start as it fills.
        let mut starts = vec![0; index.cell(upper) + 2];
        given.iter().for_each(|(at, _)| starts[index.cell(*at)] += 1);
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
        for thing in given {
            let start = &mut starts[index.cell(thing.0)];
            *start -= 1;
            index.things[*start as usize] = thing;
        }
        Self { starts, ..index }
    }

    /// The things at most `range` away, by ascending id.
    pub fn within(&self, centre: Point, range: LightYears) -> Vec<Id> {
        let mut ids = Vec::new();
        self.search(centre, range, |_, id| {
            ids.push(id);
            false
        });
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    pub fn any_within(&self, centre: Point, range: LightYears) -> bool {
        self.search(centre, range, |_, _| true)
    }

    /// The nearest thing; of several, the one with the lowest id.
    pub fn nearest(&self, centre: Point) -> Option<Id> {
        self.nearest_few(centre, 1).pop()
    }

    /// The `count` nearest things, nearest first; of equally near ones, the lowest id first.
    pub fn nearest_few(&self, centre: Point, count: usize) -> Vec<Id> {
        let gap = |at: i64, lower: i64, upper: i64| (lower - at).max(at - upper).max(0);
        let (Self { lower, upper, .. }, Point { x, y }) = (self, centre);
        let outside = gap(x, lower.x, upper.x).max(gap(y, lower.y, upper.y));
        let everything = 2 * outside + (upper.x - lower.x) + (upper.y - lower.y);
        let mut beyond = 1 << self.shift;
        loop {
            let mut near = Vec::new();
            self.search(centre, outside + beyond, |at, id| {
                near.push((self.space.distance_squared(centre, at), id));
                false
            });
            near.sort_unstable();
            near.dedup();
            if near.len() >= count || outside + beyond >= everything {
                return near.into_iter().take(count).map(|(_, id)| id).collect();
            }
            beyond *= 2;
        }
    }

    /// Shows `is_enough` each thing in range until it says so. Across a seam, one may come twice.
    fn search(
        &self,
        centre: Point,
        range: LightYears,
        mut is_enough: impl FnMut(Point, Id) -> bool,
    ) -> bool {
        let laps: &[i64] = if self.space.wraps { &[0, -1, 1] } else { &[0] };
        let (width, height) = (self.space.map.width(), self.space.map.height());
        laps.iter().any(|east| {
            laps.iter().any(|north| {
                let image = Point::new(centre.x + east * width, centre.y + north * height);
                self.search_around(image, range, &mut is_enough)
            })
        })
    }

    fn search_around(
        &self,
        Point { x, y }: Point,
        range: LightYears,
        is_enough: &mut impl FnMut(Point, Id) -> bool,
    ) -> bool {
        let (left, right) = ((x - range).max(self.lower.x), (x + range).min(self.upper.x));
        let (bottom, top) = ((y - range).max(self.lower.y), (y + range).min(self.upper.y));
        if left > right || bottom > top {
            return false;
        }
        let (first, last) = (self.cell(Point::new(left, bottom)), self.cell(Point::new(left, top)));
        let span = self.cell(Point::new(right, bottom)) + 1 - first;
        (first..=last).step_by(self.columns()).any(|cell| {
            let row = &self.things[self.starts[cell] as usize..self.starts[cell + span] as usize];
            row.iter().any(|&(at, id)| {
                (at.x - x).pow(2) + (at.y - y).pow(2) <= range * range && is_enough(at, id)
            })
        })
    }

    fn columns(&self) -> usize {
        ((self.upper.x - self.lower.x) >> self.shift) as usize + 1
    }

    fn cell(&self, Point { x, y }: Point) -> usize {
        let [column, row] =
            [x - self.lower.x, y - self.lower.y].map(|way| (way >> self.shift) as usize);
        row * self.columns() + column
    }
}
