//! The generator of a single lane.
//!
//! The states form one cycle, so a place in that cycle can stand for the state. A draw is then a
//! look-up that waits for no other, and draws whose results cannot matter are an addition.

use std::iter::successors;
use std::sync::LazyLock;

use super::{Die, Generator, INCREMENT, MULTIPLIER};
use crate::battle::slots::Slots;

const STATES: usize = 1 << 16;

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
    let step = |state: &u16| Some(state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT));
    for (place, state) in (0..=u16::MAX).zip(successors(step(&u16::MAX), step)) {
        cycle.states[usize::from(place)] = state;
        cycle.places[usize::from(state)] = place;
    }
    let mut clear = 0;
    for next in (0..=u16::MAX).rev() {
        clear = if cycle.states[usize::from(next)] < Die::PERCENT.limit { clear + 1 } else { 0 };
        cycle.clear_steps[usize::from(next.wrapping_sub(1))] = clear;
    }
    cycle
});

/// A place in the cycle.
#[derive(Clone, Copy)]
pub(in crate::battle::phost) struct Cursor {
    cycle: &'static Cycle,
    place: u16,
}

impl Cursor {
    pub(in crate::battle::phost) fn new(seed: u16) -> Self {
        Self { cycle: &CYCLE, place: CYCLE.places[usize::from(seed)] }
    }

    /// Moves to the next state that `die` can read, and gives it.
    #[inline]
    fn step(&mut self, die: Die) -> u16 {
        loop {
            self.place = self.place.wrapping_add(1);
            let state = self.cycle.states[usize::from(self.place)];
            if state < die.limit {
                return state;
            }
        }
    }
}

impl Generator<i64> for Cursor {
    #[inline]
    fn draw(&mut self, lane: bool, die: Die) -> i64 {
        if lane { die.read(self.step(die)) } else { 0 }
    }

    #[inline]
    fn chance(&mut self, lane: bool, odds: i64) -> bool {
        lane && self.step(Die::PERCENT) < Die::PERCENT.start_of(odds)
    }

    #[inline]
    fn discard_for(&mut self, lane: bool, weapons: &Slots, slots: Slots) {
        if lane {
            self.discard((*weapons & slots).len());
        }
    }

    #[inline]
    fn discard(&mut self, mut count: usize) {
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
