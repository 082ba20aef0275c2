//! Hostile minefields that overlap destroy each other's mines.

use std::collections::BTreeMap;

use super::FieldIndex;
use crate::ids::MinefieldId;
use crate::model::{Level, Minefield, World};
use crate::report::{FieldMet, Report};
use crate::turn::Run;

/// Two hostile fields that overlap, by their places in a list.
#[derive(Clone, Copy)]
struct Pair {
    fields: [usize; 2],
    distance_squared: i64,
}

/// Each field loses one unit for each enemy that it overlaps, again and again until none does.
pub(in crate::turn) fn resolve_overlaps(run: &Run<'_>, world: &mut World) {
    let fields: Vec<Minefield> = world.minefields.values().copied().collect();
    let places: BTreeMap<_, _> = fields.iter().zip(0..).map(|(field, at)| (field.id, at)).collect();
    let index = FieldIndex::new(run, &world.minefields);
    let mut pairs = Vec::new();
    let mut met = vec![Vec::new(); fields.len()];
    for (one, field) in fields.iter().enumerate() {
        for other in index.around(field.centre, field.units.isqrt() + 1).iter().map(|id| places[id])
        {
            if let Some(distance_squared) = clash(run, world, field, &fields[other]) {
                met[one].push(fields[other]);
                pairs.extend(
                    (one < other).then_some(Pair { fields: [one, other], distance_squared }),
                );
            }
        }
    }
    let left = wear_down(fields.iter().map(|field| field.units).collect(), pairs);
    for ((field, left), met) in fields.iter().zip(left).zip(met) {
        lose(world, field, field.units - left, &met);
    }
}

/// A field that was just laid explodes against each enemy in turn.
pub(super) fn meet_neighbours(run: &Run<'_>, world: &mut World, id: MinefieldId) {
    for other in world.minefields.values().copied().collect::<Vec<_>>() {
        let Some(&field) = world.minefields.get(&id) else { return };
        if let Some(distance_squared) = clash(run, world, &field, &other) {
            let lost = exploding([field.units, other.units], distance_squared);
            lose(world, &field, lost, &[other]);
            lose(world, &other, lost, &[field]);
        }
    }
}

/// The square of the distance between two fields, if they explode against each other.
fn clash(run: &Run<'_>, world: &World, one: &Minefield, other: &Minefield) -> Option<i64> {
    let distance_squared = run.setup.space.distance_squared(one.centre, other.centre);
    let clashes = run.config.allow_mines_destroy_mines
        && (one.kind == other.kind || run.config.allow_mines_destroy_webs)
        && overlap([one.units, other.units], distance_squared)
        && !world.alliances.trust_each_other(one.owner, other.owner, Level::Mines);
    clashes.then_some(distance_squared)
}

fn overlap([one, other]: [i64; 2], distance_squared: i64) -> bool {
    let gap = i128::from(distance_squared - one - other);
    one > 0 && other > 0 && (gap < 0 || gap * gap < 4 * i128::from(one) * i128::from(other))
}

/// The units that each field has left. The losses of a round stay the same until some pair parts,
/// so all the rounds up to then are taken in one stride.
fn wear_down(mut units: Vec<i64>, mut pairs: Vec<Pair>) -> Vec<i64> {
    while !pairs.is_empty() {
        let mut enemies = BTreeMap::<usize, i64>::new();
        pairs
            .iter()
            .flat_map(|pair| pair.fields)
            .for_each(|field| *enemies.entry(field).or_default() += 1);
        let mut rounds = units[pairs[0].fields[0]];
        for pair in &pairs {
            let sides = pair.fields.map(|field| (units[field], enemies[&field]));
            let overlaps_after = |rounds| {
                overlap(sides.map(|(units, loss)| units - rounds * loss), pair.distance_squared)
            };
            let mut last_overlap = if overlaps_after(rounds - 1) { rounds - 1 } else { 0 };
            while rounds - last_overlap > 1 {
                let middle = last_overlap.midpoint(rounds);
                if overlaps_after(middle) { last_overlap = middle } else { rounds = middle }
            }
        }
        for (field, loss) in enemies {
            units[field] = (units[field] - rounds * loss).max(0);
        }
        pairs.retain(|pair| overlap(pair.fields.map(|field| units[field]), pair.distance_squared));
    }
    units
}

/// The units that each of two overlapping fields loses so that they just touch.
fn exploding([one, other]: [i64; 2], distance_squared: i64) -> i64 {
    let reach = one - other + distance_squared;
    if distance_squared == 0 || reach < 0 || reach > 2 * distance_squared {
        return one.min(other);
    }
    let scale = 4 * i128::from(distance_squared);
    ((scale * i128::from(one) - i128::from(reach).pow(2)) / scale) as i64
}

fn lose(world: &mut World, field: &Minefield, lost: i64, met: &[Minefield]) {
    if lost == 0 {
        return;
    }
    match field.units - lost {
        ..=0 => world.minefields.remove(&field.id),
        units => world.minefields.insert(field.id, Minefield { units, ..*field }),
    };
    let met = met.iter().map(|other| FieldMet { minefield: other.id, at: other.centre }).collect();
    let report = Report::MinesExploded { minefield: field.id, at: field.centre, lost, met };
    world.players.tell(field.owner, report);
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use orrery_ruleset::Secret;

    use super::*;

    #[test]
    fn strides_end_where_single_rounds_end() {
        let mut rolls = Secret::from_seed(3).layout_dice().rolls();
        for _ in 0..100 {
            let mut units: Vec<i64> = (0..6).map(|_| rolls.between(1, 900)).collect();
            let places: Vec<i64> = (0..6).map(|_| rolls.below(80)).collect();
            let overlapping = |units: &[i64]| -> Vec<Pair> {
                let pairs = (0..6).array_combinations().map(|fields @ [one, other]: [usize; 2]| {
                    Pair { fields, distance_squared: (places[one] - places[other]).pow(2) }
                });
                pairs
                    .filter(|pair| overlap(pair.fields.map(|f| units[f]), pair.distance_squared))
                    .collect()
            };
            let by_strides = wear_down(units.clone(), overlapping(&units));

            while let pairs @ [_, ..] = &overlapping(&units)[..] {
                pairs
                    .iter()
                    .flat_map(|pair| pair.fields)
                    .for_each(|f| units[f] = (units[f] - 1).max(0));
            }

            assert_eq!(by_strides, units);
        }
    }
}
