//! Fascists pillage planets, and Rebels sabotage them.

use super::{Run, fate, fleets_with, mixed_order};
use crate::arithmetic::percent;
use crate::goods::{Good, Goods};
use crate::model::{Mission, Planet, Ship, Structures, World};
use crate::report::Report;

pub(super) fn raid(run: &Run<'_>, world: &mut World) {
    let config = run.config;
    let raids = |ship: &Ship| ship.is_on(Mission::Pillage) || ship.is_on(Mission::GroundAttack);
    for (place, fleet) in fleets_with(&mut world.ships, raids) {
        let Some(planet) = run.orbited(&mut world.planets, fleet[0]) else { continue };
        let raiders = fleet.into_iter().filter(|ship| raids(ship)).map(|ship| (ship.owner, ship));
        let (mut was_pillaged, mut was_sabotaged) = (false, false);
        for ship in mixed_order(raiders, run.rolls_at(place)) {
            let (has_beams, is_owned) = (ship.design.beams > 0, planet.owner.is_some());
            let may_pillage =
                has_beams && is_owned && (config.cumulative_pillaging || !was_pillaged);
            let may_sabotage = config.allow_rebel_ground_attack
                && (has_beams || !config.rga_needs_beams)
                && (is_owned || config.allow_rga_on_unowned)
                && !was_sabotaged;
            let (report, points) = match ship.mission {
                Mission::Pillage if may_pillage => {
                    was_pillaged = true;
                    let goods = pillage(run, ship, planet);
                    (
                        Report::Pillaged { ship: ship.id, planet: planet.id, goods },
                        &config.pal_pillage,
                    )
                }
                Mission::GroundAttack if may_sabotage => {
                    was_sabotaged = true;
                    sabotage(planet);
                    (Report::Sabotaged { ship: ship.id, planet: planet.id }, &config.pal_rga)
                }
                _ => continue,
            };
            world.players.tell_both(ship.owner, planet.owner, report);
            if planet.owner.is_none_or(|owner| world.alliances.are_rivals(owner, ship.owner)) {
                world.players.earn(ship.owner, points[ship.owner]);
            }
            fate::abandon_if_empty(planet, &mut world.players, world.turn);
        }
    }
}

/// Gives what the ship carries off.
fn pillage(run: &Run<'_>, ship: &mut Ship, planet: &mut Planet) -> Goods {
    let Planet { stock, natives, .. } = planet;
    let extorted = (stock.clans + natives.clans) / 100;
    *stock += Goods { supplies: extorted, megacredits: extorted, ..Goods::NONE };
    stock.clans = (percent(stock.clans, 80) - 20).max(0);
    planet.colonist_happiness.shift(-10);
    if natives.exist() {
        natives.happiness.shift(-10);
        natives.set_clans(percent(natives.clans, 80) - 120);
    }
    let loot = Goods { supplies: stock.supplies, megacredits: stock.megacredits, ..Goods::NONE };
    let taken = ship.take(loot, run.list);
    *stock -= taken;
    let proceeds = ship.take(Goods::only(Good::Megacredits, stock.supplies), run.list);
    stock.supplies -= proceeds.megacredits;
    taken + proceeds
}

fn sabotage(planet: &mut Planet) {
    let Planet { stock, natives, structures, .. } = planet;
    stock.megacredits = percent(stock.megacredits, 70);
    stock.supplies = percent(stock.supplies, 60);
    stock.clans = percent(stock.clans, 80);
    *structures = structures.zip(Structures { mines: 40, factories: 70, defense: 80 }, percent);
    if planet.owner.is_some() {
        planet.colonist_happiness.shift(-60);
    }
    if natives.exist() {
        natives.happiness.shift(40);
    }
}
