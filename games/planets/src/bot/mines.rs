//! Minefields around the planets that are worth guarding.

use std::collections::BTreeSet;

use super::{Chart, helm};
use crate::governor::Worksheet;
use crate::ids::{PlanetId, ShipId};
use crate::model::{FriendlyCode, Mission};
use crate::race::Race;
use crate::units::LightYears;

/// A ship with fewer torpedoes keeps them for battle.
const SPARE_TORPEDOES: i64 = 24;
/// Mines are laid when an enemy warship is this near.
const ALARM_RANGE: LightYears = 200;
/// A field that has shrunk below this is filled up.
const LEAST_UNITS: i64 = 300;

/// The code with which a ship lays half of its torpedoes.
pub(super) const LAY_HALF: FriendlyCode = FriendlyCode::new(b"mdh");

/// The planets at which a ship lays mines this turn.
#[derive(Default)]
pub(super) struct Layers(BTreeSet<PlanetId>);

impl Layers {
    /// The mission with which the ship should mine the planet below, if it should. Crystals and
    /// Robots, whose mines are the best, guard every planet, and the others only starbases.
    pub(super) fn lay(
        &mut self,
        sheet: &Worksheet<'_>,
        chart: &Chart<'_>,
        id: ShipId,
    ) -> Option<Mission> {
        let (port, ship) = (sheet.port(id)?, sheet.ship(id));
        let is_worth_it =
            port.base.is_some() || matches!(chart.race(), Race::Crystal | Race::Robot);
        let is_mined = || {
            chart
                .fields_within(port.position, 0)
                .any(|it| it.owner == ship.owner && it.units >= LEAST_UNITS)
        };
        let mission = [Mission::LayWebMines, Mission::LayMines]
            .into_iter()
            .find(|it| helm::can(sheet, id, *it))?;
        (chart.spares_allies
            && is_worth_it
            && ship.torpedoes >= SPARE_TORPEDOES
            && chart.is_threatened(port.position, ALARM_RANGE)
            && !is_mined()
            && self.0.insert(port.id))
        .then_some(mission)
    }
}
