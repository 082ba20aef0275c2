//! What all movement of people and goods has in common.

use super::Context;
use super::update::plague::fresh_time;
use crate::fraction::Fraction;
use crate::model::{Holder, Plague, PlagueStage, World};
use crate::tables::Item;

/// The mobility that one unit pays for a way that costs so many thousandths.
pub(super) fn fare(item: Item, way: i64, packing: i64) -> Fraction {
    Fraction::new(way * item.spec().weight, 1000 * packing)
}

/// The units for which some mobility pays.
pub(super) fn affordable(mobility: i64, fare: Fraction) -> i64 {
    (Fraction::whole(mobility) / fare).trunc()
}

/// Moves items, and the plague with them.
#[inline(always)]
pub(super) fn hand_over(
    cx: &Context<'_>,
    world: &mut World,
    [from, to]: [Holder; 2],
    item: Item,
    amount: i64,
) {
    let (stock, plague) = world.contents(from);
    stock[item] -= amount;
    let infectious = plague.is_infectious();
    receive(cx, world, to, item, amount, infectious);
}

/// Takes in items that have already left their source.
#[inline(always)]
pub(super) fn receive(
    cx: &Context<'_>,
    world: &mut World,
    to: Holder,
    item: Item,
    amount: i64,
    infectious: bool,
) {
    let (stock, plague) = world.contents(to);
    stock[item] += amount;
    if infectious && amount > 0 && plague.stage == PlagueStage::Healthy {
        infect(cx, world, to);
    }
}

#[cold]
fn infect(cx: &Context<'_>, world: &mut World, holder: Holder) {
    let mut rolls = cx.dice.fork("infection").rolls_for(world.key(holder));
    let time = fresh_time(cx.rules, holder, &mut rolls);
    *world.contents(holder).1 = Plague { stage: PlagueStage::Incubating, time };
}
