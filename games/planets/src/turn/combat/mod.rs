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

use self::theatre::Theatre;
use super::{Run, fate};
use crate::battle::Work;
use crate::model::{Combatant, World};
use crate::space::Point;

pub(super) fn fight(run: &Run<'_>, world: &mut World) {
    let mut ships: Vec<_> = world.ships.values().map(|ship| (ship.position, ship.id)).collect();
    ships.sort_unstable();
    let mut theatres = Vec::new();
    for fleet in ships.chunk_by(|one, other| one.0 == other.0) {
        let at = fleet[0].0;
        let planet = run.setup.planet_at(at).map(Combatant::Planet);
        if fleet.len() > 1 || planet.is_some() {
            let present = fleet.iter().map(|(_, id)| Combatant::Ship(*id)).chain(planet);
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
