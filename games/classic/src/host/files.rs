//! The host files as they are stored. Read and written again, they are the same bytes.

use binrw::{BinRead, BinWrite};
use orrery_ruleset::Seat;

use super::auxdata::Auxdata;
use crate::bytes::{self, Long, Word};
use crate::limits::{MINEFIELDS, PLANETS, PLAYERS, SHIPS, STORMS, TABLED_MINEFIELDS};
use crate::records::{BaseRecord, PlanetRecord, ShipRecord};
use crate::{FileError, Files, Timestamp, required};

pub(super) const SHIP_FILE: &str = "ship.hst";
pub(super) const PLANET_FILE: &str = "pdata.hst";
pub(super) const BASE_FILE: &str = "bdata.hst";
pub(super) const MINE_FILE: &str = "mines.hst";
pub(super) const MORE_MINES_FILE: &str = "extmines.hst";
pub(super) const STORM_FILE: &str = "grey.hst";
pub(super) const PLAYER_FILE: &str = "gen.hst";
pub(super) const AUXDATA_FILE: &str = "auxdata.hst";
pub const TURN_FILE: &str = "nextturn.hst";
pub(super) const ALL: [&str; 9] = [
    SHIP_FILE,
    PLANET_FILE,
    BASE_FILE,
    MINE_FILE,
    MORE_MINES_FILE,
    STORM_FILE,
    PLAYER_FILE,
    AUXDATA_FILE,
    TURN_FILE,
];

const MAX_BYTES: usize = 1 << 20;
/// Before PHost 4 there was room for no more.
pub(super) const FEWEST_SHIP_SLOTS: usize = 500;
/// Some programs end a table with a word or a signature.
const LONGEST_TAIL: usize = 10;
const STORMS_AT: usize = 1000;
const STORM_SIZE: usize = 16;
const MINE_SIZE: usize = 12;

#[derive(Clone, Debug)]
pub struct HostFiles {
    pub(super) ships: Table<ShipRecord>,
    pub(super) planets: Table<PlanetRecord>,
    pub(super) bases: Table<BaseRecord>,
    pub(super) minefields: Table<MineRecord>,
    pub(super) more_minefields: Option<Table<MineRecord>>,
    /// Most of it belongs to the original host.
    grey: Option<Vec<u8>>,
    pub(super) players: Players,
    /// Of the results that are out. A new game has none.
    pub(super) stamp: Option<Stamp>,
    pub(super) auxdata: Option<Auxdata>,
}

/// Records by id, with whatever stands before and after them.
#[derive(Clone, Debug, Default)]
pub(super) struct Table<Record> {
    head: Vec<u8>,
    pub(super) records: Vec<Record>,
    pub(super) tail: Vec<u8>,
}

#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    pub timestamp: Timestamp,
    pub turn: Word,
}

#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default)]
pub(super) struct MineRecord {
    pub(super) x: Word,
    pub(super) y: Word,
    pub(super) owner: Word,
    /// 0 in a free slot.
    pub(super) units: Long,
    pub(super) is_web: Word,
}

#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct StormRecord {
    pub(super) x: Word,
    pub(super) y: Word,
    pub(super) radius: Word,
    /// 0 in a free slot.
    pub(super) voltage: Word,
    pub(super) heading: Word,
    pub(super) is_growing: Word,
    pub(super) unused: Long,
}

#[derive(BinRead, BinWrite, Clone, Debug)]
pub(super) struct Players {
    flags: [u8; 46],
    active: [Word; PLAYERS],
    /// The first halves, then the second.
    passwords: [[[u8; 10]; PLAYERS]; 2],
    #[br(parse_with = binrw::helpers::until_eof)]
    rest: Vec<u8>,
}

impl HostFiles {
    pub fn read(files: &Files) -> Result<Self, FileError> {
        let is_too_long = |name: &&str| files.get(*name).is_some_and(|it| it.len() > MAX_BYTES);
        if let Some(name) = ALL.into_iter().find(is_too_long) {
            return Err(FileError::new(name, format_args!("has more than {MAX_BYTES} bytes")));
        }
        let table = |name| required(files, name).map(|file| (name, file));
        let more_minefields = files.get(MORE_MINES_FILE).map(|file| {
            Table::read((MORE_MINES_FILE, file), 0, MINE_SIZE, [0, MINEFIELDS - TABLED_MINEFIELDS])
        });
        let stamp = files.get(TURN_FILE).filter(|file| !file.is_empty());
        Ok(Self {
            planets: Table::read(table(PLANET_FILE)?, 2, PlanetRecord::SIZE, [PLANETS; 2])?,
            ships: Table::read(table(SHIP_FILE)?, 2, ShipRecord::SIZE, [FEWEST_SHIP_SLOTS, SHIPS])?,
            bases: Table::read(table(BASE_FILE)?, 2, BaseRecord::SIZE, [PLANETS; 2])?,
            minefields: Table::read(table(MINE_FILE)?, 0, MINE_SIZE, [TABLED_MINEFIELDS; 2])?,
            more_minefields: more_minefields.transpose()?,
            grey: files.get(STORM_FILE).cloned(),
            players: bytes::read(PLAYER_FILE, required(files, PLAYER_FILE)?)?,
            stamp: stamp.map(|file| bytes::read(TURN_FILE, file)).transpose()?,
            auxdata: files.get(AUXDATA_FILE).map(|file| Auxdata::read(file)).transpose()?,
        })
    }

