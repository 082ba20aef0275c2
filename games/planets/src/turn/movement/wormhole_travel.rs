//! Ships at the mouth of a wormhole go through it.

use orrery_ruleset::Rolls;

use crate::flight::Drive;
use crate::model::{FriendlyCode, Ship, World, Wormhole};
use crate::report::{CloakLoss, Report};
use crate::space::{Offset, Point};
use crate::turn::{Run, fate};
use crate::units::Warp;

pub(super) fn pass(run: &Run<'_>, world: &mut World) {
    let (config, space) = (run.config, &run.setup.space);
    if !config.allow_wormholes || world.wormholes.is_empty() {
        return;
    }
    let radius = |wormhole: &Wormhole| {
        0.5 * libm::pow(wormhole.mass as f64, config.wrm_entry_power_x100 as f64 / 100.0)
    };
    let mouths = world
        .wormholes
        .iter()
        .flat_map(|hole| hole.entrances().map(move |end| (hole, radius(hole), end)));
    let mouths: Vec<_> = mouths.collect();
    let dice = run.dice.fork("wormholes");
    let mut wrecks = Vec::new();
    for ship in
        world.ships.values_mut().filter(|ship| !config.wrm_voluntary_travel || ship.code.is(b"WRT"))
    {
        let in_reach = mouths
            .iter()
            .filter(|(_, radius, (_, at, _))| space.distance(ship.position, *at) <= *radius);
        let nearest =
            in_reach.min_by_key(|(.., (_, at, _))| space.distance_squared(ship.position, *at));
        let Some(&(wormhole, _, (id, entry, exit))) = nearest else { continue };

        let damage = cross(run, ship, wormhole, [entry, exit], &mut dice.rolls_for(ship.id.into()));
        ship.stop();
        if config.wrm_voluntary_travel {
            ship.code = FriendlyCode::new(b"WRS");
        }
        if !config.wrm_travel_cloaked {
            fate::uncloak(run.setup, ship, &mut world.players, CloakLoss::Wormhole);
        }
        let report =
            Report::WormholePassed { ship: ship.id, wormhole: id, to: ship.position, damage };
        world.players.tell(ship.owner, report);
        if fate::harm(run.setup, ship, &mut world.players, damage) {
            wrecks.push(ship.id);
        }
    }
    wrecks.into_iter().for_each(|id| fate::explode(run.setup, world, id));
}

/// Burns the fuel and moves the ship, and gives the damage that it takes.
fn cross(
    run: &Run<'_>,
    ship: &mut Ship,
    wormhole: &Wormhole,
    [entry, exit]: [Point; 2],
    rolls: &mut Rolls,
) -> i64 {
    let space = &run.setup.space;
    let drive = Drive::new(run.setup, ship, Warp::clamped(run.config.wrm_travel_warp_speed), 0);
    let need = drive.need(space.distance(entry, exit) / run.config.wrm_travel_dist_divisor as f64);
    let overload = (ship.mass(run.list) as f64 / wormhole.mass as f64 - 1.0).max(0.0);
    if ship.burn(need) < need {
        let anywhere = Offset {
            dx: rolls.between(0, space.map.width()),
            dy: rolls.between(0, space.map.height()),
        };
        ship.position = space.step(space.map.lower, anywhere);
        return 25 + rolls.below(75);
    }
    ship.position =
        space.step(exit, Offset { dx: rolls.between(-10, 10), dy: rolls.between(-10, 10) });
    let (stress, instability) = (overload * overload, wormhole.instability as f64 / 10.0);
    let shortfall =
        (stress + instability + stress * instability / 10.0 - rolls.below(100) as f64).max(0.0);
    (shortfall * shortfall).min(9999.0) as i64
}
