//! The warp at which to fly, and the fuel that a way takes.

use crate::flight::{Drive, top_warp};
use crate::model::Ship;
use crate::setup::Setup;
use crate::units::{Kilotons, Warp};

/// A cruising ship burns at most this many times as much a light year as at warp 1.
const TOLERATED_WASTE: i64 = 2;
/// Engines that are wasteful even at this warp are driven at it all the same.
const SLOWEST_CRUISE: i64 = 4;
/// At this warp a ship may never leave a planet's warp well.
const TRAPPED_WARP: i64 = 2;
/// Fuel that is taken beyond the need: a part of it, for its own weight, and some kilotons.
const MARGIN_PART: i64 = 4;
const MARGIN: Kilotons = 5;

/// A way, flown at one warp.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passage {
    pub(crate) warp: Warp,
    pub(crate) turns: i64,
    pub(crate) fuel: Kilotons,
}

impl Passage {
    /// At the highest warp that wastes little, whatever is in the tank.
    pub(crate) fn cruising(setup: &Setup, ship: &Ship, distance: f64) -> Self {
        Self::at(setup, ship, distance, cruising_warp(setup, ship))
    }

    /// At cruising warp or, to save fuel, below. None if the tank would run dry at any warp.
    pub(crate) fn on_fuel_aboard(setup: &Setup, ship: &Ship, distance: f64) -> Option<Self> {
        let warps = (1..=cruising_warp(setup, ship).get()).rev();
        let passages = warps.map(|warp| Self::at(setup, ship, distance, Warp::clamped(warp)));
        passages
            .filter(|passage| passage.warp.get() != TRAPPED_WARP || passage.turns == 1)
            .find(|passage| passage.fuel < ship.fuel())
    }

    /// What to have in the tank when setting out.
    pub(crate) fn fuel_with_margin(self) -> Kilotons {
        self.fuel + self.fuel / MARGIN_PART + MARGIN
    }

    /// The ship is taken to stay as heavy as it starts, which errs on the safe side.
    fn at(setup: &Setup, ship: &Ship, distance: f64, warp: Warp) -> Self {
        let drive = Drive::new(setup, ship, warp, 0);
        let range = drive.range.max(1) as f64;
        let fuel = (distance / range) as i64 * drive.need(range) + drive.need(distance % range);
        Self { warp, turns: (distance / range).ceil() as i64, fuel }
    }
}

pub(crate) fn cruising_warp(setup: &Setup, ship: &Ship) -> Warp {
    let engine = &setup.ship_list[ship.design.engine];
    let factor = |warp| engine.fuel_factor(Warp::clamped(warp));
    let is_thrifty = |warp: &i64| factor(*warp) <= TOLERATED_WASTE * factor(1) * warp * warp;
    let fastest = (SLOWEST_CRUISE..=Warp::MAX.get()).rfind(is_thrifty);
    Warp::clamped(fastest.unwrap_or(SLOWEST_CRUISE)).min(top_warp(setup, ship))
}
