//! Tachyon fields expose the cloaked ships around a Loki.

use super::{Run, fate};
use crate::model::{Level, Ship, World};
use crate::report::{CloakLoss, Moment, Report};
use crate::ship_list::HullFunction;
use crate::space::SpatialIndex;

const RANGE: i64 = 10;

pub(super) fn before_movement(run: &Run<'_>, world: &mut World) {
    expose(run, world, Moment::BeforeMovement);
}

pub(super) fn after_movement(run: &Run<'_>, world: &mut World) {
    expose(run, world, Moment::AfterMovement);
}

fn expose(run: &Run<'_>, world: &mut World, moment: Moment) {
    let config = run.config;
    if !config.allow_anti_cloak_ships {
        return;
    }
    let hunts = |ship: &&Ship| {
        run.can(ship, HullFunction::AntiCloak)
            && ship.damage < config.damage_level_for_anti_cloak_fail
    };
    let hunters =
        world.ships.values().filter(hunts).map(|ship| ((ship.id, ship.owner), ship.position));
    let hunters = SpatialIndex::new(run.setup.space, hunters);
    for ship in world.ships.values_mut() {
        if !ship.cloaked || config.anti_cloak_immunity[ship.owner] {
            continue;
        }
        let spares = |owner| {
            config.alternative_anti_cloak && world.alliances.trusts(owner, ship.owner, Level::Ships)
        };
        let mut near = hunters.within(ship.position, RANGE).into_iter();
        if let Some((hunter, seat)) = near.find(|(id, owner)| *id != ship.id && !spares(*owner)) {
            let (owner, at) = (ship.owner, ship.position);
            world.players.tell(seat, Report::Exposed { hunter, ship: ship.id, owner, at, moment });
            fate::uncloak(run.setup, ship, &mut world.players, CloakLoss::AntiCloak);
        }
    }
}
