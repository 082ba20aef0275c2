//! Ships repair themselves.

use crate::model::{Mission, World};
use crate::report::Report;
use crate::turn::Run;
use crate::units::Warp;

const SUPPLIES_PER_POINT: i64 = 5;

pub(in crate::turn) fn with_supplies(_: &Run<'_>, world: &mut World) {
    for ship in world.ships.values_mut() {
        let repaired = ship.damage.min(ship.cargo.supplies / SUPPLIES_PER_POINT);
        if repaired > 0 {
            let supplies = repaired * SUPPLIES_PER_POINT;
            ship.damage -= repaired;
            ship.cargo.supplies -= supplies;
            world.players.tell(ship.owner, Report::Repaired { ship: ship.id, repaired, supplies });
        }
    }
}

pub(in crate::turn) fn by_cyborgs(_: &Run<'_>, world: &mut World) {
    for ship in
        world.ships.values_mut().filter(|ship| ship.is_on(Mission::SelfRepair) && ship.damage > 0)
    {
        let repaired = ship.damage.min(10);
        ship.damage -= repaired;
        ship.warp = Warp::MIN;
        world.players.tell(ship.owner, Report::Repaired { ship: ship.id, repaired, supplies: 0 });
    }
}
