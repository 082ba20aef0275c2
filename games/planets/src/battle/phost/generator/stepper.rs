//! The generators of narrow lanes, for which a multiplication is quicker than a look-up.

use fearless_simd::Simd;

use super::{Die, Generator, INCREMENT, MULTIPLIER, NarrowReciprocal};
use crate::battle::lanes::{Lanes, Mask, Narrow, Roster};
use crate::battle::slots::Slots;

/// The state of each lane.
#[derive(Clone, Copy)]
pub(in crate::battle::phost) struct Stepper<S: Simd>(pub(in crate::battle::phost) Narrow<S>);

impl<S: Simd> Stepper<S> {
    /// Moves each of `lanes` to its next state that `die` can read.
    #[inline(always)]
    fn step(&mut self, mut lanes: u64, die: Die) {
        let Self(states) = self;
        loop {
            let next = *states * states.splat_unsigned(MULTIPLIER);
            *states = states.with(lanes, next + states.splat_unsigned(INCREMENT));
            // Nearly always so, and without AVX-512 far quicker to tell than lane by lane.
            if states.all_unsigned_below(die.limit) {
                return;
            }
            lanes &= !states.unsigned_below(die.limit);
            if !lanes.any() {
                return;
            }
        }
    }
}

impl<S: Simd> Generator<Narrow<S>> for Stepper<S> {
    #[inline(always)]
    fn draw(&mut self, lanes: u64, die: Die) -> Narrow<S> {
        self.step(lanes, die);
        let NarrowReciprocal { nudge, factor, shift } = die.narrow;
        (self.0 + self.0.splat_unsigned(nudge)).unsigned_high_product(factor, shift)
    }

    #[inline(always)]
    fn chance(&mut self, lanes: u64, odds: i64) -> u64 {
        self.step(lanes, Die::PERCENT);
        lanes & self.0.unsigned_below(Die::PERCENT.start_of(odds))
    }

    #[inline(always)]
    fn discard_for(&mut self, lanes: u64, weapons: &<Narrow<S> as Lanes>::Roster, slots: Slots) {
        for weapon in weapons.slots() & slots {
            self.step(lanes & weapons.lanes(weapon), Die::PERCENT);
        }
    }

    #[inline(always)]
    fn discard(&mut self, count: usize) {
        for _ in 0..count {
            self.step(u64::ALL, Die::PERCENT);
        }
    }
}
