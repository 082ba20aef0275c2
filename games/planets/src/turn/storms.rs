//! Ion storms move, change, merge and toss ships about.

use std::cmp::Reverse;

use itertools::Itertools;
use orrery_ruleset::Rolls;

use super::{Run, fate, free_ids};
use crate::arithmetic::round_sqrt;
use crate::ids::StormId;
use crate::model::{Players, Ship, Storm, World};
use crate::report::{CloakLoss, Report};
use crate::ship_list::HullFunction;
use crate::space::{Offset, Point, Space};

const MAX_RADIUS: i64 = 500;
const MAX_VOLTAGE: i64 = 1000;
/// From this voltage a storm drags and damages ships.
pub(crate) const DANGEROUS_VOLTAGE: i64 = 150;

/// A storm, and how far it came this turn.
struct Front {
    storm: Storm,
    travel: Offset,
}

pub(super) fn blow(run: &Run<'_>, world: &mut World) {
    let space = &run.setup.space;
    let mut storms = std::mem::take(&mut world.storms);
    if storms.len() as i64 > run.config.ion_storm_activity
        && let Some(weakest) = storms.values().copied().min_by_key(strength)
    {
        storms.remove(&weakest.id);
    }
    let advance = |storm: Storm| advance(storm, space, &mut run.rolls(storm.id));
    let fronts = merge(storms.into_values().filter_map(advance).collect(), space);

    let mut wrecks = Vec::new();
    for ship in world.ships.values_mut() {
        let covering = fronts.iter().filter(|front| front.storm.covers(ship.position, space));
        if let Some(front) = covering.max_by_key(|front| strength(&front.storm))
            && !run.hull(ship).has(HullFunction::AdvancedCloak)
            && toss(run, ship, front, &mut world.players)
        {
            wrecks.push(ship.id);
        }
    }
    wrecks.into_iter().for_each(|id| fate::explode(run.setup, world, id));

    world.storms.extend(fronts.iter().map(|front| (front.storm.id, front.storm)));
    let vacancies = (run.config.ion_storm_activity - fronts.len() as i64).clamp(0, 3);
    let ids = free_ids(fronts.iter().map(|front| front.storm.id.0), i64::from(u32::MAX));
    let mut rolls = run.dice.rolls();
    for id in ids.take(vacancies as usize).map(StormId) {
        world.storms.insert(id, gather(id, space, &mut rolls));
    }
}

fn strength(storm: &Storm) -> impl Ord + use<> {
    (storm.voltage, Reverse(storm.id))
}

/// Moves and changes a storm, unless that ends it.
fn advance(mut storm: Storm, space: &Space, rolls: &mut Rolls) -> Option<Front> {
    storm.warp = match rolls.below(100) {
        _ if storm.voltage > 250 => 8,
        _ if storm.radius < 200 => 6,
        0..20 => 2,
        20..68 => 3,
        _ => 4,
    };
    let (east, north) = libm::sincos((storm.heading as f64).to_radians());
    let [dx, dy] = [east, north].map(|share| (storm.warp.pow(2) as f64 * share).round() as i64);
    let centre = Point::new(storm.x + dx, storm.y + dy);
    Point { x: storm.x, y: storm.y } = if space.wraps { space.place(centre) } else { centre };
    storm.heading = (storm.heading + rolls.between(-10, 10)).rem_euclid(360);

    if storm.voltage % 2 == 1 {
        storm.voltage = (storm.voltage + 2 * rolls.below(6)).min(MAX_VOLTAGE - 1);
        storm.radius -= rolls.below(4);
        let odds_of_turning = match storm.voltage {
            501.. => 13,
            321.. => 4,
            _ => 1,
        };
        storm.voltage += i64::from(storm.radius < 1 || rolls.chance(odds_of_turning));
    } else {
        storm.voltage -= 4 + 2 * rolls.below(6);
        storm.radius += rolls.below(11);
    }
    storm.radius = storm.radius.clamp(1, MAX_RADIUS);

    let [left, bottom, right, top] = space.map.edges();
    let is_near = (left - 1000..=right + 1000).contains(&storm.x)
        && (bottom - 1000..=top + 1000).contains(&storm.y);
    (is_near && storm.voltage > 0).then_some(Front { storm, travel: Offset { dx, dy } })
}

/// Of two storms of which one covers the other's centre, the stronger swallows the weaker.
fn merge(mut fronts: Vec<Front>, space: &Space) -> Vec<Front> {
    for mut pair in (0..fronts.len()).array_combinations() {
        pair.sort_by_key(|index| strength(&fronts[*index].storm));
        let [weak, strong] = pair;
        let (prey, storm) = (fronts[weak].storm, &mut fronts[strong].storm);
        if prey.voltage > 0
            && (storm.covers(prey.centre(), space) || prey.covers(storm.centre(), space))
        {
            storm.voltage =
                (storm.voltage + prey.voltage / 4 * 2).min(MAX_VOLTAGE - storm.voltage % 2);
            storm.radius = round_sqrt(storm.radius.pow(2) + prey.radius.pow(2), 1).min(MAX_RADIUS);
            fronts[weak].storm.voltage = 0;
        }
    }
    fronts.retain(|front| front.storm.voltage > 0);
    fronts
}

/// Says whether the ship is wrecked.
fn toss(run: &Run<'_>, ship: &mut Ship, front: &Front, players: &mut Players) -> bool {
    let Front { storm, travel } = front;
    fate::uncloak(run.setup, ship, players, CloakLoss::Storm);
    if storm.voltage < DANGEROUS_VOLTAGE {
        return false;
    }
    let [dx, dy] = [travel.dx, travel.dy].map(|way| (0.75 * way as f64).round() as i64);
    let to = run.setup.space.step(ship.position, Offset { dx, dy });
    // A ship at rest has its waypoint where it was, and so flies back.
    ship.waypoints.extend(ship.waypoints.is_empty().then_some(ship.position));
    ship.position = to;
    ship.this_turn.shield_down = true;

    let overload = storm.voltage - ship.mass(run.list);
    let frailty =
        20 * (10 - i64::from(ship.design.engine.0)) + if ship.has_fuel() { 0 } else { 50 };
    let damage = (overload + frailty).max(0);
    let casualties = if damage > 0 { (10 * overload + 3 * ship.crew) / 10 } else { 0 };
    let crew_lost = casualties.min(ship.crew - 1).max(0);
    ship.crew -= crew_lost;
    players.tell(
        ship.owner,
        Report::StormDragged { ship: ship.id, storm: storm.id, to, damage, crew_lost },
    );
    fate::harm(run.setup, ship, players, damage)
}

fn gather(id: StormId, space: &Space, rolls: &mut Rolls) -> Storm {
    Storm {
        id,
        x: space.map.lower.x + rolls.below(space.map.width()),
        y: space.map.lower.y + rolls.below(space.map.height()),
        radius: rolls.between(10, 200),
        voltage: 1 + 2 * rolls.below(25),
        heading: rolls.below(360),
        warp: 0,
    }
}
