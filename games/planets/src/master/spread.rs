//! Spreads centres evenly over a cloud of points.

use itertools::Itertools;
use orrery_ruleset::Rolls;

use crate::space::{Offset, Point, Space};
use crate::units::LightYears;

/// So many points for each centre show the cloud's form well enough.
pub(super) const SAMPLE_PER_CENTRE: usize = 48;
const ROUNDS: usize = 12;

/// One centre for each entry of `fixed`, with about as much of the cloud around it as the others.
///
/// This is Lloyd's algorithm, begun from points that lie far apart.
pub(super) fn centres(
    space: Space,
    cloud: &[Point],
    fixed: &[Option<Point>],
    rolls: &mut Rolls,
) -> Vec<Point> {
    let mut centres = far_apart(space, cloud, fixed, rolls);
    for _ in 0..ROUNDS {
        let mut pulls = vec![(Offset::default(), 0); centres.len()];
        for &point in cloud {
            let ways = centres.iter().map(|&centre| space.offset(centre, point));
            if let Some((nearest, way)) = ways.enumerate().min_by_key(|it| it.1.length_squared()) {
                let (Offset { dx, dy }, count) = pulls[nearest];
                pulls[nearest] = (Offset { dx: dx + way.dx, dy: dy + way.dy }, count + 1);
            }
        }
        for ((centre, (sum, count)), fixed) in centres.iter_mut().zip(pulls).zip(fixed) {
            if fixed.is_none() && count > 0 {
                *centre = space.step(*centre, Offset { dx: sum.dx / count, dy: sum.dy / count });
            }
        }
    }
    centres
}

/// As [`centres`], but further out where there are few. Two players in the middles of their
/// halves would have more room behind them than between them.
pub(super) fn starts(
    space: Space,
    cloud: &[Point],
    fixed: &[Option<Point>],
    rolls: &mut Rolls,
) -> Vec<Point> {
    let centres = centres(space, cloud, fixed, rolls);
    let count = centres.len() as i64;
    let sum = |axis: fn(&Point) -> i64| centres.iter().map(axis).sum::<i64>();
    let middle = Point::new(sum(|it| it.x) / count, sum(|it| it.y) / count);
    let outward = |at: Point| {
        let further = |at, middle| at + (at - middle) * 4 / (5 * count);
        let moved = Point::new(further(at.x, middle.x), further(at.y, middle.y));
        if !space.wraps && space.map.contains(moved) { moved } else { at }
    };
    centres.iter().zip(fixed).map(|(&at, fixed)| fixed.unwrap_or_else(|| outward(at))).collect()
}

/// The distance between the closest two centres that are not both fixed.
pub(super) fn least_gap(space: Space, centres: &[Point], fixed: &[Option<Point>]) -> LightYears {
    let pairs = centres.iter().zip(fixed).tuple_combinations();
    let movable = pairs.filter(|((_, one), (_, other))| one.is_none() || other.is_none());
    let gaps = movable.map(|((&one, _), (&other, _))| space.distance_squared(one, other));
    gaps.min().unwrap_or(LightYears::MAX).isqrt()
}

/// Takes, for each free centre, the point that is furthest from all the centres so far.
fn far_apart(
    space: Space,
    cloud: &[Point],
    fixed: &[Option<Point>],
    rolls: &mut Rolls,
) -> Vec<Point> {
    let mut gaps = vec![i64::MAX; cloud.len()];
    let settle = |gaps: &mut [i64], centre| {
        for (gap, &point) in gaps.iter_mut().zip(cloud) {
            *gap = space.distance_squared(centre, point).min(*gap);
        }
    };
    fixed.iter().flatten().for_each(|&centre| settle(&mut gaps, centre));
    let mut next = || {
        let furthest = gaps.iter().position_max().filter(|&index| gaps[index] < i64::MAX);
        let centre = cloud[furthest.unwrap_or_else(|| rolls.index(cloud.len()))];
        settle(&mut gaps, centre);
        centre
    };
    fixed.iter().map(|fixed| fixed.unwrap_or_else(&mut next)).collect()
}
