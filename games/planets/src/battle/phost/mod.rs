//! PHost's battle: its start, the order of a tick, and its end.
//!
//! Players' own programs play a recording again from its seed, so every draw happens exactly
//! where PHost makes it, even one whose result cannot matter.

mod battery;
mod fit;
mod generator;
mod hit;
mod progress;
mod terms;
mod weapons;

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use fearless_simd::{Level, Simd, dispatch};

use self::battery::Battery;
use self::generator::{Cursor, Generator, Stepper};
use self::hit::{BeamEffects, Condition};
use self::progress::{Progress, Strength};
use self::terms::SideTerms;
pub(super) use self::terms::Terms;
use super::lanes::{Lanes, MAX_LANES, Mask, NARROW_LANES, Narrow};
use super::replay::{Nobody, Observer};
use super::sides::{Side, Sides};
use super::slots::Slots;
use super::unit::{Fate, Outcome, Remains};
use super::wing::Wing;

/// Where each unit starts, in metres along its own axis.
const START: i64 = -29_000;

/// The battles of all lanes have ended.
struct Over;

/// One unit as the battle has left it so far.
struct Force<N: Lanes> {
    position: i64,
    conditions: [Condition; MAX_LANES],
    beams: Battery<N>,
    beam_effects: BeamEffects,
    launchers: Battery<N>,
    bays: Battery<N>,
    torpedoes: N,
    wing: Wing<N>,
    strikes_left: [N; Slots::ROOM],
    /// The ticks until a fighter may be launched.
    launch_wait: N,
}

struct Battle<'a, N: Lanes, G, O> {
    terms: &'a Terms,
    forces: Sides<Force<N>>,
    generator: G,
    tick: i64,
    /// The lanes whose battle goes on. What happens in the others no longer counts.
    live: N::Mask,
    /// Of the lanes that have ended, in that order.
    outcomes: Vec<Outcome>,
    /// Where the right side's fighters are during the dogfights of a tick.
    addresses: [N; Slots::ROOM],
    /// Only a single lane is ever watched.
    observer: &'a mut O,
}

/// Plays the battle, unless it would take more than `most_ticks`.
pub(super) fn play(
    terms: &Terms,
    seed: u16,
    most_ticks: i64,
    observer: &mut impl Observer,
) -> Option<Outcome> {
    Battle::new(terms, 0, Cursor::new(seed), true, observer).play(most_ticks)?.pop()
}

/// Plays up to [`NARROW_LANES`] seeds of a match-up that fits narrow lanes, unless one of them
/// would take more than `most_ticks`. The outcomes come by rising ticks.
pub(super) fn play_in_step(
    terms: &Terms,
    seeds: RangeInclusive<u16>,
    most_ticks: i64,
    instructions: Level,
) -> Option<Vec<Outcome>> {
    dispatch!(instructions, simd => play_narrow(simd, terms, seeds, most_ticks))
}

#[inline(always)]
fn play_narrow<S: Simd>(
    simd: S,
    terms: &Terms,
    seeds: RangeInclusive<u16>,
    most_ticks: i64,
) -> Option<Vec<Outcome>> {
    let states = Narrow::from_unsigned(simd, |lane| seeds.start().wrapping_add(lane as u16));
    let live = u64::ALL >> (NARROW_LANES - seeds.len());
    Battle::new(terms, states.splat(0), Stepper(states), live, &mut Nobody).play(most_ticks)
}

impl<N: Lanes> Force<N> {
    fn new(zero: N, side: Side, terms: &SideTerms) -> Self {
        let SideTerms { unit, fighters, .. } = terms;
        let ready = unit.shield == 100;
        Self {
            position: START,
            conditions: [terms.armour.condition_of(unit); MAX_LANES],
            beams: Battery::new(zero, unit.beams, ready),
            beam_effects: BeamEffects::default(),
            launchers: Battery::new(zero, unit.launchers, ready),
            bays: Battery::new(zero, unit.bays, false),
            torpedoes: zero.splat(unit.torpedoes),
            wing: Wing::new(side, zero.splat(unit.fighters), fighters.slots, fighters.speed),
            strikes_left: [zero; Slots::ROOM],
            launch_wait: zero,
        }
    }

    fn strength(&self, lane: usize) -> Strength {
        Strength {
            condition: self.conditions[lane],
            torpedoes: self.torpedoes.lane(lane),
            fighters: self.wing.total().lane(lane),
        }
    }

