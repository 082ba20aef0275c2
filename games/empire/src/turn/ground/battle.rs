//! The one battle for a sector, in which all its attackers are on one side.

use std::collections::BTreeMap;

use itertools::Itertools;
use orrery_ruleset::{Rolls, Seat};

use super::Party;
use crate::fraction::Fraction;
use crate::map::Spot;
use crate::model::{Holder, Sector, World};
use crate::report::{Event, Force, News};
use crate::tables::Item;
use crate::turn::Context;
use crate::turn::transport::receive;

/// A sector that one nation took from another.
pub(super) struct Capture {
    pub(super) spot: Spot,
    pub(super) taker: Seat,
    pub(super) loser: Seat,
    pub(super) was_capital: bool,
}

/// Fights for `spot`. Survivors who do not move in are left alive in their parties.
pub(super) fn fight(
    cx: &Context<'_>,
    world: &mut World,
    spot: Spot,
    parties: &mut [Party<'_>],
) -> Option<Capture> {
    let sent = heads(parties);
    if sent.is_empty() {
        return None;
    }
    let mut rolls = cx.dice.fork("ground combat").rolls_for(spot.key());
    let sector = &mut world.sectors[spot];
    let (owner, garrison) = (sector.owner, sector.items[Item::Mil]);
    melee(sector, parties, &mut rolls);

    let lost = garrison - sector.items[Item::Mil];
    let defender = owner.map(|nation| Force { nation, troops: garrison, lost });
    let left = heads(parties);
    let force =
        |(nation, troops)| Force { nation, troops, lost: troops - left.get(&nation).unwrap_or(&0) };
    let attackers = sent.into_iter().map(force).collect_vec();
    let mut strongest = left.into_iter().max_set_by_key(|&(_, troops)| troops);
    strongest.sort_by_key(|&(seat, _)| world.nations[seat].origin);
    let taken_by = rolls.pick(&strongest).map(|&(seat, _)| seat);

    for force in attackers.iter().chain(&defender) {
        let attackers = attackers.clone();
        world.tell(force.nation, spot, |at| Event::Battle { at, attackers, defender, taken_by });
    }
    if let Some(owner) = owner {
        world.battles += 1;
        attackers.iter().for_each(|force| world.nations[owner].resent(force.nation));
    }
    occupy(cx, world, spot, taken_by?, parties)
}

/// The troops of each nation that has any in the field.
fn heads(parties: &[Party<'_>]) -> BTreeMap<Seat, i64> {
    let mut heads = BTreeMap::new();
    for party in parties.iter().filter(|party| party.alive > 0) {
        *heads.entry(party.entry.seat).or_default() += party.alive;
    }
    heads
}

/// Soldiers fall one by one until a side has none, and the sector suffers for the fighting.
fn melee(sector: &mut Sector, parties: &mut [Party<'_>], rolls: &mut Rolls) {
    let mut attackers: i64 = parties.iter().map(|party| party.alive).sum();
    let mut offense: i64 = parties.iter().map(|party| party.alive * party.worth).sum();
    let (defense, mut fallen) = (sector.defense(), 0);
    while attackers > 0 && sector.items[Item::Mil] > 0 {
        fallen += 1;
        if rolls.below(offense + sector.items[Item::Mil] * defense) < offense {
            sector.items[Item::Mil] -= 1;
            continue;
        }
        let mut place = rolls.below(attackers);
        let party = parties.iter_mut().find_map(|party| {
            place -= party.alive;
            (place < 0).then_some(party)
        });
        let party = party.expect("every attacker is in a party");
        party.alive -= 1;
        attackers -= 1;
        offense -= party.worth;
    }
    let ruin = fallen / 10;
    sector.efficiency -= Fraction::new(sector.efficiency * ruin, ruin + 100).round();
}

fn occupy(
    cx: &Context<'_>,
    world: &mut World,
    spot: Spot,
    taker: Seat,
    parties: &mut [Party<'_>],
) -> Option<Capture> {
    let capture = world.sectors[spot].owner.map(|loser| {
        world.news.push(News::Capture { by: taker, nation: loser });
        Capture { spot, taker, loser, was_capital: world.capital(loser) == Some(spot) }
    });
    world.sectors[spot].change_hands(Some(taker));
    for party in parties.iter_mut().filter(|party| party.entry.seat == taker) {
        let staying = party.alive.min(world.sectors[spot].room(Item::Mil));
        receive(cx, world, Holder::Sector(spot), Item::Mil, staying, party.infectious);
        party.alive -= staying;
    }
    capture
}
