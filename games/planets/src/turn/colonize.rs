//! Ships land for good, and become part of a planet.

use super::Run;
use super::cargo::landing::Party;
use crate::goods::Goods;
use crate::model::{Design, Mission, Ship, Starbase, World};
use crate::report::{Failure, Report, Task};

pub(super) fn land(run: &Run<'_>, world: &mut World) {
    world.ships.retain(|&id, ship| {
        let planet = ship.is_on(Mission::Colonize).then(|| run.orbited(&mut world.planets, ship));
        let Some(planet) = planet.flatten() else { return true };
        let (seat, players) = (ship.owner, &mut world.players);
        if !world.alliances.is_open(planet, ship) {
            players.tell(
                seat,
                Report::ShipFailed { ship: id, task: Task::Colonize, reason: Failure::Unfriendly },
            );
            return true;
        }
        let goods = reclaimed(run, ship) + ship.cargo + Goods::of_clans(ship.crew / 100 + 1);
        players.tell_both(
            seat,
            planet.owner,
            Report::Scrapped { ship: id, planet: planet.id, goods },
        );
        players.earn(seat, run.hull(ship).mass * run.config.pal_recycling_per_10_kt[seat] / 10);
        planet.stock += Goods { clans: 0, ..goods };
        Party { ship, clans: goods.clans, turn: world.turn }.settle(run, planet, players);
        false
    });
}

/// Host reclaims fighters, where PHost reclaims launchers.
fn reclaimed(run: &Run<'_>, ship: &Ship) -> Goods {
    let rate = run.config.recycle_rate[ship.owner];
    if run.setup.dialect.is_phost() {
        return ship.design.price(run.list).scrapped(rate);
    }
    let without_launchers = Design { torpedo_type: None, launchers: 0, ..ship.design };
    without_launchers.price(run.list).scrapped(rate) + Starbase::FIGHTER_MINERALS * ship.fighters
}
