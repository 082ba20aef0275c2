//! Which fields of a forecast depend on dice or on other players.
//!
//! Anything can be attacked out of the dark, and a report then names it. Marked is what the view
//! shows to be at risk, and what passes between two objects while the turn runs: another player
//! who gets at one of them changes the other, of which no report would tell.

use std::collections::{BTreeMap, BTreeSet};

use orrery_ruleset::{Doubts, Seat};

use super::Hazards;
use crate::goods::{Good, Goods};
use crate::ids::{PlanetId, ShipId};
use crate::model::{Mission, Ship, World};
use crate::report::{Failure, Report};
use crate::setup::Setup;
use crate::space::Point;
use crate::units::Warp;
use crate::view::{PlanetView, ShipView, View};

type Fields = &'static [&'static str];

const CODE: Fields = &["/friendly_code"];
const TANK: Fields = &["/fuel", "/mass"];
#[rustfmt::skip]
const FLIGHT: Fields = &[
    "/x", "/y", "/heading", "/warp", "/waypoint_x", "/waypoint_y", "/waypoints", "/fuel", "/mass",
];
#[rustfmt::skip]
const HOLD: Fields = &[
    "/tritanium", "/duranium", "/molybdenum", "/clans", "/supplies", "/megacredits", "/torpedoes",
    "/fighters", "/damage", "/fuel", "/mass",
];
const METALS_AND_MONEY: Fields = &["/tritanium", "/duranium", "/molybdenum", "/megacredits"];
/// All that follows within a turn from a colony's people, supplies or climate.
#[rustfmt::skip]
const COLONY: Fields = &[
    "/clans", "/colonist_tax", "/colonist_happiness", "/native_race", "/native_government",
    "/native_clans", "/native_tax", "/native_happiness", "/mines", "/factories", "/defense",
    "/supplies", "/megacredits",
];
const BUILD: Fields = &["/starbase/build_order", "/starbase/storage"];

/// Gathers the doubts of one turn after another.
pub(super) struct Doubter<'a> {
    setup: &'a Setup,
    view: &'a View,
    hazards: &'a Hazards<'a>,
    planets: Doubts<PlanetId>,
    ships: Doubts<ShipId>,
    /// The seat's planets and ships as the turn's orders left them.
    colonies: BTreeSet<PlanetId>,
    starts: BTreeMap<ShipId, Point>,
}

impl<'a> Doubter<'a> {
    pub(super) fn new(setup: &'a Setup, view: &'a View, hazards: &'a Hazards<'a>) -> Self {
        let (planets, ships, colonies, starts) = Default::default();
        Self { setup, view, hazards, planets, ships, colonies, starts }
    }

    /// From the second turn on, governors act on figures that may be off.
    pub(super) fn before_governors(&mut self, world: &World) {
        self.planets.spread(CODE);
        self.ships.spread(CODE);
        for ship in own_ships(world, self.view.seat) {
            let Some(route) = &ship.route else { continue };
            if self.ships.is_whole(ship.id) || self.setup.planet_at(ship.position).is_some() {
                self.ships.mark_whole(ship.id);
                route.stops.iter().for_each(|stop| self.planets.mark_whole(stop.planet));
                self.planet_below(ship).into_iter().for_each(|id| self.planets.mark_whole(id));
            }
        }
    }

    /// Marks what the ships are about to try.
    pub(super) fn before_turn(&mut self, world: &World) {
        let seat = self.view.seat;
        let colonies = world.planets.values().filter(|planet| planet.is_owned_by(seat));
        self.colonies = colonies.map(|planet| planet.id).collect();
        self.starts = own_ships(world, seat).map(|ship| (ship.id, ship.position)).collect();
        for ship in own_ships(world, seat) {
            let is_abroad = self.planet_below(ship).is_some_and(|id| !self.colonies.contains(&id));
            if (is_abroad && gathers(ship))
                || ship.mission == Mission::Rob
                || self.hazards.storm_near(ship.position).is_some()
            {
                self.ships.mark_whole(ship.id);
            }
            if matches!(ship.mission, Mission::Tow | Mission::Intercept) {
                self.ships.mark(ship.id, FLIGHT);
                self.ships.mark(ship.id, &["/mission", "/target"]);
            }
            if let Some(towee) = ship.target_of(Mission::Tow) {
                self.ships.mark(towee, FLIGHT);
            }
            if ship.mission == Mission::Cloak || ship.mission.is_spying() {
                self.ships.mark(ship.id, TANK);
                self.ships.mark(ship.id, &["/cloaked"]);
            }
        }
    }

