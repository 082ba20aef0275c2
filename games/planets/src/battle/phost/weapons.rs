//! What beams, torpedoes and fighters do in a tick of PHost's battle.

use std::ops::ControlFlow::{self, Continue};

use super::generator::Generator;
use super::hit::Effect;
use super::{Battle, Over};
use crate::battle::lanes::{Lanes, Mask, Roster};
use crate::battle::replay::{Event, Observer};
use crate::battle::sides::{Side, Sides};
use crate::battle::slots::Slots;

/// Fighters meet when they are in the same stretch of 128 metres.
const CELL_BITS: u32 = 7;
/// A fighter's address is its cell, followed by this many bits for its slot.
const SLOT_BITS: u32 = Slots::ROOM.ilog2();
/// The address of an empty slot, in a cell that no left fighter can reach.
const NOWHERE: i64 = i16::MIN as i64;

impl<N: Lanes, G: Generator<N>, O: Observer> Battle<'_, N, G, O> {
    #[inline(always)]
    pub(super) fn recharge(&mut self) {
        let (terms, Sides { left, right }) = (&self.terms.sides, &mut self.forces);
        // A copy can stay in registers.
        let mut generator = self.generator;
        left.bays.recharge(terms.left.fighters.recharge, &mut generator);
        right.bays.recharge(terms.right.fighters.recharge, &mut generator);
        left.beams.recharge(terms.left.beams.recharge, &mut generator);
        right.beams.recharge(terms.right.beams.recharge, &mut generator);
        left.launchers.recharge(terms.left.torpedoes.recharge, &mut generator);
        right.launchers.recharge(terms.right.torpedoes.recharge, &mut generator);
        self.generator = generator;
    }

    #[inline(always)]
    pub(super) fn launch(&mut self, side: Side) {
        let (terms, own) = (&self.terms.sides[side].fighters, &mut self.forces[side]);
        own.launch_wait.add_in(own.launch_wait.at_least(1), -1);
        let ready = self.live & own.launch_wait.at_most(0) & own.bays.full().occupied();
        if !ready.any() {
            return;
        }
        let launched = own.wing.launch(ready, own.position, self.observer);
        for (fighter, lanes) in launched.members() {
            own.strikes_left[fighter].set_in(lanes, terms.strikes);
        }
        for (bay, lanes) in own.bays.full().firsts(launched.occupied()).members() {
            own.bays.discharge(bay, lanes);
            own.launch_wait.set_in(lanes, terms.launch_interval);
        }
    }

    #[inline(always)]
    pub(super) fn strike(&mut self, side: Side) -> ControlFlow<Over> {
        let terms = &self.terms.sides[side].fighters;
        let target = -self.forces[side.enemy()].position;
        for (fighter, lanes) in self.forces[side].wing.as_far_as(target - terms.range).members() {
            let position = self.forces[side].wing.position(fighter);
            let striking = lanes & position.at_most(target + terms.range);
            for lane in (striking & self.live).each() {
                self.observer.see(side, || Event::Strike { fighter });
                self.hit(side.enemy(), lane, terms.effect)?;
            }
            let own = &mut self.forces[side];
            own.strikes_left[fighter].add_in(striking, -1);
            let spent = striking & own.strikes_left[fighter].at_most(0);
            if spent.is_worth_a_step() {
                own.wing.turn_back(fighter, spent, self.observer);
            }
        }
        Continue(())
    }

    #[inline(always)]
    pub(super) fn fire_torpedo(&mut self, side: Side) -> ControlFlow<Over> {
        let (terms, own) = (&self.terms.sides[side].torpedoes, &self.forces[side]);
        if self.distance() > terms.range {
            return Continue(());
        }
        let loaded = self.live & own.torpedoes.at_least(1);
        for (launcher, firing) in own.launchers.full().firsts(loaded).members() {
            let own = &mut self.forces[side];
            own.launchers.discharge(launcher, firing);
            own.torpedoes.add_in(firing, -1);
            // Odds of N hit in N + 1 cases of 100, unlike those of a beam.
            let hits = self.generator.chance(firing, terms.odds + 1);
            self.observer.see(side, || Event::Torpedo { launcher, hit: hits.any() });
            for lane in hits.each() {
                self.hit(side.enemy(), lane, terms.effect)?;
            }
        }
        Continue(())
    }

    /// Fires at most one beam. Up to that one, each beam that could fire at a fighter draws for
    /// it, whether or not there is any.
    #[inline(always)]
    pub(super) fn fire_beam(&mut self, side: Side) -> ControlFlow<Over> {
        let terms = &self.terms.sides[side].beams;
        let watching = self.forces[side].beams.charged_to(terms.charge_at_fighters);
        let beset = self.forces[side.enemy()].wing.has_any_out();
        let mut idle = self.live;
        // The first test spares battles without fighters a pass over the beams.
        if (idle & beset).any() && (idle & beset & watching.occupied()).any() {
            let targets = self.fighter_to_fire_at(side);
            for (beam, firing) in watching.firsts(idle & targets.at_least(0)).members() {
                idle &= !firing;
                self.fire_at_fighter(side, beam, firing, targets);
            }
        }
        if (idle & !beset).any() && self.distance() <= terms.range {
            let charged = self.forces[side].beams.charged_to(terms.charge);
            for (beam, firing) in charged.firsts(idle & !beset).members() {
                idle &= !firing;
                self.generator.discard_for(firing, &watching, Slots::below(beam + 1));
                self.fire_at_unit(side, beam, firing)?;
            }
        }
        self.generator.discard_for(idle, &watching, watching.slots());
        Continue(())
    }

    /// The slot of an enemy fighter, or -1.
    #[inline(always)]
    fn fighter_to_fire_at(&self, side: Side) -> N {
        let wing = &self.forces[side.enemy()].wing;
        let among = if self.terms.spare_returning_fighters { wing.attacking() } else { wing.out() };
        let range = self.terms.sides[side].beams.range_at_fighters;
        let mut targets = wing.nearest(among, -self.forces[side].position, range);
        if self.terms.spare_returning_fighters {
            for (fighter, lanes) in wing.out().firsts(!among.occupied()).members() {
                targets.set_in(lanes, fighter as i64);
            }
        }
        targets
    }

    #[inline(always)]
    fn fire_at_fighter(&mut self, side: Side, beam: usize, firing: N::Mask, targets: N) {
        self.forces[side].beams.discharge(beam, firing);
        let hits = self.generator.chance(firing, self.terms.sides[side].beams.odds);
        let target = |lane| targets.lane(lane) as usize;
        self.observer.see(side, || Event::BeamAtFighter {
            beam,
            target: target(0),
            hit: hits.any(),
        });
        for lane in hits.each() {
            self.forces[side.enemy()].wing.lose(target(lane), Mask::only(lane), self.observer);
        }
    }

    #[inline(always)]
    fn fire_at_unit(&mut self, side: Side, beam: usize, firing: N::Mask) -> ControlFlow<Over> {
        let (terms, target) = (&self.terms.sides[side], &self.terms.sides[side.enemy()].armour);
        let charges = self.forces[side].beams.discharge(beam, firing);
        let hits = self.generator.chance(firing, terms.beams.odds);
        self.observer.see(side, || Event::Beam { beam, hit: hits.any() });
        for lane in hits.each() {
            let (listed, percent) = (terms.beams.powers, charges.lane(lane) / 10);
            let effect = self.forces[side].beam_effects.recall(percent, || {
                let powers = listed.of_beam(terms.unit.race, |power| power * percent / 100);
                target.effect(listed, powers)
            });
            self.hit(side.enemy(), lane, effect)?;
        }
        Continue(())
    }

    /// Each left fighter may seek a duel with the first right fighter in its cell.
    #[inline(always)]
    pub(super) fn dogfight(&mut self) {
        let Sides { left, right } = &mut self.forces;
        let (left, right, addresses) = (&mut left.wing, &mut right.wing, &mut self.addresses);
        let engaged = self.live & left.has_any_out() & right.has_any_out();
        if self.terms.dogfight_odds == 0 || !engaged.any() {
            return;
        }
        let rivals = right.out();
        // Fighters take the lowest slots, so few of these are empty.
        let addresses = &mut addresses[..rivals.slots().span()];
        for (rival, address) in addresses.iter_mut().enumerate() {
            let cell = -right.position(rival) >> CELL_BITS << SLOT_BITS;
            let own = cell + cell.splat(rival as i64);
            *address = cell.splat(NOWHERE).with(rivals.lanes(rival), own);
        }
        for (fighter, lanes) in left.out().members() {
            let seeking = self.generator.chance(lanes & engaged, self.terms.dogfight_odds);
            if !seeking.any() {
                continue;
            }
            // The first address from this cell on is a mere slot if it is within the cell.
            let cell = left.position(fighter) >> CELL_BITS << SLOT_BITS;
            let mut first = cell.splat(-1);
            for &address in &*addresses {
                first = first.smaller_unsigned(address - cell);
            }
            let meeting = seeking & first.at_least(0) & !first.at_least(1 << SLOT_BITS);
            if !meeting.any() {
                continue;
            }
            let lost = self.generator.chance(meeting, self.terms.left_loses_odds);
            for lane in meeting.each() {
                let (rival, duel) = (first.lane(lane) as usize, Mask::only(lane));
                if lost.has(lane) {
                    left.lose_dogfight(fighter, rival, duel, self.observer);
                } else {
                    right.lose_dogfight(rival, fighter, duel, self.observer);
                    addresses[rival].set_in(duel, NOWHERE);
                }
            }
        }
    }

    /// Exact fractions need 64 bits, and hits are few enough to take lane by lane.
    #[inline(always)]
    fn hit(&mut self, victim: Side, lane: usize, effect: Effect) -> ControlFlow<Over> {
        let condition = &mut self.forces[victim].conditions[lane];
        let decided = self.terms.sides[victim].armour.take(condition, effect);
        self.show_condition(victim);
        if decided { self.finish(Mask::only(lane)) } else { Continue(()) }
    }
}
