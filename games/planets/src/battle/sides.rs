//! The two sides of a battle, and a value for each.
//!
//! Each side measures positions along an axis of its own that points at the enemy, so that no
//! rule needs a mirrored twin. The left side's axis is the true one.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = BattleSide)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    #[must_use]
    pub const fn enemy(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Turns a position or speed on this side's own axis into the true one.
    pub(super) const fn on_true_axis(self, forward: i64) -> i64 {
        match self {
            Self::Left => forward,
            Self::Right => -forward,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Sides<T> {
    pub left: T,
    pub right: T,
}

impl<T> Sides<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { left: value(Side::Left), right: value(Side::Right) }
    }

    pub fn map<'a, U>(&'a self, mut change: impl FnMut(&'a T) -> U) -> Sides<U> {
        Sides::from_fn(|side| change(&self[side]))
    }

    /// The same values, with that of `first` on the left.
    pub(crate) fn starting_with(self, first: Side) -> Self {
        match first {
            Side::Left => self,
            Side::Right => Self { left: self.right, right: self.left },
        }
    }

    /// The value of `side` and that of its enemy.
    pub(super) fn facing(&mut self, side: Side) -> (&mut T, &mut T) {
        match side {
            Side::Left => (&mut self.left, &mut self.right),
            Side::Right => (&mut self.right, &mut self.left),
        }
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Left => &self.left,
            Side::Right => &self.right,
        }
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        self.facing(side).0
    }
}
