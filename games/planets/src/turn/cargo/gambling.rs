//! Casino ships earn a megacredit from each clan aboard.

use crate::goods::{Good, Goods};
use crate::model::World;
use crate::report::Report;
use crate::ship_list::HullFunction;
use crate::turn::Run;

pub(in crate::turn) fn earn(run: &Run<'_>, world: &mut World) {
    if !run.config.allow_gambling_ships {
        return;
    }
    for ship in world.ships.values_mut().filter(|ship| run.can(ship, HullFunction::Gambling)) {
        let stakes = Goods::only(Good::Megacredits, ship.cargo.clans);
        let megacredits = ship.take(stakes, run.list).megacredits;
        if megacredits > 0 {
            world.players.tell(ship.owner, Report::Gambled { ship: ship.id, megacredits });
        }
    }
}
