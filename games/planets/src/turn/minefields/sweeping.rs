//! Ships sweep hostile minefields, scoop up their own, and note all that they find.

use std::collections::{BTreeMap, BTreeSet};

use orrery_ruleset::Seat;

use super::{FieldIndex, is_closed_to, reveal, units_per_torpedo};
use crate::ids::{MinefieldId, ShipId, StormId};
use crate::model::{MineKind, Minefield, Mission, Players, Ship, Storm, World};
use crate::race::Race;
use crate::report::Report;
use crate::space::{Point, SpatialIndex};
use crate::turn::Run;

/// What one seat's ships have done to one field.
#[derive(Default)]
struct Sweep {
    ships: Vec<ShipId>,
    at: Point,
    swept: i64,
    left: i64,
}

pub(in crate::turn) fn sweep_and_scan(run: &Run<'_>, world: &mut World) {
    let space = &run.setup.space;
    let index = FieldIndex::new(run, &world.minefields);
    let mut scanned = BTreeSet::new();
    let mut sweeps = BTreeMap::<(Seat, MinefieldId), Sweep>::new();
    for ship in world.ships.values_mut().filter(|ship| ship.has_fuel()) {
        let is_sweeping = ship.mission == Mission::MineSweep;
        let mut to_scoop = scoop_limit(run, ship);
        if !is_sweeping && to_scoop == 0 {
            continue;
        }
        let range = run.config.mine_scan_range[ship.owner];
        for id in index.around(ship.position, range) {
            let Some(field) = world.minefields.get_mut(&id) else { continue };
            let is_own = field.owner == ship.owner;
            let is_visited = is_sweeping && field.is_within(range, ship.position, space);
            let is_hidden = !is_own && is_veiled(run, &world.storms, field.centre);
            if is_visited && !is_hidden {
                scanned.insert((ship.owner, id));
            }
            if is_own {
                to_scoop -= scoop(run, ship, field, to_scoop, &mut world.players);
            } else if is_visited {
                let swept = sweeping_power(run, ship, field, is_hidden).min(field.units);
                if swept > 0 && is_closed_to(field, ship, &world.alliances) {
                    field.units -= swept;
                    let sweep = sweeps.entry((ship.owner, id)).or_default();
                    sweep.ships.push(ship.id);
                    (sweep.at, sweep.swept, sweep.left) =
                        (field.centre, sweep.swept + swept, field.units);
                }
            }
            if field.units == 0 {
                world.minefields.remove(&id);
            }
        }
    }
    for ((seat, minefield), Sweep { ships, at, swept, left }) in sweeps {
        world.players.tell(seat, Report::MinesSwept { ships, minefield, at, swept, left });
    }
    forget_what_is_not_found(run, world);
    for (seat, id) in scanned {
        reveal(world, seat, id);
    }
}

/// Clears each seat's memory around its sweepers, whose finds then replace it.
fn forget_what_is_not_found(run: &Run<'_>, world: &mut World) {
    let sweepers: Vec<_> =
        world.ships.values().filter(|ship| ship.is_on(Mission::MineSweep)).collect();
    for (seat, player) in world.players.iter_mut() {
        let own = sweepers.iter().filter(|ship| ship.owner == seat).map(|ship| ((), ship.position));
        let (own, range) =
            (SpatialIndex::new(run.setup.space, own), run.config.mine_scan_range[seat]);
        player.intel.minefields.retain(|_, known| {
            let centre = Point::new(known.x, known.y);
            known.seen == world.turn
                || !own.any_within(centre, range)
                || is_veiled(run, &world.storms, centre)
        });
    }
}

/// Whether a storm hides the fields that have their centre there.
fn is_veiled(run: &Run<'_>, storms: &BTreeMap<StormId, Storm>, centre: Point) -> bool {
    run.config.ion_storms_hide_mines
        && storms.values().any(|storm| storm.covers(centre, &run.setup.space))
}

/// In a storm, only Colonial fighters find the mines.
fn sweeping_power(run: &Run<'_>, ship: &Ship, field: &Minefield, is_hidden: bool) -> i64 {
    let (config, seat) = (run.config, ship.owner);
    let reaches = |range| field.is_within(range, ship.position, &run.setup.space);
    let is_colonial = run.setup.race(seat) == Race::Colonial;
    let (range, rate, fighters_help) = match field.kind {
        MineKind::Mines => (config.mine_sweep_range[seat], config.mine_sweep_rate[seat], true),
        MineKind::Web => (
            config.web_mine_sweep_range[seat],
            config.web_mine_sweep_rate[seat],
            is_colonial && config.allow_colonies_sweep_webs,
        ),
    };
    let mut power = 0;
    if !is_hidden && reaches(range) {
        power +=
            ship.design.beam_type.map_or(0, |id| i64::from(id.0).pow(2)) * ship.design.beams * rate;
    }
    if fighters_help && (!is_hidden || is_colonial) && reaches(config.fighter_sweep_range[seat]) {
        power += ship.fighters * config.fighter_sweep_rate[seat];
    }
    power
}

/// The most torpedoes that the ship may scoop this turn.
fn scoop_limit(run: &Run<'_>, ship: &Ship) -> i64 {
    let is_ordered = ship.mission == Mission::ScoopTorpedoes
        || (ship.mission == Mission::MineSweep && ship.code.is(b"msc"));
    let is_equipped =
        ship.design.launchers > 0 && (ship.design.beams > 0 || !run.setup.dialect.is_phost());
    if is_ordered && is_equipped && run.config.allow_registered_functions {
        ship.arguments.limit()
    } else {
        0
    }
}

fn scoop(
    run: &Run<'_>,
    ship: &mut Ship,
    field: &mut Minefield,
    limit: i64,
    players: &mut Players,
) -> i64 {
    let is_chosen = ship.arguments.minefield.is_none_or(|chosen| chosen == field.id);
    if limit == 0 || !is_chosen || !field.contains(ship.position, &run.setup.space) {
        return 0;
    }
    let each = units_per_torpedo(run, ship, field.kind, field.owner);
    let in_field = field.units.checked_div(each).unwrap_or(field.units);
    let torpedoes = in_field.min(ship.room(run.list)).min(limit);
    field.units = if torpedoes == in_field { 0 } else { field.units - torpedoes * each };
    ship.torpedoes += torpedoes;
    if torpedoes > 0 || field.units == 0 {
        players.tell(
            ship.owner,
            Report::MinesScooped { ship: ship.id, minefield: field.id, torpedoes },
        );
    }
    torpedoes
}
