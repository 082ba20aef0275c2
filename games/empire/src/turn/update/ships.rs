//! Ships are paid for and repaired; their crews fish, drill and eat.

use itertools::Itertools;
use orrery_ruleset::BySeat;

use super::{Account, Luck, people, plague};
use crate::fraction::Fraction;
use crate::ledger::Witness;
use crate::model::{Holder, MAX_MOBILITY, Sector, Ship, World};
use crate::report::Event;
use crate::settings::Settings;
use crate::tables::Item;
use crate::turn::Context;

/// Who eats on a ship, in the order in which they starve.
const EATERS: [Item; 3] = [Item::Uw, Item::Civ, Item::Mil];
/// The units of oil in a point of a sector's oil content.
const OIL_PER_POINT: i64 = 10;

pub(super) fn run(
    witness: &mut impl Witness,
    cx: &Context<'_>,
    luck: &Luck,
    world: &mut World,
    accounts: &mut BySeat<Account<'_>>,
) {
    // Booked at the end, so that all ships over one field find the same oil.
    let mut depletions = Vec::new();
    for (seat, account) in accounts.iter_mut() {
        for number in world.nations[seat].ships.keys().copied().collect_vec() {
            let spot = world.place(Holder::Ship(seat, number));
            maintain(world.ship_mut(seat, number), account);
            witness.ship("maintenance", world, seat, number);

            let waters = &world.sectors[spot];
            let ship = world.nations[seat].ships.get_mut(&number).expect("the ship is afloat");
            let oil = gathered(cx.rules, ship, waters, Item::Oil);
            let oil = oil.min(ship.room(Item::Oil)).min(OIL_PER_POINT * waters.resources.oil);
            ship.items[Item::Oil] += oil;
            depletions.push((spot, Fraction::new(oil, OIL_PER_POINT).round()));

            let food = ship.items[Item::Food] + gathered(cx.rules, ship, waters, Item::Food);
            let storage = ship.kind.spec().capacity[Item::Food];
            let dead = people::eat(cx.rules, &mut ship.items, &EATERS, food.into(), storage);
            if dead > 0 {
                world.tell(seat, spot, |at| Event::Starvation { at, ship: Some(number), dead });
            }
            witness.ship("gathering and meals", world, seat, number);
            plague::run(cx, &luck.plague, world, account, Holder::Ship(seat, number));
            witness.ship("plague", world, seat, number);
        }
    }
    for (spot, points) in depletions {
        let oil = &mut world.sectors[spot].resources.oil;
        *oil = (*oil - points).max(0);
    }
}

fn maintain(ship: &mut Ship, account: &mut Account<'_>) {
    let (rules, cost) = (account.rules, ship.kind.spec().cost);
    let repair = rules.etu.min(100 - ship.efficiency);
    account.budget.mil_pay += people::pay(rules, &ship.items);
    account.budget.upkeep += rules.ship_upkeep_rate.times(cost * rules.etu).round();
    account.budget.building += Fraction::percent(cost * repair).round();
    ship.efficiency += repair;
    ship.mobility = (ship.mobility + rules.etu).min(MAX_MOBILITY);
}

/// The food or oil that a ship's civilians can win from the sea.
fn gathered(rules: &Settings, ship: &Ship, waters: &Sector, item: Item) -> i64 {
    if waters.is_land() || ship.kind.spec().gathers != Some(item) {
        return 0;
    }
    let richness =
        if item == Item::Oil { waters.resources.oil } else { waters.resources.fertility };
    rules.etu * ship.items[Item::Civ] * richness / 10_000
}
