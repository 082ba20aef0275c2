//! Which ships are worth building, judged by the figures of whatever ship list the game has.

use std::ops::RangeFrom;

use orrery_ruleset::Seat;

use crate::ids::{BeamId, EngineId, TorpedoId};
use crate::model::{Design, Tech};
use crate::orders::top_tech;
use crate::race::Race;
use crate::setup::Setup;
use crate::ship_list::{Engine, Hull, HullFunction, ShipList};
use crate::units::{Kilotons, TechLevel};

/// From each turn on, the hull, beam and torpedo tech that is worth paying for.
const AGES: [(i64, [i64; 3]); 4] =
    [(0, [3, 3, 3]), (8, [6, 3, 5]), (26, [10, 3, 5]), (42, [10, 6, 8])];

/// Warp 6 and above, as places among an engine's fuel factors.
const FAST_WARPS: RangeFrom<usize> = 5..;

/// What a launcher and a bay are worth, in beams.
const LAUNCHER_WEIGHT: i64 = 3;
const BAY_WEIGHT: i64 = 6;
/// A bay is worth less to a race that pays for its fighters in full.
const COSTLY_BAY_WEIGHT: i64 = 2;
/// A heavier hull burns too much to scout.
const SCOUT_MASS: Kilotons = 200;
/// Even the lightest hull takes some hits.
const LEAST_BULK: Kilotons = 50;

/// The tech that a starbase which has `tech` should have by `turn`. Engines are always the best.
pub(super) fn planned_tech(setup: &Setup, tech: Tech, turn: i64) -> Tech {
    let age = AGES.iter().rfind(|(from, _)| *from <= turn).unwrap_or(&AGES[0]);
    let [hull, beam, torpedo] = age.1.map(TechLevel::clamped);
    let mut planned = tech;
    for (level, aim) in planned.levels_mut().into_iter().zip([hull, TechLevel::MAX, beam, torpedo])
    {
        *level = aim.min(top_tech(&setup.config)).max(*level);
    }
    planned
}

pub(super) fn is_freighter(design: &Design, list: &ShipList) -> bool {
    let hull = &list[design.hull];
    design.beams + design.launchers == 0 && (hull.bays == 0 || hull.cargo > hull.mass)
}

/// Light, and with a tank that takes it far.
pub(super) fn is_scout(hull: &Hull) -> bool {
    hull.mass <= SCOUT_MASS && hull.fuel >= 2 * hull.mass
}

/// The hulls of the seat's race that `tech` can build, without those that eat their cargo.
pub(super) fn hulls(setup: &Setup, race: Race, tech: Tech) -> impl Iterator<Item = &Hull> {
    use HullFunction::{AdvancedRefinery, Alchemy, Refinery};
    let all = setup.ship_list.hulls_of(race).iter().map(|id| &setup.ship_list[*id]);
    all.filter(move |hull| {
        hull.tech <= tech.hull
            && ![Alchemy, Refinery, AdvancedRefinery].iter().any(|it| hull.has(*it))
    })
}

/// The engine that burns least at the higher warps.
pub(super) fn engine(list: &ShipList, tech: Tech) -> Option<EngineId> {
    let engines = list.engines.iter().filter(|engine| engine.tech <= tech.engine);
    let thirst = |engine: &&Engine| engine.fuel_factors[FAST_WARPS].iter().sum::<i64>();
    engines.min_by_key(thirst).map(|engine| engine.id)
}

fn beam(list: &ShipList, tech: Tech) -> Option<BeamId> {
    let beams = list.beams.iter().filter(|beam| beam.tech <= tech.beam);
    beams.max_by_key(|beam| beam.damage).map(|beam| beam.id)
}

fn torpedo(list: &ShipList, tech: Tech) -> Option<TorpedoId> {
    let torpedoes = list.torpedoes.iter().filter(|torpedo| torpedo.tech <= tech.torpedo);
    torpedoes.max_by_key(|torpedo| torpedo.damage).map(|torpedo| torpedo.id)
}

/// The hull with every weapon that it takes, of the best kinds that `tech` can build.
pub(super) fn armed(list: &ShipList, hull: &Hull, tech: Tech) -> Option<Design> {
    let design = Design::unarmed(hull.id, engine(list, tech)?);
    let design = beam(list, tech).map_or(design, |id| design.with_beams(hull.max_beams, id));
    Some(torpedo(list, tech).map_or(design, |id| design.with_launchers(hull.max_launchers, id)))
}

/// A rough rank among warships. Whether a fight can be won is for the battle itself to say.
pub(super) fn might(setup: &Setup, seat: Seat, design: &Design) -> i64 {
    let hull = &setup.ship_list[design.hull];
    let bay_weight = if has_cheap_fighters(setup, seat) { BAY_WEIGHT } else { COSTLY_BAY_WEIGHT };
    (hull.mass + LEAST_BULK)
        * (design.beams + LAUNCHER_WEIGHT * design.launchers + bay_weight * hull.bays)
}

pub(super) fn has_cheap_fighters(setup: &Setup, seat: Seat) -> bool {
    setup.config.allow_build_fighters[seat] || setup.config.free_fighters[seat] > 0
}