    /// Those of a game that has nothing in it yet, for the players 1 to `players`.
    pub(super) fn empty(players: u8, password: [u8; 20]) -> Self {
        let half = |first: usize| [std::array::from_fn(|index| password[first + index]); PLAYERS];
        let active = std::array::from_fn(|index| (index < players.into()).into());
        Self {
            ships: Table::counted(FEWEST_SHIP_SLOTS),
            planets: Table::counted(PLANETS),
            bases: Table { tail: vec![0; 2], ..Table::counted(PLANETS) },
            minefields: Table::default(),
            more_minefields: None,
            grey: None,
            players: Players { flags: [0; 46], active, passwords: [0, 10].map(half), rest: vec![] },
            stamp: None,
            auxdata: None,
        }
    }

    pub fn write(&self) -> Files {
        let files = [
            (SHIP_FILE, Some(self.ships.write())),
            (PLANET_FILE, Some(self.planets.write())),
            (BASE_FILE, Some(self.bases.write())),
            (MINE_FILE, Some(self.minefields.write())),
            (MORE_MINES_FILE, self.more_minefields.as_ref().map(Table::write)),
            (STORM_FILE, self.grey.clone()),
            (PLAYER_FILE, Some(bytes::write(&self.players))),
            (TURN_FILE, self.stamp.as_ref().map(bytes::write)),
            (AUXDATA_FILE, self.auxdata.as_ref().map(Auxdata::write)),
        ];
        files.into_iter().filter_map(|(name, file)| Some((name.to_owned(), file?))).collect()
    }

    /// As many as the file is long enough for.
    pub(super) fn storms(&self) -> Vec<StormRecord> {
        let mut rest = self.grey.as_deref().and_then(|it| it.get(STORMS_AT..)).unwrap_or_default();
        std::iter::from_fn(|| bytes::take(&mut rest).ok()).take(STORMS).collect()
    }

    pub(super) fn set_storms(&mut self, storms: [StormRecord; STORMS]) {
        let stored = self.storms().into_iter().chain(std::iter::repeat(StormRecord::default()));
        if !stored.take(STORMS).eq(storms) {
            let (grey, end) = (self.grey.get_or_insert_default(), STORMS_AT + STORMS * STORM_SIZE);
            grey.resize(grey.len().max(end), 0);
            grey[STORMS_AT..end].copy_from_slice(&bytes::write(&storms));
        }
    }
}

impl Players {
    pub(super) fn is_active(&self, seat: Seat) -> bool {
        self.active[usize::from(seat.0) - 1] != 0
    }

    /// As a result holds it.
    pub(super) fn password(&self, seat: Seat) -> [u8; 20] {
        std::array::from_fn(|index| self.passwords[index / 10][usize::from(seat.0) - 1][index % 10])
    }
}

impl<Record> Table<Record>
where
    Record: Default + 'static + for<'a> BinRead<Args<'a> = ()> + for<'a> BinWrite<Args<'a> = ()>,
{
    fn counted(count: usize) -> Self {
        let records = std::iter::repeat_with(Record::default).take(count).collect();
        Self { head: bytes::write(&(count as Word)), records, tail: Vec::new() }
    }

    fn read(
        (name, file): (&str, &[u8]),
        head: usize,
        size: usize,
        [least, most]: [usize; 2],
    ) -> Result<Self, FileError> {
        let (length, body) = (file.len(), file.len().saturating_sub(head));
        if body > most * size + LONGEST_TAIL {
            let cause =
                format!("is too long: {length} bytes, for at most {most} records of {size}");
            return Err(FileError::new(name, cause));
        }
        if body < least * size || body % size > LONGEST_TAIL {
            let cause = format!("is cut short: it ends within record {}", body / size + 1);
            return Err(FileError::new(name, cause));
        }
        let (head, body) = file.split_at(head);
        let records = body.chunks_exact(size);
        let tail = records.remainder().to_vec();
        let records = records.map(|record| bytes::read(name, record)).collect::<Result<_, _>>()?;
        Ok(Self { head: head.to_vec(), records, tail })
    }

    fn write(&self) -> Vec<u8> {
        [&self.head[..], &bytes::write(&self.records), &self.tail].concat()
    }
}
