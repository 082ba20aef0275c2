//! Makes a unit of a ship or a planet, as it is now.

use std::ops::RangeInclusive;

use orrery_ruleset::{Rolls, Seat};

use crate::arithmetic::{percent, round_even, round_sqrt};
use crate::battle::{Recording, Sides, Unit};
use crate::dialect::Dialect;
use crate::ids::TorpedoId;
use crate::model::{Combatant, Planet, Ship, Starbase, Tech, World};
use crate::race::Race;
use crate::setup::Setup;
use crate::units::TechLevel;

const MAX_PLANET_TORPEDOES: i64 = 255;
const FAVOUR_ODDS: i64 = 59;

/// What this turn's earlier fights have done to a unit. The default is a fresh one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wear {
    /// What the last fight left.
    pub(crate) shield: Option<i64>,
    /// Matters for a PHost planet, which has nowhere else to keep it.
    pub(crate) damage: i64,
}

pub(super) fn ship(world: &World, id: Combatant) -> Option<&Ship> {
    match id {
        Combatant::Ship(id) => world.ships.get(&id),
        Combatant::Planet(_) => None,
    }
}

/// The two units of a fight, and its seed.
pub(super) fn recording(
    setup: &Setup,
    world: &World,
    ids: Sides<Combatant>,
    wear: Sides<Wear>,
    rolls: &mut Rolls,
) -> Recording {
    let mut units = facing(setup, world, ids, wear);
    if let Some(favoured) = favoured(setup, units)
        && rolls.chance(FAVOUR_ODDS)
    {
        units = favoured;
    }
    let (first, last) = seeds(setup).into_inner();
    Recording { units, seed: rolls.between(first.into(), last.into()) as u16 }
}

/// The two units of a fight, before any luck. Only the right one can be a planet.
pub(crate) fn facing(
    setup: &Setup,
    world: &World,
    ids: Sides<Combatant>,
    wear: Sides<Wear>,
) -> Sides<Unit> {
    let against_planet = matches!(ids.right, Combatant::Planet(_));
    let attacker = setup.race(ship(world, ids.left).expect("a ship is on the left").owner);
    Sides::from_fn(|side| of(setup, world, ids[side], attacker, against_planet, wear[side]))
}

/// The unit of a ship, or of a planet that a ship of the race `attacker` faces.
pub(crate) fn of(
    setup: &Setup,
    world: &World,
    id: Combatant,
    attacker: Race,
    against_planet: bool,
    wear: Wear,
) -> Unit {
    match id {
        Combatant::Ship(id) => of_ship(setup, &world.ships[&id], against_planet, wear),
        Combatant::Planet(id) => of_planet(setup, &world.planets[&id], attacker, wear)
            .expect("a planet that fights is owned"),
    }
}

/// A quirk of Host may favour a heavy ship that has a carrier on its left.
fn favoured(setup: &Setup, mut units: Sides<Unit>) -> Option<Sides<Unit>> {
    let eligible = units.left.bays > 0 && !units.right.planet && units.right.mass > 140;
    units.right.mass += 360;
    (eligible && !setup.dialect.is_phost()).then_some(units)
}

/// What luck can make of two units before their battle, each with its weight.
pub(crate) fn line_ups(setup: &Setup, units: Sides<Unit>) -> Vec<(Sides<Unit>, i64)> {
    match favoured(setup, units) {
        Some(favoured) => vec![(favoured, FAVOUR_ODDS), (units, 100 - FAVOUR_ODDS)],
        None => vec![(units, 1)],
    }
}

/// The seeds that a turn draws from, evenly.
pub(crate) fn seeds(setup: &Setup) -> RangeInclusive<u16> {
    match setup.dialect {
        Dialect::Phost => 0..=u16::MAX,
        Dialect::Thost => 1..=110,
        Dialect::Nu => 1..=118,
    }
}

pub(crate) fn of_ship(setup: &Setup, ship: &Ship, against_planet: bool, wear: Wear) -> Unit {
    let (hull, design, race) = (ship.hull(&setup.ship_list), ship.design, setup.race(ship.owner));
    let (phost, elite) = (setup.dialect.is_phost(), has_crew_bonus(setup, ship));
    let toughness = if race == Race::Lizard { 150 } else { 100 };
    let working = |installed: i64, most: i64| match (elite, phost) {
        (true, _) => installed,
        (false, true) => installed.min(most - most * ship.damage / toughness).max(0),
        (false, false) => installed.min(toughness / 10 - ship.damage / 10).max(0),
    };
    let extra_bays =
        if phost { setup.config.extra_fighter_bays[ship.owner] } else { 3 * i64::from(elite) };
    let bays = working(hull.bays, hull.bays);
    let loaded = i64::from(!ship.code.is(b"NTP"));
    without_idle_arms(Unit {
        seat: ship.owner,
        race,
        mass: ship_mass(setup, ship, against_planet),
        shield: ship_shield(setup, ship, wear.shield),
        damage: ship.damage,
        crew: ship.crew,
        beam_type: design.beam_type.map_or(0, |id| id.0),
        beams: working(design.beams, hull.max_beams),
        torpedo_type: design.torpedo_type.map_or(0, |id| id.0),
        launchers: working(design.launchers, hull.max_launchers),
        torpedoes: loaded * ship.torpedoes,
        bays: if bays > 0 { (bays + extra_bays).max(0) } else { 0 },
        fighters: loaded * ship.fighters,
        planet: false,
    })
}

fn has_crew_bonus(setup: &Setup, ship: &Ship) -> bool {
    setup.config.allow_fed_combat_bonus && setup.race(ship.owner) == Race::Federation
}

