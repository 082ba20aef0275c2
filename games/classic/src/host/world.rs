//! The host files as a world.

use std::collections::BTreeSet;

use orrery_planets::dialect::Dialect;
use orrery_planets::ids::{HullId, MinefieldId, PlanetId, StormId};
use orrery_planets::model::{MineKind, Minefield, Mission, Planet, QueueEntry, Ship, Storm, World};
use orrery_planets::setup::{SeatSetup, Setup, Site};
use orrery_planets::space::{Point, Rectangle};
use orrery_ruleset::{Seat, Turn};

use super::auxdata::{Auxdata, Block, HIGH_BIT, PLAYER_ENTRIES, QueueRecord};
use super::checker::{Checker, is_buildable, seat};
use super::files::{
    AUXDATA_FILE, BASE_FILE, HostFiles, MINE_FILE, MORE_MINES_FILE, PLANET_FILE, SHIP_FILE,
    STORM_FILE, Stamp, TURN_FILE,
};
use super::{planets, ships};
use crate::bytes::Long;
use crate::limits::{TABLED_MINEFIELDS, TURN};
use crate::records::OfferBits;
use crate::specs::map::PLACES;
use crate::{Caveats, FileError, Rules};

/// Map makers put the planets that they do not want here or beyond.
const LIMBO: i64 = 9000;

/// The setup, with those of the 500 `sites` at which there is a planet.
pub(super) fn setup(
    files: &HostFiles,
    rules: &Rules,
    sites: Vec<Site>,
    caveats: &mut Caveats,
) -> Result<Setup, FileError> {
    let space = rules.config.space(Rectangle::from_edges([1, 1, LIMBO, LIMBO]));
    let mut taken = BTreeSet::new();
    let mut planets = Vec::new();
    for (site, record) in sites.into_iter().zip(&files.planets.records) {
        let mut check = Checker { file: PLACES, noun: "planet", id: site.id.0, caveats };
        let (at, is_owned) = (site.position(), record.owner != 0);
        let is_in_space = space.map.contains(at) && at != Point::default();
        if is_owned && !is_in_space {
            return Err(check.fault(format_args!("has an owner, and lies off the map at {at}")));
        } else if !is_owned && (record.id == 0 || !is_in_space) {
            continue;
        } else if taken.insert(at) {
            planets.push(site);
        } else if is_owned {
            return Err(check.fault(format_args!("has an owner, and another planet's place, {at}")));
        } else {
            check.mention("a planet in another's place is left out");
        }
    }
    if planets.is_empty() {
        return Err(FileError::new(PLACES, "has no planet on the map"));
    }
    let map =
        planets.iter().fold(Rectangle::CLASSIC.edges(), |[left, bottom, right, top], site| {
            [left.min(site.x), bottom.min(site.y), right.max(site.x + 1), top.max(site.y + 1)]
        });
    let seats = rules.races.map(|_, race| SeatSetup { race: *race, team: None });
    let (config, map) = (rules.config.clone(), Rectangle::from_edges(map));
    let mut setup = Setup::new(Dialect::Phost, config, seats, map, planets);
    setup.ship_list = rules.ship_list.clone();
    Ok(setup)
}

