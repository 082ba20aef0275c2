//! Ships and planets are given away.

use std::collections::BTreeSet;

use orrery_ruleset::Seat;

use super::{Run, bases, fate};
use crate::model::{FriendlyCode, Ship, World};
use crate::report::{Failure, Report, Task};
use crate::space::Point;

pub(super) fn give(run: &Run<'_>, world: &mut World) {
    let receiver = |ship: &Ship| ship.this_turn.gift.or_else(|| ship.code.seat_after(b"gs"));
    let has_gifts = world.ships.values().any(|ship| receiver(ship).is_some())
        || world.planets.values().any(|planet| planet.gift.is_some());
    if !has_gifts {
        return;
    }
    // Judged before any gift is made, so that two ships can be swapped.
    let ships = world.ships.values().map(|ship| (ship.position, Some(ship.owner)));
    let planets = world.planets.values().map(|planet| (planet.position, planet.owner));
    let present: BTreeSet<_> = ships.chain(planets).collect();
    let judge = |from: Seat, to: Seat, at: Point| {
        // Asked first, or a forbidden gift would tell whether a cloaked ship is there.
        if !run.config.cp_enable_give.includes(world.alliances.are_allies(from, to)) {
            return Err(Failure::NotAllowed);
        }
        let has_receiver = to != from && present.contains(&(at, Some(to)));
        if has_receiver { Ok(()) } else { Err(Failure::NoReceiver) }
    };

    for ship in world.ships.values_mut() {
        let (id, from) = (ship.id, ship.owner);
        let Some(to) = receiver(ship) else { continue };
        if let Err(reason) = judge(from, to, ship.position) {
            world.players.tell(from, Report::ShipFailed { ship: id, task: Task::Give, reason });
            continue;
        }
        ship.change_owner(to);
        ship.code = FriendlyCode::random(&mut run.rolls(id));
        world.players.tell_both(from, to, Report::ShipGiven { ship: id, from, to });
    }

    let planet_dice = run.dice.fork("planets");
    for planet in world.planets.values_mut() {
        let id = planet.id;
        let (Some(to), Some(from)) = (planet.gift.take(), planet.owner) else { continue };
        if let Err(reason) = judge(from, to, planet.position) {
            world.players.tell(from, Report::PlanetFailed { planet: id, task: Task::Give, reason });
            continue;
        }
        if let Some(base) = &planet.base {
            let hulls = base.storage.hulls.price(|hull| run.list[hull].cost);
            planet.stock += hulls.scrapped(bases::recycle_rate(run, from));
        }
        fate::hand_over(planet, Some(to), &mut world.players, world.turn);
        planet.code = FriendlyCode::random(&mut planet_dice.rolls_for(id.into()));
        world.players.tell_both(from, to, Report::PlanetGiven { planet: id, from, to });
    }
}
