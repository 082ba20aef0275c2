//! What beams, torpedoes and fighters do in a tick of Host's battle.
//!
//! The steps of one side are always inlined, which makes `side` a constant in each of them.

use super::Battle;
use super::generator::{BeamTest, FIRES_AT_FIGHTER, FIRES_AT_UNIT, RECHARGES};
use crate::battle::replay::{Event, Observer};
use crate::battle::sides::{Side, Sides};
use crate::battle::slots::Slots;
use crate::battle::unit::Powers;

const BEAM_RANGE: i64 = 199;
const BEAM_RANGE_AT_FIGHTERS: i64 = 599;
const TORPEDO_RANGE: i64 = 299;
const FIGHTER_RANGE: i64 = 19;
/// A fighter turns back once it is this far beyond the enemy.
const OVERSHOOT: i64 = 11;
/// With so few seeds, this battle is always played in a single lane.
const LANE: bool = true;
const STRIKE: Powers = Powers { kill: 2, damage: 2 };

impl<O: Observer> Battle<'_, O> {
    #[inline(always)]
    fn test_beams(&mut self, side: Side, test: &BeamTest) -> Slots {
        self.generator.test(test, self.terms.sides[side].unit.beams as usize)
    }

    #[inline(always)]
    pub(super) fn fire_beams_at_unit(&mut self, side: Side) {
        if self.distance() > BEAM_RANGE {
            return;
        }
        for beam in self.test_beams(side, &FIRES_AT_UNIT) {
            let own = &mut self.forces[side];
            if own.beam_charges[beam] > 50 {
                let charge = std::mem::take(&mut own.beam_charges[beam]);
                let race = self.terms.sides[side].unit.race;
                let powers = own.beam.of_beam(race, |power| self.terms.round(charge * power, 100));
                self.observer.see(side, || Event::Beam { beam, hit: true });
                self.hit(side.enemy(), powers);
            }
        }
    }

    #[inline(always)]
    pub(super) fn fire_beams_at_fighters(&mut self, side: Side) {
        let firing = self.test_beams(side, &FIRES_AT_FIGHTER);
        let (own, enemy) = self.forces.facing(side);
        let wing = &mut enemy.wing;
        if wing.out().is_empty() {
            return;
        }
        for beam in firing.those(|beam| own.beam_charges[beam] > 40) {
            let nearest = wing.nearest(wing.out(), -own.position, BEAM_RANGE_AT_FIGHTERS);
            if let Ok(target) = usize::try_from(nearest) {
                own.beam_charges[beam] = 0;
                self.observer.see(side, || Event::BeamAtFighter { beam, target, hit: true });
                wing.lose(target, LANE, self.observer);
            }
        }
    }

    #[inline(always)]
    pub(super) fn recharge_beams(&mut self, side: Side) {
        let gain = self.terms.sides[side].beam_gain;
        for beam in self.test_beams(side, &RECHARGES) {
            let charge = &mut self.forces[side].beam_charges[beam];
            *charge += if *charge < 100 { gain } else { 0 };
        }
    }

    #[inline(always)]
    pub(super) fn fire_torpedoes(&mut self, side: Side) {
        if self.distance() > TORPEDO_RANGE {
            return;
        }
        let terms = &self.terms.sides[side];
        for launcher in 0..terms.unit.launchers as usize {
            let own = &mut self.forces[side];
            if own.torpedoes == 0 {
                break;
            }
            let (draw, charge) = (self.generator.up_to_17(), &mut own.launcher_charges[launcher]);
            let fires = *charge > 40 || (*charge > 30 && draw < terms.unit.torpedo_type.into());
            *charge = if fires { 1 } else { *charge + 1 };
            if fires {
                own.torpedoes -= 1;
                let hit = self.generator.up_to_100() >= 35;
                self.observer.see(side, || Event::Torpedo { launcher, hit });
                if hit {
                    self.hit(side.enemy(), terms.warhead);
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn launch(&mut self, side: Side) {
        let (bays, own) = (self.terms.sides[side].unit.bays, &mut self.forces[side]);
        if bays > 0 && self.generator.up_to_20() <= bays {
            own.wing.launch(LANE, own.position, self.observer);
        }
    }

    #[inline(always)]
    pub(super) fn fly(&mut self, side: Side) {
        let (own, enemy) = self.forces.facing(side);
        let target = -enemy.position;
        own.wing.land_behind(own.position, self.observer);
        for fighter in own.wing.as_far_as(target + OVERSHOOT) {
            own.wing.turn_back(fighter, LANE, self.observer);
        }
        own.wing.fly();
        // Having just been short of the overshoot, none can be out of range on the far side.
        for fighter in own.wing.as_far_as(target - FIGHTER_RANGE) {
            self.observer.see(side, || Event::Strike { fighter });
            self.hit(side.enemy(), STRIKE);
        }
    }

    /// A left fighter that has been shot down still meets the rest of the fighters at its place.
    pub(super) fn dogfight(&mut self) {
        let Sides { left, right } = &mut self.forces;
        let (left, right) = (&mut left.wing, &mut right.wing);
        if right.out().is_empty() {
            return;
        }
        for fighter in left.out() {
            let here = -left.position(fighter);
            for rival in right.out().those(|rival| right.position(rival) == here) {
                if self.generator.up_to_100() >= 50 {
                    right.lose_dogfight(rival, fighter, LANE, self.observer);
                } else if left.out().contains(fighter) {
                    left.lose_dogfight(fighter, rival, LANE, self.observer);
                }
            }
        }
    }

    fn hit(&mut self, victim: Side, powers: Powers) {
        let (terms, unit) = (self.terms, &self.terms.sides[victim].unit);
        let bulk = unit.mass + 1;
        // Host rounds the whole sum, which matters to a half that goes to the even number.
        let add_effect = |power: i64, value: i64| terms.round(80 * power + value * bulk, bulk);
        let force = &mut self.forces[victim];
        let excess = add_effect(powers.damage, 1 - force.shield);
        force.shield = (-excess).max(0);
        if excess > 0 {
            force.damage = add_effect(excess, force.damage + 1).min(9999);
            if !unit.planet {
                force.crew = (-add_effect(powers.kill, -force.crew)).max(0);
            } else if powers.damage > 1 {
                self.weaken_beams(victim);
            }
        }
        self.show_condition(victim);
    }

    /// Damage lowers the type of a planet's beams, until a quirk gives it the attacker's.
    fn weaken_beams(&mut self, side: Side) {
        let (planet, attacker) = self.forces.facing(side);
        let best = 10 - planet.damage / 10;
        let beam_type =
            if best > 0 { planet.beam_type.min(best as u16) } else { attacker.beam_type };
        if beam_type != 0 && beam_type != planet.beam_type {
            planet.beam_type = beam_type;
            planet.beam = self.terms.beam_types[usize::from(beam_type) - 1];
        }
    }
}
