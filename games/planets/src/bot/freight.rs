//! Freighters settle planets, supply colonies, and bring metals, fuel and money to the starbases.
//!
//! At each planet a freighter trades, and then picks the call that is worth most for the turns
//! that it takes.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::designs::is_freighter;
use super::{Chart, Markets, helm, markets};
use crate::goods::{Good, Goods};
use crate::governor::{Worksheet, funds};
use crate::ids::{PlanetId, ShipId};
use crate::model::{Arguments, Mission, Planet, Ship};
use crate::race::{NativeRace, Race};
use crate::space::Point;
use crate::units::{Clans, Kilotons, LightYears};

/// How many of the nearest planets of each kind are weighed.
const COLONIES_WEIGHED: usize = 14;
const OPEN_PLANETS_WEIGHED: usize = 8;
const DEPOTS_WEIGHED: usize = 2;

/// What a call is worth, for each unit that it moves to where it is lacking.
const WORTH: Goods = Goods { neutronium: 15, clans: 15, supplies: 20, ..Goods::price(3, 8, 8, 15) };
const SETTLING_WORTH: i64 = 3000;
/// A call that is worth less does not pay for its fuel.
const LEAST_WORTH: i64 = 200;

/// The clans that found a colony, unless natives have work for more or the climate bears fewer.
const SETTLERS: Clans = 40;
/// More would leave a large freighter no room for trade.
const MOST_SETTLERS: Clans = 500;
const CLANS_PER_SUPPLY: Clans = 5;
const MONEY_PER_CLAN: i64 = 2;
/// Settlers take at most this part of a planet's money.
const MONEY_PART: i64 = 4;
/// Planets that are farther off do not count when settlers board.
const SETTLING_RANGE: f64 = 1200.0;
/// A freighter takes fuel for this many light years.
const FUEL_RANGE: f64 = 450.0;
/// At a starbase it gives up all but the fuel for this many.
const RETURN_RANGE: f64 = 200.0;
/// It loads nothing that its fuel would not carry this far.
const LEAST_LEG: f64 = 120.0;
/// It takes no more settlers than this for each kiloton of fuel to be had.
const LOAD_PER_FUEL: Kilotons = 5;
/// It keeps this far from enemy warships, and from their planets when it flies blind.
const SAFE_DISTANCE: LightYears = 70;

/// Unloads what the bot's planets lack. A starbase takes all the metals and money, and a ship
/// that is too heavy for the fuel to be had leaves everything.
pub(super) fn deliver(sheet: &mut Worksheet<'_>, chart: &Chart<'_>, markets: &Markets) {
    for id in freighters(sheet) {
        let Some(port) = sheet.port(id) else { continue };
        let mut wanted = Goods { neutronium: 0, ..markets.lacks(sheet.setup, port) };
        if port.base.is_some() {
            let ship = sheet.ship(id);
            wanted =
                Goods { neutronium: spare_fuel(sheet, ship), clans: wanted.clans, ..ship.cargo };
        }
        if !can_carry(sheet, chart, id, 0) {
            wanted = Goods { neutronium: 0, ..sheet.ship(id).cargo };
        }
        sheet.unload(id, wanted);
    }
}

