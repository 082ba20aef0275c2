//! Ammunition and money are handed to other ships, by mission or by friendly code.

use std::collections::BTreeMap;

use crate::goods::{Good, Goods};
use crate::model::{Mission, Ship, World};
use crate::report::{Handout, Report};
use crate::turn::{Run, fleets_at, fleets_with, index_in};

pub(in crate::turn) fn among_ships(run: &Run<'_>, world: &mut World) {
    let hands_out = |ship: &Ship| by_mission(ship).or(by_code(ship)).is_some();
    for mut fleet in fleets_with(&mut world.ships, hands_out).into_values() {
        // One report for each receiver, however many ships gave.
        let mut received = vec![BTreeMap::<Handout, i64>::new(); fleet.len()];
        for sender in 0..fleet.len() {
            let mut hand = |fleet: &mut [&mut Ship], what, receivers: &[usize], each: i64| {
                let mut amount = 0;
                for &receiver in receivers {
                    let taken = each.min(room(run, fleet[receiver], what));
                    *stock(fleet[receiver], what) += taken;
                    *received[receiver].entry(what).or_default() += taken;
                    amount += taken;
                }
                let ship = &mut fleet[sender];
                *stock(ship, what) -= amount;
                if amount > 0 {
                    world.players.tell(ship.owner, Report::Shared { ship: ship.id, what, amount });
                }
            };
            if let Some(what) = by_mission(fleet[sender])
                && let Some(target) =
                    fleet[sender].arguments.target.and_then(|id| index_in(&fleet, id))
                && can_use(run, fleet[sender], fleet[target], what)
            {
                let amount = fleet[sender].arguments.limit().min(*stock(fleet[sender], what));
                hand(&mut fleet, what, &[target], amount);
            }
            if let Some(what) = by_code(fleet[sender]) {
                let shares = |other: &usize| {
                    fleet[*other].owner != fleet[sender].owner
                        && can_use(run, fleet[sender], fleet[*other], what)
                };
                let receivers: Vec<usize> = (0..fleet.len()).filter(shares).collect();
                let share = stock(fleet[sender], what).checked_div(receivers.len() as i64);
                hand(&mut fleet, what, &receivers, share.unwrap_or(0));
            }
        }
        for (ship, gains) in fleet.iter().zip(received) {
            for (what, amount) in gains.into_iter().filter(|(_, amount)| *amount > 0) {
                world.players.tell(ship.owner, Report::Received { ship: ship.id, what, amount });
            }
        }
    }
}

/// The planetary codes `bum`, which shares out the planet's money, and `con`.
pub(in crate::turn) fn from_planets(run: &Run<'_>, world: &mut World) {
    let mut askers = BTreeMap::new();
    let mut givers = Vec::new();
    for planet in world.planets.values_mut() {
        match (planet.owner, planet.code.bytes()) {
            (Some(owner), b"con") => drop(askers.entry(owner).or_insert(planet.id)),
            (Some(_), b"bum") => givers.push(planet),
            _ => {}
        }
    }
    for (owner, planet) in askers {
        world.players.tell(owner, Report::OptionsRequested { planet });
    }
    let mut fleets = fleets_at(&mut world.ships, givers.iter().map(|planet| planet.position));
    for planet in givers {
        let mut guests = fleets.remove(&planet.position).unwrap_or_default();
        guests.retain(|ship| !planet.is_owned_by(ship.owner));
        let share = planet.stock.megacredits.checked_div(guests.len() as i64).unwrap_or(0);
        for ship in guests {
            let goods = ship.take(Goods::only(Good::Megacredits, share), run.list);
            planet.stock -= goods;
            if !goods.is_empty() {
                let report = Report::BeamedUp { ship: ship.id, planet: planet.id, goods };
                // The ship has done nothing to give itself away.
                let witness =
                    planet.owner.filter(|owner| !world.alliances.is_hidden_from(ship, *owner));
                world.players.tell_both(ship.owner, witness, report);
            }
        }
    }
}

fn by_mission(ship: &Ship) -> Option<Handout> {
    match ship.mission {
        Mission::TransferTorpedoes => Some(Handout::Torpedoes),
        Mission::TransferFighters => Some(Handout::Fighters),
        Mission::TransferMoney => Some(Handout::Megacredits),
        _ => None,
    }
}

fn by_code(ship: &Ship) -> Option<Handout> {
    match ship.code.bytes() {
        b"btt" => Some(Handout::Torpedoes),
        b"btf" => Some(Handout::Fighters),
        b"btm" => Some(Handout::Megacredits),
        _ => None,
    }
}

fn can_use(run: &Run<'_>, sender: &Ship, receiver: &Ship, what: Handout) -> bool {
    match what {
        Handout::Torpedoes => receiver.design.torpedo_type == sender.design.torpedo_type,
        Handout::Fighters => run.hull(receiver).bays > 0,
        Handout::Megacredits => true,
    }
}

fn stock(ship: &mut Ship, what: Handout) -> &mut i64 {
    match what {
        Handout::Torpedoes => &mut ship.torpedoes,
        Handout::Fighters => &mut ship.fighters,
        Handout::Megacredits => &mut ship.cargo.megacredits,
    }
}

fn room(run: &Run<'_>, ship: &Ship, what: Handout) -> i64 {
    match what {
        Handout::Megacredits => ship.room_for(Good::Megacredits, run.list),
        _ => ship.room(run.list),
    }
}
