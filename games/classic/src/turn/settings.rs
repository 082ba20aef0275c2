//! The fields of a turn that become orders as they are.

use orrery_planets::model::{Arguments, Mission, Ship, Shipyard};
use orrery_planets::space::Point;
use orrery_planets::units::{TaxRate, Warp};
use orrery_ruleset::Seat;

use super::fields::{Change, Changes, Object};
use super::sheet::{About, Sheet, ship_id};
use crate::bytes::Word;
use crate::limits::{PLAYERS, SHIPS};
use crate::numbering::{BASE_MISSIONS, MissionCode};
use crate::records::{BaseRecord, PlanetRecord, ShipRecord};
use crate::text::Text;

/// The most for a mission's number and for its parameters.
const MAX_MISSION: i64 = 10_000;

pub(super) fn note(sheet: &mut Sheet<'_>, changes: &Changes) {
    changes.ships.iter().for_each(|(id, change)| ship(sheet, *id, change));
    changes.planets.iter().for_each(|(id, change)| planet(sheet, *id, change));
    changes.bases.iter().for_each(|(id, change)| base(sheet, *id, change));
}

fn ship(sheet: &mut Sheet<'_>, id: Word, ship: &Change<ShipRecord>) {
    let mut changed = |what, field: fn(&ShipRecord) -> Word, range| {
        sheet.changed(About(Object::Ship, id), what, ship.map(field), range)
    };
    let leg = -Ship::MAX_LEG..=Ship::MAX_LEG;
    let warp = changed("warp", |it| it.warp, Warp::RANGE);
    let enemy = changed("the enemy", |it| it.primary_enemy, 0..=PLAYERS as i64);
    changed("the waypoint's x", |it| it.waypoint[0], leg.clone());
    changed("the waypoint's y", |it| it.waypoint[1], leg);
    changed("the mission", |it| it.mission, 0..=MAX_MISSION);
    changed("the mission's first parameter", |it| it.intercept, 0..=MAX_MISSION);
    changed("the mission's second parameter", |it| it.tow, 0..=MAX_MISSION);

    let (numbering, race) = (sheet.numbering, sheet.view.race);
    if ship.of(|it| numbering.mission_of(race, it.mission_code())).is_some() {
        mission(sheet, id, ship.after.mission_code());
    }
    let orders = sheet.ship(id);
    orders.name = ship.of(|it| it.name.to_string());
    orders.friendly_code = ship.of(|it| code(it.code));
    orders.warp = warp;
    orders.primary_enemy = enemy.map(|enemy| (enemy > 0).then_some(Seat(enemy as u8)));
    orders.waypoints = ship.of(|it| it.waypoint).map(|way| {
        let ([dx, dy], [x, y]) = (way.map(i64::from), [ship.after.x, ship.after.y].map(i64::from));
        Vec::from_iter((way != [0, 0]).then_some(Point::new(x + dx, y + dy)))
    });
}

/// Gives the ship the mission of that code, if Orrery has one.
pub(super) fn mission(sheet: &mut Sheet<'_>, id: Word, code: MissionCode) {
    match sheet.numbering.mission_of(sheet.view.race, code) {
        Some((mission, arguments)) => set_mission(sheet, id, mission, arguments),
        None => {
            let warning =
                format_args!("mission is left out: there is none of number {}", code.number);
            sheet.warn(About(Object::Ship, id), warning);
        }
    }
}

pub(super) fn set_mission(sheet: &mut Sheet<'_>, id: Word, mission: Mission, arguments: Arguments) {
    let Arguments { target, amount, minefield, for_seat, goods } = arguments;
    let it = sheet.ship(id);
    (it.mission, it.target, it.amount) = (Some(mission), target, amount);
    (it.minefield, it.for_seat, it.goods) = (minefield, for_seat, goods);
}

fn planet(sheet: &mut Sheet<'_>, id: Word, planet: &Change<PlanetRecord>) {
    let about = About(Object::Planet, id);
    let taxes = [
        ("the colonist tax", planet.map(|it| it.colonist_tax)),
        ("the native tax", planet.map(|it| it.native_tax)),
    ];
    let taxes = taxes.map(|(what, tax)| sheet.changed(about, what, tax, TaxRate::RANGE));
    let orders = sheet.planet(id);
    [orders.colonist_tax, orders.native_tax] = taxes;
    orders.friendly_code = planet.of(|it| code(it.code));
}

fn base(sheet: &mut Sheet<'_>, id: Word, base: &Change<BaseRecord>) {
    let about = About(Object::Base, id);
    let mut changed = |what, field: fn(&BaseRecord) -> Word, most| {
        sheet.changed(about, what, base.map(field), 0..=most)
    };
    let mission = changed("the mission", |it| it.mission, BASE_MISSIONS.len() as i64 - 1);
    let action = changed("the shipyard's action", |it| it.yard_action, 2);
    changed("the shipyard's ship", |it| it.yard_ship, SHIPS as i64);

    let (seat, numbering, slot) =
        (sheet.view.seat, sheet.numbering, base.after.build_order.hull_slot);
    if slot != 0 && numbering.hull_in(seat, slot).is_none() {
        sheet.forbid(about, format_args!("the build order names the empty hull slot {slot}"));
    }
    let (orders, ship) = (&mut sheet.planet(id).starbase, ship_id(base.after.yard_ship));
    orders.mission = mission.map(|number| BASE_MISSIONS[number as usize]);
    orders.build_order = base.of(|it| it.build_order.design(seat, numbering));
    orders.shipyard = action
        .map(|action| if action == 1 { Shipyard::Fix(ship) } else { Shipyard::Recycle(ship) });
}

/// All three characters, since a space counts in a friendly code.
fn code(code: Text<3>) -> String {
    format!("{code:3}")
}
