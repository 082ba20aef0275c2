//! Ground combat: all troops leave, all battles are fought, and then the survivors go back.

mod battle;
mod muster;

use std::collections::BTreeMap;

use battle::Capture;
use muster::{Muster, Party};

use super::Context;
use super::agenda::{Entry, Progress};
use super::transport::receive;
use crate::fraction::Fraction;
use crate::map::Spot;
use crate::model::{Holder, World};
use crate::report::{Event, News, Reason};
use crate::tables::Item;

/// The least that the loss of a capital costs.
const SACK_COST: i64 = 3000;

pub(super) fn run(cx: &Context<'_>, world: &mut World, agenda: &[Entry<'_>]) {
    let mut muster = Muster::new(world);
    let parties = agenda.iter().filter_map(|&entry| muster.take_troops(world, entry));
    let mut by_target = BTreeMap::<Spot, Vec<Party<'_>>>::new();
    for party in parties {
        by_target.entry(party.target).or_default().push(party);
    }
    for party in by_target.values_mut().flatten() {
        reinforce(cx, world, party);
    }

    let captures: Vec<_> = (by_target.iter_mut())
        .filter_map(|(&target, parties)| battle::fight(cx, world, target, parties))
        .collect();
    sack_capitals(world, &captures);
    for party in by_target.into_values().flatten() {
        fall_back(world, &party);
        party.entry.record(world, Ok(party.sent));
    }
}

/// Lands a party whose target is its nation's own.
fn reinforce(cx: &Context<'_>, world: &mut World, party: &mut Party<'_>) {
    let target = &world.sectors[party.target];
    if target.owner != Some(party.entry.seat) {
        return;
    }
    let landed = party.alive.min(target.room(Item::Mil));
    if landed < party.alive {
        party.sent = Progress { amount: landed, short: party.sent.short.or(Some(Reason::NoRoom)) };
    }
    receive(cx, world, Holder::Sector(party.target), Item::Mil, landed, party.infectious);
    world.contents(party.home).0[Item::Mil] += party.alive - landed;
    party.alive = 0;
}

fn sack_capitals(world: &mut World, captures: &[Capture]) {
    let treasuries = world.nations.map(|_, nation| nation.money);
    for &Capture { spot, taker, loser, was_capital } in captures {
        if world.nations[loser].capital == Some(spot) {
            world.nations[loser].capital = None;
        }
        if !was_capital {
            continue;
        }
        let half = treasuries[loser].max(0) / 2;
        let share = Fraction::new(1, 5) + Fraction::new(4 * world.sectors[spot].efficiency, 500);
        let (loss, loot) = (half.max(SACK_COST), (share * half).trunc());
        world.nations[loser].money -= loss;
        world.nations[taker].money += loot;
        world.tell(loser, spot, |at| Event::CapitalLost { at, by: taker, money: loss });
        world.tell(taker, spot, |at| Event::CapitalTaken { at, from: loser, money: loot });
        world.news.push(News::Sack { by: taker, nation: loser });
    }
}

fn fall_back(world: &mut World, party: &Party<'_>) {
    let seat = party.entry.seat;
    let back = match party.home {
        Holder::Ship(..) => party.alive,
        Holder::Sector(spot) if world.sectors[spot].owner != Some(seat) => 0,
        Holder::Sector(spot) => party.alive.min(world.sectors[spot].room(Item::Mil)),
    };
    world.contents(party.home).0[Item::Mil] += back;
    if back < party.alive {
        let troops = party.alive - back;
        world.tell(seat, world.place(party.home), |at| Event::TroopsLost { at, troops });
    }
}
