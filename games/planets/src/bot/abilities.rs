//! The missions and hulls that set each race apart.
//!
//! Refits, webs and the building of fighters are with the work that they belong to.

use super::war::Task;
use super::{Chart, helm};
use crate::governor::Worksheet;
use crate::ids::{PlanetId, ShipId};
use crate::model::{Arguments, Mission, Ship};
use crate::race::Race;
use crate::ship_list::{Hull, HullFunction};
use crate::units::{Clans, Kilotons};

/// The clans that an imperial assault takes.
pub(super) const ASSAULT_PARTY: Clans = 10;
/// A smaller colony is not worth pillage or sabotage.
const RICH_COLONY: Clans = 100;
/// A ship with less fuel does not burn any on its cloak.
const CLOAKING_FUEL: Kilotons = 60;
/// An Empire ship senses planets once in this many turns, and otherwise looks for mines.
const DARK_SENSE_PERIOD: i64 = 3;

/// Whether the race should always have some ships of this hull, however weak it is.
pub(super) fn is_speciality(race: Race, hull: &Hull) -> bool {
    match race {
        Race::Bird | Race::Privateer => hull.can_cloak(),
        Race::Empire => hull.has(HullFunction::ImperialAssault),
        Race::Crystal | Race::Robot => hull.max_launchers > 0,
        _ => false,
    }
}

/// Whether the ship can harm or spy on a planet that it cannot conquer, and is safe from it meanwhile.
pub(super) fn can_raid(sheet: &Worksheet<'_>, ship: &Ship) -> bool {
    let (config, can) = (&sheet.setup.config, |mission| helm::can(sheet, ship.id, mission));
    can_assault(sheet, ship)
        || (can(Mission::Pillage) && !config.planets_attack_klingons)
        || (can(Mission::GroundAttack) && !config.planets_attack_rebels)
        || (can(Mission::Rob) && can_cloak(sheet, ship))
        || (can(Mission::SuperSpy) && can_cloak(sheet, ship) && ship.design.launchers <= 1)
}

pub(super) fn is_worth_a_raid(chart: &Chart<'_>, planet: PlanetId) -> bool {
    if chart.race() == Race::Bird {
        // Only a spy learns the code, so this is a planet that none has been to.
        return chart.known(planet).is_some_and(|it| it.friendly_code.is_none());
    }
    let is_rich =
        chart.known(planet).and_then(|it| it.clans).is_none_or(|clans| clans >= RICH_COLONY);
    is_rich && (chart.race() == Race::Privateer || !chart.is_threatened(chart.place(planet), 0))
}

/// The mission of a raider that ends this turn at its planet. A Privateer lies in wait there.
pub(super) fn raid(sheet: &mut Worksheet<'_>, id: ShipId, is_there: bool) -> Mission {
    if is_there && can_assault(sheet, sheet.ship(id)) {
        helm::land(sheet, id, ASSAULT_PARTY, 0);
    }
    let missions = [Mission::Pillage, Mission::GroundAttack, Mission::SuperSpy, Mission::Cloak];
    missions
        .into_iter()
        .find(|mission| helm::can(sheet, id, *mission))
        .unwrap_or(Mission::MineSweep)
}

/// A Privateer robs the enemy ships beside it, and then boards one that it has left without fuel.
pub(super) fn on_contact(
    sheet: &Worksheet<'_>,
    chart: &Chart<'_>,
    id: ShipId,
) -> Option<(Mission, Arguments)> {
    if !helm::can(sheet, id, Mission::Rob) || !chart.spares_allies {
        return None;
    }
    let prey =
        chart.foes_within(sheet.ship(id).position, 0).find(|foe| foe.seen == chart.view.turn)?;
    let was_robbed = chart.robbed.contains(&prey.id);
    Some(if was_robbed && prey.warp.get() == 0 && helm::can(sheet, id, Mission::Tow) {
        (Mission::Tow, Arguments { target: Some(prey.id), ..Arguments::default() })
    } else {
        (Mission::Rob, Arguments::default())
    })
}

/// A Privateer would rather rob a freighter than sink it.
pub(super) fn spares_quarry(
    sheet: &Worksheet<'_>,
    chart: &Chart<'_>,
    id: ShipId,
    task: Task,
) -> bool {
    let Task::Hunt { at, .. } = task else { return false };
    chart.spares_allies && helm::can(sheet, id, Mission::Rob) && !chart.is_threatened(at, 0)
}

/// The race's mission for a ship that needs none for its task.
pub(super) fn under_way(
    sheet: &Worksheet<'_>,
    chart: &Chart<'_>,
    id: ShipId,
    task: Task,
    arrives: bool,
) -> Option<Mission> {
    let ship = sheet.ship(id);
    // Birds look a planet over for a turn before they attack it.
    let spies_first = matches!(task, Task::Attack { at, .. }
        if helm::can(sheet, id, Mission::SuperSpy)
            && chart.setup.planet_at(at).is_some_and(|planet| is_worth_a_raid(chart, planet)));
    // A cloaked ship does not attack planets.
    let hides = can_cloak(sheet, ship)
        && match task {
            Task::Attack { .. } => !arrives || spies_first,
            Task::Scout(_) | Task::Raid(_) => true,
            Task::Hunt { .. } | Task::Station(_) => false,
        };
    let is_at_base = sheet.port(id).is_some_and(|port| port.base.is_some());
    let wishes = [
        (Mission::SelfRepair, ship.damage > 0 && matches!(task, Task::Station(_)) && !is_at_base),
        (Mission::SuperSpy, hides && (spies_first || matches!(task, Task::Scout(_)))),
        (Mission::Cloak, hides),
        (Mission::Hiss, sheet.port(id).is_some()),
        (Mission::DarkSense, (chart.turn() + i64::from(id.0)) % DARK_SENSE_PERIOD == 0),
    ];
    let wished = wishes.into_iter().filter(|(_, is_wished)| *is_wished);
    wished.map(|(mission, _)| mission).find(|mission| helm::can(sheet, id, *mission))
}

fn can_cloak(sheet: &Worksheet<'_>, ship: &Ship) -> bool {
    helm::can(sheet, ship.id, Mission::Cloak) && ship.damage == 0 && ship.fuel() >= CLOAKING_FUEL
}

fn can_assault(sheet: &Worksheet<'_>, ship: &Ship) -> bool {
    sheet.setup.config.allow_imperial_assault
        && ship.hull(&sheet.setup.ship_list).has(HullFunction::ImperialAssault)
        && ship.damage == 0
        && ship.cargo.clans >= ASSAULT_PARTY
}
