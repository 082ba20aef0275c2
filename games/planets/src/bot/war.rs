//! Gives each warship its task.
//!
//! Ships that are at one place and fly equally fast form a squadron. It sends as many of them
//! against each target as will win. The rest raid, scout, or gather until they are enough.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use orrery_ruleset::Seat;

use super::odds::Odds;
use super::{Chart, abilities, designs, helm, outfit};
use crate::governor::Worksheet;
use crate::governor::pilot::cruising_warp;
use crate::ids::{PlanetId, ShipId};
use crate::model::{Contact, Ship};
use crate::space::{Point, SpatialIndex};
use crate::units::LightYears;

/// How many of the nearest targets of each kind a squadron weighs.
const PLANETS_WEIGHED: usize = 6;
const SHIPS_WEIGHED: usize = 3;
/// The most ships that are sent against one target.
const LARGEST_FORCE: usize = 14;

/// What a target is worth, for each turn of the way.
const PLANET_WORTH: i64 = 100;
const STARBASE_WORTH: i64 = 300;
const FREIGHTER_WORTH: i64 = 80;
const WARSHIP_WORTH: i64 = 150;

/// Enemy warships this near are met at the planet that they threaten.
const ALARM_RANGE: LightYears = 170;
/// Farther targets, but for starbases, are approached by way of the bot's own planets.
const STRIKE_RANGE: f64 = 330.0;
const SCOUTING_RANGE: f64 = 250.0;
/// From farther away, heavy ships have no fuel to reach a starbase.
const SIEGE_RANGE: f64 = 400.0;
/// How far a ship goes to look while no enemy is known.
const SEARCH_RANGE: f64 = 500.0;
/// Idle ships this near the main front gather there, and others at the front nearest to them.
const MUSTER_RANGE: f64 = 600.0;
/// A ship with weaker beams would take too long to sweep a way through mines.
const SWEEPING_BEAM_TECH: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    /// Fight the planet of `owner` there.
    Attack { at: Point, owner: Seat },
    /// Catch an enemy ship.
    Hunt { quarry: ShipId, at: Point, owner: Seat },
    /// Use the race's ability on an enemy planet, without a fight.
    Raid(Point),
    /// See who owns a planet.
    Scout(Point),
    /// Go to one of the bot's planets, or stay there.
    Station(Point),
}

/// A planet or a ship that is worth a fight.
#[derive(Clone, Copy)]
enum Target<'a> {
    Planet(PlanetId, Seat),
    Ship(&'a Contact),
    /// An enemy warship, and the bot's planet that it is nearest to.
    Intruder(&'a Contact, Point),
}

struct Staff<'a> {
    sheet: &'a Worksheet<'a>,
    chart: &'a Chart<'a>,
    odds: Odds<'a>,
    /// For each place that ships are on their way to, where they are now.
    claims: BTreeMap<Point, Point>,
    /// The places that ships have been sent to this turn.
    assigned: BTreeSet<Point>,
    hunted: BTreeSet<ShipId>,
    /// The enemy planet that is nearest to the bot's largest colony.
    main_front: Option<PlanetId>,
    bases: SpatialIndex<PlanetId>,
    tasks: Vec<(ShipId, Task)>,
}