    /// Marks what the turn has brought about.
    pub(super) fn after_turn(&mut self, world: &World) {
        let (seat, config) = (self.view.seat, &self.setup.config);
        let is_rival = |owner| world.alliances.are_rivals(owner, seat);
        let lurkers = self.view.ships.iter().filter(|it| is_rival(it.owner) && is_at_rest(it));
        let lurkers: BTreeSet<Point> = lurkers.map(ShipView::position).collect();
        for ship in own_ships(world, seat) {
            let below = self.planet_below(ship).and_then(|id| world.planets.get(&id));
            let may_fall_in = !config.wrm_voluntary_travel || ship.code.is(b"WRT");
            let start = self.starts.get(&ship.id);
            if start.is_none_or(|start| self.hazards.minefield_on(*start, ship.position).is_some())
                || below.is_some_and(|planet| planet.owner.is_some_and(is_rival))
                || lurkers.contains(&ship.position)
                || (may_fall_in && self.hazards.is_near_wormhole(ship.position))
            {
                self.ships.mark_whole(ship.id);
            }
        }
        for planet in world.planets.values().filter(|planet| planet.is_owned_by(seat)) {
            if !self.colonies.contains(&planet.id) || lurkers.contains(&planet.position) {
                self.planets.mark_whole(planet.id);
            } else if planet.code.is(b"bum") {
                self.planets.mark(planet.id, &["/megacredits"]);
            }
        }
        let slots_may_run_out = self.slots_may_run_out(world);
        for report in &world.players[seat].reports {
            self.weigh(world, report, slots_may_run_out);
        }
    }

    pub(super) fn pointers(&self, planets: &[PlanetView], ships: &[ShipView]) -> Vec<String> {
        let mut all = self.planets.pointers_in("planets", planets.iter().map(|it| it.id));
        all.extend(self.ships.pointers_in("ships", ships.iter().map(|it| it.id)));
        all
    }

    fn weigh(&mut self, world: &World, report: &Report, slots_may_run_out: bool) {
        match *report {
            Report::BeamedUp { ship, planet, goods }
            | Report::BeamedDown { ship, planet, goods } => {
                let is_fuel = goods == Goods::only(Good::Neutronium, goods.neutronium);
                self.mark_visitor(world, ship, planet, if is_fuel { TANK } else { HOLD });
                self.mark_stock(world, planet, goods);
            }
            Report::TorpedoesLoaded { ship, planet, .. } => {
                self.mark_visitor(world, ship, planet, &["/torpedoes", "/fuel", "/mass"]);
                self.planets.mark(planet, &["/starbase/storage/torpedoes"]);
            }
            Report::Fixed { ship, planet } => {
                self.mark_visitor(world, ship, planet, &["/damage", "/crew", "/supplies"]);
            }
            Report::Hissed { planet, .. } => self.planets.mark(planet, COLONY),
            Report::Terraformed { planet, .. } => {
                self.planets.mark(planet, COLONY);
                self.planets.mark(planet, &["/temperature"]);
            }
            Report::Refitted { ship, planet, .. }
            | Report::Scrapped { ship, planet, .. }
            | Report::Pillaged { ship, planet, .. }
            | Report::Sabotaged { ship, planet }
            | Report::ShipBuilt { planet, clone_of: Some(ship), .. } => {
                self.ships.mark_whole(ship);
                self.planets.mark_whole(planet);
            }
            Report::GloryBlast { planet, .. } | Report::PlanetGiven { planet, .. } => {
                self.planets.mark_whole(planet)
            }
            Report::Jumped { ship, .. } if self.setup.dialect.is_phost() => {
                self.ships.mark(ship, CODE);
            }
            Report::Chunneled { ship, .. } => self.ships.mark(ship, FLIGHT),
            Report::Transferred { ship, .. }
            | Report::Shared { ship, .. }
            | Report::Received { ship, .. }
            | Report::MinesScooped { ship, .. }
            | Report::GloryHit { ship, .. }
            | Report::ShipGiven { ship, .. }
            | Report::Surrendered { ship, .. }
            | Report::ShipFailed {
                ship,
                reason: Failure::NoTarget | Failure::NoReceiver | Failure::Unfriendly,
                ..
            } => self.ships.mark_whole(ship),
            _ => {}
        }
        // The id is the lowest that is free in the whole game, and may be that of a ship just lost.
        if let Report::ShipBuilt { planet, ship, .. } = *report {
            self.ships.mark_whole(ship);
            self.planets.mark(planet, if slots_may_run_out { BUILD } else { &[] });
        }
    }