/// Nobody has looked around in it yet. A new game's is at turn 0.
pub(super) fn world(
    files: &HostFiles,
    rules: &Rules,
    setup: &Setup,
    caveats: &mut Caveats,
) -> Result<World, FileError> {
    let planets = setup.planets.iter().map(|site| planet(files, rules, site, caveats));
    let planets: Vec<_> = planets.collect::<Result<_, _>>()?;
    let mut world = World::new(setup, planets, all_ships(files, rules, setup, caveats)?);
    let turn = files.stamp.map_or(0, |stamp| stamp.turn);
    let playable = u32::try_from(turn).ok().filter(|turn| *turn < TURN);
    let refusal = || FileError::new(TURN_FILE, format_args!("no turn can follow turn {turn}"));
    world.turn = Turn(playable.ok_or_else(refusal)?);
    add_minefields(files, setup, &mut world, caveats)?;
    add_storms(files, &mut world, caveats)?;

    match (&files.auxdata, files.stamp) {
        (Some(auxdata), Some(stamp)) if auxdata.stamp() != stamp => {
            let Stamp { timestamp, turn } = auxdata.stamp();
            let cause = format!(
                "is stale: it is from turn {turn} at {timestamp:#}, and {TURN_FILE} from turn {} at \
                 {:#}. Restore it, or remove it to go on without alliances and the build queue",
                stamp.turn, stamp.timestamp
            );
            return Err(FileError::new(AUXDATA_FILE, cause.replace(char::is_control, " ")));
        }
        (Some(auxdata), _) => add_auxdata(auxdata, rules, &mut world, caveats),
        (None, stamp) => {
            if stamp.is_some() {
                caveats
                    .add(AUXDATA_FILE, "is missing, so there are no alliances and no build queue");
            }
            for ship in world.ships.values_mut() {
                let tries = ship.mission == Mission::Cloak || ship.mission.is_spying();
                ship.cloaked = tries && ship.has_fuel() && ship.hull(&setup.ship_list).can_cloak();
            }
        }
    }
    Ok(world)
}

fn planet(
    files: &HostFiles,
    rules: &Rules,
    site: &Site,
    caveats: &mut Caveats,
) -> Result<Planet, FileError> {
    let (id, index) = (site.id.0, site.id.0 as usize - 1);
    let check = &mut Checker { file: PLANET_FILE, noun: "planet", id, caveats };
    let mut planet = planets::planet(&files.planets.records[index], site, check)?;

    (check.file, check.noun) = (BASE_FILE, "base");
    let record = &files.bases.records[index];
    match (check.owner(record.owner)?, planet.owner) {
        (None, _) => {}
        (Some(_), None) => check.mention("a base over a planet that nobody owns is removed"),
        (Some(builder), Some(owner)) => {
            let mut base = planets::base(record, builder, rules, check)?;
            if builder != owner {
                check.mention("a base passes to its planet's owner, without its hulls");
                (base.storage.hulls, base.build_order) = Default::default();
            }
            planet.base = Some(base.into());
        }
    }
    Ok(planet)
}

fn all_ships(
    files: &HostFiles,
    rules: &Rules,
    setup: &Setup,
    caveats: &mut Caveats,
) -> Result<Vec<Ship>, FileError> {
    let records = &files.ships.records;
    let mut all = Vec::new();
    for (id, record) in (1..).zip(records) {
        let check = &mut Checker { file: SHIP_FILE, noun: "ship", id, caveats };
        let Some(owner) = check.owner(record.owner)? else { continue };
        let mut ship = ships::ship(record, owner, setup, &rules.numbering, check)?;
        let is_another = |target: u32| {
            target != id && records.get(target as usize - 1).is_some_and(|it| it.owner != 0)
        };
        let has_target = ship.arguments.target.is_some_and(|target| is_another(target.0));
        if matches!(ship.mission, Mission::Tow | Mission::Intercept) && !has_target {
            check.mention("a mission whose target is gone is cleared");
            ship.clear_mission();
        }
        all.push(ship);
    }
    Ok(all)
}

fn add_minefields(
    files: &HostFiles,
    setup: &Setup,
    world: &mut World,
    caveats: &mut Caveats,
) -> Result<(), FileError> {
    let more = files.more_minefields.iter().flat_map(|table| &table.records);
    for (id, record) in (1..).zip(files.minefields.records.iter().chain(more)) {
        if record.units == 0 || record.owner == 0 {
            continue;
        }
        let file = if id as usize <= TABLED_MINEFIELDS { MINE_FILE } else { MORE_MINES_FILE };
        let check = Checker { file, noun: "minefield", id, caveats };
        let field = Minefield {
            id: MinefieldId(id),
            owner: check.owner(record.owner)?.expect("the slot is not free"),
            kind: if record.is_web == 0 { MineKind::Mines } else { MineKind::Web },
            centre: setup.space.place(check.position(record.x, record.y)?),
            units: check.count("units", record.units)?,
            code_planet: None,
            codes: [None; 2],
        };
        world.minefields.insert(field.id, field);
    }
    Ok(())
}

