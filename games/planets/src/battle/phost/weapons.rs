//! What beams, torpedoes and fighters do in a tick of PHost's battle.
//!
//! The steps of one side are always inlined, which makes `side` a constant in each of them.

use std::ops::ControlFlow::{self, Break, Continue};

use super::hit::Effect;
use super::{Battle, Decided};
use crate::battle::replay::{Event, Observer};
use crate::battle::sides::{Side, Sides};
use crate::battle::slots::Slots;

/// Fighters meet when they are in the same stretch of this many metres.
const CELL: i64 = 128;

impl<O: Observer> Battle<'_, O> {
    pub(super) fn recharge(&mut self) {
        let (terms, Sides { left, right }) = (&self.terms.sides, &mut self.forces);
        // A copy can stay in a register.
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
        if let Some(bay) = own.bays.full().first()
            && self.tick >= own.next_launch
            && let Some(fighter) = own.wing.launch(own.position, self.observer)
        {
            own.bays.discharge(bay);
            own.strikes_left[fighter] = terms.strikes;
            own.next_launch = self.tick + terms.launch_interval;
        }
    }

    #[inline(always)]
    pub(super) fn strike(&mut self, side: Side) -> ControlFlow<Decided> {
        let terms = &self.terms.sides[side].fighters;
        let target = -self.forces[side.enemy()].position;
        for fighter in self.forces[side].wing.as_far_as(target - terms.range) {
            if self.forces[side].wing.position(fighter) > target + terms.range {
                continue;
            }
            self.observer.see(side, || Event::Strike { fighter });
            self.hit(side.enemy(), terms.effect)?;
            let own = &mut self.forces[side];
            own.strikes_left[fighter] -= 1;
            if own.strikes_left[fighter] == 0 {
                own.wing.turn_back(fighter, self.observer);
            }
        }
        Continue(())
    }

    #[inline(always)]
    pub(super) fn fire_torpedo(&mut self, side: Side) -> ControlFlow<Decided> {
        let distance = self.distance();
        let (terms, own) = (&self.terms.sides[side].torpedoes, &mut self.forces[side]);
        if let Some(launcher) = own.launchers.full().first()
            && own.torpedoes > 0
            && distance <= terms.range
        {
            own.launchers.discharge(launcher);
            own.torpedoes -= 1;
            // Odds of N hit in N + 1 cases of 100, unlike those of a beam.
            let hit = self.generator.percent() <= terms.odds;
            self.observer.see(side, || Event::Torpedo { launcher, hit });
            if hit {
                return self.hit(side.enemy(), terms.effect);
            }
        }
        Continue(())
    }

    /// Fires at most one beam. Up to that one, each beam that could fire at a fighter draws for
    /// it, whether or not there is any.
    #[inline(always)]
    pub(super) fn fire_beam(&mut self, side: Side) -> ControlFlow<Decided> {
        let (terms, beams) = (&self.terms.sides[side].beams, &self.forces[side].beams);
        let watching = beams.charged_to(terms.charge_at_fighters);
        if !self.forces[side.enemy()].wing.out().is_empty() {
            if let Some(beam) = watching.first()
                && let Some(target) = self.fighter_to_fire_at(side)
            {
                self.fire_at_fighter(side, beam, target);
                return Continue(());
            }
        } else if self.distance() <= terms.range
            && let Some(beam) = beams.charged_to(terms.charge).first()
        {
            self.generator.discard_percents((watching & Slots::below(beam + 1)).len());
            return self.fire_at_unit(side, beam);
        }
        self.generator.discard_percents(watching.len());
        Continue(())
    }

    fn fighter_to_fire_at(&self, side: Side) -> Option<usize> {
        let wing = &self.forces[side.enemy()].wing;
        let among = if self.terms.spare_returning_fighters { wing.attacking() } else { wing.out() };
        if among.is_empty() {
            return wing.out().first();
        }
        let range = self.terms.sides[side].beams.range_at_fighters;
        wing.nearest(among, -self.forces[side].position, range)
    }

    fn fire_at_fighter(&mut self, side: Side, beam: usize, target: usize) {
        self.forces[side].beams.discharge(beam);
        let hit = self.generator.percent() < self.terms.sides[side].beams.odds;
        self.observer.see(side, || Event::BeamAtFighter { beam, target, hit });
        if hit {
            self.forces[side.enemy()].wing.lose(target, self.observer);
        }
    }

    fn fire_at_unit(&mut self, side: Side, beam: usize) -> ControlFlow<Decided> {
        let terms = &self.terms.sides[side];
        let percent = i64::from(self.forces[side].beams.discharge(beam) / 10);
        let hit = self.generator.percent() < terms.beams.odds;
        self.observer.see(side, || Event::Beam { beam, hit });
        if !hit {
            return Continue(());
        }
        let listed = terms.beams.powers;
        let powers = listed.of_beam(terms.unit.race, |power| power * percent / 100);
        self.hit(side.enemy(), self.terms.sides[side.enemy()].armour.effect(listed, powers))
    }

    pub(super) fn dogfight(&mut self) {
        let Sides { left, right } = &mut self.forces;
        let (left, right) = (&mut left.wing, &mut right.wing);
        if self.terms.dogfight_odds == 0 || left.out().is_empty() || right.out().is_empty() {
            return;
        }
        let cell = |side: Side, position| side.on_true_axis(position).div_euclid(CELL);
        for fighter in left.out() {
            if self.generator.percent() >= self.terms.dogfight_odds {
                continue;
            }
            let here = cell(Side::Left, left.position(fighter));
            let is_here = |&rival: &usize| cell(Side::Right, right.position(rival)) == here;
            let Some(rival) = right.out().find(is_here) else { continue };
            if self.generator.percent() < self.terms.left_loses_odds {
                left.lose_dogfight(fighter, rival, self.observer);
            } else {
                right.lose_dogfight(rival, fighter, self.observer);
            }
        }
    }

    #[inline(always)]
    fn hit(&mut self, victim: Side, effect: Effect) -> ControlFlow<Decided> {
        let decided =
            self.terms.sides[victim].armour.take(&mut self.forces[victim].condition, effect);
        self.show_condition(victim);
        if decided { Break(Decided) } else { Continue(()) }
    }
}
