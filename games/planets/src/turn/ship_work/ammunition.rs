//! Ships build fighters and torpedoes from their cargo, or from what they beam up.

use crate::goods::Goods;
use crate::ids::ShipId;
use crate::model::{Mission, Ship, World};
use crate::race::Race;
use crate::report::{Handout, Report};
use crate::turn::{Run, listed};

struct Job {
    price: Goods,
    limit: i64,
    gathers: bool,
}

pub(in crate::turn) fn build_fighters(run: &Run<'_>, world: &mut World) {
    let job = |ship: &Ship| {
        let has_mission = ship.mission == Mission::GatherBuildFighters;
        let gathers = has_mission || ship.code.is(b"lfm");
        let builds = gathers
            || ship.mission == Mission::BuildFighters
            || run.setup.race(ship.owner) == Race::Rebel;
        let limit = if has_mission { ship.arguments.limit() } else { i64::MAX };
        (builds && run.config.allow_build_fighters[ship.owner] && run.hull(ship).bays > 0)
            .then_some(Job { price: Ship::FIGHTER_PRICE, limit, gathers })
    };
    for (id, job) in jobs(world, job) {
        let count = work(run, world, id, &job, Handout::Fighters);
        listed(&mut world.ships, id).fighters += count;
    }
}

pub(in crate::turn) fn build_torpedoes(run: &Run<'_>, world: &mut World) {
    let job = |ship: &Ship| {
        let gathers = ship.mission == Mission::GatherBuildTorpedoes;
        let builds = gathers || ship.mission == Mission::BuildTorpedoes || ship.code.is(b"mkt");
        let torpedo =
            ship.design.torpedo_type.filter(|_| builds && run.config.allow_registered_functions)?;
        let limit = if gathers { ship.arguments.limit() } else { i64::MAX };
        Some(Job { price: run.list[torpedo].torpedo_cost, limit, gathers })
    };
    for (id, job) in jobs(world, job) {
        let count = work(run, world, id, &job, Handout::Torpedoes);
        listed(&mut world.ships, id).torpedoes += count;
    }
}

fn jobs(world: &World, job: impl Fn(&Ship) -> Option<Job>) -> Vec<(ShipId, Job)> {
    let fuelled = world.ships.values().filter(|ship| ship.has_fuel());
    fuelled.filter_map(|ship| Some((ship.id, job(ship)?))).collect()
}

/// Uses up the materials, and says how many were built.
fn work(run: &Run<'_>, world: &mut World, id: ShipId, job: &Job, what: Handout) -> i64 {
    let ship = listed(&mut world.ships, id);
    if job.gathers
        && let Some(planet) = run.orbited(&mut world.planets, ship)
        && world.alliances.is_open(planet, ship)
        && let sets = planet
            .stock
            .pays_for(job.price)
            .min(ship.room(run.list) / job.price.bulk())
            .min(job.limit)
        && sets > 0
    {
        let goods = job.price * sets;
        planet.stock -= goods;
        ship.cargo += goods;
        world.players.tell_both(
            ship.owner,
            planet.owner,
            Report::BeamedUp { ship: id, planet: planet.id, goods },
        );
    }
    let count = ship.cargo.pays_for(job.price).min(job.limit);
    if count > 0 {
        ship.cargo -= job.price * count;
        world.players.tell(ship.owner, Report::AmmunitionBuilt { ship: id, what, count });
    }
    count
}
