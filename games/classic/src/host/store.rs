//! A world as host files. Whatever they hold besides stays as it is.

use std::array::from_fn;
use std::cmp::Reverse;

use itertools::Itertools;
use orrery_planets::ids::{MinefieldId, ShipId, StormId};
use orrery_planets::model::{Level, MineKind, Minefield, Planet, QueueEntry, Ship, Storm, World};
use orrery_planets::setup::Setup;
use orrery_ruleset::Seat;

use super::auxdata::{Auxdata, Block, HIGH_BIT, PLAYER_ENTRIES, QueueRecord};
use super::checker::seat;
use super::files::{HostFiles, MineRecord, Stamp, StormRecord, Table};
use crate::Files;
use crate::bytes::{self, Word, long, word};
use crate::limits::{MINEFIELDS, PLANETS, SHIPS, TABLED_MINEFIELDS};
use crate::numbering::Numbering;
use crate::records::{
    BaseRecord, BuildOrder, OfferBits, PlanetRecord, Position, ShipRecord, player,
};
use crate::specs::map::Place;

pub(super) const SHIP_PLACES: &str = "shipxy.hst";
pub(super) const PLANET_PLACES: &str = "xyplan.hst";
pub(super) const SCANS: &str = "shipscan.ext";
pub(super) const LAST_TURN: &str = "lastturn.hst";

impl HostFiles {
    pub(super) fn store(&mut self, setup: &Setup, world: &World, numbering: &Numbering) {
        if setup.config.num_ships as usize > self.ships.records.len() {
            self.ships.records.resize(SHIPS, ShipRecord::default());
        }
        for (id, record) in (1..).zip(&mut self.ships.records) {
            match world.ships.get(&ShipId(id)) {
                Some(ship) => *record = ShipRecord::of(ship, setup, numbering),
                None => *record = ShipRecord { id: word(id), ..ShipRecord::default() },
            }
        }
        let auxdata = self.auxdata.get_or_insert_default();
        let mut natives: Vec<u8> = auxdata.entries(Block::BaseNatives);
        natives.resize(1 + PLANETS, 0);
        for planet in world.planets.values() {
            let (id, index) = (word(planet.id.0), planet.id.0 as usize - 1);
            let base = BaseRecord::of(planet, numbering);
            if base.is_some() && self.bases.records[index].owner == 0 {
                natives[1 + index] = planet.natives.race as u8;
            }
            self.planets.records[index] = PlanetRecord::of(planet);
            self.bases.records[index] = base.unwrap_or(BaseRecord { id, ..BaseRecord::default() });
        }
        auxdata.set_entries(Block::BaseNatives, &natives);
        store_auxdata(auxdata, setup, world, numbering);

        let field = |id: usize| world.minefields.get(&MinefieldId(id as u32));
        let record = |id| field(id).map(mine_record).unwrap_or_default();
        self.minefields.records = (1..=TABLED_MINEFIELDS).map(record).collect();
        let more = TABLED_MINEFIELDS + 1..=MINEFIELDS;
        if self.more_minefields.is_some() || more.clone().any(|id| field(id).is_some()) {
            let table = self.more_minefields.get_or_insert_with(Table::default);
            table.records = more.map(record).collect();
        }
        self.set_storms(from_fn(|index| {
            world.storms.get(&StormId(index as u32 + 1)).map(storm_record).unwrap_or_default()
        }));
    }

    /// Marks the files as those of a turn whose results are out.
    pub(super) fn set_stamp(&mut self, stamp: Stamp) {
        self.stamp = Some(stamp);
        self.auxdata.get_or_insert_default().set_stamp(stamp);
        if self.bases.tail.len() == size_of::<Word>() {
            self.bases.tail = bytes::write(&stamp.turn);
        }
    }

    /// The files that only add-ons read.
    pub(super) fn derived(&self, setup: &Setup, world: &World, mut places: Vec<Place>) -> Files {
        for (place, record) in places.iter_mut().zip(&self.planets.records) {
            place.owner = record.owner;
        }
        let ship = |id: usize| world.ships.get(&ShipId(id as u32));
        let position = |ship: &Ship| Position {
            x: word(ship.position.x),
            y: word(ship.position.y),
            owner: player(ship.owner),
            mass: word(ship.mass(&setup.ship_list)),
        };
        let slots = 1..=self.ships.records.len();
        let positions = slots.map(|id| ship(id).map(position).unwrap_or_default()).collect_vec();
        let mut files = Files::from([
            (SHIP_PLACES.to_owned(), bytes::write(&positions)),
            (PLANET_PLACES.to_owned(), bytes::write(&places)),
        ]);
        if let Some(stamp) = self.stamp {
            let mut lines = (1..=SHIPS).map(|id| {
                let [scanners, allies] = ship(id).map_or([0; 2], |it| watchers(it, setup, world));
                format!("{scanners} {allies}\n")
            });
            let scans = format!("{} {}\n{}", stamp.turn, stamp.timestamp, lines.join(""));
            files.insert(SCANS.into(), scans.into_bytes());
            files.insert(LAST_TURN.into(), bytes::write(&stamp));
        }
        files
    }
}

