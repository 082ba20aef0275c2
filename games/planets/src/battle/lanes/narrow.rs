//! 64 lanes of 16 bits, in vector registers. Their arithmetic wraps.
//!
//! A debug build inlines none of it, since it would keep megabytes of temporaries on the stack.

use std::ops::{Add, BitOr, Mul, Neg, Shl, Shr, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, mask16x32, u16x32};

use super::{Lanes, Mask, Roster};
use crate::battle::slots::Slots;

const HALF: usize = 32;
pub(in crate::battle) const NARROW_LANES: usize = 2 * HALF;

/// In two halves, so that even the widest registers have work while a result is awaited.
#[derive(Clone, Copy)]
pub(in crate::battle) struct Narrow<S: Simd>([i16x32<S>; 2]);

/// A value for each half. A closure would not be sure to be inlined.
macro_rules! halves {
    (|$half:ident| $value:expr) => {
        [
            {
                let $half = 0;
                $value
            },
            {
                let $half = 1;
                $value
            },
        ]
    };
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn join<S: Simd>([low, high]: [mask16x32<S>; 2]) -> u64 {
    low.to_bitmask() | high.to_bitmask() << HALF
}

/// What the generator needs, for which a lane holds a `u16`.
impl<S: Simd> Narrow<S> {
    pub(in crate::battle) fn from_unsigned(simd: S, value: impl Fn(usize) -> u16) -> Self {
        Self(halves!(|half| u16x32::from_fn(simd, |lane| value(half * HALF + lane)).cast_signed()))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::battle) fn splat_unsigned(self, value: u16) -> Self {
        self.splat(value.cast_signed().into())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::battle) fn unsigned_below(self, bound: u16) -> u64 {
        join(halves!(|half| self.0[half].cast_unsigned().simd_lt(bound)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::battle) fn all_unsigned_below(self, bound: u16) -> bool {
        let [low, high] = halves!(|half| self.0[half].cast_unsigned());
        low.max(high).simd_lt(bound).all_true()
    }

    /// The upper 16 bits of the product with `factor`, shifted right.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::battle) fn unsigned_high_product(self, factor: u16, shift: u32) -> Self {
        let factor = u16x32::splat(self.0[0].simd, factor);
        Self(halves!(|half| {
            let (low, high) = self.0[half].cast_unsigned().widening_mul(factor);
            let upper_words = low.bitcast::<u16x32<S>>().unzip_high(high.bitcast::<u16x32<S>>());
            (upper_words >> shift).cast_signed()
        }))
    }
}

impl<S: Simd> Lanes for Narrow<S> {
    type Mask = u64;
    type Roster = Rosters;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn splat(self, value: i64) -> Self {
        let nearest = value.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self([i16x32::splat(self.0[0].simd, nearest); 2])
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn lane(&self, lane: usize) -> i64 {
        self.0[lane / HALF][lane % HALF].into()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn below(self, other: Self) -> u64 {
        join(halves!(|half| self.0[half].simd_lt(other.0[half])))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn larger(self, other: Self) -> Self {
        Self(halves!(|half| self.0[half].max(other.0[half])))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn smaller(self, other: Self) -> Self {
        Self(halves!(|half| self.0[half].min(other.0[half])))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn smaller_unsigned(self, other: Self) -> Self {
        Self(halves!(|half| {
            self.0[half].cast_unsigned().min(other.0[half].cast_unsigned()).cast_signed()
        }))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn with(self, lanes: u64, other: Self) -> Self {
        Self(halves!(|half| mask16x32::from_bitmask(self.0[0].simd, lanes >> (half * HALF))
            .select(other.0[half], self.0[half])))
    }
}

macro_rules! lane_by_lane {
    ($($operator:path: $method:ident($other:ident: $kind:ty) |$half:ident| $operand:expr;)*) => {$(
        impl<S: Simd> $operator for Narrow<S> {
            type Output = Self;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn $method(self, $other: $kind) -> Self {
                Self(halves!(|$half| self.0[$half].$method($operand)))
            }
        }
    )*};
}

lane_by_lane! {
    Add: add(other: Self) |half| other.0[half];
    Sub: sub(other: Self) |half| other.0[half];
    Mul: mul(other: Self) |half| other.0[half];
    Shl<u32>: shl(bits: u32) |half| bits;
    Shr<u32>: shr(bits: u32) |half| bits;
}

impl<S: Simd> Neg for Narrow<S> {
    type Output = Self;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn neg(self) -> Self {
        Self(halves!(|half| -self.0[half]))
    }
}

impl Mask for u64 {
    const NONE: Self = 0;
    const ALL: Self = Self::MAX;

    #[inline]
    fn only(lane: usize) -> Self {
        1 << lane
    }

    #[inline]
    fn any(self) -> bool {
        self != 0
    }

    #[inline]
    fn is_worth_a_step(self) -> bool {
        true
    }

    #[inline]
    fn each(self) -> Slots {
        Slots(self)
    }
}

/// For each slot, the lanes in which it is a member.
#[derive(Clone, Copy)]
pub(in crate::battle) struct Rosters {
    lanes: [u64; Slots::ROOM],
    /// The slots that have any.
    slots: Slots,
}

impl Roster<u64> for Rosters {
    #[inline]
    fn of(slots: Slots) -> Self {
        let mut lanes = [u64::NONE; Slots::ROOM];
        slots.for_each(|slot| lanes[slot] = u64::ALL);
        Self { lanes, slots }
    }

    #[inline]
    fn slots(&self) -> Slots {
        self.slots
    }

    #[inline]
    fn lanes(&self, slot: usize) -> u64 {
        self.lanes[slot]
    }

    #[inline]
    fn occupied(&self) -> u64 {
        self.slots.fold(u64::NONE, |lanes, slot| lanes | self.lanes[slot])
    }

    #[inline]
    fn insert(&mut self, slot: usize, lanes: u64) {
        self.lanes[slot] |= lanes;
        self.slots.insert(slot, lanes.any());
    }

    #[inline]
    fn remove(&mut self, slot: usize, lanes: u64) {
        self.lanes[slot] &= !lanes;
        self.slots.remove(slot, !self.lanes[slot].any());
    }

    #[inline]
    fn members(self) -> impl Iterator<Item = (usize, u64)> {
        self.slots.map(move |slot| (slot, self.lanes[slot]))
    }

    #[inline]
    fn firsts(&self, mut lanes: u64) -> Self {
        let mut firsts = Self::of(Slots::NONE);
        for slot in self.slots {
            firsts.insert(slot, lanes & self.lanes[slot]);
            lanes &= !self.lanes[slot];
        }
        firsts
    }
}

impl BitOr for Rosters {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        let lanes = std::array::from_fn(|slot| self.lanes[slot] | other.lanes[slot]);
        Self { lanes, slots: self.slots | other.slots }
    }
}
