//! Ships send cargo and money down to planets that need not be theirs, or into space.

use super::{can_transport, landing};
use crate::goods::{Good, Goods};
use crate::model::{Mission, World};
use crate::report::{Failure, Report, Task};
use crate::turn::{Run, listed};

pub(in crate::turn) fn unload(run: &Run<'_>, world: &mut World) {
    for id in world.ship_ids(|ship| !ship.this_turn.dropping.is_empty()) {
        let ship = listed(&mut world.ships, id);
        let is_powered = can_transport(ship);
        let goods = std::mem::take(&mut ship.this_turn.dropping);
        if !is_powered {
            ship.cargo += goods;
            let report =
                Report::ShipFailed { ship: id, task: Task::Unload, reason: Failure::NoFuel };
            world.players.tell(ship.owner, report);
        } else if let Some(planet) = run.orbited(&mut world.planets, ship) {
            let report = Report::BeamedDown { ship: id, planet: planet.id, goods };
            world.players.tell_both(ship.owner, planet.owner, report);
            planet.stock += Goods { clans: 0, ..goods };
            let party = landing::Party { ship, clans: goods.clans, turn: world.turn };
            party.land(run, planet, &world.alliances, &mut world.players);
        } else {
            world.players.tell(ship.owner, Report::Jettisoned { ship: id, goods, ammunition: 0 });
        }
    }
}

pub(in crate::turn) fn beam_down_money(run: &Run<'_>, world: &mut World) {
    for ship in world.ships.values_mut() {
        let wanted = match ship.mission {
            _ if ship.code.is(b"bdm") => i64::MAX,
            Mission::BeamDownCredits => ship.arguments.limit(),
            _ => continue,
        };
        let goods = Goods::only(Good::Megacredits, wanted.min(ship.cargo.megacredits));
        if let Some(planet) = run.orbited(&mut world.planets, ship).filter(|_| !goods.is_empty()) {
            ship.cargo -= goods;
            planet.stock += goods;
            let report = Report::BeamedDown { ship: ship.id, planet: planet.id, goods };
            world.players.tell_both(ship.owner, planet.owner, report);
        }
    }
}