pub(super) fn dispatch(sheet: &mut Worksheet<'_>, chart: &Chart<'_>, markets: &Markets) {
    let (setup, ships) = (sheet.setup, freighters(sheet));
    let bound_for = |id: &ShipId| setup.planet_at(sheet.ship(*id).waypoint());
    let mut claimed: BTreeSet<_> = ships.iter().filter_map(bound_for).collect();
    let mut settled = BTreeSet::new();
    for id in ships {
        let ship = sheet.ship(id);
        let (orbit, goal) = (setup.planet_at(ship.position), ship.waypoint());
        let is_under_way = goal != ship.position && setup.planet_at(goal).is_some();
        let mut mission = (Mission::SensorSweep, Arguments::default());
        if sheet.port(id).is_some() {
            collect(sheet, chart, markets, id);
        } else if let Some(planet) =
            orbit.and_then(|id| chart.known(id)).filter(|it| it.owner.is_none())
        {
            let is_first = settled.insert(planet.id);
            mission = settle(sheet, id, planet.to_planet(), is_first).unwrap_or(mission);
        }
        helm::set_mission(sheet, id, mission.0, mission.1);

        let ship = sheet.ship(id);
        if is_under_way && is_safe(chart, ship, goal) && helm::is_in_reach(chart, ship, goal) {
            helm::fly(sheet, id, goal);
            continue;
        }
        let call = best_call(sheet, chart, markets, ship, &claimed);
        claimed.extend(call);
        let to = call.map_or_else(|| idle_course(chart, markets, ship), |id| chart.place(id));
        helm::fly(sheet, id, to);
    }
}

/// With no call in reach, a freighter takes its settlers toward the frontier, goes for fuel if it
/// is low, and otherwise goes to a depot.
fn idle_course(chart: &Chart<'_>, markets: &Markets, ship: &Ship) -> Point {
    let here = ship.position;
    let frontier = chart.open.nearest(here).filter(|_| ship.cargo.clans >= SETTLERS);
    let outpost = frontier.and_then(|id| chart.fuelled.nearest(chart.place(id)));
    let goal = outpost.filter(|id| chart.place(*id) != here).or(markets.depots_near(here, 1).pop());
    let stop = goal.map_or(here, |id| helm::next_stop(chart, ship, chart.place(id)));
    if stop != here && is_safe(chart, ship, stop) { stop } else { helm::refuge(chart, ship) }
}

fn freighters(sheet: &Worksheet<'_>) -> Vec<ShipId> {
    sheet
        .world
        .ship_ids(|ship| ship.route.is_none() && is_freighter(&ship.design, &sheet.setup.ship_list))
}

fn fuel_wanted(sheet: &Worksheet<'_>, ship: &Ship) -> Kilotons {
    helm::fuel_for(sheet.setup, ship, FUEL_RANGE)
}

/// Whether the fuel aboard and below takes the ship to more, with `extra` kilotons in its hold.
fn can_carry(sheet: &Worksheet<'_>, chart: &Chart<'_>, id: ShipId, extra: Kilotons) -> bool {
    let mut laden = sheet.ship(id).clone();
    laden.cargo.supplies += extra;
    let fuel = laden.fuel() + sheet.port(id).map_or(0, |port| port.stock.neutronium);
    fuel >= helm::fuel_for(sheet.setup, &laden, chart.way_to_fuel(laden.position).max(LEAST_LEG))
}

fn spare_fuel(sheet: &Worksheet<'_>, ship: &Ship) -> Kilotons {
    let empty = Ship { cargo: Goods::NONE, ..ship.clone() };
    (ship.fuel() - helm::fuel_for(sheet.setup, &empty, RETURN_RANGE)).max(0)
}

/// Lands settlers if the planet is fit for them, and gives the mission that serves best there.
fn settle(
    sheet: &mut Worksheet<'_>,
    id: ShipId,
    planet: Planet,
    is_first: bool,
) -> Option<(Mission, Arguments)> {
    let has_fuel_below = planet.stock.neutronium > 0;
    let cargo = sheet.ship(id).cargo;
    let clans = if is_first { settlers(sheet, planet, cargo.clans) } else { 0 };
    if clans > 0 {
        helm::land(sheet, id, clans, cargo.supplies * clans / cargo.clans);
    }
    let ship = sheet.ship(id);
    let money = (cargo.megacredits * clans).checked_div(cargo.clans).filter(|money| *money > 0);
    if has_fuel_below && (money.is_none() || ship.fuel() < fuel_wanted(sheet, ship) * 2 / 3) {
        return Some((Mission::BeamUpFuel, Arguments::default()));
    }
    money.map(|_| (Mission::BeamDownCredits, Arguments { amount: money, ..Arguments::default() }))
}

