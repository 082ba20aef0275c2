//! Positions and distances, on a map that may wrap.

mod index;

use derive_more::Display;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::index::SpatialIndex;
use crate::units::LightYears;

/// A position in light years. `x` grows to the east and `y` to the north.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    Display,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
)]
#[display("({x}, {y})")]
#[serde(deny_unknown_fields)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub const fn new(x: LightYears, y: LightYears) -> Self {
        Self { x, y }
    }
}

/// The way from one point to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offset {
    pub dx: LightYears,
    pub dy: LightYears,
}

impl Offset {
    pub fn length_squared(self) -> i64 {
        self.dx * self.dx + self.dy * self.dy
    }

    pub fn length(self) -> f64 {
        (self.length_squared() as f64).sqrt()
    }

    /// The larger of the two components' sizes.
    pub fn longer_axis(self) -> LightYears {
        self.dx.abs().max(self.dy.abs())
    }

    /// The same direction, with at most `limit` on each axis.
    #[must_use]
    pub fn shortened_to(self, limit: LightYears) -> Self {
        let length = self.longer_axis().max(limit);
        Self { dx: self.dx * limit / length, dy: self.dy * limit / length }
    }

    /// Whole degrees clockwise from north, unless the offset leads nowhere.
    pub fn heading(self) -> Option<i64> {
        let degrees = libm::atan2(self.dx as f64, self.dy as f64).to_degrees();
        (self != Self::default()).then_some((degrees + 360.0) as i64 % 360)
    }
}

/// An area that includes its lower edges and excludes its upper ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Rectangle {
    pub lower: Point,
    pub upper: Point,
}

impl Rectangle {
    pub const CLASSIC: Self = Self::from_edges([1000, 1000, 3000, 3000]);

    /// From lower x, lower y, upper x and upper y.
    pub const fn from_edges([left, bottom, right, top]: [LightYears; 4]) -> Self {
        Self { lower: Point::new(left, bottom), upper: Point::new(right, top) }
    }

    pub fn edges(self) -> [LightYears; 4] {
        [self.lower.x, self.lower.y, self.upper.x, self.upper.y]
    }

    pub fn width(self) -> LightYears {
        self.upper.x - self.lower.x
    }

    pub fn height(self) -> LightYears {
        self.upper.y - self.lower.y
    }

    pub fn contains(self, point: Point) -> bool {
        (self.lower.x..self.upper.x).contains(&point.x)
            && (self.lower.y..self.upper.y).contains(&point.y)
    }
}

/// Where things can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Space {
    /// The area that holds the planets.
    pub map: Rectangle,
    /// Whether opposite edges of the map join.
    pub wraps: bool,
}

impl Space {
    /// Without wraparound, every coordinate lies from 0 to this.
    pub fn edge(&self) -> LightYears {
        (self.map.upper.x.max(self.map.upper.y) + 1000).max(10_000)
    }

    /// The short way from one point to another.
    pub fn offset(&self, from: Point, to: Point) -> Offset {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        if !self.wraps {
            return Offset { dx, dy };
        }
        let shorten = |difference: LightYears, size: LightYears| {
            let rest = difference % size;
            if 2 * rest.abs() > size { rest - size * rest.signum() } else { rest }
        };
        Offset { dx: shorten(dx, self.map.width()), dy: shorten(dy, self.map.height()) }
    }

    pub fn distance_squared(&self, from: Point, to: Point) -> i64 {
        self.offset(from, to).length_squared()
    }

    pub fn distance(&self, from: Point, to: Point) -> f64 {
        self.offset(from, to).length()
    }

    /// Where something ends that moves by `offset`.
    pub fn step(&self, from: Point, offset: Offset) -> Point {
        self.place(Point::new(from.x + offset.dx, from.y + offset.dy))
    }

    /// The point of space that `point` stands for.
    pub fn place(&self, point: Point) -> Point {
        let Rectangle { lower, .. } = self.map;
        if self.wraps {
            let x = lower.x + (point.x - lower.x).rem_euclid(self.map.width());
            let y = lower.y + (point.y - lower.y).rem_euclid(self.map.height());
            return Point::new(x, y);
        }
        // As in PHost, what leaves by a lower edge comes back at the upper one.
        let edge = self.edge();
        let limit = |coordinate| if (0..=edge).contains(&coordinate) { coordinate } else { edge };
        Point::new(limit(point.x), limit(point.y))
    }
}

#[cfg(test)]
mod tests {
    use orrery_ruleset::Secret;

    use super::*;

    #[test]
    fn the_index_finds_what_a_look_at_everything_finds() {
        let mut rolls = Secret::from_seed(1).layout_dice().rolls();
        let mut anywhere = || Point::new(rolls.between(1000, 1059), rolls.between(1000, 1039));
        for wraps in [false, true] {
            let space = Space { map: Rectangle::from_edges([1000, 1000, 1060, 1040]), wraps };
            let things: Vec<(i64, Point)> = (0..60).map(|id| (id, anywhere())).collect();
            let index = SpatialIndex::new(space, things.clone());
            for range in 0..80 {
                let centre = anywhere();
                let away = |at| space.distance_squared(centre, at);
                let near = things.iter().filter(|(_, at)| away(*at) <= range * range);
                let nearest = things.iter().min_by_key(|(id, at)| (away(*at), *id));

                assert_eq!(
                    index.within(centre, range),
                    near.map(|(id, _)| *id).collect::<Vec<_>>()
                );
                assert_eq!(index.nearest(centre), nearest.map(|(id, _)| *id));
                let mut ranked: Vec<_> = things.iter().map(|(id, at)| (away(*at), *id)).collect();
                ranked.sort_unstable();
                let few: Vec<_> = ranked.iter().take(range as usize).map(|(_, id)| *id).collect();
                assert_eq!(index.nearest_few(centre, range as usize), few);
            }
        }
    }

    #[test]
    fn headings_run_clockwise_from_north() {
        let heading = |dx, dy| Offset { dx, dy }.heading();

        assert_eq!(
            [heading(0, 5), heading(5, 5), heading(5, 0), heading(0, -5), heading(-1, 100)],
            [0, 45, 90, 180, 359].map(Some)
        );
        assert_eq!(heading(0, 0), None);
    }

    #[test]
    fn unwrapped_space_ends_at_ten_thousand_on_both_sides() {
        let space = Space { map: Rectangle::CLASSIC, wraps: false };

        assert_eq!(space.place(Point::new(-1, 10_050)), Point::new(10_000, 10_000));
    }
}
