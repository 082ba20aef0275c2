//! Combat: at each place, the units fight two at a time.

mod aftermath;
mod hostility;
mod points;
mod sequence;
mod stance;
#[cfg(test)]
mod tests;
mod theatre;
pub(crate) mod units;

use itertools::Itertools;

use self::theatre::Theatre;
use super::{Run, fate};
use crate::battle::Work;
use crate::model::{Combatant, World};
use crate::space::Point;

pub(super) fn fight(run: &Run<'_>, world: &mut World) {
    let mut ships: Vec<_> =
        world.ships.values().map(|ship| (ship.position, ship.id, ship.owner)).collect();
    ships.sort_unstable();
    let mut theatres = Vec::new();
    for fleet in ships.chunk_by(|one, other| one.0 == other.0) {
        let at = fleet[0].0;
        let planet = run.setup.planet_at(at);
        // Most ships are among their own, and a large world has them far apart in memory.
        let landlord = planet.and_then(|id| world.planets.get(&id)?.owner);
        if !fleet.iter().map(|(.., owner)| *owner).chain(landlord).all_equal() {
            let ships = fleet.iter().map(|(_, id, _)| Combatant::Ship(*id));
            let present = ships.chain(planet.map(Combatant::Planet));
            theatres.extend(Theatre::new(run, world, at, present));
        }
    }
    theatres.sort_by_key(|theatre| theatre.units[0].order);
    for theatre in theatres {
        fight_out(theatre, world);
    }
    // A cloak outlasts its damage until all fights are over.
    for ship in world.ships.values_mut().filter(|ship| ship.cloaked) {
        fate::uncloak_if_damaged(run.setup, ship, &mut world.players);
    }
}

/// Plays the combat of one place alone, and gives the work that it took.
pub(crate) fn fight_at(
    run: &Run<'_>,
    world: &mut World,
    at: Point,
    present: impl Iterator<Item = Combatant>,
) -> Work {
    Theatre::new(run, world, at, present).map_or(0, |theatre| fight_out(theatre, world))
}

fn fight_out(mut theatre: Theatre<'_>, world: &mut World) -> Work {
    let budget = theatre.budget;
    let fought = sequence::play(&mut theatre, world);
    let work = if fought.is_ok() { budget - theatre.budget } else { budget };
    theatre.close(world, fought);
    work
}
