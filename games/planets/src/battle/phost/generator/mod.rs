//! PHost's random numbers: a state of 16 bits, and the dice that read it.

mod cycle;
mod stepper;

pub(super) use self::cycle::Cursor;
pub(super) use self::stepper::Stepper;
use crate::battle::lanes::Lanes;
use crate::battle::slots::Slots;

/// A step multiplies the state by this, and adds [`INCREMENT`].
const MULTIPLIER: u16 = 65277;
const INCREMENT: u16 = 13489;

/// The generators of all lanes. Only the lanes that a call names take a step.
pub(super) trait Generator<N: Lanes>: Copy {
    /// What it gives in other lanes means nothing.
    fn draw(&mut self, lanes: N::Mask, die: Die) -> N;

    /// Draws a percentage, and gives the lanes in which it is below `odds`.
    fn chance(&mut self, lanes: N::Mask, odds: i64) -> N::Mask;

    /// Draws a percentage that nothing reads, for each of `weapons` that is among `slots`.
    fn discard_for(&mut self, lanes: N::Mask, weapons: &N::Roster, slots: Slots);

    /// Draws `count` percentages that nothing reads, in every lane.
    fn discard(&mut self, count: usize);
}

/// A draw of one of `0..sides`: the state, divided by the width of a side.
#[derive(Clone, Copy)]
pub(super) struct Die {
    sides: u16,
    width: u16,
    /// States from here on give no result, and are passed over.
    limit: u16,
    /// Divides by the width, exactly, as `state * reciprocal >> 32`.
    reciprocal: u64,
    narrow: NarrowReciprocal,
}

/// Divides within 16 bits, exactly, as `(state + nudge) * factor >> 16 >> shift`.
#[derive(Clone, Copy)]
struct NarrowReciprocal {
    nudge: u16,
    factor: u16,
    shift: u32,
}

impl NarrowReciprocal {
    /// Rounds the factor whichever way errs less. The nudge makes good one that was rounded down.
    const fn of(divisor: u32) -> Self {
        let shift = divisor.ilog2();
        let one = 1 << (16 + shift);
        let rounded_down = (one - 1) / divisor;
        if one - rounded_down * divisor <= 1 << shift {
            Self { nudge: 1, factor: rounded_down as u16, shift }
        } else {
            Self { nudge: 0, factor: rounded_down as u16 + 1, shift }
        }
    }
}

impl Die {
    const PERCENT: Self = Self::new(100);

    /// A die of at least one side, and at most as many as the generator can tell apart.
    pub(super) fn with_sides(sides: i64) -> Self {
        Self::new(sides.clamp(1, u16::MAX.into()) as u16)
    }

    const fn new(sides: u16) -> Self {
        let width = u16::MAX / sides;
        let reciprocal = (1_u64 << 32).div_ceil(width as u64);
        let narrow = NarrowReciprocal::of(width as u32);
        Self { sides, width, limit: width * sides, reciprocal, narrow }
    }

    pub(super) fn sides(self) -> i64 {
        self.sides.into()
    }

    /// The first state that reads as `side` or more.
    #[inline]
    fn start_of(self, side: i64) -> u16 {
        self.width.wrapping_mul(side.clamp(0, self.sides()) as u16)
    }

    /// What a state below the limit reads as.
    #[inline]
    fn read(self, state: u16) -> i64 {
        (u64::from(state).wrapping_mul(self.reciprocal) >> 32) as i64
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_percentages_from_seed_0_are_those_of_phost() {
        let mut cursor = Cursor::new(0);

        assert_eq!([(); 5].map(|()| cursor.draw(true, Die::PERCENT)), [20, 89, 89, 67, 1]);
    }

    #[test]
    fn every_die_reads_the_states_as_division_does() {
        let dice: Vec<_> = (1..=u16::MAX).map(Die::new).collect();
        // Of the dice of one width, the last has the most sides.
        for same_width in dice.chunk_by(|one, other| one.width == other.width) {
            let die = same_width[same_width.len() - 1];
            let NarrowReciprocal { nudge, factor, shift } = die.narrow;
            for side in 0..die.sides() {
                let ends = [die.start_of(side), die.start_of(side + 1) - 1];
                let narrowly =
                    |state| (i64::from(state + nudge) * i64::from(factor)) >> 16 >> shift;
                assert_eq!(ends.map(narrowly), [side; 2]);
                assert_eq!(ends.map(|state| die.read(state)), [side; 2]);
                assert_eq!(ends.map(|state| i64::from(state) / (65535 / die.sides())), [side; 2]);
            }
        }
    }

    #[test]
    fn discarding_percentages_is_the_same_as_drawing_them() {
        let mut runner = proptest::test_runner::TestRunner::deterministic();
        let same = |(seed, count)| {
            let (mut drawing, mut discarding) = (Cursor::new(seed), Cursor::new(seed));
            for _ in 0..count {
                drawing.chance(true, 50);
            }
            discarding.discard(count);
            let state = Die::new(u16::MAX);
            prop_assert_eq!(drawing.draw(true, state), discarding.draw(true, state));
            Ok(())
        };

        runner.run(&(any::<u16>(), 0..6000_usize), same).unwrap();
    }
}
