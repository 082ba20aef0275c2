//! PHost's random numbers.
//!
//! The generator has one cycle through all 65536 states, so a place in that cycle can stand for
//! the state. A draw is then a look-up that waits for no other, and draws whose results cannot
//! matter are an addition.

use std::iter::successors;
use std::sync::LazyLock;

const STATES: usize = 1 << 16;

/// A draw of one of `0..sides`.
#[derive(Clone, Copy)]
pub(super) struct Die {
    /// States from here on give no result, and are passed over.
    limit: u32,
    /// Divides a state by the width of one side, exactly, in a multiplication.
    reciprocal: u64,
}

impl Die {
    const PERCENT: Self = Self::new(100);

    /// A die of at least one side, and at most as many as the generator can tell apart.
    pub(super) fn with_sides(sides: i64) -> Self {
        Self::new(sides.clamp(1, u16::MAX.into()) as u32)
    }

    const fn new(sides: u32) -> Self {
        let width = u16::MAX as u32 / sides;
        Self { limit: width * sides, reciprocal: (1_u64 << 32).div_ceil(width as u64) }
    }

    #[inline]
    fn read(self, state: u16) -> Option<u32> {
        let side = u64::from(state).wrapping_mul(self.reciprocal) >> 32;
        (u32::from(state) < self.limit).then_some(side as u32)
    }
}

struct Cycle {
    /// The state at each place.
    states: Box<[u16; STATES]>,
    /// The place of each state.
    places: Box<[u16; STATES]>,
    /// How many steps in a row, from each place, give a percentage at the first try.
    clear_steps: Box<[u16; STATES]>,
}

static CYCLE: LazyLock<Cycle> = LazyLock::new(|| {
    let table = || vec![0; STATES].try_into().expect("a table has one entry per state");
    let mut cycle = Cycle { states: table(), places: table(), clear_steps: table() };
    // The last place holds a state that no die reads, so no clear run crosses the end.
    let step = |state: &u16| Some(state.wrapping_mul(65277).wrapping_add(13489));
    for (place, state) in (0..=u16::MAX).zip(successors(step(&u16::MAX), step)) {
        cycle.states[usize::from(place)] = state;
        cycle.places[usize::from(state)] = place;
    }
    let mut clear = 0;
    for next in (0..=u16::MAX).rev() {
        clear = Die::PERCENT.read(cycle.states[usize::from(next)]).map_or(0, |_| clear + 1);
        cycle.clear_steps[usize::from(next.wrapping_sub(1))] = clear;
    }
    cycle
});

#[derive(Clone, Copy)]
pub(super) struct Generator {
    cycle: &'static Cycle,
    place: u16,
}

impl Generator {
    pub(super) fn new(seed: u16) -> Self {
        Self { cycle: &CYCLE, place: CYCLE.places[usize::from(seed)] }
    }

    #[inline]
    pub(super) fn draw(&mut self, die: Die) -> u32 {
        loop {
            self.place = self.place.wrapping_add(1);
            if let Some(side) = die.read(self.cycle.states[usize::from(self.place)]) {
                return side;
            }
        }
    }

    #[inline]
    pub(super) fn percent(&mut self) -> i64 {
        self.draw(Die::PERCENT).into()
    }

    /// Draws `count` percentages that nothing reads.
    #[inline]
    pub(super) fn discard_percents(&mut self, mut count: usize) {
        loop {
            let clear = self.cycle.clear_steps[usize::from(self.place)];
            if count <= clear.into() {
                self.place = self.place.wrapping_add(count as u16);
                return;
            }
            count -= usize::from(clear);
            self.place = self.place.wrapping_add(clear + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_percentages_from_seed_0_are_those_of_phost() {
        let mut generator = Generator::new(0);

        assert_eq!([(); 5].map(|()| generator.percent()), [20, 89, 89, 67, 1]);
    }

    #[test]
    fn a_die_reads_every_state_as_division_does() {
        for sides in [1, 2, 7, 8, 45, 100, 16384, 21846, 32768, 65535] {
            let die = Die::new(sides);
            for state in 0..=u16::MAX {
                let side = u32::from(state) / (65535 / sides);
                assert_eq!(die.read(state), (side < sides).then_some(side));
            }
        }
    }

    #[test]
    fn discarding_percentages_is_the_same_as_drawing_them() {
        let mut runner = proptest::test_runner::TestRunner::deterministic();
        let same = |(seed, count)| {
            let (mut drawing, mut discarding) = (Generator::new(seed), Generator::new(seed));
            for _ in 0..count {
                drawing.percent();
            }
            discarding.discard_percents(count);
            prop_assert_eq!(drawing.place, discarding.place);
            Ok(())
        };

        runner.run(&(any::<u16>(), 0..6000_usize), same).unwrap();
    }
}
