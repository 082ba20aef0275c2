//! One ship's move or jump, with the ship that it tows.

use super::mine_hits::{self, Ending};
use super::wells;
use crate::dialect::Dialect;
use crate::flight::{Drive, JUMP_FUEL, Jump, displacement};
use crate::ids::ShipId;
use crate::model::{FriendlyCode, Mission, Ship, World};
use crate::report::{CloakLoss, Report};
use crate::space::{Offset, Space};
use crate::turn::minefields::FieldIndex;
use crate::turn::{Run, fate, listed};
use crate::units::Warp;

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

    /// Moves a ship toward its waypoint for the share `time` of a turn.
    pub(super) fn fly(&mut self, world: &mut World, id: ShipId, towee: Option<ShipId>, time: f64) {
        let run = self.run;
        let (dialect, space) = (run.setup.dialect, &run.setup.space);
        let towed_mass = towee.map_or(0, |towee| world.ships[&towee].mass(run.list));
        let ship = listed(&mut world.ships, id);
        let (start, warp, had_fuel) = (ship.position, ship.warp, ship.has_fuel());
        let way = space.offset(start, ship.waypoint());
        let drive = Drive::new(run.setup, ship, warp, towed_mass);
        let leg = drive.leg(way.length().min(drive.range as f64 * time), ship.fuel());

        let fields = self.minefields.around(start, leg.travel as i64 + 1);
        let fields = fields.iter().map(|id| &world.minefields[id]).filter(|_| had_fuel);
        let course = mine_hits::Course { way, travel: leg.travel, range: drive.range };
        let passage =
            mine_hits::brave(run, ship, course, fields, &world.alliances, &mut world.players);
        let is_cut_short = passage.travel < leg.travel;
        ship.burn(if is_cut_short { drive.need(passage.travel) } else { leg.fuel });
        ship.position = space.step(start, displacement(dialect, way, passage.travel));
        let reached_waypoint = pass_waypoint(ship, space);

        let is_emptied = had_fuel && !ship.has_fuel();
        let ran_dry = leg.runs_dry && is_emptied;
        if ran_dry {
            world.players.tell(ship.owner, Report::RanDry { ship: id, at: ship.position });
        }
        if is_emptied && dialect == Dialect::Nu {
            ship.stop();
        }
        if passage.ending == Ending::Caught {
            mine_hits::entangle(run, ship);
        }

        let is_fast = passage.travel > 0.0 && warp.get() >= 2 && passage.ending != Ending::Caught;
        let arrival = if is_fast { Arrival::AtSpeed } else { Arrival::Gently };
        let scooping = passage.travel - passage.cloaked_travel / 2.0;
        let mut voyage = Voyage { ship: id, towee, arrival, reached_waypoint, scooping };
        let (end, is_wrecked) = (ship.position, passage.ending == Ending::Wrecked);
        if let Some(towee) = towee {
            let towed = listed(&mut world.ships, towee);
            towed.position = end;
            world.players.tell(towed.owner, Report::Towed { ship: towee, to: end });
            if (ran_dry || is_wrecked) && dialect.is_phost() && run.config.towed_ships_break_free {
                voyage.towee = None;
                self.fly(world, towee, None, 1.0 - passage.travel / drive.range as f64);
            } else {
                towed.stop();
            }
        }
        if is_wrecked {
            fate::explode(run.setup, world, id);
        } else {
            self.arrive(world, voyage);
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
