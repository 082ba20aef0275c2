//! The order in which the units at one place meet. Units are known by their place in the battle
//! order, and each condition is tested just before the fight that it would allow.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::theatre::{Meeting, Overrun, Stage, Theatre};
use crate::model::{Combatant, World};

pub(super) fn play(theatre: &mut Theatre<'_>, world: &mut World) -> Result<(), Overrun> {
    intercept_attacks(theatre, world)?;
    if theatre.run.setup.dialect.is_phost() {
        phost_fights(theatre, world)
    } else {
        host_fights(theatre, world)
    }
}

fn intercept_attacks(theatre: &mut Theatre<'_>, world: &mut World) -> Result<(), Overrun> {
    let ships = theatre.units.iter().enumerate().filter_map(|(index, unit)| match unit.id {
        Combatant::Ship(id) => Some((id, index)),
        Combatant::Planet(_) => None,
    });
    let mut hunters: Vec<_> = ships.collect();
    let places: BTreeMap<_, _> = hunters.iter().copied().collect();
    if !theatre.run.setup.dialect.is_phost() {
        hunters.sort_by_key(|(id, _)| Reverse(*id));
    }
    for (_, hunter) in hunters {
        if let Some(stance) = &theatre.units[hunter].stance
            && let Some(&quarry) = stance.ship().and_then(|ship| places.get(&ship.quarry?))
            && let Some(other) = &theatre.units[quarry].stance
            && theatre.hostility(world).ambushes(stance, other)
        {
            let stage = Stage::Intercept;
            theatre.fight(
                world,
                Meeting { stage, aggressor: hunter, opponent: quarry, host_right: hunter },
            )?;
        }
    }
    Ok(())
}

/// Each unit in turn attacks all that it may.
fn phost_fights(theatre: &mut Theatre<'_>, world: &mut World) -> Result<(), Overrun> {
    for aggressor in 0..theatre.units.len() {
        for opponent in 0..theatre.units.len() {
            if !theatre.units[aggressor].is_aggressive() {
                break;
            }
            if theatre.attacks(world, aggressor, opponent)? {
                let stage = Stage::Main;
                theatre
                    .fight(world, Meeting { stage, aggressor, opponent, host_right: aggressor })?;
            }
        }
    }
    Ok(())
}

/// Each ship in turn meets every other ship, and then each meets the planet.
fn host_fights(theatre: &mut Theatre<'_>, world: &mut World) -> Result<(), Overrun> {
    let planet = theatre.units.iter().position(|unit| matches!(unit.id, Combatant::Planet(_)));
    let ships = 0..planet.unwrap_or(theatre.units.len());
    for right in ships.clone() {
        for left in ships.clone() {
            if theatre.units[right].stance.is_none() {
                break;
            }
            if !theatre.units[left].subdued {
                meet(theatre, world, right, left)?;
            }
        }
    }
    let Some(planet) = planet else { return Ok(()) };
    ships.into_iter().try_for_each(|ship| meet(theatre, world, ship, planet))
}

/// Two units fight once if either attacks the other.
fn meet(
    theatre: &mut Theatre<'_>,
    world: &mut World,
    first: usize,
    second: usize,
) -> Result<(), Overrun> {
    for (aggressor, opponent) in [(first, second), (second, first)] {
        if theatre.attacks(world, aggressor, opponent)? {
            let stage = Stage::Main;
            return theatre.fight(world, Meeting { stage, aggressor, opponent, host_right: first });
        }
    }
    Ok(())
}
