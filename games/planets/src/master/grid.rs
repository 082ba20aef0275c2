//! Points that can be searched while more are added, each step in constant time.

use crate::space::{Point, Space};
use crate::units::LightYears;

const CELL_SIZE: LightYears = 128;

/// Points, known by their place in the order of adding.
pub(super) struct Grid {
    space: Space,
    /// The number of cells along each side.
    side: i64,
    cells: Vec<Vec<(usize, Point)>>,
    points: Vec<Point>,
}

impl Grid {
    pub(super) fn new(space: Space, points: impl IntoIterator<Item = Point>) -> Self {
        let side = (space.map.width().min(space.map.height()) / CELL_SIZE).clamp(1, 256);
        let cells = vec![Vec::new(); (side * side) as usize];
        let mut grid = Self { space, side, cells, points: Vec::new() };
        points.into_iter().for_each(|point| grid.add(point));
        grid
    }

    pub(super) fn points(&self) -> &[Point] {
        &self.points
    }

    pub(super) fn add(&mut self, point: Point) {
        let (column, row) = self.locate(point.x, point.y);
        let cell = self.cell(column, row);
        self.cells[cell].push((self.points.len(), point));
        self.points.push(point);
    }

    /// The points at most `range` from `centre`.
    pub(super) fn within(&self, centre: Point, range: LightYears) -> impl Iterator<Item = usize> {
        let (left, bottom) = self.locate(centre.x - range, centre.y - range);
        let (right, top) = self.locate(centre.x + range, centre.y + range);
        let once_around = |first: i64, last: i64| first..=last.min(first + self.side - 1);
        let (columns, rows) = (once_around(left, right), once_around(bottom, top));
        columns
            .flat_map(move |column| rows.clone().map(move |row| self.cell(column, row)))
            .flat_map(|cell| &self.cells[cell])
            .filter(move |(_, at)| self.space.distance_squared(centre, *at) <= range * range)
            .map(|(index, _)| *index)
    }

    /// The column and the row, which may lie beyond the map.
    fn locate(&self, x: LightYears, y: LightYears) -> (i64, i64) {
        let map = self.space.map;
        let column = ((x - map.lower.x) * self.side).div_euclid(map.width());
        (column, ((y - map.lower.y) * self.side).div_euclid(map.height()))
    }

    fn cell(&self, column: i64, row: i64) -> usize {
        (row.rem_euclid(self.side) * self.side + column.rem_euclid(self.side)) as usize
    }
}