pub(super) fn assign(
    sheet: &Worksheet<'_>,
    chart: &Chart<'_>,
    warships: &[ShipId],
) -> Vec<(ShipId, Task)> {
    let (setup, planets) = (sheet.setup, &sheet.world.planets);
    let ships = warships.iter().map(|id| sheet.ship(*id));
    let capital = planets.values().max_by_key(|planet| planet.stock.clans);
    let bases = planets.values().filter(|planet| planet.base.is_some());
    let mut staff = Staff {
        bases: SpatialIndex::new(setup.space, bases.map(|planet| (planet.id, planet.position))),
        sheet,
        chart,
        odds: Odds::new(chart),
        claims: ships
            .clone()
            .filter_map(|ship| Some((*ship.waypoints.first()?, ship.position)))
            .collect(),
        assigned: BTreeSet::new(),
        hunted: BTreeSet::new(),
        main_front: capital.and_then(|planet| chart.hostile.nearest(planet.position)),
        tasks: Vec::new(),
    };

    let mut squadrons = BTreeMap::<_, Vec<&Ship>>::new();
    for ship in ships.sorted_by_key(|ship| Reverse(designs::might(setup, ship.owner, &ship.design)))
    {
        if let Some(base) =
            staff.bases.nearest(ship.position).filter(|_| !outfit::is_fit(setup, ship))
        {
            staff.station(ship, chart.place(base));
        } else {
            let speed = ship.hull(&setup.ship_list).range(cruising_warp(setup, ship));
            squadrons.entry((ship.position, speed)).or_default().push(ship);
        }
    }
    for ((place, speed), mut ships) in squadrons {
        for target in staff.targets(place, speed) {
            staff.engage(&mut ships, target);
        }
        ships.into_iter().rev().for_each(|ship| staff.employ(ship));
    }
    staff.tasks
}

