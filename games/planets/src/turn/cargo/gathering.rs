//! Ships beam goods up from unowned and friendly planets.

use crate::goods::{Good, Goods};
use crate::model::{Mission, Ship, World};
use crate::report::{Failure, Report, Task};
use crate::turn::Run;

pub(in crate::turn) fn beam_up(run: &Run<'_>, world: &mut World) {
    for ship in world.ships.values_mut() {
        let Some(wanted) = wish(ship) else { continue };
        if ship.mission == Mission::BeamUpMultiple {
            ship.clear_mission();
        }
        let Some(planet) = run.orbited(&mut world.planets, ship) else { continue };
        if !world.alliances.is_open(planet, ship) {
            let reason = Failure::Unfriendly;
            world
                .players
                .tell(ship.owner, Report::ShipFailed { ship: ship.id, task: Task::Gather, reason });
            continue;
        }
        let spare_clans = if run.config.allow_beam_up_clans { planet.stock.clans - 1 } else { 0 };
        let on_offer = Goods { clans: spare_clans.max(0), ..planet.stock };
        let goods = ship.take(wanted.min(on_offer), run.list);
        planet.stock -= goods;
        if !goods.is_empty() {
            let report = Report::BeamedUp { ship: ship.id, planet: planet.id, goods };
            world.players.tell_both(ship.owner, planet.owner, report);
        }
    }
}

fn wish(ship: &Ship) -> Option<Goods> {
    let good = match ship.mission {
        Mission::BeamUpFuel => Good::Neutronium,
        Mission::BeamUpDuranium => Good::Duranium,
        Mission::BeamUpTritanium => Good::Tritanium,
        Mission::BeamUpMolybdenum => Good::Molybdenum,
        Mission::BeamUpSupplies => Good::Supplies,
        Mission::BeamUpCredits => Good::Megacredits,
        Mission::BeamUpClans => Good::Clans,
        Mission::BeamUpMultiple => return ship.arguments.goods,
        _ => return None,
    };
    Some(Goods::only(good, ship.arguments.limit()))
}
