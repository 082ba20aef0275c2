//! PHost's battle: its start, the order of a tick, and its end.
//!
//! Players' own programs play a recording again from its seed, so every draw happens exactly
//! where PHost makes it, even one whose result cannot matter.

mod battery;
mod generator;
mod hit;
mod progress;
mod terms;
mod weapons;

use std::ops::ControlFlow;

use self::battery::Battery;
use self::generator::Generator;
use self::hit::Condition;
use self::progress::{Progress, Strength};
use self::terms::SideTerms;
pub(super) use self::terms::Terms;
use super::replay::Observer;
use super::sides::{Side, Sides};
use super::unit::{Fate, Outcome, Remains};
use super::wing::{SLOTS, Wing};

/// Where each unit starts, in metres along its own axis.
const START: i64 = -29_000;

/// A hit has ended the battle on the spot.
struct Decided;

/// One unit as the battle has left it so far.
struct Force {
    position: i64,
    condition: Condition,
    beams: Battery,
    launchers: Battery,
    bays: Battery,
    torpedoes: i64,
    wing: Wing,
    strikes_left: [u8; SLOTS],
    /// The first tick in which a fighter may be launched.
    next_launch: i64,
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
    if battle.is_dangerous() {
        battle.skip_quiet_approach();
    }
    let mut progress = Progress::after_approach(battle.tick);
    while battle.tick <= most_ticks && battle.is_dangerous() && !battle.has_stalled(&mut progress) {
        battle.tick += 1;
        let decided = battle.play_tick().is_break();
        battle.end_tick();
        if decided {
            break;
        }
    }
    (battle.tick <= most_ticks).then(|| battle.outcome())
}

impl Force {
    fn new(side: Side, terms: &SideTerms) -> Self {
        let unit = &terms.unit;
        let ready = unit.shield == 100;
        Self {
            position: START,
            condition: terms.armour.condition_of(unit),
            beams: Battery::new(unit.beams, ready),
            launchers: Battery::new(unit.launchers, ready),
            bays: Battery::new(unit.bays, false),
            torpedoes: unit.torpedoes,
            wing: Wing::new(side, unit.fighters, terms.fighters.slots, terms.fighters.speed),
            strikes_left: [0; SLOTS],
            next_launch: 0,
        }
    }
}

impl<O: Observer> Battle<'_, O> {
    fn play_tick(&mut self) -> ControlFlow<Decided> {
        self.recharge();
        self.launch(Side::Left);
        self.launch(Side::Right);
        self.strike(Side::Left)?;
        self.strike(Side::Right)?;
        self.fire_torpedo(Side::Left)?;
        self.fire_torpedo(Side::Right)?;
        self.fire_beam(Side::Left)?;
        self.fire_beam(Side::Right)?;
        self.dogfight();
        self.move_fighters(Side::Left);
        self.move_fighters(Side::Right);
        self.move_unit(Side::Left);
        self.move_unit(Side::Right);
        ControlFlow::Continue(())
    }

    fn distance(&self) -> i64 {
        -(self.forces.left.position + self.forces.right.position)
    }

    #[inline(always)]
    fn move_fighters(&mut self, side: Side) {
        let force = &mut self.forces[side];
        force.wing.fly();
        force.wing.land_behind(force.position, self.observer);
    }

    #[inline(always)]
    fn move_unit(&mut self, side: Side) {
        let room = (self.distance() - self.terms.standoff).max(0);
        self.forces[side].position += self.terms.sides[side].speed.min(room);
    }

    /// Jumps over the ticks in which charged units without bays close in, out of range. Each of
    /// those is just a draw for every beam.
    fn skip_quiet_approach(&mut self) {
        let Sides { left, right } = &self.terms.sides;
        let busy = |force: &Force| {
            [&force.beams, &force.launchers, &force.bays].iter().any(|arms| arms.is_charging())
        };
        if busy(&self.forces.left) || busy(&self.forces.right) {
            return;
        }
        let reach = |terms: &SideTerms| terms.beams.range.max(terms.torpedoes.range);
        let quiet_until = reach(left).max(reach(right)).max(self.terms.standoff);
        self.tick = (self.distance() - quiet_until).max(0) / (left.speed + right.speed);

        let after = |ticks: i64| self.terms.sides.map(|terms| START + ticks * terms.speed);
        for tick in 1..self.tick + 1 {
            self.observer.end_tick(tick, || after(tick));
        }
        for side in Side::BOTH {
            self.forces[side].position = after(self.tick)[side];
        }
        let draws = self.tick * (left.unit.beams + right.unit.beams);
        self.generator.discard_percents(draws as usize);
    }

    /// Whether either unit can still harm the other.
    fn is_dangerous(&self) -> bool {
        Side::BOTH.into_iter().any(|side| {
            let (terms, force) = (&self.terms.sides[side], &self.forces[side]);
            terms.beams.dangerous
                || (terms.torpedoes.dangerous && force.torpedoes > 0)
                || !force.wing.out().is_empty()
                || (terms.unit.bays > 0 && force.wing.aboard() > 0)
        })
    }

    fn has_stalled(&self, progress: &mut Progress) -> bool {
        let strength = |force: &Force| Strength {
            condition: force.condition,
            torpedoes: force.torpedoes,
            fighters: force.wing.total(),
        };
        progress.is_due(self.tick)
            && progress.has_stalled(self.terms, self.distance(), self.forces.map(strength))
    }

    fn show_condition(&mut self, side: Side) {
        let condition = self.forces[side].condition;
        self.observer.see(side, || self.terms.sides[side].armour.event(condition));
    }

    fn end_tick(&mut self) {
        self.observer.end_tick(self.tick, || self.forces.map(|force| force.position));
    }

    fn outcome(&self) -> Outcome {
        Outcome { ticks: self.tick, units: Sides::from_fn(|side| self.remains(side)) }
    }

    fn remains(&self, side: Side) -> Remains {
        let (terms, force) = (&self.terms.sides[side], &self.forces[side]);
        let [shield, damage, crew] = terms.armour.rounded(force.condition);
        let (fate, fighters) = if damage == 100 {
            (Fate::Destroyed, force.wing.aboard())
        } else if crew == 0 && !terms.unit.planet {
            (Fate::Captured, force.wing.total())
        } else {
            (Fate::Survived, force.wing.total())
        };
        Remains { shield, damage, crew, torpedoes: force.torpedoes, fighters, fate }
    }
}