    /// Marks a ship that deals with a planet. What it takes on before it leaves changes its flight.
    fn mark_visitor(&mut self, world: &World, id: ShipId, planet: PlanetId, fields: Fields) {
        let start = self.starts.get(&id);
        let has_left = start.is_some_and(|start| {
            self.setup.planet_at(*start) == Some(planet)
                && world
                    .ships
                    .get(&id)
                    .is_some_and(|it| it.position != *start || !it.waypoints.is_empty())
        });
        self.ships.mark(id, fields);
        self.ships.mark(id, if has_left { FLIGHT } else { &[] });
    }

    fn mark_stock(&mut self, world: &World, id: PlanetId, goods: Goods) {
        let has_base = world.planets.get(&id).is_some_and(|planet| planet.base.is_some());
        for (good, _) in goods.iter() {
            let fields: &[Fields] = match good {
                Good::Neutronium => &[&["/neutronium"]],
                Good::Clans | Good::Supplies => &[COLONY],
                _ if has_base => &[METALS_AND_MONEY, &["/starbase/defense", "/starbase/fighters"]],
                _ => &[METALS_AND_MONEY],
            };
            fields.iter().for_each(|fields| self.planets.mark(id, fields));
        }
    }

    /// Whether every base's building a ship in each turn so far could fill the game, as far as the
    /// scores tell.
    fn slots_may_run_out(&self, world: &World) -> bool {
        let turns = i64::from(world.turn.0 - self.view.turn.0);
        let most =
            self.view.scores.iter().map(|score| {
                Some(score.capital_ships? + score.freighters? + turns * score.starbases?)
            });
        let knows_all = self.view.scores.len() == usize::from(self.setup.seats.count());
        !knows_all || most.sum::<Option<i64>>().is_none_or(|it| it > self.setup.config.num_ships)
    }

    fn planet_below(&self, ship: &Ship) -> Option<PlanetId> {
        self.setup.planet_at(ship.position)
    }
}

fn own_ships(world: &World, seat: Seat) -> impl Iterator<Item = &Ship> {
    world.ships.values().filter(move |ship| ship.owner == seat)
}

fn is_at_rest(ship: &ShipView) -> bool {
    ship.warp == Warp::MIN || ship.heading.is_none()
}

/// Whether the ship takes what it finds on the planet below.
fn gathers(ship: &Ship) -> bool {
    use Mission::*;
    ship.code.is(b"lfm")
        || matches!(
            ship.mission,
            BeamUpFuel
                | BeamUpDuranium
                | BeamUpTritanium
                | BeamUpMolybdenum
                | BeamUpSupplies
                | BeamUpCredits
                | BeamUpClans
                | BeamUpMultiple
                | GatherBuildFighters
                | GatherBuildTorpedoes
        )
}
