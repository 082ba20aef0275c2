//! Battles that differ only in their seed, played in step: one in each lane.
//!
//! The tick count and the units' positions are the same in all lanes. Whatever luck can change is
//! a value of [`Lanes`], and a condition on it is a [`Mask`]. Rules that are written in these terms
//! play one battle on `i64` and `bool`, or 64 at once on vector registers.
//!
//! A function gets the vector instructions that were chosen at run time only by being inlined into
//! the place of that choice. So all that computes with lanes is `#[inline(always)]`.

mod narrow;
mod single;

use std::ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, Neg, Not, Shl, Shr, Sub};

pub(super) use self::narrow::{NARROW_LANES, Narrow};
use super::slots::Slots;

/// The most lanes of any kind.
pub(super) const MAX_LANES: usize = u64::BITS as usize;

/// A number in each lane. All kinds hold at least the range of an `i16`.
pub(super) trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Neg<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    type Mask: Mask;
    type Roster: Roster<Self::Mask>;

    /// Lanes of this kind that all hold `value`, or the nearest number that they can.
    fn splat(self, value: i64) -> Self;

    fn lane(&self, lane: usize) -> i64;

    fn below(self, other: Self) -> Self::Mask;

    fn larger(self, other: Self) -> Self;

    fn smaller(self, other: Self) -> Self;

    /// The smaller number, if negative ones count as greater than all others.
    fn smaller_unsigned(self, other: Self) -> Self;

    /// These numbers, but those of `other` in `lanes`.
    fn with(self, lanes: Self::Mask, other: Self) -> Self;

    #[inline(always)]
    fn at_least(self, bound: i64) -> Self::Mask {
        !self.below(self.splat(bound))
    }

    #[inline(always)]
    fn at_most(self, bound: i64) -> Self::Mask {
        !self.splat(bound).below(self)
    }

    #[inline(always)]
    fn set_in(&mut self, lanes: Self::Mask, value: i64) {
        *self = self.with(lanes, self.splat(value));
    }

    #[inline(always)]
    fn add_in(&mut self, lanes: Self::Mask, change: i64) {
        *self = self.with(lanes, *self + self.splat(change));
    }
}

/// Some of the lanes.
pub(super) trait Mask:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const NONE: Self;
    const ALL: Self;

    fn only(lane: usize) -> Self;

    fn any(self) -> bool;

    /// Whether to take a short step that does nothing outside these lanes. Whether any of many
    /// lanes needs it is so hard to predict that taking it is quicker than asking.
    fn is_worth_a_step(self) -> bool;

    /// The lanes by number, for what is done to one at a time.
    fn each(self) -> Slots;

    #[inline(always)]
    fn has(self, lane: usize) -> bool {
        self.each().contains(lane)
    }
}

/// A set of weapons or fighter slots in each lane.
pub(super) trait Roster<M: Mask>: Copy + BitOr<Output = Self> {
    /// The same set in every lane.
    fn of(slots: Slots) -> Self;

    /// The slots that are members in any lane.
    fn slots(&self) -> Slots;

    /// The lanes in which `slot` is a member.
    fn lanes(&self, slot: usize) -> M;

    /// The lanes that have any member.
    fn occupied(&self) -> M;

    fn insert(&mut self, slot: usize, lanes: M);

    fn remove(&mut self, slot: usize, lanes: M);

    /// The slots in order, each with the lanes in which it is a member.
    fn members(self) -> impl Iterator<Item = (usize, M)>;

    /// The first member in each of `lanes`.
    fn firsts(&self, lanes: M) -> Self;
}