fn store_auxdata(auxdata: &mut Auxdata, setup: &Setup, world: &World, numbering: &Numbering) {
    let seat_at = |index: usize| seat(index as i64).filter(|it| setup.seats.get(*it).is_some());
    let offer = |(from, to)| world.alliances.offer(seat_at(from)?, seat_at(to)?);
    let pairs = (0..PLAYER_ENTRIES).cartesian_product(0..PLAYER_ENTRIES);
    let old = auxdata
        .entries(Block::Alliances)
        .into_iter()
        .chain(std::iter::repeat(OfferBits::default()));
    // PHost remembers the levels of an offer that has been dropped.
    let bits = pairs
        .map(offer)
        .zip(old)
        .map(|(offer, old)| if old.offer() == offer { old } else { OfferBits::of(offer) });
    auxdata.set_entries(Block::Alliances, &bits.collect_vec());

    let scan = |ship: &Ship| {
        let [scanners, allies] = watchers(ship, setup, world);
        (scanners | allies) & !bit(ship.owner) | if ship.cloaked { HIGH_BIT } else { 0 }
    };
    let scans = (0..=SHIPS as u32).map(|id| world.ships.get(&ShipId(id)).map_or(0, scan));
    auxdata.set_entries(Block::Scans, &scans.collect_vec());

    let level = |index| seat_at(index).map_or(0, |seat| long(world.players[seat].activity.level));
    auxdata.set_entries(Block::BuildPoints, &from_fn::<_, PLAYER_ENTRIES, _>(level));

    let waiting =
        world.planets.values().filter_map(|it| Some((it, it.base.as_ref()?.queue_entry?)));
    let waiting = waiting.sorted_by_key(|(_, entry)| (Reverse(entry.priority), entry.serial));
    let mut queue =
        waiting.filter_map(|(it, entry)| queue_record(it, entry, numbering)).collect_vec();
    let leftover = auxdata.entries(Block::Queue).get(queue.len()).copied().unwrap_or_default();
    queue.push(QueueRecord { base: 0, ..leftover });
    auxdata.set_entries(Block::Queue, &queue);
}

/// As bits: the strangers who see the ship, then its owner and those who are shown all its ships.
fn watchers(ship: &Ship, setup: &Setup, world: &World) -> [u16; 2] {
    let sees = |seat: &Seat| {
        world.players[*seat].intel.ships.get(&ship.id).is_some_and(|it| it.seen == world.turn)
    };
    let allies: u16 = world.alliances.circle(ship.owner, Level::Ships).map(bit).sum();
    [setup.seats.seats().filter(sees).map(bit).sum::<u16>() & !allies, allies]
}

fn bit(seat: Seat) -> u16 {
    1 << seat.0
}

fn queue_record(planet: &Planet, entry: QueueEntry, numbering: &Numbering) -> Option<QueueRecord> {
    let order = match entry.clone_of {
        None => BuildOrder::of(entry.design, planet.owner?, numbering)?,
        Some(_) => {
            BuildOrder { unused: 1, ..BuildOrder::in_slot(entry.design, word(entry.design.hull.0)) }
        }
    };
    let (base, owner) = (word(planet.id.0), player(entry.customer));
    Some(QueueRecord { base, order, owner, priority: long(entry.priority), spare: 0 })
}

fn mine_record(field: &Minefield) -> MineRecord {
    MineRecord {
        x: word(field.centre.x),
        y: word(field.centre.y),
        owner: player(field.owner),
        units: long(field.units),
        is_web: (field.kind == MineKind::Web).into(),
    }
}

fn storm_record(storm: &Storm) -> StormRecord {
    let [x, y, radius, voltage, heading] =
        [storm.x, storm.y, storm.radius, storm.voltage, storm.heading].map(word);
    StormRecord { x, y, radius, voltage, heading, is_growing: voltage % 2, unused: 0 }
}
