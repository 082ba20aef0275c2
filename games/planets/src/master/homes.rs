//! Picks the homeworlds on a finished map.

use itertools::Itertools;
use orrery_ruleset::{BySeat, Rolls};

use super::Plan;
use super::fairness::{LEAST_GAP, LEAST_NEAR, NEAR, REACH};
use super::layout::Layout;
use super::spread::{self, SAMPLE_PER_CENTRE};
use crate::units::LightYears;

/// The least gap between homeworlds in each attempt, in percent of that between ideal ones.
const GAPS: [i64; 8] = [90, 90, 85, 85, 80, 80, 75, 70];
/// How far a homeworld may lie from its ideal place.
const LEEWAY: LightYears = 300;

/// A planet that could be one seat's homeworld.
struct Candidate {
    planet: usize,
    neighbours: usize,
    /// The square of its distance from the ideal place.
    miss: i64,
}

/// Fair homeworlds that the map does not give away. A map so small that the search finds none has
/// its anchors.
pub(super) fn pick(plan: &Plan, layout: &Layout, rolls: &mut Rolls) -> BySeat<usize> {
    let found = GAPS.into_iter().find_map(|gap| attempt(plan, layout, gap, rolls));
    let homes = found.unwrap_or_else(|| layout.anchors.values().copied().collect());

    let unbound = plan.bases.values().zip(homes).filter(|(base, _)| base.planet.is_none());
    let mut by_lot = unbound.map(|(_, home)| home).collect_vec();
    rolls.shuffle(&mut by_lot);
    plan.bases.values().flat_map(|base| base.planet.or_else(|| by_lot.pop())).collect()
}

fn attempt(plan: &Plan, layout: &Layout, gap: i64, rolls: &mut Rolls) -> Option<Vec<usize>> {
    let bound = plan.bases.values().map(|base| base.planet).collect_vec();
    let fixed = bound.iter().map(|home| home.map(|it| layout.position(it))).collect_vec();
    let size = SAMPLE_PER_CENTRE * fixed.len();
    let cloud = (0..size).map(|_| layout.position(rolls.index(plan.planets))).collect_vec();
    let ideals = spread::starts(plan.space, &cloud, &fixed, rolls);
    let gap = (spread::least_gap(plan.space, &ideals, &fixed) * gap / 100).max(LEAST_GAP);

    let candidates_of = |(&bound, &ideal): (&Option<usize>, _)| {
        let is_eligible = |&planet: &usize| match bound {
            Some(home) => planet == home,
            None => {
                !plan.has_given_wealth(planet) && layout.around(planet, NEAR).count() >= LEAST_NEAR
            }
        };
        let describe = |planet| Candidate {
            planet,
            neighbours: layout.around(planet, REACH).count(),
            miss: plan.space.distance_squared(ideal, layout.position(planet)),
        };
        let eligible = layout.grid.within(ideal, LEEWAY).filter(is_eligible);
        eligible.map(describe).sorted_by_key(|candidate| candidate.miss).collect_vec()
    };
    let candidates = bound.iter().zip(&ideals).map(candidates_of).collect_vec();

    let apart = |one, other| {
        plan.space.distance_squared(layout.position(one), layout.position(other)).isqrt() >= gap
    };
    let with_neighbours = |least: usize| {
        let (mut homes, mut misses) = (bound.clone(), 0);
        for (seat, candidates) in candidates.iter().enumerate() {
            let best = candidates.iter().find(|it| {
                let is_clear = || homes.iter().flatten().all(|&other| apart(it.planet, other));
                (least..=least + 1).contains(&it.neighbours)
                    && (bound[seat].is_some() || is_clear())
            })?;
            homes[seat] = Some(best.planet);
            misses += best.miss;
        }
        Some((misses, homes.into_iter().flatten().collect_vec()))
    };
    let counts = candidates.iter().flatten().map(|it| it.neighbours).sorted().dedup();
    counts.filter_map(with_neighbours).min().map(|(_, homes)| homes)
}
