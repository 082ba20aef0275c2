//! A set of weapons, fighter slots or lanes, in one word.

use std::ops::{BitAnd, BitOr};

/// Numbers below 64. Iterating gives them in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Slots(pub(super) u64);

impl Slots {
    pub(super) const ROOM: usize = u64::BITS as usize;
    pub(super) const NONE: Self = Self(0);

    /// The numbers below `count`.
    pub(super) const fn below(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// One more than the highest member.
    pub(super) const fn span(self) -> usize {
        Self::ROOM - self.0.leading_zeros() as usize
    }

    pub(super) const fn contains(self, slot: usize) -> bool {
        self.0 >> slot & 1 == 1
    }

    pub(super) fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
    }

    /// The members that pass `test`, which is tried in order and without a branch.
    #[inline]
    pub(super) fn those(self, mut test: impl FnMut(usize) -> bool) -> Self {
        Self(self.fold(0, |passed, slot| passed | u64::from(test(slot)) << slot))
    }
}

impl Iterator for Slots {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let slot = self.first()?;
        self.0 &= self.0 - 1;
        Some(slot)
    }
}

impl BitAnd for Slots {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Slots {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
