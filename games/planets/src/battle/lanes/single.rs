//! A single wide lane, which holds any battle.

use super::{Lanes, Mask, Roster};
use crate::battle::slots::Slots;

impl Lanes for i64 {
    type Mask = bool;
    type Roster = Slots;

    #[inline]
    fn splat(self, value: i64) -> Self {
        value
    }

    #[inline]
    fn lane(&self, _: usize) -> i64 {
        *self
    }

    #[inline]
    fn below(self, other: Self) -> bool {
        self < other
    }

    #[inline]
    fn larger(self, other: Self) -> Self {
        self.max(other)
    }

    #[inline]
    fn smaller(self, other: Self) -> Self {
        self.min(other)
    }

    #[inline]
    fn smaller_unsigned(self, other: Self) -> Self {
        self.cast_unsigned().min(other.cast_unsigned()).cast_signed()
    }

    #[inline]
    fn with(self, lane: bool, other: Self) -> Self {
        if lane { other } else { self }
    }
}

impl Mask for bool {
    const NONE: Self = false;
    const ALL: Self = true;

    #[inline]
    fn only(_: usize) -> Self {
        true
    }

    #[inline]
    fn any(self) -> bool {
        self
    }

    #[inline]
    fn is_worth_a_step(self) -> bool {
        self
    }

    #[inline]
    fn each(self) -> Slots {
        Slots(self.into())
    }
}

impl Roster<bool> for Slots {
    #[inline]
    fn of(slots: Slots) -> Self {
        slots
    }

    #[inline]
    fn slots(&self) -> Slots {
        *self
    }

    #[inline]
    fn lanes(&self, slot: usize) -> bool {
        self.contains(slot)
    }

    #[inline]
    fn occupied(&self) -> bool {
        !self.is_empty()
    }

    #[inline]
    fn insert(&mut self, slot: usize, lane: bool) {
        self.0 |= u64::from(lane) << slot;
    }

    #[inline]
    fn remove(&mut self, slot: usize, lane: bool) {
        self.0 &= !(u64::from(lane) << slot);
    }

    #[inline]
    fn members(self) -> impl Iterator<Item = (usize, bool)> {
        self.map(|slot| (slot, true))
    }

    #[inline]
    fn firsts(&self, lane: bool) -> Self {
        if lane { Self(self.0 & self.0.wrapping_neg()) } else { Self::NONE }
    }
}
