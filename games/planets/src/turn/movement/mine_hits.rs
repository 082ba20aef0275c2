//! A ship runs the risk of every light year that it flies through a hostile minefield.

use crate::dialect::Dialect;
use crate::flight::{displacement, top_warp};
use crate::model::{Alliances, MineKind, Minefield, Players, Ship};
use crate::report::Report;
use crate::space::{Offset, Point, Space};
use crate::turn::minefields::{hit_damage, is_dangerous};
use crate::turn::{Run, fate};
use crate::units::{LightYears, Warp};

/// The move that a ship sets out on.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub(super) way: Offset,
    pub(super) travel: f64,
    pub(super) range: LightYears,
}

/// What the mines leave of that move.
pub(super) struct Passage {
    pub(super) travel: f64,
    pub(super) cloaked_travel: f64,
    pub(super) ending: Ending,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Free,
    Caught,
    Wrecked,
}

/// Damages and slows the ship, but leaves it to the caller to move it.
pub(super) fn brave<'w>(
    run: &Run<'_>,
    ship: &mut Ship,
    course: Course,
    fields: impl Iterator<Item = &'w Minefield>,
    alliances: &Alliances,
    players: &mut Players,
) -> Passage {
    let cloaked_travel = if ship.cloaked { course.travel } else { 0.0 };
    let mut passage = Passage { travel: course.travel, cloaked_travel, ending: Ending::Free };
    let space = &run.setup.space;
    let is_near = |field: &Minefield| field.is_within(course.travel as i64, ship.position, space);
    let fields: Vec<(&Minefield, Offset)> = fields
        .filter(|field| is_dangerous(run, field, ship, alliances) && is_near(field))
        .map(|field| (field, space.offset(ship.position, field.centre)))
        .collect();
    if fields.is_empty() {
        return passage;
    }

    let mut rolls = run.rolls(ship.id);
    let (mut allowed, mut exposed, mut is_unharmed) = (course.range as f64, 0, true);
    for flown in (1..=course.travel as i64).map(|step| step as f64) {
        if flown > passage.travel || passage.ending != Ending::Free {
            break;
        }
        let mut around = fields
            .iter()
            .filter(|(field, centre)| covers(space, field, *centre, course.way, flown))
            .peekable();
        exposed += i64::from(around.peek().is_some());
        let Some((field, _)) =
            around.find(|(field, _)| rolls.below(10_000) < odds(run, ship, field.kind))
        else {
            continue;
        };
        is_unharmed = false;
        let was_cloaked = ship.cloaked;
        let at = space.step(ship.position, displacement(run.setup.dialect, course.way, flown));
        let is_wrecked = strike(run, ship, field, at, alliances, players);
        if was_cloaked && !ship.cloaked {
            passage.cloaked_travel = flown;
        }
        (passage.ending, allowed) = match field.kind {
            _ if is_wrecked => (Ending::Wrecked, flown),
            MineKind::Web => (Ending::Caught, flown),
            MineKind::Mines => (Ending::Free, slow_down(run, ship, flown, allowed)),
        };
        passage.travel = passage.travel.min(allowed);
    }
    if is_unharmed && exposed > 0 {
        players.tell(ship.owner, Report::MinesPassed { ship: ship.id, light_years: exposed });
    }
    Passage { cloaked_travel: passage.cloaked_travel.min(passage.travel), ..passage }
}

/// What a web does to a ship that has paid for its move.
pub(super) fn entangle(run: &Run<'_>, ship: &mut Ship) {
    ship.burn(run.config.web_hit_fuel_loss.max(ship.fuel() / 6));
    ship.warp = Warp::MIN;
    if run.setup.dialect == Dialect::Nu {
        ship.waypoints.clear();
    }
}

/// Whether a field at `centre` from the start holds the point `flown` along the way.
fn covers(space: &Space, field: &Minefield, centre: Offset, way: Offset, flown: f64) -> bool {
    let apart = |axis: LightYears, centre: LightYears, size: LightYears| {
        let gap = flown * axis as f64 / way.length() - centre as f64;
        if space.wraps { libm::remainder(gap, size as f64) } else { gap }
    };
    let dx = apart(way.dx, centre.dx, space.map.width());
    let dy = apart(way.dy, centre.dy, space.map.height());
    dx * dx + dy * dy <= field.units as f64
}

/// The chance of a hit in one light year, in hundredths of a percent.
fn odds(run: &Run<'_>, ship: &Ship, kind: MineKind) -> i64 {
    let (config, seat, warp) = (run.config, ship.owner, ship.warp.get());
    let (base, bonus, safe) = match kind {
        MineKind::Web => (
            100 * config.web_mine_hit_odds[seat],
            &config.web_mine_odds_warp_bonus_x100,
            &config.web_mine_travel_safe_warp,
        ),
        MineKind::Mines if ship.cloaked => (
            10 * config.mine_hit_odds_when_cloaked_x10[seat],
            &config.cloak_mine_odds_warp_bonus_x100,
            &config.cloaked_mine_travel_safe_warp,
        ),
        MineKind::Mines => (
            100 * config.mine_hit_odds[seat],
            &config.mine_odds_warp_bonus_x100,
            &config.mine_travel_safe_warp,
        ),
    };
    match run.setup.dialect {
        Dialect::Phost if warp <= safe[seat] => 0,
        Dialect::Phost => base - (9 - warp) * bonus[seat],
        _ => base,
    }
}

/// The distance that a ship may still cover in all, after a mine hit at `flown`.
fn slow_down(run: &Run<'_>, ship: &mut Ship, flown: f64, allowed: f64) -> f64 {
    let hull = run.hull(ship);
    match run.config.hull_tech_not_slowed_by_mines {
        0 => {
            let old_range = hull.range(ship.warp);
            ship.warp = ship.warp.min(top_warp(run.setup, ship));
            flown + (allowed - flown) * hull.range(ship.warp) as f64 / old_range as f64
        }
        sturdy if hull.tech.get() < sturdy => (allowed - 10.0).max(flown),
        _ => allowed,
    }
}

/// Damages the ship and tells both owners. Says whether the ship is wrecked.
fn strike(
    run: &Run<'_>,
    ship: &mut Ship,
    field: &Minefield,
    at: Point,
    alliances: &Alliances,
    players: &mut Players,
) -> bool {
    let is_wrecked = fate::harm(run.setup, ship, players, hit_damage(run, field.kind, ship));
    let (field_kind, damage) = (field.kind, ship.damage);
    for seat in [ship.owner, field.owner] {
        let name = alliances.name_for(run.setup, ship, seat);
        players.tell(seat, Report::MineHit { ship: ship.id, name, field_kind, at, damage });
    }
    if is_wrecked && alliances.are_rivals(field.owner, ship.owner) {
        let rate = run.config.pal_ship_minekill_per_10_kt[field.owner];
        players.earn(field.owner, run.hull(ship).mass * rate / 10);
    }
    is_wrecked
}