fn add_storms(
    files: &HostFiles,
    world: &mut World,
    caveats: &mut Caveats,
) -> Result<(), FileError> {
    for (id, record) in (1..).zip(files.storms()).filter(|(_, record)| record.voltage != 0) {
        let check = Checker { file: STORM_FILE, noun: "storm", id, caveats };
        let (radius, voltage) = (
            check.count("the radius", record.radius)?,
            check.count("the voltage", record.voltage)?,
        );
        // The speed is not stored. Only that of a wide, weak storm is left to chance.
        let warp = match (voltage, radius) {
            (251.., _) => 8,
            (_, ..200) => 6,
            _ => 3,
        };
        let (x, y, heading) =
            (record.x.into(), record.y.into(), i64::from(record.heading).rem_euclid(360));
        let storm = Storm { id: StormId(id), x, y, radius, voltage, heading, warp };
        world.storms.insert(storm.id, storm);
    }
    Ok(())
}

fn add_auxdata(auxdata: &Auxdata, rules: &Rules, world: &mut World, caveats: &mut Caveats) {
    auxdata.unplayed().for_each(|what| caveats.add_to(AUXDATA_FILE, "these are not played", what));
    for (index, bits) in auxdata.entries::<OfferBits>(Block::Alliances).into_iter().enumerate() {
        let [from, to] = [index / PLAYER_ENTRIES, index % PLAYER_ENTRIES].map(|it| seat(it as i64));
        if let Some((from, to)) = from.zip(to).filter(|(from, to)| from != to) {
            world.alliances.set_offer(from, to, bits.offer());
        }
    }
    let scans: Vec<u16> = auxdata.entries(Block::Scans);
    for ship in world.ships.values_mut() {
        ship.cloaked = scans.get(ship.id.0 as usize).is_some_and(|bits| bits & HIGH_BIT != 0);
    }
    let points = auxdata.entries::<Long>(Block::BuildPoints).into_iter().skip(1);
    for (seat, level) in rules.races.seats().zip(points) {
        world.players[seat].activity.level = level.max(0).into();
    }

    let queue = auxdata.entries::<QueueRecord>(Block::Queue).into_iter();
    for record in queue.take_while(|record| record.base != 0) {
        if enqueue(&record, rules, world).is_none() {
            let sentence = "an entry of the build queue that cannot be built is dropped, for bases";
            caveats.add_to(AUXDATA_FILE, sentence, record.base);
        }
    }
}

fn enqueue(record: &QueueRecord, rules: &Rules, world: &mut World) -> Option<()> {
    let planet = world.planets.get_mut(&PlanetId(record.base.try_into().ok()?))?;
    let (owner, order): (Seat, _) = (planet.owner?, record.order);
    let (design, clone_of, customer) = if order.unused == 0 {
        (order.design(owner, &rules.numbering)?, None, owner)
    } else {
        let hull = HullId(order.hull_slot.try_into().ok()?);
        let original = world.ships.values().find(|ship| {
            ship.position == planet.position && ship.code.is(b"cln") && ship.design.hull == hull
        })?;
        (original.design, Some(original.id), original.owner)
    };
    let base = planet.base.as_mut().filter(|base| base.queue_entry.is_none())?;
    world.queue_serial += 1;
    let (priority, serial) = (record.priority.into(), world.queue_serial);
    let entry = QueueEntry { design, clone_of, customer, priority, serial };
    base.queue_entry = Some(is_buildable(&design, &rules.ship_list).then_some(entry)?);
    Some(())
}
