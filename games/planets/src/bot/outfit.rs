//! Fuel, ammunition and repairs for warships at the bot's planets.

use super::abilities::ASSAULT_PARTY;
use super::{Chart, designs, helm};
use crate::goods::{Good, Goods};
use crate::governor::shipyard::working_base;
use crate::governor::{Worksheet, funds};
use crate::ids::{PlanetId, ShipId, TorpedoId};
use crate::model::{FriendlyCode, Ship, Shipyard};
use crate::race::Race;
use crate::setup::Setup;
use crate::ship_list::HullFunction;
use crate::units::Clans;

/// A warship takes fuel for this many light years.
const FUEL_RANGE: f64 = 600.0;
const SCOUT_FUEL_RANGE: f64 = 1200.0;
const TORPEDOES_PER_LAUNCHER: i64 = 8;
/// What the races that rely on mines carry, whatever their launchers.
const MINELAYER_TORPEDOES: i64 = 60;
const CHEAP_FIGHTERS_PER_BAY: i64 = 10;
const COSTLY_FIGHTERS_PER_BAY: i64 = 7;
/// A ship with less than this part of its ammunition goes for more.
const LOW_AMMUNITION_PART: i64 = 3;
/// A ship with more damage goes for repairs.
const BEARABLE_DAMAGE: i64 = 25;
/// Enough for two imperial assaults.
const ASSAULT_CLANS: Clans = 2 * ASSAULT_PARTY;

const BUILD_FIGHTERS: FriendlyCode = FriendlyCode::new(b"lfm");
const BUILD_TORPEDOES: FriendlyCode = FriendlyCode::new(b"mkt");

pub(super) fn is_fit(setup: &Setup, ship: &Ship) -> bool {
    let wanted = torpedoes_wanted(setup, ship) + fighters_wanted(setup, ship);
    ship.damage <= BEARABLE_DAMAGE
        && LOW_AMMUNITION_PART * (ship.torpedoes + ship.fighters) >= wanted
}

/// Does what the bot's planet below can do for the ship. Gives the friendly code that turns the
/// materials which it has loaded into ammunition.
pub(super) fn serve(
    sheet: &mut Worksheet<'_>,
    chart: &Chart<'_>,
    id: ShipId,
) -> Option<FriendlyCode> {
    let (setup, port) = (sheet.setup, sheet.port(id)?.id);
    repair(sheet, id, port);
    if sheet.ship(id).hull(&setup.ship_list).has(HullFunction::ImperialAssault) {
        sheet.load(id, Goods::of_clans(ASSAULT_CLANS).beyond(sheet.ship(id).cargo));
    } else {
        sheet.unload(id, Goods { neutronium: 0, ..sheet.ship(id).cargo });
    }
    let code = supply_fighters(sheet, id, port).or_else(|| supply_torpedoes(sheet, id, port));
    let is_scout = designs::is_scout(sheet.ship(id).hull(&setup.ship_list));
    helm::refuel(sheet, chart, id, if is_scout { SCOUT_FUEL_RANGE } else { FUEL_RANGE });
    code
}

fn torpedoes_wanted(setup: &Setup, ship: &Ship) -> i64 {
    let lays_mines = matches!(setup.race(ship.owner), Race::Crystal | Race::Robot);
    let least = if lays_mines && ship.design.launchers > 0 { MINELAYER_TORPEDOES } else { 0 };
    (TORPEDOES_PER_LAUNCHER * ship.design.launchers)
        .max(least)
        .min(ship.hull(&setup.ship_list).cargo)
}

fn fighters_wanted(setup: &Setup, ship: &Ship) -> i64 {
    let is_cheap = designs::has_cheap_fighters(setup, ship.owner);
    let (hull, each) = (
        ship.hull(&setup.ship_list),
        if is_cheap { CHEAP_FIGHTERS_PER_BAY } else { COSTLY_FIGHTERS_PER_BAY },
    );
    (each * hull.bays).min(hull.cargo)
}