/// How many of the clans `aboard` are to settle an unowned planet.
fn settlers(sheet: &Worksheet<'_>, planet: Planet, aboard: Clans) -> Clans {
    let planet = Planet { owner: Some(sheet.seat), ..planet };
    let wanted = markets::wanted_clans(sheet.setup, &planet);
    if planet.natives.are(NativeRace::Amorphous) {
        return 0;
    }
    let share = if planet.natives.exist() { aboard * 2 / 3 } else { aboard / 6 };
    wanted.min(share.max(SETTLERS)).min(aboard)
}

/// Loads what the bot's planet below can spare and others lack.
fn collect(sheet: &mut Worksheet<'_>, chart: &Chart<'_>, markets: &Markets, id: ShipId) {
    let Some(port) = sheet.port(id) else { return };
    let (stock, spare) = (port.stock, markets.spares(sheet.setup, port));
    let can_fill_up =
        can_carry(sheet, chart, id, sheet.ship(id).room(&sheet.setup.ship_list).min(MOST_SETTLERS));
    if can_fill_up && port.base.is_none() {
        // Supplies are sold here, since money takes no room.
        let goods = pickup(sheet, markets, sheet.ship(id), port);
        sheet.raise_money(port.id, goods.megacredits);
        // It takes half as much, and half again, until the fuel will carry it.
        let mut halves = (0..4).map(|times| {
            Goods::from_fn(|good| {
                if Good::METALS.contains(&good) { goods[good] >> times } else { goods[good] }
            })
        });
        let bearable = halves.find(|it| can_carry(sheet, chart, id, it.bulk()));
        sheet.load(id, bearable.unwrap_or_default());
    }
    if can_fill_up && spare.clans > 0 {
        let ship = sheet.ship(id);
        let room =
            ship.room(&sheet.setup.ship_list).min(LOAD_PER_FUEL * (ship.fuel() + stock.neutronium));
        let clans = (clans_lacking(sheet, chart, markets, ship).min(MOST_SETTLERS)
            - ship.cargo.clans)
            .min(room * CLANS_PER_SUPPLY / (CLANS_PER_SUPPLY + 1))
            .clamp(0, spare.clans);
        let all = ship.cargo.clans + clans;
        let megacredits = (all * MONEY_PER_CLAN).min(stock.megacredits / MONEY_PART);
        let kit =
            Goods { clans: all, supplies: all / CLANS_PER_SUPPLY, megacredits, ..Goods::NONE };
        sheet.load(id, kit.beyond(ship.cargo));
    }
    helm::refuel(sheet, chart, id, FUEL_RANGE);
}

fn clans_lacking(
    sheet: &Worksheet<'_>,
    chart: &Chart<'_>,
    markets: &Markets,
    ship: &Ship,
) -> Clans {
    let here = ship.position;
    let colonies = chart.own.nearest_few(here, 2 * COLONIES_WEIGHED).into_iter();
    let open = chart.open.nearest_few(here, OPEN_PLANETS_WEIGHED).into_iter();
    let open = open.filter(|id| chart.distance(here, chart.place(*id)) <= SETTLING_RANGE);
    colonies.map(|id| markets.lacks(sheet.setup, sheet.planet(id)).clans).sum::<Clans>()
        + 2 * SETTLERS * open.count() as Clans
}

/// What the ship would take from a colony for the depots near it, the scarcest metal first.
fn pickup(sheet: &Worksheet<'_>, markets: &Markets, ship: &Ship, colony: &Planet) -> Goods {
    let (setup, list) = (sheet.setup, &sheet.setup.ship_list);
    let depots = markets.depots_near(ship.position, DEPOTS_WEIGHED).into_iter();
    let lacking = depots.fold(Goods::NONE, |sum, id| sum + markets.lacks(setup, sheet.planet(id)));
    let mut goods = funds(markets.spares(setup, colony))
        .min(lacking.beyond(Goods { neutronium: 0, ..ship.cargo }));
    let mut room = ship.room(list);
    for metal in
        Good::METALS.into_iter().sorted_by_key(|metal| ship.cargo[*metal] - lacking[*metal])
    {
        goods[metal] = goods[metal].min(room);
        room -= goods[metal];
    }
    let [neutronium, megacredits] = [Good::Neutronium, Good::Megacredits]
        .map(|good| goods[good].min(ship.room_for(good, list)));
    Goods { neutronium, megacredits, supplies: 0, clans: 0, ..goods }
}

