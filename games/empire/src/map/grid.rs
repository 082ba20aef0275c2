//! Absolute places, which no player ever sees, and a value for each.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Direction;

/// A sector's absolute place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Spot {
    pub(super) y: i32,
    pub(super) x: i32,
}

impl Spot {
    /// What the sector's dice are keyed by. It is below 2³².
    pub(crate) fn key(self) -> u64 {
        (self.y as u64) << 16 | self.x as u64
    }
}

/// The shape of a map: `height` rows of `height` sectors, two steps of x apart.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Grid {
    pub height: i32,
}

impl Grid {
    /// The smallest map of at least `area` sectors.
    pub(crate) fn holding(area: i64) -> Self {
        let side = (area - 1).isqrt() as i32 + 1;
        Self { height: side + side % 2 }
    }

    pub fn width(self) -> i32 {
        2 * self.height
    }

    /// The sector at any coordinates whose sum is even.
    pub fn spot(self, x: i32, y: i32) -> Spot {
        Spot { x: wrap(x, self.width()), y: wrap(y, self.height) }
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.height)
            .flat_map(move |y| (0..self.height).map(move |i| Spot { y, x: 2 * i + y % 2 }))
    }

    pub fn step(self, from: Spot, direction: Direction) -> Spot {
        self.neighbors(from)[direction as usize]
    }

    /// In the order of [`Direction::ALL`].
    #[inline(always)]
    pub fn neighbors(self, Spot { x, y }: Spot) -> [Spot; 6] {
        let ahead =
            |at: i32, by: i32, span: i32| if at + by < span { at + by } else { at + by - span };
        let behind = |at: i32, by: i32, span: i32| if at >= by { at - by } else { at - by + span };
        let (north, south) = (behind(y, 1, self.height), ahead(y, 1, self.height));
        let (west, east) = (behind(x, 1, self.width()), ahead(x, 1, self.width()));
        [
            Spot { x: east, y: north },
            Spot { x: ahead(x, 2, self.width()), y },
            Spot { x: east, y: south },
            Spot { x: west, y: south },
            Spot { x: behind(x, 2, self.width()), y },
            Spot { x: west, y: north },
        ]
    }

    pub fn distance(self, one: Spot, other: Spot) -> i64 {
        let short_way = |difference: i32, span: i32| difference.abs().min(span - difference.abs());
        let dx = short_way(one.x - other.x, self.width());
        let dy = short_way(one.y - other.y, self.height);
        (dy + (dx - dy).max(0) / 2).into()
    }

    /// The sectors up to `radius` from `center`. One that is in reach both ways comes twice.
    pub fn within(self, center: Spot, radius: i64) -> impl Iterator<Item = Spot> {
        let radius = radius as i32;
        (-radius..=radius).flat_map(move |dy| {
            let reach = 2 * radius - dy.abs();
            (-reach..=reach).step_by(2).map(move |dx| self.spot(center.x + dx, center.y + dy))
        })
    }

    /// The steps from the nearest of `sources` to each sector, through `open` ones alone.
    pub(crate) fn steps_from(
        self,
        sources: impl IntoIterator<Item = Spot>,
        open: impl Fn(Spot) -> bool,
    ) -> Map<Option<i64>> {
        let mut steps = Map::filled(self, None);
        let mut queue: VecDeque<_> = sources.into_iter().map(|source| (source, 0)).collect();
        for &(source, _) in &queue {
            steps[source] = Some(0);
        }
        while let Some((spot, count)) = queue.pop_front() {
            for next in self.neighbors(spot) {
                if steps[next].is_none() && open(next) {
                    steps[next] = Some(count + 1);
                    queue.push_back((next, count + 1));
                }
            }
        }
        steps
    }

    fn index(self, spot: Spot) -> usize {
        spot.y as u32 as usize * self.height as u32 as usize + spot.x as u32 as usize / 2
    }
}

/// Nearly all coordinates are in range already, and then need no division.
pub(super) fn wrap(coordinate: i32, span: i32) -> i32 {
    if (coordinate as u32) < span as u32 { coordinate } else { coordinate.rem_euclid(span) }
}

/// A value for each sector.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Map<T> {
    pub grid: Grid,
    cells: Vec<T>,
}

impl<T> Map<T> {
    pub fn filled(grid: Grid, value: T) -> Self
    where
        T: Clone,
    {
        Self { grid, cells: vec![value; (grid.height * grid.height) as usize] }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Spot, &T)> {
        self.grid.spots().zip(&self.cells)
    }

    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.cells.iter()
    }

    pub fn values_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.cells.iter_mut()
    }
}

impl<T> Index<Spot> for Map<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.cells[self.grid.index(spot)]
    }
}

impl<T> IndexMut<Spot> for Map<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.cells[self.grid.index(spot)]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_map_has_the_least_even_height_that_holds_the_area() {
        assert_eq!([300, 324, 325, 1200].map(|area| Grid::holding(area).height), [18, 18, 20, 36]);
    }

    #[test]
    fn distance_counts_the_steps_of_the_short_way_round() {
        let grid = Grid { height: 10 };
        let corner = grid.spot(19, 9);
        let steps = grid.steps_from([corner], |_| true);

        assert!(grid.spots().all(|spot| steps[spot] == Some(grid.distance(corner, spot))));
        assert_eq!(
            grid.within(corner, 3).collect::<BTreeSet<_>>(),
            grid.spots().filter(|&spot| steps[spot] <= Some(3)).collect()
        );
    }
}
