//! The fighters of one side, in either battle. Positions are on that side's own axis.

use super::lanes::{Lanes, Mask, Roster};
use super::replay::{Event, Observer};
use super::sides::Side;
use super::slots::Slots;

/// The least and the greatest number that every kind of lane holds.
const LEAST: i64 = i16::MIN as i64;
const GREATEST: i64 = i16::MAX as i64;

pub(super) struct Wing<N: Lanes> {
    side: Side,
    speed: i64,
    aboard: N,
    /// The fighters aboard and out.
    total: N,
    empty: N::Roster,
    attacking: N::Roster,
    returning: N::Roster,
    /// How far a fighter would have flown since the battle began.
    flown: N,
    /// Where each fighter would have been when the battle began, had it always kept its present
    /// course. So flight changes none of these.
    origins: [N; Slots::ROOM],
    /// No attacking fighter is further forward, which spares most ticks a pass over them.
    foremost: N,
    /// No returning fighter is further back.
    hindmost: N,
}

impl<N: Lanes> Wing<N> {
    pub(super) fn new(side: Side, fighters: N, slots: usize, speed: i64) -> Self {
        let zero = fighters.splat(0);
        Self {
            side,
            speed,
            aboard: fighters,
            total: fighters,
            empty: Roster::of(Slots::below(slots)),
            attacking: Roster::of(Slots::NONE),
            returning: Roster::of(Slots::NONE),
            flown: zero,
            origins: [zero; Slots::ROOM],
            foremost: zero.splat(LEAST),
            hindmost: zero.splat(GREATEST),
        }
    }

    #[inline(always)]
    pub(super) fn aboard(&self) -> N {
        self.aboard
    }

    #[inline(always)]
    pub(super) fn total(&self) -> N {
        self.total
    }

    #[inline(always)]
    pub(super) fn attacking(&self) -> N::Roster {
        self.attacking
    }

    #[inline(always)]
    pub(super) fn out(&self) -> N::Roster {
        self.attacking | self.returning
    }

    #[inline(always)]
    pub(super) fn has_any_out(&self) -> N::Mask {
        self.aboard.below(self.total)
    }

    #[inline(always)]
    pub(super) fn position(&self, slot: usize) -> N {
        self.origins[slot] + self.flown.with(self.returning.lanes(slot), -self.flown)
    }

    /// The slot of the fighter of `among` that is nearest to `position`, or -1 if none is within
    /// `range` of it. The lowest slot wins a tie.
    #[inline(always)]
    pub(super) fn nearest(&self, among: N::Roster, position: i64, range: i64) -> N {
        // Gaps are counted up from the least number, since one across the field needs all 16 bits.
        let (there, no_gap) = (self.flown.splat(position), self.flown.splat(LEAST));
        let (mut nearest, mut least_gap) = (there.splat(-1), there.splat(LEAST + range + 1));
        for (slot, lanes) in among.members() {
            let here = self.position(slot);
            let gap = here.larger(there) - here.smaller(there) + no_gap;
            let nearer = lanes & gap.below(least_gap);
            least_gap = least_gap.with(nearer, gap);
            nearest.set_in(nearer, slot as i64);
        }
        nearest
    }

    /// The attacking fighters that have come at least as far as `position`.
    #[inline(always)]
    pub(super) fn as_far_as(&mut self, position: i64) -> N::Roster {
        let mut arrived = N::Roster::of(Slots::NONE);
        if self.foremost.at_least(position).any() {
            let mut foremost = self.foremost.splat(LEAST);
            for (slot, lanes) in self.attacking.members() {
                let here = self.origins[slot] + self.flown;
                foremost = foremost.with(lanes, foremost.larger(here));
                arrived.insert(slot, lanes & here.at_least(position));
            }
            self.foremost = foremost;
        }
        arrived
    }

    /// Sends a fighter out from `position` in those of `lanes` that have one aboard and an empty
    /// slot, and gives these fighters.
    #[inline(always)]
    pub(super) fn launch(
        &mut self,
        lanes: N::Mask,
        position: i64,
        observer: &mut impl Observer,
    ) -> N::Roster {
        let launched = self.empty.firsts(lanes & self.aboard.at_least(1));
        let here = self.flown.splat(position);
        for (slot, lanes) in launched.members() {
            self.empty.remove(slot, lanes);
            self.attacking.insert(slot, lanes);
            self.aboard.add_in(lanes, -1);
            self.origins[slot] = self.origins[slot].with(lanes, here - self.flown);
            self.foremost = self.foremost.larger(here);
            observer.see(self.side, || Event::Launch {
                fighter: slot,
                position: self.side.on_true_axis(position),
                velocity: self.side.on_true_axis(self.speed),
            });
        }
        launched
    }

    #[inline(always)]
    pub(super) fn turn_back(&mut self, slot: usize, lanes: N::Mask, observer: &mut impl Observer) {
        let here = self.origins[slot] + self.flown;
        self.attacking.remove(slot, lanes);
        self.returning.insert(slot, lanes);
        self.origins[slot] = self.origins[slot].with(lanes, here + self.flown);
        self.hindmost = self.hindmost.with(lanes, self.hindmost.smaller(here));
        observer.see(self.side, || Event::TurnBack {
            fighter: slot,
            position: self.side.on_true_axis(here.lane(0)),
            velocity: self.side.on_true_axis(-self.speed),
        });
    }

    #[inline(always)]
    pub(super) fn fly(&mut self) {
        let speed = self.flown.splat(self.speed);
        self.flown = self.flown + speed;
        self.foremost = self.foremost + speed;
        self.hindmost = self.hindmost - speed;
    }

    /// Takes aboard the returning fighters that are behind `position`.
    #[inline(always)]
    pub(super) fn land_behind(&mut self, position: i64, observer: &mut impl Observer) {
        let home = self.flown.splat(position);
        if !self.hindmost.below(home).any() {
            return;
        }
        let mut hindmost = home.splat(GREATEST);
        for (slot, lanes) in self.returning.members() {
            let here = self.origins[slot] - self.flown;
            let landing = lanes & here.below(home);
            hindmost = hindmost.with(lanes & !landing, hindmost.smaller(here));
            if landing.is_worth_a_step() {
                self.returning.remove(slot, landing);
                self.empty.insert(slot, landing);
                self.aboard.add_in(landing, 1);
                observer.see(self.side, || Event::Land { fighter: slot });
            }
        }
        self.hindmost = hindmost;
    }

    #[inline(always)]
    pub(super) fn lose(&mut self, slot: usize, lanes: N::Mask, observer: &mut impl Observer) {
        self.attacking.remove(slot, lanes);
        self.returning.remove(slot, lanes);
        self.empty.insert(slot, lanes);
        self.total.add_in(lanes, -1);
        observer.see(self.side, || Event::FighterLost { fighter: slot });
    }

    /// Loses the fighter in `slot` to the enemy's fighter in `victor`.
    #[inline(always)]
    pub(super) fn lose_dogfight(
        &mut self,
        slot: usize,
        victor: usize,
        lanes: N::Mask,
        observer: &mut impl Observer,
    ) {
        observer.see(self.side.enemy(), || Event::Dogfight { fighter: victor, target: slot });
        self.lose(slot, lanes, observer);
    }
}
