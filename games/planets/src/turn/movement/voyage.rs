//! One ship's move or jump, with the ship that it tows.

use super::mine_hits::{self, Ending, Passage};
use super::wells;
use crate::dialect::Dialect;
use crate::flight::{Drive, JUMP_FUEL, Jump, displacement};
use crate::ids::ShipId;
use crate::model::{FriendlyCode, Mission, Ship, World};
use crate::report::{CloakLoss, Report};
use crate::space::{Offset, Point, Space};
use crate::turn::minefields::FieldIndex;
use crate::turn::{Run, fate, listed};
use crate::units::{LightYears, Warp};

/// What later steps need to know of a ship that has moved.
pub(super) struct Voyage {
    pub(super) ship: ShipId,
    pub(super) towee: Option<ShipId>,
    pub(super) arrival: Arrival,
    /// It has taken a waypoint off its list.
    pub(super) reached_waypoint: bool,
    /// The light years that count for a ramscoop.
    pub(super) scooping: f64,
}

/// How a ship came to its place, which decides whether a warp well takes it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    Gently,
    AtSpeed,
    ByJump { is_exact: bool },
}

/// A share of the turn. It stays a fraction, since a flight is rounded up and would gain a light
/// year from the least error.
#[derive(Clone, Copy)]
struct TimeLeft {
    part: f64,
    whole: f64,
}

impl TimeLeft {
    const WHOLE_TURN: Self = Self { part: 1.0, whole: 1.0 };

    fn share_of(self, range: LightYears) -> f64 {
        range as f64 * self.part / self.whole
    }
}

/// The moves of one turn.
pub(super) struct Traffic<'a> {
    pub(super) run: &'a Run<'a>,
    pub(super) voyages: Vec<Voyage>,
    minefields: FieldIndex,
}

impl<'a> Traffic<'a> {
    pub(super) fn new(run: &'a Run<'a>, world: &World) -> Self {
        Self { run, voyages: Vec::new(), minefields: FieldIndex::new(run, &world.minefields) }
    }

    /// Moves a ship toward its waypoint, and with it the ship that it tows.
    pub(super) fn fly(&mut self, world: &mut World, id: ShipId, towee: Option<ShipId>) {
        self.fly_for(world, id, towee, TimeLeft::WHOLE_TURN);
    }

    fn fly_for(&mut self, world: &mut World, id: ShipId, towee: Option<ShipId>, time: TimeLeft) {
        let run = self.run;
        let (dialect, space) = (run.setup.dialect, &run.setup.space);
        let towed_mass = towee.map_or(0, |towee| world.ships[&towee].mass(run.list));
        let ship = listed(&mut world.ships, id);
        let (start, warp, had_fuel) = (ship.position, ship.warp, ship.has_fuel());
        let way = space.offset(start, ship.waypoint());
        let drive = Drive::new(run.setup, ship, warp, towed_mass);
        let leg = drive.leg(way.length().min(time.share_of(drive.range)), ship.fuel());

        let fields = self.minefields.around(start, leg.travel as i64 + 1);
        let fields = fields.iter().map(|id| &world.minefields[id]).filter(|_| had_fuel);
        let course = mine_hits::Course { way, travel: leg.travel, range: drive.range };
        let Passage { travel, cloaked_travel, ending } =
            mine_hits::brave(run, ship, course, fields, &world.alliances, &mut world.players);
        ship.burn(if travel < leg.travel { drive.need(travel) } else { leg.fuel });
        ship.position = space.step(start, displacement(dialect, way, travel));
        let reached_waypoint = pass_waypoint(ship, space);

        let is_emptied = had_fuel && !ship.has_fuel();
        let ran_dry = leg.runs_dry && is_emptied;
        if ran_dry {
            world.players.tell(ship.owner, Report::RanDry { ship: id, at: ship.position });
        }
        if is_emptied && dialect == Dialect::Nu {
            ship.stop();
        }
        if ending == Ending::Caught {
            mine_hits::entangle(run, ship);
        }

        let (end, is_wrecked) = (ship.position, ending == Ending::Wrecked);
        let is_let_go =
            (ran_dry || is_wrecked) && dialect.is_phost() && run.config.towed_ships_break_free;
        if let Some(towee) = towee {
            let range = drive.range as f64;
            let time_left = is_let_go.then_some(TimeLeft { part: range - travel, whole: range });
            self.set_down(world, towee, end, time_left);
        }
        if is_wrecked {
            return fate::explode(run.setup, world, id);
        }
        let is_fast = travel > 0.0 && warp.get() >= 2 && ending != Ending::Caught;
        let voyage = Voyage {
            ship: id,
            towee: towee.filter(|_| !is_let_go),
            arrival: if is_fast { Arrival::AtSpeed } else { Arrival::Gently },
            reached_waypoint,
            scooping: if had_fuel { travel - cloaked_travel / 2.0 } else { 0.0 },
        };
        self.arrive(world, voyage);
    }

    /// Puts a towee where its tower ended. With time left, it flies on from there by itself.
    fn set_down(&mut self, world: &mut World, id: ShipId, at: Point, time: Option<TimeLeft>) {
        let ship = listed(&mut world.ships, id);
        ship.position = at;
        world.players.tell(ship.owner, Report::Towed { ship: id, to: at });
        match time {
            Some(time) => self.fly_for(world, id, None, time),
            None => ship.stop(),
        }
    }

    pub(super) fn jump(&mut self, world: &mut World, id: ShipId, Jump { to, is_exact }: Jump) {
        let run = self.run;
        let ship = listed(&mut world.ships, id);
        ship.burn(JUMP_FUEL);
        (ship.position, ship.warp) = (to, Warp::MIN);
        ship.waypoints.remove(0);
        world.players.tell(ship.owner, Report::Jumped { ship: id, to });
        if run.setup.dialect.is_phost() {
            fate::uncloak(run.setup, ship, &mut world.players, CloakLoss::Jump);
            ship.code = FriendlyCode::random(&mut run.rolls(id));
            if matches!(ship.mission, Mission::Tow | Mission::Intercept) {
                ship.clear_mission();
            }
        }
        let arrival = Arrival::ByJump { is_exact };
        self.arrive(
            world,
            Voyage { ship: id, towee: None, arrival, reached_waypoint: true, scooping: 0.0 },
        );
    }

    /// PHost's wells wait until every ship has moved. Host's act at once.
    fn arrive(&mut self, world: &mut World, voyage: Voyage) {
        if !self.run.setup.dialect.is_phost() {
            wells::pull(self.run, world, &voyage);
        }
        self.voyages.push(voyage);
    }
}

/// Takes the next waypoint off the list if the ship is there. The rest of the turn is lost.
fn pass_waypoint(ship: &mut Ship, space: &Space) -> bool {
    let is_there = |waypoint: &&_| space.offset(ship.position, **waypoint) == Offset::default();
    let reached = ship.waypoints.iter().take_while(is_there).count();
    ship.waypoints.drain(..reached);
    reached > 0
}
