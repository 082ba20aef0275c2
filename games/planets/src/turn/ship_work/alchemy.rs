//! Alchemy ships make minerals of supplies, and refineries make fuel of minerals.

use crate::goods::{Good, Goods};
use crate::model::{Ship, World};
use crate::report::Report;
use crate::ship_list::HullFunction;
use crate::turn::Run;

pub(in crate::turn) fn convert(run: &Run<'_>, world: &mut World) {
    if !run.config.allow_alchemy {
        return;
    }
    for ship in world.ships.values_mut().filter(|ship| !ship.code.is(b"NAL")) {
        let hull = run.hull(ship);
        // The supplies that a refinery adds to each kiloton of minerals.
        let refinery =
            if run.config.allow_advanced_refinery && hull.has(HullFunction::AdvancedRefinery) {
                Some(0)
            } else {
                hull.has(HullFunction::Refinery).then_some(1)
            };
        let supplies = |amount| Goods::only(Good::Supplies, amount);
        let before = ship.cargo;
        match (hull.has(HullFunction::Alchemy), refinery) {
            (false, None) => continue,
            (true, None) => transmute(run, ship),
            (true, Some(extra)) => refine(run, ship, supplies(3 + extra)),
            (false, Some(extra)) => {
                let all = !run.setup.dialect.is_phost();
                for metal in if all { Good::METALS.to_vec() } else { selected(run, ship) } {
                    refine(run, ship, Goods::only(metal, 1) + supplies(extra));
                }
            }
        }
        if ship.cargo != before {
            let kept = before.min(ship.cargo);
            let report =
                Report::Converted { ship: ship.id, used: before - kept, made: ship.cargo - kept };
            world.players.tell(ship.owner, report);
        }
    }
}

fn transmute(run: &Run<'_>, ship: &mut Ship) {
    let metals = selected(run, ship);
    let each = ship.cargo.supplies / (3 * metals.len() as i64);
    for metal in metals {
        ship.cargo[metal] += each;
        ship.cargo.supplies -= 3 * each;
    }
}

/// Makes fuel at `price` a kiloton, until the cargo or the tank's room runs out.
fn refine(run: &Run<'_>, ship: &mut Ship, price: Goods) {
    let fuel = ship.cargo.pays_for(price).min(ship.room_for(Good::Neutronium, run.list));
    ship.cargo -= price * fuel;
    ship.cargo.neutronium += fuel;
}

/// `alt`, `ald` and `alm` keep only one metal. In PHost `nat`, `nad` and `nam` leave one out.
fn selected(run: &Run<'_>, ship: &Ship) -> Vec<Good> {
    let is_selected = |metal: &Good| {
        let initial = metal.key().as_bytes()[0];
        match *ship.code.bytes() {
            _ if !ship.code.is_special() || !run.config.allow_registered_functions => true,
            [b'a', b'l', only] => initial == only,
            [b'n', b'a', not] => initial != not || !run.setup.dialect.is_phost(),
            _ => true,
        }
    };
    Good::METALS.into_iter().filter(is_selected).collect()
}
