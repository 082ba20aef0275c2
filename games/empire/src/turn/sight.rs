//! What each nation sees, and so remembers.

use std::collections::BTreeMap;

use orrery_ruleset::{BySeat, Seat};

use crate::fraction::Fraction;
use crate::map::Spot;
use crate::model::{Estimate, Level, ShipSighting, Sighting, World};
use crate::tables::{Item, SectorType};

/// A radar's range at full technology and efficiency.
const RADAR: i64 = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Range {
    /// Shows type and owner.
    Far,
    /// Shows rough figures too.
    Close,
}

type Horizon = BTreeMap<Spot, Range>;

/// Has every nation note what it, and whoever is allied to it, can see now.
pub fn look_around(world: &mut World) {
    let horizons: BySeat<Horizon> =
        world.territories().map(|seat, land| horizon(world, seat, land));
    for seat in world.nations.seats() {
        let mut seen = Horizon::new();
        for (other, horizon) in horizons.iter() {
            if other == seat || world.nations[other].is_allied_to(seat) {
                horizon.iter().for_each(|(&spot, &range)| widen(&mut seen, spot, range));
            }
        }
        world.nations[seat].ships_in_sight = foreign_ships(world, seat, &seen);
        // A nation knows what became of the sectors that it has just lost.
        for (&spot, _) in world.nations[seat].memory.iter().filter(|(_, it)| it.owner == Some(seat))
        {
            widen(&mut seen, spot, Range::Far);
        }
        for (spot, range) in seen {
            observe(world, seat, spot, range);
        }
    }
}

/// Notes the type of the sectors along a path and next to it.
pub(crate) fn chart(world: &mut World, seat: Seat, path: &[Spot]) {
    let grid = world.grid();
    for spot in path.iter().flat_map(|&step| grid.within(step, 1)) {
        recall(world, seat, spot);
    }
}

/// A nation's record of a sector, with the type brought up to date.
pub(crate) fn recall(world: &mut World, seat: Seat, spot: Spot) -> &mut Sighting {
    let (at, kind) = (world.frame(seat).position(spot), world.sectors[spot].kind);
    let sighting = world.nations[seat].memory.entry(spot).or_default();
    (sighting.at, sighting.kind) = (at, kind);
    sighting
}

fn horizon(world: &World, seat: Seat, territory: &[Spot]) -> Horizon {
    let nation = &world.nations[seat];
    let reach = |sight: i64, tech: Level, efficiency| {
        (tech.tech_factor() * sight).trunc() * efficiency / 100
    };
    let from_land = territory.iter().map(|&spot| {
        let sector = &world.sectors[spot];
        let sight = if sector.kind == SectorType::Radar { RADAR } else { 0 };
        (spot, reach(sight, nation.levels.tech, sector.efficiency))
    });
    let from_ships = (nation.ships.values())
        .map(|ship| (ship.at, reach(ship.kind.spec().sight, ship.tech, ship.efficiency)));

    let mut horizon = Horizon::new();
    for (post, reach) in from_land.chain(from_ships) {
        world.grid().within(post, reach).for_each(|spot| widen(&mut horizon, spot, Range::Far));
        world.grid().within(post, 1).for_each(|spot| widen(&mut horizon, spot, Range::Close));
    }
    horizon
}

fn widen(horizon: &mut Horizon, spot: Spot, range: Range) {
    let known = horizon.entry(spot).or_insert(range);
    *known = range.max(*known);
}

fn observe(world: &mut World, seat: Seat, spot: Spot, range: Range) {
    let (turn, sector) = (world.turn, &world.sectors[spot]);
    let (owner, close) = (sector.owner, range == Range::Close);
    let roughly = |figure| 10 * Fraction::new(figure, 10).round();
    let estimate = (close && sector.is_land()).then(|| Estimate {
        turn,
        efficiency: roughly(sector.efficiency),
        civ: roughly(sector.items[Item::Civ]),
        mil: roughly(sector.items[Item::Mil]),
    });
    let resources = (close && owner.is_none_or(|owner| owner == seat)).then_some(sector.resources);

    let sighting = recall(world, seat, spot);
    sighting.estimate = estimate.or(sighting.estimate.filter(|_| sighting.owner == owner));
    sighting.resources = resources.or(sighting.resources);
    (sighting.turn, sighting.owner) = (Some(turn), owner);
}

fn foreign_ships(world: &World, seat: Seat, seen: &Horizon) -> Vec<ShipSighting> {
    let frame = world.frame(seat);
    let others = world.nations.iter().filter(|&(other, _)| other != seat);
    others
        .flat_map(|(nation, other)| {
            other.ships.iter().map(move |(&number, ship)| (nation, number, ship))
        })
        .filter(|(.., ship)| seen.contains_key(&ship.at))
        .map(|(nation, number, ship)| ShipSighting {
            nation,
            ship: number,
            kind: ship.kind,
            at: frame.position(ship.at),
        })
        .collect()
}
