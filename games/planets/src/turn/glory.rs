//! Glory devices go off, and take their surroundings with them.

use std::collections::BTreeMap;

use orrery_ruleset::Seat;

use super::minefields::hit_damage;
use super::{Run, fate, fleets_with};
use crate::arithmetic::percent;
use crate::model::{Alliances, Level, MineKind, Mission, Planet, Players, Ship, Structures, World};
use crate::race::{NativeRace, Race};
use crate::report::Report;
use crate::ship_list::HullFunction;

/// The ships at a place where a device is armed.
struct Blast<'w> {
    fleet: Vec<&'w mut Ship>,
    is_afloat: Vec<bool>,
    /// Who is to be told of which ship: once, with the damage that its last hit left.
    hits: BTreeMap<(usize, Seat), i64>,
}

pub(super) fn detonate(run: &Run<'_>, world: &mut World) {
    let (alliances, players) = (&world.alliances, &mut world.players);
    let mut wrecks = Vec::new();
    for fleet in fleets_with(&mut world.ships, |ship| is_armed(run, ship)).into_values() {
        let mut blast = Blast { is_afloat: vec![true; fleet.len()], fleet, hits: BTreeMap::new() };
        for index in 0..blast.fleet.len() {
            if !blast.goes_off(run, index, alliances) {
                continue;
            }
            blast.spread(run, index, alliances, players);
            let device = &blast.fleet[index];
            if let Some(planet) = run.orbited(&mut world.planets, device) {
                blast_planet(run, device.owner, planet, players);
                fate::abandon_if_empty(planet, players, world.turn);
            }
        }
        blast.report(run, alliances, players);
        wrecks.extend(blast.ships(false).map(|ship| ship.id));
    }
    wrecks.into_iter().for_each(|id| fate::explode(run.setup, world, id));
}

impl Blast<'_> {
    fn ships(&self, afloat: bool) -> impl Iterator<Item = &Ship> {
        let states = self.fleet.iter().zip(&self.is_afloat);
        states.filter(move |(_, is_afloat)| **is_afloat == afloat).map(|(ship, _)| &**ship)
    }

    fn goes_off(&self, run: &Run<'_>, index: usize, alliances: &Alliances) -> bool {
        let device = &self.fleet[index];
        self.is_afloat[index]
            && is_armed(run, device)
            && (device.code.is(b"pop")
                || self.ships(true).any(|other| triggers(device, other, alliances)))
    }

    fn spread(
        &mut self,
        run: &Run<'_>,
        index: usize,
        alliances: &Alliances,
        players: &mut Players,
    ) {
        let device = self.fleet[index].clone();
        let (seat, config) = (device.owner, run.config);
        self.is_afloat[index] = false;
        players.tell(seat, Report::GloryDevice { ship: device.id, at: device.position });
        let for_mass = run.hull(&device).mass * config.pal_glory_device_per_10_kt[seat] / 10;
        players.earn(seat, config.pal_glory_device[seat] + for_mass);
        for (victim, ship) in self.fleet.iter_mut().enumerate() {
            if self.is_afloat[victim]
                && let damage @ 1.. = blast_damage(run, &device, ship, alliances)
            {
                self.is_afloat[victim] = !blast_ship(run, seat, ship, damage, alliances, players);
                self.hits.extend([seat, ship.owner].map(|told| ((victim, told), ship.damage)));
            }
        }
    }

    fn report(&self, run: &Run<'_>, alliances: &Alliances, players: &mut Players) {
        for (&(victim, seat), &damage) in &self.hits {
            let Ship { id: ship, owner, position: at, design, .. } = *self.fleet[victim];
            let name = alliances.name_for(run.setup, self.fleet[victim], seat);
            players
                .tell(seat, Report::GloryHit { ship, name, hull: design.hull, owner, at, damage });
        }
    }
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
        ship.owner == device.owner || run.setup.race(ship.owner) == Race::Fascist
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
        let for_damage = percent(mass * run.config.pal_glory_damage_per_10_kt[seat], damage) / 10;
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
    let (clans, native_clans) = (clans - planet.stock.clans, native_clans - planet.natives.clans);
    let lost = structures.zip(planet.structures, |before, after| before - after);
    if clans + native_clans > 0 || lost != Structures::default() {
        let report = Report::GloryBlast { planet: planet.id, clans, native_clans, lost };
        players.tell(planet.owner, report);
    }
}