impl<'a> Staff<'a> {
    /// The best first.
    fn targets(&self, from: Point, speed: LightYears) -> Vec<Target<'a>> {
        let chart = self.chart;
        let planets =
            chart.hostile.nearest_few(from, PLANETS_WEIGHED).into_iter().filter_map(|id| {
                let known = chart.known(id).filter(|known| self.is_free(known.position(), from))?;
                let worth =
                    if known.has_starbase == Some(true) { STARBASE_WORTH } else { PLANET_WORTH };
                Some((Target::Planet(id, known.owner?), worth))
            });
        let foes =
            chart.nearest_foes(from, SHIPS_WEIGHED).filter(|foe| foe.seen == chart.view.turn);
        let ships = foes.filter_map(|foe| {
            let (distance, is_armed) = (chart.distance(from, foe.position()), chart.is_armed(foe));
            if distance <= speed as f64 {
                return Some((
                    Target::Ship(foe),
                    if is_armed { WARSHIP_WORTH } else { FREIGHTER_WORTH },
                ));
            }
            let post = chart.place(chart.own.nearest(foe.position())?);
            let is_alarming = is_armed
                && distance <= ALARM_RANGE as f64
                && chart.distance(post, foe.position()) <= speed as f64;
            is_alarming.then_some((Target::Intruder(foe, post), WARSHIP_WORTH))
        });
        let rating = |(target, worth): &(Target<'_>, i64)| {
            let turns = (chart.distance(from, self.place(*target)) / speed.max(1) as f64).ceil();
            Reverse(worth / (turns as i64).max(1))
        };
        planets.chain(ships).sorted_by_cached_key(rating).map(|(target, _)| target).collect()
    }

    fn place(&self, target: Target<'_>) -> Point {
        match target {
            Target::Planet(id, _) => self.chart.place(id),
            Target::Ship(foe) => foe.position(),
            Target::Intruder(_, post) => post,
        }
    }

    /// Sends the strongest of `ships` against the target, if some number of them will win.
    fn engage(&mut self, ships: &mut Vec<&Ship>, target: Target<'_>) {
        let at = self.place(target);
        let able = ships.iter().copied().filter(|ship| self.can_strike(ship, at));
        let force = able.take(LARGEST_FORCE).collect_vec();
        let (needed, task) = match target {
            Target::Ship(foe) | Target::Intruder(foe, _) if self.hunted.contains(&foe.id) => return,
            Target::Planet(id, owner) => {
                (self.odds.ships_needed(&force, at, Some(id)), Task::Attack { at, owner })
            }
            Target::Ship(foe) => {
                let planet = self.chart.hostile.within(at, 0).first().copied();
                (
                    self.odds.ships_needed(&force, at, planet),
                    Task::Hunt { quarry: foe.id, at, owner: foe.owner },
                )
            }
            Target::Intruder(foe, _) => {
                (self.odds.ships_needed(&force, foe.position(), None), Task::Station(at))
            }
        };
        let Some(needed) = needed else { return };
        if let Target::Ship(foe) | Target::Intruder(foe, _) = target {
            self.hunted.insert(foe.id);
        }
        for sent in &force[..needed] {
            self.send(sent, at, task);
            ships.retain(|ship| ship.id != sent.id);
        }
    }

    /// Finds work for a ship that has no fight to go to.
    fn employ(&mut self, ship: &Ship) {
        let (chart, here) = (self.chart, ship.position);
        let first_open = |index: &SpatialIndex<PlanetId>,
                          range: f64,
                          suits: &dyn Fn(PlanetId) -> bool| {
            let near = index.nearest_few(here, PLANETS_WEIGHED).into_iter().filter(|id| suits(*id));
            near.map(|id| chart.place(id)).find(|at| {
                self.is_free(*at, here)
                    && chart.distance(here, *at) <= range
                    && self.has_clear_way(ship, *at)
                    && helm::turns_to(chart, ship, *at).is_some()
            })
        };
        let front =
            self.main_front.filter(|id| chart.distance(here, chart.place(*id)) <= MUSTER_RANGE);
        let front = front.or_else(|| chart.hostile.nearest(here));
        let scouting_range = match (front, ship.hull(&chart.setup.ship_list)) {
            (None, _) => SEARCH_RANGE,
            (_, hull) if designs::is_scout(hull) => SCOUTING_RANGE,
            _ => 0.0,
        };

        if abilities::can_raid(self.sheet, ship)
            && let Some(at) = first_open(&chart.hostile, STRIKE_RANGE, &|id| {
                // A weak seat's starbase is better taken than ruined.
                abilities::is_worth_a_raid(chart, id) && !self.odds.is_weak_starbase(id)
            })
        {
            self.send(ship, at, Task::Raid(at));
        } else if let Some(at) = first_open(&chart.unsurveyed, scouting_range, &|_| true) {
            self.send(ship, at, Task::Scout(at));
        } else {
            let goal =
                front.or_else(|| chart.unsurveyed.nearest(here)).map_or(here, |id| chart.place(id));
            // A siege takes long to gather, and only a starbase keeps its fuel meanwhile.
            let is_near = |id: &PlanetId| chart.distance(chart.place(*id), goal) <= SIEGE_RANGE;
            let base = self.bases.nearest(goal).filter(is_near).filter(|_| self.is_starbase(goal));
            let camp =
                base.or_else(|| chart.fuelled.nearest(goal)).or_else(|| chart.own.nearest(goal));
            self.station(ship, camp.map_or(here, |id| chart.place(id)));
        }
    }

    fn can_strike(&self, ship: &Ship, at: Point) -> bool {
        let chart = self.chart;
        // A conquered starbase has the fuel for the way back.
        let is_in_range = if self.is_starbase(at) {
            helm::is_in_reach(chart, ship, at)
        } else {
            chart.distance(ship.position, at) <= STRIKE_RANGE
                && helm::turns_to(chart, ship, at).is_some()
        };
        is_in_range && self.has_clear_way(ship, at)
    }

    fn has_clear_way(&self, ship: &Ship, to: Point) -> bool {
        let list = &self.chart.setup.ship_list;
        ship.design.beam_type.is_some_and(|id| list[id].tech.get() >= SWEEPING_BEAM_TECH)
            || self.chart.first_mines(ship.position, to).is_none()
    }

    /// Whether an enemy starbase is known to be `at` a place.
    fn is_starbase(&self, at: Point) -> bool {
        let known = self.chart.setup.planet_at(at).and_then(|id| self.chart.known(id));
        known.is_some_and(|it| it.has_starbase == Some(true) && it.owner != Some(self.sheet.seat))
    }

    /// Whether `at` is left for the ships at `from` to go to.
    fn is_free(&self, at: Point, from: Point) -> bool {
        !self.assigned.contains(&at)
            && self.claims.get(&at).is_none_or(|claimant| *claimant == from)
    }

    fn send(&mut self, ship: &Ship, at: Point, task: Task) {
        self.assigned.insert(at);
        self.tasks.push((ship.id, task));
    }

    fn station(&mut self, ship: &Ship, goal: Point) {
        let stop = helm::next_stop(self.chart, ship, goal);
        self.tasks.push((ship.id, Task::Station(stop)));
    }
}
