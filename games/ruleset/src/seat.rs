//! Seats, teams, and a value for each seat.

use std::ops::{Index, IndexMut};

use derive_more::Display;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A player's place in a game, counted from 1.
#[derive(
    Clone,
    Copy,
    Debug,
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
pub struct Seat(pub u8);

impl Seat {
    /// The seats of a game of `count`, in order.
    pub fn all(count: u8) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=count).map(Self)
    }
}

/// A side that several seats share, counted from 1.
#[derive(
    Clone,
    Copy,
    Debug,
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
pub struct Team(pub u8);

/// One value for each seat of a game. In JSON it is a list that starts at seat 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySeat<T>(Vec<T>);

impl<T> BySeat<T> {
    pub fn from_fn(count: u8, value: impl FnMut(Seat) -> T) -> Self {
        Seat::all(count).map(value).collect()
    }

    pub fn count(&self) -> u8 {
        u8::try_from(self.0.len()).expect("seats are counted in a byte")
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<T> {
        Seat::all(self.count())
    }

    /// The seat's value, or `None` if the game has no such seat.
    pub fn get(&self, seat: Seat) -> Option<&T> {
        self.0.get(usize::from(seat.0).checked_sub(1)?)
    }

    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> + Clone {
        self.seats().zip(&self.0)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Seat, &mut T)> {
        self.seats().zip(&mut self.0)
    }

    pub fn map<U>(&self, mut change: impl FnMut(Seat, &T) -> U) -> BySeat<U> {
        self.iter().map(|(seat, value)| change(seat, value)).collect()
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[usize::from(seat.0) - 1]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[usize::from(seat.0) - 1]
    }
}

impl<T> FromIterator<T> for BySeat<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl<T> IntoIterator for BySeat<T> {
    type Item = (Seat, T);
    type IntoIter = std::vec::IntoIter<(Seat, T)>;

    fn into_iter(self) -> Self::IntoIter {
        self.seats().zip(self.0).collect::<Vec<_>>().into_iter()
    }
}
