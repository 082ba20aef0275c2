//! Exploration: all parties set out, and each sector goes to the nation that sent the most.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::agenda::{Entry, Progress, own_sector, require};
use super::transport::{affordable, fare, receive};
use super::{Context, sight};
use crate::map::Spot;
use crate::model::{Holder, World};
use crate::orders::{Explore, Order};
use crate::report::Reason;
use crate::tables::Item;

struct Party<'a> {
    entry: Entry<'a>,
    home: Spot,
    target: Spot,
    item: Item,
    sent: Progress,
}

pub(super) fn run(cx: &Context<'_>, world: &mut World, agenda: &[Entry<'_>]) {
    let mut by_target = BTreeMap::<Spot, Vec<Party<'_>>>::new();
    for &entry in agenda {
        if let Order::Explore(order) = entry.order
            && let Some(party) = entry.begin(world, |world| set_out(world, entry, order))
        {
            by_target.entry(party.target).or_default().push(party);
        }
    }
    for (target, parties) in by_target {
        arrive(cx, world, target, parties);
    }
}

fn set_out<'a>(world: &mut World, entry: Entry<'a>, order: &Explore) -> Result<Party<'a>, Reason> {
    let (seat, item) = (entry.seat, order.item);
    let home = own_sector(world, seat, order.from)?;
    let trail = order.path.walk(home, world.grid()).collect_vec();
    let target = *trail.last().expect("a path has a step");
    let source = &world.sectors[home];
    require(source.lets_out(item), Reason::Conquered)?;
    require(source.spare(item) > 0, Reason::NoStock)?;
    // Judged step by step, so that a failure tells nothing of land that nobody could have reached.
    let mut way = 0;
    for &spot in &trail {
        require(way < 1000 * source.mobility, Reason::NoMobility)?;
        let sector = &world.sectors[spot];
        let cost = sector.move_cost().filter(|_| sector.owner.is_none_or(|owner| owner == seat));
        way += cost.ok_or(if spot == target { Reason::BadTarget } else { Reason::NoPath })?;
    }
    require(world.sectors[target].owner.is_none(), Reason::BadTarget)?;
    let fare = fare(item, way, 1);
    let sent = Progress::within(
        order.amount,
        &[
            (source.spare(item), Reason::NoStock),
            (affordable(source.mobility, fare), Reason::NoMobility),
        ],
    )?;

    let source = &mut world.sectors[home];
    source.mobility -= (fare * sent.amount).ceil();
    source.items[item] -= sent.amount;
    sight::chart(world, seat, &trail);
    Ok(Party { entry, home, target, item, sent })
}

fn arrive(cx: &Context<'_>, world: &mut World, target: Spot, parties: Vec<Party<'_>>) {
    let mut heads = BTreeMap::new();
    for party in &parties {
        *heads.entry(party.entry.seat).or_insert(0) += party.sent.amount;
    }
    let largest = heads.into_iter().max_set_by_key(|&(_, count)| count);
    let winner = largest.into_iter().exactly_one().ok().map(|(seat, _)| seat);
    if winner.is_some() {
        world.sectors[target].change_hands(winner);
        world.sectors[target].work_pct = 100;
    }

    for Party { entry, home, item, sent, .. } in parties {
        let settled = if winner == Some(entry.seat) {
            let amount = sent.amount.min(world.sectors[target].room(item));
            Progress {
                amount,
                short: sent.short.or((amount < sent.amount).then_some(Reason::NoRoom)),
            }
        } else {
            Progress { amount: 0, short: Some(Reason::Contested) }
        };
        let infectious = world.sectors[home].plague.is_infectious();
        receive(cx, world, Holder::Sector(target), item, settled.amount, infectious);
        world.sectors[home].items[item] += sent.amount - settled.amount;
        entry.record(world, Ok(settled));
    }
}