fn ship_mass(setup: &Setup, ship: &Ship, against_planet: bool) -> i64 {
    let (config, list, phost) = (&setup.config, &setup.ship_list, setup.dialect.is_phost());
    let engines_count = config.allow_engine_shield_bonus
        && (!against_planet || (phost && config.allow_es_bonus_against_planets));
    let rate = if engines_count { config.engine_shield_bonus_rate[ship.owner] } else { 0 };
    let hundredths = 100 * ship.hull(list).mass + list[ship.design.engine].cost.megacredits * rate;
    let mass = if phost { hundredths / 100 } else { round_even(hundredths, 100) };
    mass + 50 * i64::from(has_crew_bonus(setup, ship))
}

fn ship_shield(setup: &Setup, ship: &Ship, left: Option<i64>) -> i64 {
    let phost = setup.dialect.is_phost();
    let most = match setup.race(ship.owner) {
        _ if phost && !ship.design.is_armed(&setup.ship_list) => 0,
        Race::Lizard if phost => (300 - 2 * ship.damage) / 3,
        _ => 100 - ship.damage,
    };
    let regains =
        has_crew_bonus(setup, ship) && (left.is_some() || setup.dialect == Dialect::Thost);
    let fresh = if ship.this_turn.shield_down { 0 } else { 100 };
    (left.unwrap_or(fresh) + 25 * i64::from(regains)).min(most).max(0)
}

/// The unit of a planet against a ship of the race `enemy`, unless it is unowned.
pub(crate) fn of_planet(setup: &Setup, planet: &Planet, enemy: Race, wear: Wear) -> Option<Unit> {
    let seat = planet.owner?;
    Some(without_idle_arms(if setup.dialect.is_phost() {
        phost_planet(setup, planet, seat, wear)
    } else {
        host_planet(setup, planet, seat, enemy, wear)
    }))
}

fn phost_planet(setup: &Setup, planet: &Planet, seat: Seat, wear: Wear) -> Unit {
    let (config, base) = (&setup.config, planet.base.as_deref());
    let intact = |defense| percent(defense, 100 - wear.damage);
    let (all_posts, base_posts) = (planet.structures.defense, base.map_or(0, |base| base.defense));
    let (posts, total) = (intact(all_posts), intact(all_posts + base_posts));
    let weapon = |area: fn(Tech) -> TechLevel| {
        weapon_type(posts, base.map(|base| area(base.tech).min(best_tech(base))))
    };
    let torpedo_type = weapon(|tech| tech.torpedo);
    let launchers = if config.planets_have_tubes { round_sqrt(total, 4).min(20) } else { 0 };
    let stored = base.filter(|_| config.use_base_torps_in_combat[seat]).and_then(|base| {
        let price = |id: TorpedoId| setup.ship_list[id].torpedo_cost;
        let worth = base.storage.torpedoes.price(price).megacredits;
        worth.checked_div(price(TorpedoId(torpedo_type)).megacredits)
    });
    let torpedoes = launchers * config.planetary_torps_per_tube[seat] + stored.unwrap_or(0);
    Unit {
        seat,
        race: setup.race(seat),
        mass: 100 + posts + intact(base_posts),
        shield: wear.shield.unwrap_or(100),
        damage: wear.damage,
        crew: 0,
        beam_type: weapon(|tech| tech.beam),
        beams: round_sqrt(total, 3).min(if config.allow_alternative_combat { 20 } else { 10 }),
        torpedo_type,
        launchers,
        torpedoes: torpedoes.min(MAX_PLANET_TORPEDOES),
        bays: (round_sqrt(posts, 1) + base.map_or(0, |_| 5)).min(50),
        fighters: round_sqrt(posts, 1) + base.map_or(0, |base| base.fighters),
        planet: true,
    }
}

fn host_planet(setup: &Setup, planet: &Planet, seat: Seat, enemy: Race, wear: Wear) -> Unit {
    let base = planet.base.as_deref();
    let found_post = enemy == Race::Privateer && planet.code.is(b"NUK");
    let posts = planet.structures.defense.max(found_post.into());
    let (base_posts, base_fighters) = base.map_or((0, 0), |base| (base.defense, base.fighters));
    let (total, fighters) = (posts + base_posts, round_sqrt(posts, 1) + base_fighters);
    Unit {
        seat,
        race: setup.race(seat),
        mass: 100 + total,
        shield: if total > 0 { wear.shield.unwrap_or(100) } else { 0 },
        damage: 0,
        crew: fighters,
        beam_type: weapon_type(posts, base.map(|base| base.tech.beam)),
        beams: round_sqrt(total, 3).min(10),
        torpedo_type: 0,
        launchers: 0,
        torpedoes: 0,
        bays: round_sqrt(posts, 1) + if base_fighters > 0 { 5 } else { 0 },
        fighters,
        planet: true,
    }
}

/// The highest tech level that a base's damage leaves it.
pub(super) fn best_tech(base: &Starbase) -> TechLevel {
    TechLevel::clamped((100 - base.damage) / 10)
}

fn weapon_type(posts: i64, base_tech: Option<TechLevel>) -> u16 {
    TechLevel::clamped(round_sqrt(posts, 2)).max(base_tech.unwrap_or_default()).get() as u16
}

/// A recording shows nothing of weapons that do not work, or of their ammunition.
fn without_idle_arms(mut unit: Unit) -> Unit {
    if unit.beams == 0 {
        unit.beam_type = 0;
    }
    if unit.launchers == 0 {
        (unit.torpedo_type, unit.torpedoes) = (0, 0);
    }
    if unit.bays == 0 {
        unit.fighters = 0;
    }
    unit
}
