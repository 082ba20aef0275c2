//! The charges of a unit's beams, launchers or bays in PHost's battle.

use super::generator::{Die, Generator};
use crate::battle::slots::Slots;

const FULL: u32 = 1000;

pub(super) struct Battery {
    /// A charge may pass [`FULL`], and a beam then hits harder.
    charges: [u32; 64],
    full: Slots,
    charging: Slots,
}

impl Battery {
    pub(super) fn new(count: i64, charged: bool) -> Self {
        let all = Slots::below(count as usize);
        if charged {
            Self { charges: [FULL; 64], full: all, charging: Slots::NONE }
        } else {
            Self { charges: [0; 64], full: Slots::NONE, charging: all }
        }
    }

    pub(super) fn full(&self) -> Slots {
        self.full
    }

    pub(super) fn is_charging(&self) -> bool {
        !self.charging.is_empty()
    }

    /// The weapons with at least `charge`, which is at most a full one.
    #[inline]
    pub(super) fn charged_to(&self, charge: u32) -> Slots {
        self.full | self.charging.those(|weapon| self.charges[weapon] >= charge)
    }

    #[inline]
    pub(super) fn recharge(&mut self, gain: Die, generator: &mut Generator) {
        for weapon in self.charging {
            self.charges[weapon] += generator.draw(gain);
            if self.charges[weapon] >= FULL {
                self.charging.remove(weapon);
                self.full.insert(weapon);
            }
        }
    }

    /// Empties a weapon, and gives the charge that it had.
    pub(super) fn discharge(&mut self, weapon: usize) -> u32 {
        self.full.remove(weapon);
        self.charging.insert(weapon);
        std::mem::take(&mut self.charges[weapon])
    }
}
