//! The formulas of flight: how far a ship gets, what that burns, and where it ends.

use crate::arithmetic::{round, round_even};
use crate::dialect::Dialect;
use crate::model::{Mission, Ship};
use crate::race::Race;
use crate::setup::Setup;
use crate::ship_list::HullFunction;
use crate::space::{Offset, Point};
use crate::units::{Kilotons, LightYears, Warp};

pub(crate) const JUMP_FUEL: Kilotons = 50;
pub(crate) const JUMP_LENGTH: LightYears = 350;

/// A ship's engines at one warp, under one load.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drive {
    /// How far it goes in a turn.
    pub(crate) range: LightYears,
    fuel_factor: i64,
    mass: Kilotons,
    towed_mass: Kilotons,
    dialect: Dialect,
    is_accurate: bool,
    creeps: bool,
}

/// How far a ship gets in one turn, and what that burns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Leg {
    pub(crate) travel: f64,
    pub(crate) fuel: Kilotons,
    /// It ends short for lack of fuel.
    pub(crate) runs_dry: bool,
}

impl Drive {
    pub(crate) fn new(setup: &Setup, ship: &Ship, warp: Warp, towed_mass: Kilotons) -> Self {
        let list = &setup.ship_list;
        Self {
            range: ship.hull(list).range(warp),
            fuel_factor: list[ship.design.engine].fuel_factor(warp),
            mass: ship.mass(list),
            towed_mass,
            dialect: setup.dialect,
            is_accurate: setup.dialect.is_phost() && setup.config.use_accurate_fuel_model,
            creeps: setup.config.allow_no_fuel_movement,
        }
    }

    /// The fuel that `travel` light years burn.
    pub(crate) fn need(&self, travel: f64) -> Kilotons {
        let total = self.mass + self.towed_mass;
        if self.range == 0 {
            return 0;
        } else if self.is_accurate {
            return (total as f64 * (1.0 - libm::exp(-self.rate() * travel))).round() as i64;
        }
        let tens = match self.dialect {
            Dialect::Thost => self.mass / 10 + self.towed_mass / 10,
            _ => round_even(total, 10),
        };
        let scaled = i128::from(tens * self.fuel_factor) * travel as i128;
        (scaled / i128::from(10_000 * self.range)) as i64
    }

    /// This turn's part of a way of `distance`, with `fuel` in the tank.
    pub(crate) fn leg(&self, distance: f64, fuel: Kilotons) -> Leg {
        let planned = distance.min(self.range as f64);
        let need = self.need(planned);
        let travel = match fuel {
            0 if !self.creeps => 0.0,
            0 if self.dialect.is_phost() => planned.min(1.0),
            _ if need <= fuel => planned,
            _ if self.is_accurate => {
                -libm::log(1.0 - fuel as f64 / (self.mass + self.towed_mass) as f64) / self.rate()
            }
            _ => planned * fuel as f64 / need as f64,
        };
        Leg { travel, fuel: need.min(fuel), runs_dry: travel < planned }
    }

    /// The share of its mass that the ship burns in a light year.
    fn rate(&self) -> f64 {
        self.fuel_factor as f64 / (100_000 * self.range) as f64
    }
}

/// The whole light years by which a ship moves that covers `travel` of the `way`.
pub(crate) fn displacement(dialect: Dialect, way: Offset, travel: f64) -> Offset {
    let distance = way.length();
    if travel >= distance {
        return way;
    }
    let share = |axis: LightYears| travel * axis.abs() as f64 / distance;
    let [dx, dy] = [way.dx, way.dy].map(|axis| {
        let major = way.longer_axis();
        axis.signum()
            * match dialect {
                Dialect::Phost => share(axis).ceil() as i64,
                // Host rounds the longer axis, and scales the other to that.
                _ => round((share(major) + 0.5) as i64 * axis.abs(), major),
            }
    });
    Offset { dx, dy }
}

/// The highest warp that the ship's damage allows.
pub(crate) fn top_warp(setup: &Setup, ship: &Ship) -> Warp {
    let is_lizard = setup.race(ship.owner) == Race::Lizard;
    let sound = match (setup.dialect.is_phost(), is_lizard) {
        (true, true) => 15,
        (false, true) => 14,
        (false, false) if ship.damage >= 90 => 0,
        (_, false) => 10,
    };
    Warp::clamped(sound - ship.damage / 10)
}

/// Where a hyperjump ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Jump {
    pub(crate) to: Point,
    /// It ends on the waypoint, since that is about a jump away.
    pub(crate) is_exact: bool,
}

/// The jump that the ship makes unless it is towed.
pub(crate) fn planned_jump(setup: &Setup, ship: &Ship) -> Option<Jump> {
    let config = &setup.config;
    let is_ready = ship.code.is(b"HYP")
        && config.allow_hyper_warps
        && ship.hull(&setup.ship_list).has(HullFunction::Hyperdrive)
        && ship.fuel() >= JUMP_FUEL
        && ship.warp > Warp::MIN
        && ship.damage < config.damage_level_for_hyperjump_fail;
    if !is_ready {
        return None;
    }
    let way = setup.space.offset(ship.position, ship.waypoint());
    let (distance, from) = (way.length(), ship.position);
    let (may_jump, is_exact) = match setup.dialect {
        Dialect::Phost => (distance > 0.0, (340.0..=360.0).contains(&distance)),
        _ => (
            distance >= 21.0 && !matches!(ship.mission, Mission::Tow | Mission::Intercept),
            340.0 < distance && distance < 360.0,
        ),
    };
    let reach = |start: LightYears, axis: LightYears| match setup.dialect {
        _ if is_exact => start + axis,
        Dialect::Phost => {
            start
                + axis.signum()
                    * ((JUMP_LENGTH * axis.abs()) as f64 / distance + 0.499_999_9) as i64
        }
        _ => {
            let whole = distance.round() as i64;
            round_even(start * whole + JUMP_LENGTH * axis, whole)
        }
    };
    may_jump.then(|| {
        let to = setup.space.place(Point::new(reach(from.x, way.dx), reach(from.y, way.dy)));
        Jump { to, is_exact }
    })
}
