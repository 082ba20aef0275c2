//! Places and directions as a nation names them.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::grid::wrap;
use super::{Grid, Spot};

/// `[x, y]`, counted from the nation's first capital, with x + y even. Both wrap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Position(pub [i16; 2]);

/// Sector order: row by row, and from west to east.
impl Ord for Position {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |&Self([x, y]): &Self| (y, x);
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", self.0[0], self.0[1])
    }
}

/// One nation's coordinates.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub grid: Grid,
    pub origin: Spot,
}

impl Frame {
    pub fn spot(self, Position([x, y]): Position) -> Spot {
        self.grid.spot(self.origin.x + i32::from(x), self.origin.y + i32::from(y))
    }

    pub fn position(self, spot: Spot) -> Position {
        let centered = |offset: i32, span: i32| (wrap(offset + span / 2, span) - span / 2) as i16;
        Position([
            centered(spot.x - self.origin.x, self.grid.width()),
            centered(spot.y - self.origin.y, self.grid.height),
        ])
    }
}

/// The keys around H on a keyboard: `u` is north-east, `j` east, `n` south-east, `b` south-west,
/// `g` west and `y` north-west.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub enum Direction {
    #[serde(rename = "u")]
    NorthEast,
    #[serde(rename = "j")]
    East,
    #[serde(rename = "n")]
    SouthEast,
    #[serde(rename = "b")]
    SouthWest,
    #[serde(rename = "g")]
    West,
    #[serde(rename = "y")]
    NorthWest,
}

impl Direction {
    pub const ALL: [Self; 6] = [
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    fn letter(self) -> char {
        ['u', 'j', 'n', 'b', 'g', 'y'][self as usize]
    }
}

/// 1 to 30 direction letters, such as `jjn`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String", into = "String")]
#[schema(value_type = String, pattern = "^[ujnbgy]{1,30}$")]
pub struct Path(pub(crate) Vec<Direction>);

impl Path {
    pub(crate) const MAX_STEPS: usize = 30;

    /// The sectors that the path enters.
    pub(crate) fn walk(&self, start: Spot, grid: Grid) -> impl Iterator<Item = Spot> {
        self.0.iter().scan(start, move |spot, &direction| {
            *spot = grid.step(*spot, direction);
            Some(*spot)
        })
    }
}

impl TryFrom<String> for Path {
    type Error = String;

    fn try_from(letters: String) -> Result<Self, String> {
        let (length, most) = (letters.chars().count(), Self::MAX_STEPS);
        if !(1..=most).contains(&length) {
            return Err(format!("must have 1 to {most} steps, has {length}"));
        }
        let step = |letter: char| {
            let direction = Direction::ALL.into_iter().find(|way| way.letter() == letter);
            direction
                .ok_or_else(|| format!("{letter:?} is none of the directions u, j, n, b, g, y"))
        };
        letters.chars().map(step).collect::<Result<_, _>>().map(Self)
    }
}

impl From<Path> for String {
    fn from(path: Path) -> Self {
        path.0.into_iter().map(Direction::letter).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_wrap_around_the_origin() {
        let grid = Grid { height: 10 };
        let frame = Frame { grid, origin: grid.spot(17, 1) };
        let normal = |at| frame.position(frame.spot(Position(at))).0;

        assert_eq!(
            [[9, -5], [10, 4], [3, 5], [-32768, 32766]].map(normal),
            [[9, -5], [-10, 4], [3, -5], [-8, -4]]
        );
    }

    #[test]
    fn sector_order_is_row_by_row() {
        assert!([[5, -1], [-4, 0], [0, 0], [2, 0], [-9, 1]].map(Position).is_sorted());
    }
}
