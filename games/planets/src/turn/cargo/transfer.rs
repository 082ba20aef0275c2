//! Ships send cargo to foreign ships, and lose what then does not fit.

use super::can_transport;
use crate::goods::{Good, Goods};
use crate::model::World;
use crate::report::{Failure, Report, Task};
use crate::turn::{Run, listed};

pub(in crate::turn) fn send(run: &Run<'_>, world: &mut World) {
    for id in world.ship_ids(|ship| !ship.this_turn.sending.is_empty()) {
        let ship = listed(&mut world.ships, id);
        let (owner, target, is_powered) =
            (ship.owner, ship.this_turn.sending_to, can_transport(ship));
        let mut load = std::mem::take(&mut ship.this_turn.sending);
        let target = target.and_then(|target| world.ships.get_mut(&target));
        match target.filter(|target| !world.alliances.is_hidden_from(target, owner)) {
            Some(target) if is_powered => {
                let goods = target.take(load, run.list);
                load -= goods;
                let report = Report::Transferred { ship: id, to: target.id, goods };
                world.players.tell_both(owner, (!goods.is_empty()).then_some(target.owner), report);
            }
            _ => {
                let reason = if is_powered { Failure::NoTarget } else { Failure::NoFuel };
                world
                    .players
                    .tell(owner, Report::ShipFailed { ship: id, task: Task::Transfer, reason });
            }
        }
        listed(&mut world.ships, id).cargo += load;
    }
}

pub(in crate::turn) fn trim(run: &Run<'_>, world: &mut World) {
    for ship in world.ships.values_mut() {
        let hull = run.hull(ship);
        if ship.fuel() <= hull.fuel && ship.load() <= hull.cargo {
            continue;
        }
        let mut excess = (ship.load() - hull.cargo).max(0);
        let mut shed = |amount: &mut i64| {
            let lost = excess.min(*amount);
            (*amount, excess) = (*amount - lost, excess - lost);
            lost
        };
        let mut goods = Goods::only(Good::Neutronium, ship.burn((ship.fuel() - hull.fuel).max(0)));
        for good in [Good::Supplies, Good::Molybdenum, Good::Duranium, Good::Tritanium, Good::Clans]
        {
            goods[good] = shed(&mut ship.cargo[good]);
        }
        let ammunition = shed(&mut ship.torpedoes) + shed(&mut ship.fighters);
        world.players.tell(ship.owner, Report::Jettisoned { ship: ship.id, goods, ammunition });
    }
}
