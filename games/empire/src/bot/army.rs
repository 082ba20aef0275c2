//! Garrisons, landings, attacks and gunfire.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{Plan, fleet};
use crate::map::Spot;
use crate::model::{Holder, Ship, Stance};
use crate::orders::{Assault, Attack, Declare, Fire, Order};
use crate::tables::{Item, SectorType, ShipType};

/// The nation keeps a soldier for every so many civilians, and for every so many dollars.
const CIVILIANS_PER_SOLDIER: i64 = 30;
const DOLLARS_PER_SOLDIER: i64 = 100;

/// Whether the nation wants, and can pay, more soldiers.
pub(super) fn is_short(plan: &Plan<'_>) -> bool {
    let (civilians, money) = (plan.total(Item::Civ), plan.nation().money);
    let wanted =
        civilians / CIVILIANS_PER_SOLDIER + (money / DOLLARS_PER_SOLDIER).min(civilians / 20);
    plan.total(Item::Mil) < wanted
}

/// The soldiers that distribution is to keep in a sector.
pub(super) fn garrison(plan: &Plan<'_>, spot: Spot) -> i64 {
    let sector = plan.sector(spot);
    match sector.planned {
        // Enough to make conquered farmers give up their harvest, and have some left to attack.
        SectorType::Agribusiness if sector.is_conquered() => 130,
        _ if plan.is_front(spot) => 120,
        // Recruits come in proportion to the soldiers who are there.
        SectorType::EnlistmentCenter => 40,
        SectorType::Capital | SectorType::Fortress => 20,
        _ if plan.world().is_coastal(spot) && sector.items[Item::Civ] > 500 => 5,
        _ => 1,
    }
}

pub(super) fn fight(plan: &mut Plan<'_>) {
    let world = plan.world();
    let forts = plan.territory().into_iter().filter(|&spot| plan.is_front(spot));
    let transports = plan.ships(|ship| ship.kind == ShipType::TroopTransport);
    let mut reserves: BTreeMap<Holder, i64> =
        forts
            .map(|spot| (Holder::Sector(spot), plan.sector(spot).items[Item::Mil] - 1))
            .chain(transports.iter().map(|(number, ship)| {
                (Holder::Ship(plan.seat(), *number), ship.landing_party(false))
            }))
            .collect();
    let near = reserves.keys().flat_map(|&holder| plan.neighbors(world.place(holder)));
    let targets = near
        .filter(|&spot| plan.is_enemy(spot))
        .sorted_by_key(|&spot| (resistance(plan, spot), plan.at(spot)))
        .dedup();

    let mut enemies = BTreeSet::new();
    for target in targets.collect_vec() {
        if storm(plan, target, &mut reserves) {
            enemies.extend(plan.sector(target).owner);
        }
    }
    for (number, ship) in transports {
        let beaches =
            plan.neighbors(ship.at).filter(|&spot| plan.is_own(spot) && wants_troops(plan, spot));
        let amount = reserves[&Holder::Ship(plan.seat(), number)];
        if let Some(beach) = beaches.max_by_key(|&spot| plan.is_front(spot)).filter(|_| amount > 0)
        {
            plan.order(Order::Assault(Assault { ship: number, to: plan.at(beach), amount }));
        }
    }
    bombard(plan);
    for nation in
        enemies.into_iter().filter(|&it| plan.nation().stances[it] != Stance::War).collect_vec()
    {
        plan.order(Order::Declare(Declare { nation, stance: Stance::War }));
    }
}

/// Whether a sector is joined by land to a front.
fn wants_troops(plan: &Plan<'_>, spot: Spot) -> bool {
    let joined = plan.world().grid().steps_from([spot], |next| plan.is_own(next));
    joined.iter().any(|(spot, steps)| steps.is_some() && plan.is_front(spot))
}

/// The troops that are sure enough to take a sector, allowing for the error of its estimate.
fn resistance(plan: &Plan<'_>, spot: Spot) -> i64 {
    let sector = plan.sector(spot);
    (sector.items[Item::Mil] + 5) * sector.defense() / 8000 + 5
}

/// Sends all that can reach a target against it, if that is enough. Says whether it was.
fn storm(plan: &mut Plan<'_>, target: Spot, reserves: &mut BTreeMap<Holder, i64>) -> bool {
    let (world, needed) = (plan.world(), resistance(plan, target));
    let able = |(&holder, &troops): (&Holder, &i64)| {
        let troops = match holder {
            Holder::Sector(spot) => {
                troops.min(plan.sector(spot).mobility * 1000 / plan.sector(target).move_cost()?)
            }
            Holder::Ship(_, number) => troops.min(plan.nation().ships[&number].landing_party(true)),
        };
        (troops > 0 && world.grid().distance(world.place(holder), target) == 1)
            .then_some((holder, troops))
    };
    let forces = reserves.iter().filter_map(able).collect_vec();
    if forces.iter().map(|&(_, troops)| troops).sum::<i64>() < needed {
        return false;
    }
    // Twice what is needed keeps the losses low and leaves a garrison.
    let mut wanted = 2 * needed + 20;
    for (holder, troops) in forces {
        let to = plan.at(target);
        match holder {
            Holder::Sector(from) if wanted > 0 => {
                let amount = troops.min(wanted);
                wanted -= amount;
                reserves.entry(holder).and_modify(|left| *left -= amount);
                plan.order(Order::Attack(Attack { from: plan.at(from), to, amount }));
            }
            Holder::Sector(_) => {}
            Holder::Ship(_, ship) => {
                let amount = reserves.insert(holder, 0).unwrap_or(troops);
                plan.order(Order::Assault(Assault { ship, to, amount }));
            }
        }
    }
    true
}

/// Gunships shell the strongest garrison in range.
fn bombard(plan: &mut Plan<'_>) {
    let loaded = |ship: &Ship| fleet::is_gunship(ship) && ship.items[Item::Shell] > 0;
    for (number, ship) in plan.ships(loaded) {
        let in_range = plan.world().grid().within(ship.at, ship.gun_range());
        let held = in_range
            .filter(|&spot| plan.is_enemy(spot) && plan.sector(spot).items[Item::Mil] >= 20);
        if let Some(target) = held.max_by_key(|&spot| plan.sector(spot).items[Item::Mil]) {
            let (at, rounds) = (Some(plan.at(target)), plan.setup().settings.fire_rounds.min(3));
            plan.order(Order::Fire(Fire {
                ship: Some(number),
                from: None,
                at,
                target: None,
                rounds,
            }));
        }
    }
}
