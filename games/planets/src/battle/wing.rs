//! The fighters of one side, in either battle. Positions are on that side's own axis.

use super::replay::{Event, Observer};
use super::sides::Side;
use super::slots::Slots;

/// Room for the most fighters that any side can have out.
pub(super) const SLOTS: usize = 64;

pub(super) struct Wing {
    side: Side,
    speed: i64,
    aboard: i64,
    slots: Slots,
    attacking: Slots,
    returning: Slots,
    /// How far a fighter would have flown since the battle began.
    flown: i64,
    /// Where each fighter would have been when the battle began, had it always kept its present
    /// course. So flight changes nothing but `flown`.
    origins: [i64; SLOTS],
    /// No attacking fighter has a higher origin, which spares most ticks a pass over them.
    foremost: i64,
    /// No returning fighter has a lower origin.
    hindmost: i64,
}

impl Wing {
    pub(super) fn new(side: Side, fighters: i64, slots: usize, speed: i64) -> Self {
        Self {
            side,
            speed,
            aboard: fighters,
            slots: Slots::below(slots),
            attacking: Slots::NONE,
            returning: Slots::NONE,
            flown: 0,
            origins: [0; SLOTS],
            foremost: i64::MIN,
            hindmost: i64::MAX,
        }
    }

    pub(super) fn aboard(&self) -> i64 {
        self.aboard
    }

    pub(super) fn attacking(&self) -> Slots {
        self.attacking
    }

    pub(super) fn out(&self) -> Slots {
        self.attacking | self.returning
    }

    /// The fighters aboard and out.
    pub(super) fn total(&self) -> i64 {
        self.aboard + self.out().len() as i64
    }

    #[inline]
    pub(super) fn position(&self, slot: usize) -> i64 {
        self.origins[slot] + if self.returning.contains(slot) { -self.flown } else { self.flown }
    }

    /// The fighter of `among` that is nearest to `position`, if it is within `range` of it. The
    /// lowest slot wins a tie.
    pub(super) fn nearest(&self, among: Slots, position: i64, range: i64) -> Option<usize> {
        let (distance, slot) =
            among.map(|slot| ((self.position(slot) - position).abs(), slot)).min()?;
        (distance <= range).then_some(slot)
    }

    /// The attacking fighters that have come at least as far as `position`.
    #[inline]
    pub(super) fn as_far_as(&mut self, position: i64) -> Slots {
        let least = position - self.flown;
        if self.foremost < least {
            return Slots::NONE;
        }
        self.foremost = i64::MIN;
        self.attacking.those(|slot| {
            self.foremost = self.foremost.max(self.origins[slot]);
            self.origins[slot] >= least
        })
    }

    /// Sends a fighter out from `position` and gives its slot, unless a fighter or slot is lacking.
    pub(super) fn launch(&mut self, position: i64, observer: &mut impl Observer) -> Option<usize> {
        let slot = (self.slots - self.out()).first().filter(|_| self.aboard > 0)?;
        self.aboard -= 1;
        self.attacking.insert(slot);
        self.origins[slot] = position - self.flown;
        self.foremost = self.foremost.max(self.origins[slot]);
        observer.see(self.side, || Event::Launch {
            fighter: slot,
            position: self.side.on_true_axis(position),
            velocity: self.side.on_true_axis(self.speed),
        });
        Some(slot)
    }

    pub(super) fn turn_back(&mut self, slot: usize, observer: &mut impl Observer) {
        self.attacking.remove(slot);
        self.returning.insert(slot);
        self.origins[slot] += 2 * self.flown;
        self.hindmost = self.hindmost.min(self.origins[slot]);
        observer.see(self.side, || Event::TurnBack {
            fighter: slot,
            position: self.side.on_true_axis(self.position(slot)),
            velocity: self.side.on_true_axis(-self.speed),
        });
    }

    pub(super) fn fly(&mut self) {
        self.flown += self.speed;
    }

    /// Takes aboard the returning fighters that are behind `position`.
    #[inline]
    pub(super) fn land_behind(&mut self, position: i64, observer: &mut impl Observer) {
        let home = position + self.flown;
        if self.hindmost >= home {
            return;
        }
        for slot in self.returning.those(|slot| self.origins[slot] < home) {
            self.returning.remove(slot);
            self.aboard += 1;
            observer.see(self.side, || Event::Land { fighter: slot });
        }
        self.hindmost = self.returning.map(|slot| self.origins[slot]).min().unwrap_or(i64::MAX);
    }

    pub(super) fn lose(&mut self, slot: usize, observer: &mut impl Observer) {
        self.attacking.remove(slot);
        self.returning.remove(slot);
        observer.see(self.side, || Event::FighterLost { fighter: slot });
    }

    /// Loses the fighter in `slot` to the enemy's fighter in `victor`.
    pub(super) fn lose_dogfight(
        &mut self,
        slot: usize,
        victor: usize,
        observer: &mut impl Observer,
    ) {
        observer.see(self.side.enemy(), || Event::Dogfight { fighter: victor, target: slot });
        self.lose(slot, observer);
    }
}
