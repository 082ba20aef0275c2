//! The charges of a unit's beams, launchers or bays in PHost's battle.

use super::generator::{Die, Generator};
use crate::battle::lanes::{Lanes, Mask, Roster};
use crate::battle::slots::Slots;

pub(super) const FULL: i64 = 1000;

pub(super) struct Battery<N: Lanes> {
    /// A charge may pass [`FULL`], and a beam then hits harder.
    charges: [N; Slots::ROOM],
    full: N::Roster,
    charging: N::Roster,
}

impl<N: Lanes> Battery<N> {
    pub(super) fn new(zero: N, count: i64, charged: bool) -> Self {
        let (all, none) = (Roster::of(Slots::below(count as usize)), Roster::of(Slots::NONE));
        if charged {
            Self { charges: [zero.splat(FULL); Slots::ROOM], full: all, charging: none }
        } else {
            Self { charges: [zero; Slots::ROOM], full: none, charging: all }
        }
    }

    #[inline(always)]
    pub(super) fn full(&self) -> &N::Roster {
        &self.full
    }

    pub(super) fn is_charging(&self) -> bool {
        !self.charging.slots().is_empty()
    }

    /// The weapons with at least `charge`, which is at most a full one.
    #[inline(always)]
    pub(super) fn charged_to(&self, charge: i64) -> N::Roster {
        let mut charged = self.full;
        for (weapon, lanes) in self.charging.members() {
            charged.insert(weapon, lanes & self.charges[weapon].at_least(charge));
        }
        charged
    }

    #[inline(always)]
    pub(super) fn recharge(&mut self, gain: Die, generator: &mut impl Generator<N>) {
        for (weapon, lanes) in self.charging.members() {
            let charge = &mut self.charges[weapon];
            *charge = charge.with(lanes, *charge + generator.draw(lanes, gain));
            let filled = lanes & charge.at_least(FULL);
            if filled.is_worth_a_step() {
                self.charging.remove(weapon, filled);
                self.full.insert(weapon, filled);
            }
        }
    }

    /// Empties a weapon in `lanes`, and gives the charge that it had.
    #[inline(always)]
    pub(super) fn discharge(&mut self, weapon: usize, lanes: N::Mask) -> N {
        let charge = self.charges[weapon];
        self.charges[weapon].set_in(lanes, 0);
        self.full.remove(weapon, lanes);
        self.charging.insert(weapon, lanes);
        charge
    }
}
