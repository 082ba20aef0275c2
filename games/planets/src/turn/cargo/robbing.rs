//! Privateers empty the ships around them.

use orrery_ruleset::Rolls;

use crate::goods::{Good, Goods};
use crate::model::{Alliances, Level, Mission, Ship, World};
use crate::report::{Failure, Report, Task};
use crate::turn::{Run, fleets_with, mixed_order};

const HOST_ORDER: [Good; 7] = [
    Good::Neutronium,
    Good::Megacredits,
    Good::Molybdenum,
    Good::Tritanium,
    Good::Duranium,
    Good::Supplies,
    Good::Clans,
];

pub(in crate::turn) fn rob(run: &Run<'_>, world: &mut World) {
    let robs = |ship: &Ship| ship.mission == Mission::Rob && ship.design.beams > 0;
    for (place, mut fleet) in fleets_with(&mut world.ships, robs) {
        let robbers = fleet.iter().enumerate().filter(|(_, ship)| robs(ship));
        let robbers = robbers.map(|(index, ship)| (ship.owner, index));
        for robber in mixed_order(robbers, run.rolls_at(place)) {
            let (id, owner) = (fleet[robber].id, fleet[robber].owner);
            if !fleet[robber].has_fuel() {
                continue;
            }
            let mut rolls = run.rolls(id);
            if rolls.chance(run.config.rob_failure_odds[owner]) {
                let reason = Failure::BadLuck;
                world.players.tell(owner, Report::ShipFailed { ship: id, task: Task::Rob, reason });
                continue;
            }
            for victim in 0..fleet.len() {
                if let Ok([robber, victim]) = fleet.get_disjoint_mut([robber, victim])
                    && is_prey(run, &world.alliances, robber, victim, &mut rolls)
                    && let goods = plunder(run, robber, victim)
                    && !goods.is_empty()
                {
                    let report = Report::Robbed { ship: victim.id, robber: id, goods };
                    world.players.tell_both(owner, victim.owner, report);
                }
            }
        }
    }
}

fn is_prey(
    run: &Run<'_>,
    alliances: &Alliances,
    robber: &Ship,
    victim: &Ship,
    rolls: &mut Rolls,
) -> bool {
    !alliances.trusts(robber.owner, victim.owner, Level::Ships)
        && (!victim.cloaked
            || (run.config.rob_cloaked_ships && rolls.chance(run.config.rob_cloaked_chance)))
}

fn plunder(run: &Run<'_>, robber: &mut Ship, victim: &mut Ship) -> Goods {
    let mut loot = Goods::NONE;
    for good in if run.setup.dialect.is_phost() { Good::ALL } else { HOST_ORDER } {
        let stores =
            [&mut victim.cargo, &mut victim.this_turn.dropping, &mut victim.this_turn.sending];
        for store in stores.into_iter().filter(|store| store[good] > 0) {
            let taken = store[good].min(robber.room_for(good, run.list));
            store[good] -= taken;
            robber.cargo[good] += taken;
            loot[good] += taken;
        }
    }
    loot
}
