//! Ships, from their records.

use orrery_planets::ids::{BeamId, EngineId, HullId, ShipId, TorpedoId};
use orrery_planets::model::{Arguments, Design, Mission, Ship};
use orrery_planets::orders::check_mission;
use orrery_planets::setup::Setup;
use orrery_planets::space::Offset;
use orrery_planets::units::Warp;
use orrery_ruleset::Seat;

use super::checker::{Checker, seat};
use crate::FileError;
use crate::bytes::Word;
use crate::limits::{BEAMS, ENGINES, HULLS, TORPEDOES};
use crate::numbering::Numbering;
use crate::records::ShipRecord;
use crate::specs::name_or;

/// No battle has room for more of one weapon.
const MOST_WEAPONS: i64 = 20;

pub(super) fn ship(
    record: &ShipRecord,
    owner: Seat,
    setup: &Setup,
    numbering: &Numbering,
    check: &mut Checker<'_>,
) -> Result<Ship, FileError> {
    check.within("the id", record.id, check.id.into()..=check.id.into())?;
    let (space, list) = (&setup.space, &setup.ship_list);
    let position = space.place(check.position(record.x, record.y)?);
    let design = design(record, setup, check)?;
    let mut ship =
        Ship::new(ShipId(check.id), owner, design, position, check.code(record.code), list);
    let hull = ship.hull(list);

    ship.name = name_or(&record.name, &ship.name);
    ship.warp = Warp::clamped(check.fit("warp", record.warp, Warp::RANGE));
    let [dx, dy] = record.waypoint.map(i64::from);
    let waypoint = space.step(position, Offset { dx, dy }.shortened_to(Ship::MAX_LEG));
    ship.waypoints.extend((waypoint != position).then_some(waypoint));
    ship.primary_enemy = seat(record.primary_enemy).filter(|enemy| *enemy != owner);
    ship.damage = check.fit("damage", record.damage, 0..=100);
    ship.crew = check.fit("the crew", record.crew, 1..=hull.crew);

    let on_the_way = check.goods("in a transfer", record.unload.cargo())?
        + check.goods("in a transfer", record.transfer.cargo())?;
    if !on_the_way.is_empty() {
        check.mention("cargo that waits to be transferred goes back aboard");
    }
    ship.cargo = check.goods("aboard", record.cargo())? + on_the_way;
    let ammunition = check.count("ammunition", record.ammunition)?;
    match (hull.bays, design.launchers) {
        (0, 0) if ammunition > 0 => check.mention("ammunition without a weapon for it is removed"),
        (0, _) => ship.torpedoes = ammunition,
        _ => ship.fighters = ammunition,
    }
    if ship.load() > hull.cargo || ship.fuel() > hull.fuel {
        check.mention("the next turn trims what does not fit into hold or tank");
    }
    ship.cargo.megacredits = check.fit("money", ship.cargo.megacredits, 0..=Ship::MAX_MONEY);
    (ship.mission, ship.arguments) = mission(record, &ship, setup, numbering, check);
    Ok(ship)
}

fn design(
    record: &ShipRecord,
    setup: &Setup,
    check: &mut Checker<'_>,
) -> Result<Design, FileError> {
    let part = |field, number: Word, count: usize| {
        check.within(field, number, 1..=count as i64).map(|number| number as u16)
    };
    let hull = HullId(part("the hull", record.hull, HULLS)?);
    let mut design = Design::unarmed(hull, EngineId(part("the engine", record.engine, ENGINES)?));
    let bays = setup.ship_list[hull].bays;
    // Either a count or a type of 0 means none.
    if record.beams != 0 && record.beam_type != 0 {
        let beams = check.within("beams", record.beams, 1..=MOST_WEAPONS)?;
        design = design.with_beams(beams, BeamId(part("the beam type", record.beam_type, BEAMS)?));
    }
    if record.launchers != 0 && record.torpedo_type != 0 {
        let launchers = check.within("launchers", record.launchers, 1..=MOST_WEAPONS)?;
        let kind = TorpedoId(part("the torpedo type", record.torpedo_type, TORPEDOES)?);
        design = design.with_launchers(launchers, kind);
    }
    if bays > 0 && design.launchers > 0 {
        check.mention("launchers on a carrier are removed");
        (design.launchers, design.torpedo_type) = (0, None);
    }
    if i64::from(record.bays) != bays {
        check.mention("the count of fighter bays becomes the hull's");
    }
    Ok(design)
}

fn mission(
    record: &ShipRecord,
    ship: &Ship,
    setup: &Setup,
    numbering: &Numbering,
    check: &mut Checker<'_>,
) -> (Mission, Arguments) {
    let number = record.mission;
    let Some((mission, mut arguments)) =
        numbering.mission_of(setup.race(ship.owner), record.mission_code())
    else {
        check.mention(format_args!("mission {number} is not played, and is cleared"));
        return Default::default();
    };
    if let Err(reason) = check_mission(setup, ship, mission) {
        check.mention(format_args!("mission {number} {reason}, and is cleared"));
        return Default::default();
    }
    arguments.for_seat = arguments.for_seat.and_then(|named| seat(named.0));
    (mission, arguments)
}
