//! Cloaks go up, burn fuel, and drop when it runs low.

use super::Run;
use super::fate::{uncloak, uncloak_if_damaged};
use crate::arithmetic::percent;
use crate::model::{Mission, Ship, World};
use crate::report::CloakLoss;
use crate::ship_list::HullFunction;
use crate::units::Kilotons;

pub(super) fn engage(run: &Run<'_>, world: &mut World) {
    let players = &mut world.players;
    for ship in world.ships.values_mut() {
        let tries = ship.mission == Mission::Cloak || ship.mission.is_spying();
        ship.cloaked = tries && run.hull(ship).can_cloak();
        uncloak_if_damaged(run.setup, ship, players);
        if ship.cloaked && ship.fuel() <= burn(run, ship) {
            uncloak(run.setup, ship, players, CloakLoss::Fuel);
        }
        if ship.cloaked && run.mishap(ship.id, run.config.cloak_failure_rate[ship.owner]) {
            uncloak(run.setup, ship, players, CloakLoss::Chance);
        }
    }
}

/// Before movement, a cloak needs its burn and one kiloton more.
pub(super) fn check_fuel(run: &Run<'_>, world: &mut World) {
    uncloak_where(run, world, |ship| ship.fuel() <= burn(run, ship));
}

pub(super) fn burn_fuel(run: &Run<'_>, world: &mut World) {
    check_fuel(run, world);
    for ship in world.ships.values_mut().filter(|ship| ship.cloaked) {
        ship.burn(burn(run, ship));
    }
}

pub(super) fn check_last_fuel(run: &Run<'_>, world: &mut World) {
    uncloak_where(run, world, |ship| !ship.has_fuel());
}

fn uncloak_where(run: &Run<'_>, world: &mut World, is_short: impl Fn(&Ship) -> bool) {
    for ship in world.ships.values_mut().filter(|ship| ship.cloaked && is_short(ship)) {
        uncloak(run.setup, ship, &mut world.players, CloakLoss::Fuel);
    }
}

fn burn(run: &Run<'_>, ship: &Ship) -> Kilotons {
    let hull = run.hull(ship);
    if hull.has(HullFunction::AdvancedCloak) {
        return 0;
    }
    percent(hull.mass.max(100), run.config.cloak_fuel_burn[ship.owner])
}
