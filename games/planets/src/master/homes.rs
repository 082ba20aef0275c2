//! Picks the homeworlds on a finished map.

use itertools::Itertools;
use orrery_ruleset::{BySeat, Rolls};

use super::Plan;
use super::fairness::{LEAST_GAP, LEAST_NEAR, NEAR, REACH};
use super::layout::Layout;
use super::spread::{self, SAMPLE_PER_CENTRE};
use crate::space::{Point, Space};
use crate::units::LightYears;

const ATTEMPTS: usize = 24;
/// The best of so many successful attempts is taken. More would make the choice easy to foresee.
const CHOICES: usize = 3;
/// How often each homeworld may move to a better planet.
const MOVES: usize = 4;
/// How far a homeworld may lie from its ideal place.
const LEEWAY: LightYears = 350;

/// A planet that could be one seat's homeworld.
#[derive(Clone, Copy)]
struct Candidate {
    planet: usize,
    position: Point,
    neighbours: usize,
    /// Its distance from the ideal place.
    miss: LightYears,
}

/// Fair homeworlds that the map does not give away. A map so small that the search finds none has
/// its anchors.
pub(super) fn pick(plan: &Plan, layout: &Layout, rolls: &mut Rolls) -> BySeat<usize> {
    let found = (0..ATTEMPTS).filter_map(|_| attempt(plan, layout, rolls)).take(CHOICES).max();
    let homes =
        found.map_or_else(|| layout.anchors.values().copied().collect(), |(_, homes)| homes);

    let unbound = plan.bases.values().zip(homes).filter(|(base, _)| base.planet.is_none());
    let mut by_lot = unbound.map(|(_, home)| home).collect_vec();
    rolls.shuffle(&mut by_lot);
    plan.bases.values().flat_map(|base| base.planet.or_else(|| by_lot.pop())).collect()
}

/// Homeworlds near one random set of ideal places, after the merit of the worst.
fn attempt(plan: &Plan, layout: &Layout, rolls: &mut Rolls) -> Option<(LightYears, Vec<usize>)> {
    let bound = plan.bases.values().map(|base| base.planet).collect_vec();
    let fixed = bound.iter().map(|home| home.map(|it| layout.position(it))).collect_vec();
    let size = SAMPLE_PER_CENTRE * fixed.len();
    let cloud = (0..size).map(|_| layout.position(rolls.index(plan.planets))).collect_vec();
    let ideals = spread::starts(plan.space, &cloud, &fixed, rolls);
    let candidates =
        bound.iter().zip(ideals).map(|(&bound, at)| candidates(plan, layout, bound, at));
    let candidates = candidates.collect_vec();

    let with_neighbours = |least: usize| {
        let fits = |it: &&Candidate| (least..=least + 1).contains(&it.neighbours);
        let fitting = candidates.iter().map(|all| all.iter().filter(fits).copied().collect_vec());
        let homes = arrange(plan.space, &fitting.collect_vec())?;
        let places = homes.iter().map(|home| home.position).collect_vec();
        let worst =
            (0..homes.len()).map(|seat| merit(plan.space, &homes, seat, homes[seat])).min()?;
        (spread::least_gap(plan.space, &places, &fixed) >= LEAST_GAP)
            .then(|| (worst, homes.iter().map(|home| home.planet).collect()))
    };
    let counts = candidates[0].iter().flat_map(|it| [it.neighbours.max(1) - 1, it.neighbours]);
    counts.sorted().dedup().filter_map(with_neighbours).max()
}

fn candidates(plan: &Plan, layout: &Layout, bound: Option<usize>, ideal: Point) -> Vec<Candidate> {
    let is_eligible = |&planet: &usize| match bound {
        Some(home) => planet == home,
        None => !plan.has_given_wealth(planet) && layout.around(planet, NEAR).count() >= LEAST_NEAR,
    };
    let describe = |planet| Candidate {
        planet,
        position: layout.position(planet),
        neighbours: layout.around(planet, REACH).count(),
        miss: plan.space.distance_squared(ideal, layout.position(planet)).isqrt(),
    };
    layout.grid.within(ideal, LEEWAY).filter(is_eligible).map(describe).collect()
}

/// One of each seat's candidates: at first the nearest, and then the best among the others' choices.
fn arrange(space: Space, candidates: &[Vec<Candidate>]) -> Option<Vec<Candidate>> {
    let nearest = |own: &Vec<Candidate>| own.iter().copied().min_by_key(|it| it.miss);
    let mut homes: Vec<_> = candidates.iter().map(nearest).collect::<Option<_>>()?;
    for (_, (seat, own)) in (0..MOVES).cartesian_product(candidates.iter().enumerate()) {
        homes[seat] = own.iter().copied().max_by_key(|&it| merit(space, &homes, seat, it))?;
    }
    Some(homes)
}

/// Distance from the nearest rival counts most. Nearness to the ideal place keeps a homeworld out
/// of the corners.
fn merit(space: Space, homes: &[Candidate], seat: usize, candidate: Candidate) -> LightYears {
    let rivals = homes.iter().enumerate().filter(|(other, _)| *other != seat);
    let gaps = rivals.map(|(_, rival)| space.distance_squared(rival.position, candidate.position));
    3 * gaps.min().unwrap_or(0).isqrt() - 2 * candidate.miss
}
