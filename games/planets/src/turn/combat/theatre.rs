//! The units at one place, their fights, and the limit on how much fighting a place can hold.

use std::collections::BTreeSet;

use itertools::Itertools;
use orrery_ruleset::{Rolls, Seat};

use super::hostility::Hostility;
use super::stance::{Order, Stance};
use super::units::{self, Wear};
use super::{aftermath, points};
use crate::battle::{self, Fate, Matchup, Outcome, Recording, Side, Sides, Unit, Work};
use crate::model::{Battle, Combatant, Level, Party, World};
use crate::report::Report;
use crate::space::Point;
use crate::turn::Run;

// Legal options allow battles without end and fleets of stalemates, so a place has a budget.
const BASE_BUDGET: Work = battle::MAX_WORK;
const BUDGET_PER_UNIT: Work = 60_000;
const WORK_PER_TEST: Work = 2;
const WORK_PER_BATTLE: Work = 2000;
const WORK_PER_RECORDING: Work = 1000;

/// The budget of a place is spent.
pub(super) struct Overrun;

pub(super) struct Theatre<'a> {
    pub(super) run: &'a Run<'a>,
    at: Point,
    /// In battle order.
    pub(super) units: Vec<Participant>,
    /// The seats that had a unit here when the fighting began.
    seats: BTreeSet<Seat>,
    pub(super) budget: Work,
}

pub(super) struct Participant {
    pub(super) id: Combatant,
    pub(super) order: Order,
    /// `None` once it is gone or unowned.
    pub(super) stance: Option<Stance>,
    /// It has changed hands, and attacks nobody for the rest of the turn.
    pub(super) subdued: bool,
    wear: Wear,
}

#[derive(Clone, Copy)]
pub(super) enum Stage {
    Intercept,
    Main,
}

/// A fight, with the units' places in the battle order.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub(super) stage: Stage,
    pub(super) aggressor: usize,
    pub(super) opponent: usize,
    /// Of two ships, the one that Host puts on the right. PHost draws lots.
    pub(super) host_right: usize,
}

/// A battle that has been fought, and not yet applied to the world.
pub(super) struct Fought {
    pub(super) ids: Sides<Combatant>,
    pub(super) aggressor: Side,
    pub(super) recording: Recording,
    pub(super) outcome: Outcome,
}

impl Fought {
    /// What becomes of a unit. A prize is lost with its captor.
    pub(super) fn fate(&self, side: Side) -> Fate {
        match self.outcome.units[side].fate {
            Fate::Captured if !self.survives(side.enemy()) => Fate::Destroyed,
            fate => fate,
        }
    }

    pub(super) fn survives(&self, side: Side) -> bool {
        self.outcome.units[side].fate == Fate::Survived
    }
}

impl Participant {
    pub(super) fn is_aggressive(&self) -> bool {
        !self.subdued && self.stance.is_some_and(|stance| stance.is_aggressive())
    }
}

impl<'a> Theatre<'a> {
    /// `None` if it is plain that nobody will fight here.
    pub(super) fn new(
        run: &'a Run<'a>,
        world: &World,
        at: Point,
        present: impl Iterator<Item = Combatant>,
    ) -> Option<Self> {
        let participant = |id| {
            let stance = Stance::of(run, world, id)?;
            let order = stance.order(run, id);
            Some(Participant {
                id,
                order,
                stance: Some(stance),
                subdued: false,
                wear: Wear::default(),
            })
        };
        let mut units: Vec<_> = present.filter_map(participant).collect();
        let owners = units.iter().filter_map(|unit| Some(unit.stance?.owner));
        if owners.clone().all_equal() || !units.iter().any(Participant::is_aggressive) {
            return None;
        }
        let seats = owners.collect();
        units.sort_by_key(|unit| unit.order);
        let budget = BASE_BUDGET + BUDGET_PER_UNIT * units.len() as Work;
        Some(Self { run, at, units, seats, budget })
    }

    pub(super) fn hostility<'w>(&'w self, world: &'w World) -> Hostility<'w> {
        Hostility { run: self.run, alliances: &world.alliances }
    }

    pub(super) fn attacks(
        &mut self,
        world: &World,
        aggressor: usize,
        opponent: usize,
    ) -> Result<bool, Overrun> {
        self.spend(WORK_PER_TEST)?;
        let (aggressor, opponent) = (&self.units[aggressor], &self.units[opponent]);
        let stances = aggressor.stance.as_ref().zip(opponent.stance.as_ref());
        Ok(!aggressor.subdued
            && stances.is_some_and(|(one, other)| self.hostility(world).attacks(one, other)))
    }

