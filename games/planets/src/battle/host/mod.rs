//! The battle of Host 3.22 and of Nu: its start, the order of a tick, and its end.

mod generator;
mod terms;
mod weapons;

use self::generator::Generator;
use self::terms::SideTerms;
pub(super) use self::terms::Terms;
use super::replay::{Event, Observer};
use super::sides::{Side, Sides};
use super::unit::{Fate, Outcome, Powers, Remains};
use super::wing::Wing;

/// The most beams, and the most launchers, of a unit.
pub(super) const MAX_WEAPONS: usize = 10;
pub(super) const FIGHTER_SLOTS: usize = 19;
const FIGHTER_SPEED: i64 = 4;
const LAST_TICK: i64 = 2000;
const STANDOFF: i64 = 30;

/// One unit as the battle has left it so far.
struct Force {
    position: i64,
    shield: i64,
    damage: i64,
    crew: i64,
    beam_type: u16,
    beam: Powers,
    beam_charges: [i64; MAX_WEAPONS],
    launcher_charges: [i64; MAX_WEAPONS],
    torpedoes: i64,
    wing: Wing<i64>,
}

struct Battle<'a, O> {
    terms: &'a Terms,
    forces: Sides<Force>,
    generator: Generator,
    tick: i64,
    observer: &'a mut O,
}

/// Plays the battle, unless it would take more than `most_ticks`.
pub(super) fn play(
    terms: &Terms,
    seed: u16,
    most_ticks: i64,
    observer: &mut impl Observer,
) -> Option<Outcome> {
    let forces = Sides::from_fn(|side| Force::new(side, &terms.sides[side]));
    let mut battle = Battle { terms, forces, generator: Generator::new(seed), tick: 0, observer };
    for side in Side::BOTH {
        battle.show_condition(side);
    }
    battle.end_tick();
    while battle.tick <= most_ticks && !battle.is_over() {
        battle.tick += 1;
        battle.play_tick();
        battle.end_tick();
    }
    (battle.tick <= most_ticks).then(|| battle.outcome())
}

impl Force {
    fn new(side: Side, terms: &SideTerms) -> Self {
        let unit = &terms.unit;
        let (beam_charge, launcher_charge) = if unit.shield >= 100 { (100, 30) } else { (0, 0) };
        Self {
            position: match side {
                Side::Left => 30,
                Side::Right if unit.planet => -570,
                Side::Right => -610,
            },
            shield: unit.shield,
            damage: unit.damage,
            crew: unit.crew,
            beam_type: unit.beam_type,
            beam: terms.beam,
            beam_charges: [beam_charge; MAX_WEAPONS],
            launcher_charges: [launcher_charge; MAX_WEAPONS],
            torpedoes: unit.torpedoes,
            wing: Wing::new(side, unit.fighters, FIGHTER_SLOTS, FIGHTER_SPEED),
        }
    }
}

impl<O: Observer> Battle<'_, O> {
    /// A tick always runs to its end, so a unit that is already beaten still fires in it.
    fn play_tick(&mut self) {
        self.move_units();
        self.fire_beams_at_unit(Side::Left);
        self.fire_beams_at_fighters(Side::Left);
        self.fire_beams_at_fighters(Side::Right);
        self.fire_beams_at_unit(Side::Right);
        self.fire_torpedoes(Side::Left);
        self.fire_torpedoes(Side::Right);
        self.launch(Side::Left);
        self.launch(Side::Right);
        self.fly(Side::Left);
        self.fly(Side::Right);
        self.dogfight();
        self.recharge_beams(Side::Left);
        self.recharge_beams(Side::Right);
    }

    fn distance(&self) -> i64 {
        -(self.forces.left.position + self.forces.right.position)
    }

    fn against_planet(&self) -> bool {
        self.terms.sides.right.unit.planet
    }

    fn move_units(&mut self) {
        if self.distance() > STANDOFF {
            self.forces.left.position += 1;
            self.forces.right.position += i64::from(!self.against_planet());
        }
    }

    fn is_over(&self) -> bool {
        let beaten = |side: Side| {
            let force = &self.forces[side];
            force.damage >= self.terms.sides[side].damage_limit
                || (force.crew == 0 && !self.against_planet())
        };
        self.tick >= LAST_TICK || beaten(Side::Left) || beaten(Side::Right)
    }

    fn show_condition(&mut self, side: Side) {
        let Force { shield, damage, crew, .. } = self.forces[side];
        self.observer.see(side, || Event::Condition { shield, damage, crew });
    }

    fn end_tick(&mut self) {
        self.observer.end_tick(self.tick, || self.forces.map(|force| force.position));
    }

    fn outcome(&self) -> Outcome {
        let remains = |side| {
            let Force { shield, damage, crew, torpedoes, ref wing, .. } = self.forces[side];
            let (fighters, fate) = (wing.total(), self.fate(side));
            Remains { shield, damage, crew, torpedoes, fighters, fate }
        };
        Outcome { ticks: self.tick, units: Sides::from_fn(remains) }
    }

    fn fate(&self, side: Side) -> Fate {
        let (terms, force) = (&self.terms.sides[side], &self.forces[side]);
        let crewless = force.crew == 0 && !terms.unit.planet;
        let destroyed = if self.against_planet() {
            force.damage >= 100 || crewless
        } else {
            // A prize must be able to bear its damage under its new flag.
            let captors_limit = self.terms.sides[side.enemy()].damage_limit;
            force.damage >= terms.damage_limit || (crewless && force.damage >= captors_limit)
        };
        match (destroyed, crewless) {
            (true, _) => Fate::Destroyed,
            (false, true) => Fate::Captured,
            (false, false) => Fate::Survived,
        }
    }
}
