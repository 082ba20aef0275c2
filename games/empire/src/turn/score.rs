//! A nation's score: a hundred times its power.

use crate::model::{Level, Nation, Sector, Ship, Stock, World};

/// Worth is counted in so many parts of a point of power.
const PARTS: i128 = 100_000;

pub(super) fn run(world: &mut World) {
    let mut land = world.nations.map(|_, _| 0);
    for sector in world.sectors.values() {
        if let Some(owner) = sector.owner {
            land[owner] += sector_worth(sector);
        }
    }
    for (seat, nation) in world.nations.iter_mut() {
        nation.score = if nation.eliminated.is_some() { 0 } else { score(nation, land[seat]) };
    }
}

fn score(nation: &Nation, land: i64) -> i64 {
    // Times (20 + tech)/500, but for the division, which comes last.
    let scaled = |worth: i128, tech: Level| worth * i128::from(20_000 + tech.0);
    let cargo: i64 = nation.ships.values().map(|ship| goods(&ship.items)).sum();
    let wealth = i128::from(land + cargo) + i128::from(nation.money) * PARTS / 100;
    let hulls = nation.ships.values().map(|ship| scaled(hull_worth(ship).into(), ship.tech));
    let power = scaled(wealth, nation.levels.tech) + hulls.sum::<i128>();
    (100 * power / (PARTS * 500_000)).clamp(0, i64::MAX.into()) as i64
}

fn goods(items: &Stock) -> i64 {
    items.iter().map(|(item, amount)| 100 * amount * item.spec().power).sum()
}

fn sector_worth(sector: &Sector) -> i64 {
    let spec = sector.kind.spec();
    let built = 1000 + 8 * spec.max_pop + 10 * spec.value + 4000 * spec.hcm_per_point;
    goods(&sector.items) + built * sector.efficiency
}

fn hull_worth(ship: &Ship) -> i64 {
    let spec = ship.kind.spec();
    10 * (2 * spec.lcm + 4 * spec.hcm + spec.cost) * ship.efficiency
}