    /// Fights a battle and applies it, or changes nothing if the budget does not cover it.
    pub(super) fn fight(&mut self, world: &mut World, meeting: Meeting) -> Result<(), Overrun> {
        let mut rolls = self.rolls(meeting);
        let places = self.sides(meeting, &mut rolls);
        let ids = places.map(|place| self.units[*place].id);
        let wear = places.map(|place| self.units[*place].wear);
        let recording = units::recording(self.run.setup, world, ids, wear, &mut rolls);
        let audience = self.audience(world, &recording.units);
        self.spend(WORK_PER_BATTLE + WORK_PER_RECORDING * audience.len() as Work)?;
        let matchup = Matchup::new(self.run.setup, &recording.units);
        let outcome = matchup.fight(recording.seed, self.budget).ok_or(Overrun)?;
        self.budget -= matchup.work_of(&outcome);

        let aggressor = if places.left == meeting.aggressor { Side::Left } else { Side::Right };
        let fought = Fought { ids, aggressor, recording, outcome };
        self.record(world, &fought, audience);
        points::award(self.run, world, &fought);
        for side in Side::BOTH {
            aftermath::apply(self.run, world, &fought, side, self.at);
            let (unit, remains) = (&mut self.units[places[side]], outcome.units[side]);
            unit.stance = Stance::of(self.run, world, unit.id);
            unit.subdued |= !fought.survives(side);
            let damage = if fought.survives(side) { remains.damage } else { 0 };
            unit.wear = Wear { shield: Some(remains.shield), damage };
        }
        Ok(())
    }

    /// Ends the turn's fighting here.
    pub(super) fn close(self, world: &mut World, fought: Result<(), Overrun>) {
        for unit in &self.units {
            if let Combatant::Planet(id) = unit.id
                && unit.wear.damage > 0
                && self.run.setup.dialect.is_phost()
                && let Some(planet) = world.planets.get_mut(&id)
            {
                aftermath::wear_phost_planet(planet, unit.wear.damage, &mut world.players);
            }
        }
        if fought.is_err() {
            for seat in self.seats {
                world.players.tell(seat, Report::FightingCutShort { at: self.at });
            }
        }
    }

    fn spend(&mut self, work: Work) -> Result<(), Overrun> {
        self.budget -= work;
        if self.budget < 0 { Err(Overrun) } else { Ok(()) }
    }

    /// Each pair has its own luck, so that no third unit's orders can shift it.
    fn rolls(&self, meeting: Meeting) -> Rolls {
        let key = |place: usize| {
            let (_, id, is_planet) = self.units[place].order;
            2 * id + u64::from(is_planet)
        };
        let first = meeting.host_right;
        let second = if first == meeting.aggressor { meeting.opponent } else { meeting.aggressor };
        self.run.dice.fork_number(2 * key(first) + meeting.stage as u64).rolls_for(key(second))
    }

    fn sides(&self, meeting: Meeting, rolls: &mut Rolls) -> Sides<usize> {
        let Meeting { aggressor, opponent, host_right, .. } = meeting;
        let aggressor_is_right = match (self.units[aggressor].id, self.units[opponent].id) {
            (Combatant::Planet(_), _) => true,
            (_, Combatant::Planet(_)) => false,
            _ if self.run.setup.dialect.is_phost() => rolls.chance(50),
            _ => aggressor == host_right,
        };
        let (left, right) =
            if aggressor_is_right { (opponent, aggressor) } else { (aggressor, opponent) };
        Sides { left, right }
    }

    /// The two owners, and the allies with whom either shares its battles.
    fn audience(&self, world: &World, units: &Sides<Unit>) -> Vec<Seat> {
        let shares = |owner: Seat, seat: Seat| {
            let levels = [Level::Combat, Level::Ships, Level::Vision];
            owner == seat
                || levels.into_iter().all(|level| world.alliances.grants(owner, seat, level))
        };
        let seats = self.run.setup.seats.seats();
        seats
            .filter(|seat| shares(units.left.seat, *seat) || shares(units.right.seat, *seat))
            .collect()
    }

    fn record(&self, world: &mut World, fought: &Fought, audience: Vec<Seat>) {
        world.battles += 1;
        let Fought { ids, recording, outcome, .. } = *fought;
        for seat in audience {
            let parties = ids.map(|&id| {
                let ship = units::ship(world, id);
                let name =
                    ship.and_then(|ship| world.alliances.name_for(self.run.setup, ship, seat));
                Party { id, hull: ship.map(|ship| ship.design.hull), name }
            });
            world.players[seat].battles.push(Battle { at: self.at, parties, recording, outcome });
        }
    }
}
