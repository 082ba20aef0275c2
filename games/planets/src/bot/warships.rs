//! Turns each warship's task into its course, mission and primary enemy.

use std::collections::BTreeMap;

use orrery_ruleset::Seat;

use super::designs::is_freighter;
use super::war::{self, Task};
use super::{Chart, abilities, helm, mines, outfit, refit};
use crate::flight::displacement;
use crate::governor::Worksheet;
use crate::ids::ShipId;
use crate::model::{Arguments, FriendlyCode, Mission, Ship};
use crate::space::Point;
use crate::units::LightYears;

/// A ship with no target stands ready for the nearest enemy within this range.
const WATCH_RANGE: f64 = 200.0;
/// A sweeper stops this far short of a minefield's edge.
const SWEEPING_GAP: f64 = 3.0;
/// A sweeper looks out for the mines that it knows of within this range.
const SWEEPING_RANGE: LightYears = 20;

pub(super) fn command(sheet: &mut Worksheet<'_>, chart: &Chart<'_>) {
    let list = &sheet.setup.ship_list;
    let warships =
        sheet.world.ship_ids(|ship| ship.route.is_none() && !is_freighter(&ship.design, list));
    let (mut chores, mut layers) = (BTreeMap::new(), mines::Layers::default());
    for &id in &warships {
        let is_refitting = refit::buy_parts(sheet, id);
        let mut code = outfit::serve(sheet, chart, id);
        if is_refitting {
            chores.insert(id, Mission::SuperRefit);
        } else if code.is_none()
            && let Some(mission) = layers.lay(sheet, chart, id)
        {
            chores.insert(id, mission);
            code = Some(mines::LAY_HALF);
        }
        set_code(sheet, chart, id, code);
    }
    for (id, task) in war::assign(sheet, chart, &warships) {
        carry_out(sheet, chart, id, task, chores.get(&id).copied());
    }
}

/// A `chore` is a mission that is done before the ship moves.
fn carry_out(
    sheet: &mut Worksheet<'_>,
    chart: &Chart<'_>,
    id: ShipId,
    task: Task,
    chore: Option<Mission>,
) {
    let here = sheet.ship(id).position;
    let (goal, enemy) = match task {
        Task::Attack { at, owner } | Task::Hunt { at, owner, .. } => (at, Some(owner)),
        Task::Raid(at) | Task::Scout(at) => (at, None),
        Task::Station(at) => (at, nearest_enemy(chart, at)),
    };
    let stop = short_of_mines(chart, here, goal);
    helm::fly(sheet, id, stop);

    let ship = sheet.ship(id);
    let arrives = stop == goal
        && chart.distance(here, goal) <= ship.hull(&chart.setup.ship_list).range(ship.warp) as f64;
    let must_sweep = stop != goal
        || chart.fields_within(here, SWEEPING_RANGE).any(|field| field.owner != ship.owner);
    let plain = |mission| (mission, Arguments::default());
    let (mission, arguments) = match (chore, abilities::on_contact(sheet, chart, id), task) {
        (Some(chore), ..) => plain(chore),
        (_, Some(boarding), _) => boarding,
        (.., Task::Hunt { quarry, .. }) if stop == goal => {
            (Mission::Intercept, Arguments { target: Some(quarry), ..Arguments::default() })
        }
        (.., Task::Raid(_)) if arrives => plain(abilities::raid(sheet, id, here == goal)),
        _ if must_sweep => plain(Mission::MineSweep),
        _ if can_gather_fuel(chart, ship) => plain(Mission::BeamUpFuel),
        _ => plain(
            abilities::under_way(sheet, chart, id, task, arrives).unwrap_or(Mission::MineSweep),
        ),
    };
    helm::set_mission(sheet, id, mission, arguments);
    let enemy = enemy.filter(|_| !abilities::spares_quarry(sheet, chart, id, task));
    if sheet.ship(id).primary_enemy != enemy {
        let (ship, orders) = sheet.edit_ship(id);
        (ship.primary_enemy, orders.primary_enemy) = (enemy, Some(enemy));
    }
}

/// Whether the ship is over an unowned planet with fuel, and has burnt a good part of its own.
fn can_gather_fuel(chart: &Chart<'_>, ship: &Ship) -> bool {
    let below = chart.setup.planet_at(ship.position).and_then(|id| chart.known(id));
    below.is_some_and(|planet| planet.owner.is_none() && planet.neutronium > Some(0))
        && 4 * ship.fuel() < 3 * ship.hull(&chart.setup.ship_list).fuel
}

/// No ship is ever put on the Kill mission, which would attack allies too.
fn nearest_enemy(chart: &Chart<'_>, at: Point) -> Option<Seat> {
    let foe =
        chart.nearest_foes(at, 1).find(|foe| chart.distance(at, foe.position()) <= WATCH_RANGE);
    foe.map(|foe| foe.owner).or_else(|| chart.known(chart.hostile.nearest(at)?)?.owner)
}

/// The goal, or the place on the way from which to sweep the mines that bar it.
fn short_of_mines(chart: &Chart<'_>, from: Point, goal: Point) -> Point {
    let (space, Some(entry)) = (chart.setup.space, chart.first_mines(from, goal)) else {
        return goal;
    };
    let travel = (entry - SWEEPING_GAP).max(0.0);
    space.step(from, displacement(chart.setup.dialect, space.offset(from, goal), travel))
}

/// Sets a code that is an order, or else makes sure that the ship's code is none.
fn set_code(sheet: &mut Worksheet<'_>, chart: &Chart<'_>, id: ShipId, order: Option<FriendlyCode>) {
    let old = sheet.ship(id).code;
    let new = order.unwrap_or_else(|| chart.plain_code(old, id));
    if new != old {
        let (ship, orders) = sheet.edit_ship(id);
        (ship.code, orders.friendly_code) = (new, Some(new.to_string()));
    }
}