/// A starbase fixes one ship a turn.
fn repair(sheet: &mut Worksheet<'_>, id: ShipId, port: PlanetId) {
    let ship = sheet.ship(id);
    let crew = ship.hull(&sheet.setup.ship_list).crew;
    if (ship.damage > 0 || ship.crew < crew)
        && working_base(sheet, port).is_some_and(|base| base.shipyard.is_none())
    {
        let (base, orders) = sheet.edit_base(port);
        base.shipyard = Some(Shipyard::Fix(id));
        orders.shipyard = base.shipyard;
    }
}

/// Takes the starbase's fighters, and builds or buys the rest.
fn supply_fighters(sheet: &mut Worksheet<'_>, id: ShipId, port: PlanetId) -> Option<FriendlyCode> {
    let (setup, ship) = (sheet.setup, sheet.ship(id));
    let lacking = (fighters_wanted(setup, ship) - ship.fighters).min(ship.room(&setup.ship_list));
    if lacking <= 0 {
        return None;
    }
    if setup.config.allow_build_fighters[sheet.seat] {
        return load_materials(sheet, id, Ship::FIGHTER_PRICE, lacking).then_some(BUILD_FIGHTERS);
    }
    let stored = working_base(sheet, port)?.fighters.min(lacking);
    // Where fighters come free, they are worth waiting for.
    let to_buy = if setup.config.free_fighters[sheet.seat] > 0 { 0 } else { lacking - stored };
    let bought = sheet.pay(port, setup.ship_list.fighter_cost, to_buy);
    let (base, orders) = sheet.edit_base(port);
    base.fighters -= stored;
    orders.buy_fighters += bought;
    let (ship, orders) = sheet.edit_ship(id);
    ship.fighters += stored + bought;
    orders.load.fighters += stored + bought;
    None
}

/// Buys torpedoes at a starbase that has the tech, and elsewhere has the ship build them.
fn supply_torpedoes(sheet: &mut Worksheet<'_>, id: ShipId, port: PlanetId) -> Option<FriendlyCode> {
    let (setup, ship) = (sheet.setup, sheet.ship(id));
    let torpedo = &setup.ship_list[ship.design.torpedo_type?];
    let lacking = (torpedoes_wanted(setup, ship) - ship.torpedoes).min(ship.room(&setup.ship_list));
    if lacking <= 0 {
        None
    } else if working_base(sheet, port).is_some_and(|base| base.tech.torpedo >= torpedo.tech) {
        buy_torpedoes(sheet, id, port, torpedo.id, lacking);
        None
    } else {
        let can_build = setup.config.allow_registered_functions;
        (can_build && load_materials(sheet, id, torpedo.torpedo_cost, lacking))
            .then_some(BUILD_TORPEDOES)
    }
}

fn buy_torpedoes(
    sheet: &mut Worksheet<'_>,
    id: ShipId,
    port: PlanetId,
    torpedo: TorpedoId,
    most: i64,
) {
    let bought = sheet.pay(port, sheet.setup.ship_list[torpedo].torpedo_cost, most);
    sheet.edit_base(port).1.buy.torpedoes.add(torpedo, bought);
    let (ship, orders) = sheet.edit_ship(id);
    ship.torpedoes += bought;
    orders.load.torpedoes += bought;
}

/// Loads the price of up to `most` things, and says whether there was enough for any.
fn load_materials(sheet: &mut Worksheet<'_>, id: ShipId, price: Goods, most: i64) -> bool {
    let Some(port) = sheet.port(id) else { return false };
    let (ship, list) = (sheet.ship(id), &sheet.setup.ship_list);
    let stock = if price.supplies > 0 { port.stock } else { funds(port.stock) };
    let stock = Goods {
        megacredits: stock.megacredits.min(ship.room_for(Good::Megacredits, list)),
        ..stock
    };
    let count = most.min(stock.pays_for(price)).min(ship.room(list) / price.bulk().max(1));
    sheet.raise_money(port.id, price.megacredits * count);
    sheet.load(id, price * count);
    count > 0
}