fn best_call(
    sheet: &Worksheet<'_>,
    chart: &Chart<'_>,
    markets: &Markets,
    ship: &Ship,
    claimed: &BTreeSet<PlanetId>,
) -> Option<PlanetId> {
    let here = ship.position;
    // Settlers take up the hold until they have landed.
    let urge = 1 + ship.cargo.clans / (2 * SETTLERS);
    let is_free = |id: &PlanetId| !claimed.contains(id);
    let open = if ship.cargo.clans > 0 {
        chart.open.nearest_few(here, OPEN_PLANETS_WEIGHED)
    } else {
        Vec::new()
    };
    let open = open
        .into_iter()
        .filter(is_free)
        .map(|id| (id, urge * settling_worth(sheet, chart, ship, id)));
    let own = chart.own.nearest_few(here, COLONIES_WEIGHED).into_iter().filter(is_free);
    let own = own.chain(markets.depots_near(here, DEPOTS_WEIGHED));
    let own = own.map(|id| (id, trading_worth(sheet, markets, ship, sheet.planet(id))));

    let rated =
        open.chain(own).filter(|(_, worth)| *worth >= LEAST_WORTH).filter_map(|(id, worth)| {
            let to = chart.place(id);
            let turns = helm::turns_to(chart, ship, to).filter(|turns| *turns > 0)?;
            Some((-worth / turns, id))
        });
    rated.sorted_unstable().map(|(_, id)| id).find(|id| is_safe(chart, ship, chart.place(*id)))
}

fn settling_worth(sheet: &Worksheet<'_>, chart: &Chart<'_>, ship: &Ship, id: PlanetId) -> i64 {
    if !chart.is_surveyed(id) && chart.hostile.any_within(chart.place(id), SAFE_DISTANCE) {
        return 0;
    }
    let Some(known) = chart.known(id).filter(|it| it.temperature.is_some()) else {
        return SETTLING_WORTH;
    };
    let planet = known.to_planet();
    let appeal = match planet.natives.exist() {
        true if chart.race() == Race::Cyborg => 3,
        true => 2,
        false => 1,
    };
    if settlers(sheet, planet, ship.cargo.clans) > 0 { appeal * SETTLING_WORTH } else { 0 }
}

fn trading_worth(sheet: &Worksheet<'_>, markets: &Markets, ship: &Ship, planet: &Planet) -> i64 {
    let worth = |goods: Goods| goods.iter().map(|(good, amount)| amount * WORTH[good]).sum::<i64>();
    let neutronium = if planet.base.is_some() { spare_fuel(sheet, ship) } else { 0 };
    let delivered = markets.lacks(sheet.setup, planet).min(Goods { neutronium, ..ship.cargo });
    if planet.base.is_none() {
        return worth(delivered) + worth(pickup(sheet, markets, ship, planet));
    }
    // A hold that is half empty had better be filled first.
    let is_out_of_settlers =
        ship.cargo.clans < SETTLERS && markets.spares(sheet.setup, planet).clans > 0;
    worth(delivered) / 2 + if is_out_of_settlers { SETTLING_WORTH } else { 0 }
}

fn is_safe(chart: &Chart<'_>, ship: &Ship, to: Point) -> bool {
    !chart.is_threatened(to, SAFE_DISTANCE)
        && !chart.hostile.any_within(to, 0)
        && chart.first_mines(ship.position, to).is_none()
}
