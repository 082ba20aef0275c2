//! Glory devices go off, and take their surroundings with them.

use std::collections::BTreeMap;

use orrery_ruleset::Seat;

use super::minefields::hit_damage;
use super::{Run, fate, fleets_with};
use crate::arithmetic::percent;
use crate::model::{Alliances, Level, MineKind, Mission, Planet, Players, Ship, World};
use crate::race::{NativeRace, Race};
use crate::report::Report;
use crate::ship_list::HullFunction;

pub(super) fn detonate(run: &Run<'_>, world: &mut World) {
    let (alliances, players) = (&world.alliances, &mut world.players);
    let mut wrecks = Vec::new();
    for (at, mut fleet) in fleets_with(&mut world.ships, |ship| is_armed(run, ship)) {
        // Each seat is told of each ship once, as its last blast left it.
        let mut damages = BTreeMap::<(usize, Seat), i64>::new();
        let mut is_afloat = vec![true; fleet.len()];
        for index in 0..fleet.len() {
            let mut others = fleet.iter().zip(&is_afloat).filter(|(_, is_afloat)| **is_afloat);
            let device: &Ship = fleet[index];
            let is_triggered = |(other, _): (&&mut Ship, _)| triggers(device, other, alliances);
            if !is_afloat[index]
                || !is_armed(run, device)
                || !(device.code.is(b"pop") || others.any(is_triggered))
            {
                continue;
            }
            let device = device.clone();
            is_afloat[index] = false;
            let (seat, config) = (device.owner, run.config);
            players.tell(seat, Report::GloryDevice { ship: device.id, at });
            let own_mass = run.hull(&device).mass * config.pal_glory_device_per_10_kt[seat] / 10;
            players.earn(seat, config.pal_glory_device[seat] + own_mass);
            for (victim, ship) in fleet.iter_mut().enumerate() {
                if is_afloat[victim]
                    && let damage @ 1.. = blast_damage(run, &device, ship, alliances)
                {
                    is_afloat[victim] = !blast_ship(run, seat, ship, damage, alliances, players);
                    damages.extend([seat, ship.owner].map(|told| ((victim, told), ship.damage)));
                }
            }
            if let Some(planet) = run.orbited(&mut world.planets, &device) {
                blast_planet(run, seat, planet, players);
                fate::abandon_if_empty(planet, players, world.turn);
            }
        }
        for ((victim, seat), damage) in damages {
            let ship = &fleet[victim];
            let (name, hull) = (alliances.name_for(run.setup, ship, seat), ship.design.hull);
            players.tell(
                seat,
                Report::GloryHit { ship: ship.id, name, hull, owner: ship.owner, at, damage },
            );
        }
        wrecks.extend(
            fleet
                .iter()
                .zip(is_afloat)
                .filter(|(_, is_afloat)| !is_afloat)
                .map(|(ship, _)| ship.id),
        );
    }
    wrecks.into_iter().for_each(|id| fate::explode(run.setup, world, id));
}

fn is_armed(run: &Run<'_>, ship: &Ship) -> bool {
    (ship.code.is(b"pop") || ship.code.is(b"trg"))
        && run.config.allow_glory_device
        && (run.can(ship, HullFunction::GloryDeviceLowDamage)
            || run.can(ship, HullFunction::GloryDeviceHighDamage))
}

fn triggers(device: &Ship, other: &Ship, alliances: &Alliances) -> bool {
    other.cloaked
        && !alliances.trusts(device.owner, other.owner, Level::Ships)
        && (device.mission == Mission::Kill || device.primary_enemy == Some(other.owner))
}

fn blast_damage(run: &Run<'_>, device: &Ship, ship: &Ship, alliances: &Alliances) -> i64 {
    let is_spared = if run.setup.dialect.is_phost() {
        [Level::Ships, Level::Combat]
            .into_iter()
            .all(|level| alliances.trusts(device.owner, ship.owner, level))
    } else {
        ship.owner == device.owner || run.setup.race(ship.owner) == Race::Klingon
    };
    let full = hit_damage(run, MineKind::Mines, ship);
    match (is_spared, run.hull(device).has(HullFunction::GloryDeviceLowDamage)) {
        (false, _) => full,
        (true, true) => full / 10,
        (true, false) => full / 5,
    }
}

/// Says whether the ship is wrecked.
fn blast_ship(
    run: &Run<'_>,
    seat: Seat,
    ship: &mut Ship,
    damage: i64,
    alliances: &Alliances,
    players: &mut Players,
) -> bool {
    let is_wrecked = fate::harm(run.setup, ship, players, damage);
    if alliances.are_rivals(seat, ship.owner) {
        let mass = run.hull(ship).mass;
        let for_damage =
            percent(mass * run.config.pal_glory_damage_per_10_kt[seat], damage.min(100)) / 10;
        let for_kill =
            if is_wrecked { mass * run.config.pal_glory_kill_per_10_kt[seat] / 10 } else { 0 };
        players.earn(seat, for_damage + for_kill);
    }
    is_wrecked
}

fn blast_planet(run: &Run<'_>, seat: Seat, planet: &mut Planet, players: &mut Players) {
    let (clans, native_clans, structures) =
        (planet.stock.clans, planet.natives.clans, planet.structures);
    if planet.natives.are(NativeRace::Amorphous) {
        planet.stock.supplies += native_clans / 10;
        planet.natives.set_clans(0);
    }
    if !planet.is_owned_by(seat) {
        planet.structures = structures.map(|count| percent(count, 75));
        if !planet
            .owner
            .is_some_and(|owner| matches!(run.setup.race(owner), Race::Lizard | Race::Crystal))
        {
            planet.stock.clans = percent(clans, 60);
        }
        let natives_endure = match planet.natives.race {
            NativeRace::Bovinoid | NativeRace::Reptilian => true,
            NativeRace::Siliconoid => !run.setup.dialect.is_phost(),
            _ => false,
        };
        if !natives_endure {
            planet.natives.set_clans(percent(planet.natives.clans, 60));
        }
    }
    players.tell(
        planet.owner,
        Report::GloryBlast {
            planet: planet.id,
            clans: clans - planet.stock.clans,
            native_clans: native_clans - planet.natives.clans,
            lost: structures.zip(planet.structures, |before, after| before - after),
        },
    );
}
