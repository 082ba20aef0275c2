//! The update: sectors, then ships, then nations.

mod construction;
mod delivery;
mod distribution;
mod morale;
mod nations;
pub(crate) mod people;
pub(super) mod plague;
mod production;
mod ships;

use distribution::Network;
pub(crate) use morale::{is_aggrieved, is_restless, may_convert, may_strike, will_all_work};
use orrery_ruleset::{BySeat, Dice, Seat};

use super::Context;
use crate::ledger::{Step, Witness};
use crate::map::Spot;
use crate::model::{Budget, Holder, Levels, MAX_MOBILITY, Sector, World};
use crate::report::Event;
use crate::settings::Settings;
use crate::tables::Item;

/// One nation's update: how it stood at the start, and what is booked at the end.
struct Account<'a> {
    rules: &'a Settings,
    seat: Seat,
    broke: bool,
    levels: Levels,
    /// The civilians whom education and happiness must reach. Each sector adds its own in passing.
    population: i64,
    budget: Budget,
    output: Levels,
}

impl<'a> Account<'a> {
    fn open(rules: &'a Settings, world: &World, seat: Seat) -> Self {
        let nation = &world.nations[seat];
        Self {
            rules,
            seat,
            broke: nation.is_broke(),
            levels: nation.levels,
            population: nation.ships.values().map(|ship| ship.items[Item::Civ]).sum(),
            budget: Budget::default(),
            output: Levels::default(),
        }
    }
}

/// The dice of the rules that may roll in every sector, forked once for all of them.
struct Luck {
    plague: Dice,
    morale: Dice,
}

/// Runs one update of the whole world.
pub fn update(cx: &Context<'_>, world: &mut World) {
    update_watched(&mut (), cx, world);
}

pub(crate) fn update_watched(witness: &mut impl Witness, cx: &Context<'_>, world: &mut World) {
    let luck = Luck { plague: cx.dice.fork("plague"), morale: cx.dice.fork("morale") };
    let territories = world.territories();
    let mut accounts: BySeat<_> = territories.map(|seat, _| Account::open(cx.rules, world, seat));
    let mut network = Network::new(world.grid());

    for (seat, account) in accounts.iter_mut() {
        let mut working = Vec::with_capacity(territories[seat].len());
        let mut starved = Vec::with_capacity(territories[seat].len());
        for &spot in &territories[seat] {
            let sector = &mut world.sectors[spot];
            if !sector.is_conquered() {
                account.population += sector.items[Item::Civ];
            }
            let workforce = sector.workforce();
            sector.avail = (workforce * cx.rules.etu).trunc();
            witness.sectors(Step::Work, world, &[spot]);
            if workforce.is_positive() {
                working.push(spot);
            }
            starved.push(workforce.is_positive() && live(witness, cx, &luck, world, account, spot));
        }
        if !account.broke {
            delivery::run(cx, world, seat, &working);
            witness.sectors(Step::Delivery, world, &territories[seat]);
            network.distribute(cx, world, seat, &working);
            witness.sectors(Step::Distribution, world, &territories[seat]);
        }
        for &spot in &working {
            production::run(&mut world.sectors[spot], account);
        }
        witness.sectors(Step::Production, world, &working);
        for (&spot, starved) in territories[seat].iter().zip(starved) {
            morale::run(&luck.morale, world, account, spot, starved);
        }
    }
    witness.phase("morale", world);
    change_weather(cx, world);
    ships::run(witness, cx, &luck, world, &mut accounts);
    nations::run(cx, world, &accounts);
    witness.accounts(world);
}

/// Production as the seat's coming update will run it, to try on sectors that are not in the world.
pub(crate) fn rehearsal<'a>(
    rules: &'a Settings,
    world: &World,
    seat: Seat,
) -> impl FnMut(&mut Sector) + use<'a> {
    let mut account = Account::open(rules, world, seat);
    move |sector| production::run(sector, &mut account)
}

/// The steps that concern one sector alone. Says whether anybody starved.
fn live(
    witness: &mut impl Witness,
    cx: &Context<'_>,
    luck: &Luck,
    world: &mut World,
    account: &mut Account<'_>,
    spot: Spot,
) -> bool {
    let sector = &mut world.sectors[spot];
    let harvest = people::harvest(cx.rules, sector);
    let food = harvest + sector.items[Item::Food];
    construction::run(sector, account);
    witness.sectors(Step::Construction, world, &[spot]);
    let dead = people::feed(cx.rules, &mut world.sectors[spot], food);
    witness.sectors(Step::Meals { harvest }, world, &[spot]);
    people::breed(cx.rules, &mut world.sectors[spot]);
    witness.sectors(Step::Births, world, &[spot]);
    let sector = &mut world.sectors[spot];
    sector.mobility = (sector.mobility + cx.rules.etu).min(MAX_MOBILITY);
    people::tax(sector, account);
    witness.sectors(Step::Rest, world, &[spot]);
    plague::run(cx, &luck.plague, world, account, Holder::Sector(spot));
    witness.sectors(Step::Plague, world, &[spot]);
    if dead > 0 {
        world.tell(account.seat, spot, |at| Event::Starvation { at, ship: None, dead });
    }
    dead > 0
}

/// All land draws from one stream. Land never changes, so each sector has its own place in it.
fn change_weather(cx: &Context<'_>, world: &mut World) {
    let mut rolls = cx.dice.fork("weather").rolls();
    for sector in world.sectors.values_mut().filter(|sector| sector.is_land()) {
        sector.bad_weather = cx.mishaps && rolls.chance(cx.rules.bad_weather_pct);
    }
}
