//! The commands that overwrite fields, and the records before and after them.

use std::collections::BTreeMap;

use binrw::{BinRead, BinWrite};
use derive_more::Display;

use super::Command;
use crate::bytes::{Word, take, write};
use crate::records::{BaseRecord, PlanetRecord, ShipRecord};
use crate::result::Holdings;

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord)]
pub enum Object {
    #[display("ship")]
    Ship,
    #[display("planet")]
    Planet,
    #[display("starbase")]
    Base,
}

/// The bytes of a record that one command overwrites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub code: Word,
    pub object: Object,
    offset: usize,
    pub size: usize,
}

/// An offset and a size.
type Span = (usize, usize);

/// For each object, its first code, and from that on the bytes that each code overwrites.
#[rustfmt::skip]
const LAYOUT: [(Object, Word, &[Span]); 3] = [
    // Code, warp, waypoint, mission, enemy, tow, name, unload, transfer, intercept, the four
    // minerals, supplies, clans, ammunition and money.
    (Object::Ship, 1, &[
        (4, 3), (7, 2), (9, 4), (33, 2), (35, 2), (37, 2), (45, 20), (75, 14), (89, 14), (103, 2),
        (65, 2), (67, 2), (69, 2), (71, 2), (73, 2), (43, 2), (29, 2), (105, 2),
    ]),
    // Code, the three structures, the four minerals, clans, supplies, money, the two taxes and
    // the order for a base.
    (Object::Planet, 21, &[
        (4, 3), (7, 2), (9, 2), (11, 2), (13, 4), (17, 4), (21, 4), (25, 4), (29, 4), (33, 4),
        (37, 4), (65, 2), (67, 2), (83, 0),
    ]),
    // Defense, three tech levels, the five stores, fighters, the yard's ship and action, mission,
    // build order and torpedo tech.
    (Object::Base, 40, &[
        (4, 2), (8, 2), (10, 2), (12, 2), (16, 18), (34, 40), (74, 20), (94, 20), (114, 20),
        (134, 2), (136, 2), (138, 2), (140, 2), (142, 14), (14, 2),
    ]),
];

/// What a command without a value sets.
const FLAG: [u8; 2] = [1, 0];

impl Field {
    pub fn of(code: Word) -> Option<Self> {
        Self::all().find(|field| field.code == code)
    }

    fn all() -> impl Iterator<Item = Self> {
        LAYOUT.into_iter().flat_map(|(object, first, fields)| {
            (first..).zip(fields).map(move |(code, &(offset, size))| Self {
                code,
                object,
                offset,
                size,
            })
        })
    }

    fn place(self) -> std::ops::Range<usize> {
        self.offset..self.offset + self.size.max(FLAG.len())
    }
}

/// A record as the result had it, and as the turn leaves it.
#[derive(Clone, Copy)]
pub(super) struct Change<T> {
    pub(super) before: T,
    pub(super) after: T,
}

impl<T> Change<T> {
    pub(super) fn map<U>(&self, part: impl Fn(&T) -> U) -> Change<U> {
        Change { before: part(&self.before), after: part(&self.after) }
    }

    /// The new value of a part, if it differs from the old.
    pub(super) fn of<U: PartialEq>(&self, part: impl Fn(&T) -> U) -> Option<U> {
        let Change { before, after } = self.map(part);
        (before != after).then_some(after)
    }
}

/// All of a seat's records, by id.
pub(super) struct Changes {
    pub(super) ships: BTreeMap<Word, Change<ShipRecord>>,
    pub(super) planets: BTreeMap<Word, Change<PlanetRecord>>,
    pub(super) bases: BTreeMap<Word, Change<BaseRecord>>,
}

impl Changes {
    /// Applies the commands, unless one names an object that is not the seat's.
    pub(super) fn new(holdings: &Holdings, commands: &[Command]) -> Result<Self, String> {
        let mut records = stored(holdings);
        for command in commands {
            let Command::Set { field, id, value } = command else { continue };
            let record = records.get_mut(&(field.object, *id));
            let record = record.ok_or_else(|| format!("you have no {} {id}", field.object))?;
            record[field.place()].copy_from_slice(if field.size == 0 { &FLAG } else { value });
        }
        fn paired<T: Copy + for<'a> BinRead<Args<'a> = ()>>(
            before: &[T],
            after: impl Fn(&T) -> (Word, Vec<u8>),
        ) -> BTreeMap<Word, Change<T>> {
            let pair = |before: &T| {
                let (id, bytes) = after(before);
                let after = take(&mut &bytes[..]).expect("a record keeps its size");
                (id, Change { before: *before, after })
            };
            before.iter().map(pair).collect()
        }
        let after = |object, id| (id, records[&(object, id)].clone());
        Ok(Self {
            ships: paired(&holdings.ships, |ship| after(Object::Ship, ship.id)),
            planets: paired(&holdings.planets, |planet| after(Object::Planet, planet.id)),
            bases: paired(&holdings.bases, |base| after(Object::Base, base.id)),
        })
    }
}

/// The commands that a client sends when its player has edited `before` into `after`.
pub fn commands_between(before: &Holdings, after: &Holdings) -> Vec<Command> {
    let before = stored(before);
    let mut commands = Vec::new();
    for (key @ (object, id), record) in stored(after) {
        for field in Field::all().filter(|field| field.object == object) {
            let value = &record[field.place()];
            if before.get(&key).is_none_or(|before| before[field.place()] != *value) {
                commands.push(Command::Set { field, id, value: value[..field.size].to_vec() });
            }
        }
    }
    commands
}

fn stored(holdings: &Holdings) -> BTreeMap<(Object, Word), Vec<u8>> {
    fn entry<T: for<'a> BinWrite<Args<'a> = ()>>(
        object: Object,
        id: Word,
        record: &T,
    ) -> ((Object, Word), Vec<u8>) {
        ((object, id), write(record))
    }
    let ships = holdings.ships.iter().map(|ship| entry(Object::Ship, ship.id, ship));
    let planets = holdings.planets.iter().map(|planet| entry(Object::Planet, planet.id, planet));
    let bases = holdings.bases.iter().map(|base| entry(Object::Base, base.id, base));
    ships.chain(planets).chain(bases).collect()
}
