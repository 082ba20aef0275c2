//! Wormholes drift, and ships find them.

use orrery_ruleset::Rolls;

use super::Run;
use crate::model::{KnownWormhole, Level, Mission, World, Wormhole};
use crate::ship_list::HullFunction;
use crate::space::{Offset, Point};

pub(super) fn drift(run: &Run<'_>, world: &mut World) {
    let (config, space) = (run.config, &run.setup.space);
    if !config.allow_wormholes {
        return;
    }
    world.wormholes.retain_mut(|wormhole| {
        let mut rolls = run.rolls(wormhole.number);
        let mut jitter = |most: i64| rolls.between(-most, most);
        for end in &mut wormhole.ends {
            let Offset { dx, dy } = space.offset(end.position, end.waypoint);
            let [dx, dy] = [dx, dy].map(|way| {
                way.clamp(-config.wrm_displacement, config.wrm_displacement)
                    + jitter(config.wrm_rand_displacement)
            });
            end.position = space.step(end.position, Offset { dx, dy });
        }
        let growth = config.wrm_mass_add + jitter(config.wrm_rand_mass);
        wormhole.mass = (wormhole.mass + growth).clamp(0, 32_767);
        let upset = 10 * jitter(config.wrm_rand_stability) - config.wrm_stability_add_x10;
        wormhole.instability = (wormhole.instability + upset).clamp(0, 1000);
        wormhole.mass > 0 && wormhole.ends[0].position != wormhole.ends[1].position
    });
}

pub(super) fn scan(run: &Run<'_>, world: &mut World) {
    if !run.config.allow_wormholes {
        return;
    }
    let scanners = world.ships.values().filter(|ship| {
        ship.has_fuel() && (ship.code.is(b"WRS") || ship.mission == Mission::SensorSweep)
    });
    for ship in scanners {
        let is_keen = run.hull(ship).has(HullFunction::ScansAllWormholes);
        let sure_range = run.config.wrm_scan_range[ship.owner] * (1 + i64::from(is_keen));
        let is_sure =
            |at| sure_range > 0 && run.setup.space.distance(ship.position, at) <= sure_range as f64;
        let mut rolls = run.rolls(ship.id);
        let (mut found, mut glimpsed) = (Vec::new(), Vec::new());
        for wormhole in &world.wormholes {
            for (id, at, _) in wormhole.entrances() {
                let distance = run.setup.space.distance(ship.position, at);
                let (mass, two_way, rating) = (wormhole.mass, wormhole.two_way, rating(wormhole));
                let end =
                    KnownWormhole { id, x: at.x, y: at.y, mass, two_way, rating, seen: world.turn };
                if is_sure(at) {
                    found.push(end);
                } else if is_glimpsed(wormhole, distance, &mut rolls) {
                    glimpsed.push((distance, end));
                }
            }
        }
        glimpsed.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        glimpsed.truncate(if is_keen { usize::MAX } else { 1 });
        found.extend(glimpsed.into_iter().map(|(_, end)| end));
        // An end that a sure scan would have found has gone, or drifted off.
        world.players[ship.owner]
            .intel
            .wormholes
            .retain(|_, known| known.seen == world.turn || !is_sure(Point::new(known.x, known.y)));
        for viewer in world.alliances.circle(ship.owner, Level::Vision) {
            world.players[viewer].intel.wormholes.extend(found.iter().map(|end| (end.id, *end)));
        }
    }
}

fn is_glimpsed(wormhole: &Wormhole, distance: f64, rolls: &mut Rolls) -> bool {
    let radii = distance / (10.0 * libm::cbrt(wormhole.mass as f64));
    radii <= 1.0 || rolls.fraction() < (4.0 - radii * radii) * 0.333
}

fn rating(wormhole: &Wormhole) -> u8 {
    [50, 150, 300, 500, 800].partition_point(|limit| wormhole.instability > *limit) as u8
}