    fn remains(&self, lane: usize, terms: &SideTerms) -> Remains {
        let Strength { condition, torpedoes, fighters } = self.strength(lane);
        let [shield, damage, crew] = terms.armour.rounded(condition);
        let (fate, fighters) = if damage == 100 {
            (Fate::Destroyed, self.wing.aboard().lane(lane))
        } else if crew == 0 && !terms.unit.planet {
            (Fate::Captured, fighters)
        } else {
            (Fate::Survived, fighters)
        };
        Remains { shield, damage, crew, torpedoes, fighters, fate }
    }
}

impl<'a, N: Lanes, G: Generator<N>, O: Observer> Battle<'a, N, G, O> {
    fn new(terms: &'a Terms, zero: N, generator: G, live: N::Mask, observer: &'a mut O) -> Self {
        Self {
            terms,
            forces: Sides::from_fn(|side| Force::new(zero, side, &terms.sides[side])),
            generator,
            tick: 0,
            live,
            outcomes: Vec::with_capacity(live.each().len()),
            addresses: [zero; Slots::ROOM],
            observer,
        }
    }

    #[inline(always)]
    fn play(&mut self, most_ticks: i64) -> Option<Vec<Outcome>> {
        for side in Side::BOTH {
            self.show_condition(side);
        }
        self.end_tick();
        if self.dangerous().any() {
            self.skip_quiet_approach();
        }
        let mut progress = Progress::after_approach(self.tick);
        while self.tick <= most_ticks && self.end_idle_lanes(&mut progress).is_continue() {
            self.tick += 1;
            let over = self.play_tick().is_break();
            self.end_tick();
            if over {
                break;
            }
        }
        (self.tick <= most_ticks).then(|| std::mem::take(&mut self.outcomes))
    }

    #[inline(always)]
    fn play_tick(&mut self) -> ControlFlow<Over> {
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
        Continue(())
    }

    #[inline]
    fn distance(&self) -> i64 {
        -(self.forces.left.position + self.forces.right.position)
    }

    #[inline(always)]
    fn move_fighters(&mut self, side: Side) {
        let force = &mut self.forces[side];
        if force.wing.has_any_out().any() {
            force.wing.fly();
            force.wing.land_behind(force.position, self.observer);
        }
    }

    #[inline(always)]
    fn move_unit(&mut self, side: Side) {
        let room = (self.distance() - self.terms.standoff).max(0);
        self.forces[side].position += self.terms.sides[side].speed.min(room);
    }

    /// Jumps over the ticks in which charged units without bays close in, out of range. Each of
    /// those is just a draw for every beam.
    #[inline(always)]
    fn skip_quiet_approach(&mut self) {
        let Sides { left, right } = &self.terms.sides;
        let busy = |force: &Force<N>| {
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
        self.generator.discard(draws as usize);
    }

    /// The lanes in which either unit can still harm the other.
    #[inline(always)]
    fn dangerous(&self) -> N::Mask {
        let mut dangerous = N::Mask::NONE;
        for side in Side::BOTH {
            let (terms, force) = (&self.terms.sides[side], &self.forces[side]);
            if terms.beams.dangerous {
                return Mask::ALL;
            }
            if terms.torpedoes.dangerous {
                dangerous |= force.torpedoes.at_least(1);
            }
            if terms.unit.bays > 0 {
                dangerous |= force.wing.total().at_least(1);
            }
        }
        dangerous
    }

    /// Ends the battles in which nothing can happen, or nothing has for a long time.
    #[inline(always)]
    fn end_idle_lanes(&mut self, progress: &mut Progress) -> ControlFlow<Over> {
        let mut idle = self.live & !self.dangerous();
        if progress.is_due(self.tick) {
            let strengths = |lane| self.forces.map(|force| force.strength(lane));
            idle |= progress.stalled(self.terms, self.distance(), self.live, strengths);
        }
        if idle.any() { self.finish(idle) } else { Continue(()) }
    }

    /// Takes the outcomes of `lanes` as they stand.
    #[cold]
    fn finish(&mut self, lanes: N::Mask) -> ControlFlow<Over> {
        for lane in lanes.each() {
            let remains = |side| self.forces[side].remains(lane, &self.terms.sides[side]);
            self.outcomes.push(Outcome { ticks: self.tick, units: Sides::from_fn(remains) });
        }
        self.live &= !lanes;
        if self.live.any() { Continue(()) } else { Break(Over) }
    }

    fn show_condition(&mut self, side: Side) {
        let (armour, force) = (&self.terms.sides[side].armour, &self.forces[side]);
        self.observer.see(side, || armour.event(force.conditions[0]));
    }

    fn end_tick(&mut self) {
        self.observer.end_tick(self.tick, || self.forces.map(|force| force.position));
    }
}
