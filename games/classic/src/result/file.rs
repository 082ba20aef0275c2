//! The layout of `playerN.rst`.

use binrw::{BinRead, BinWrite};

use super::Password;
use crate::bytes::{Address, Word, read, sum, take, word, write};
use crate::limits::{PLAYERS, SHIPS, STORMS, TABLED_MINEFIELDS};
use crate::records::{BaseRecord, BattleRecord, ContactRecord, PlanetRecord, Position, ShipRecord};
use crate::{FileError, Timestamp};

/// Several times the result of a player who owns everything.
const MAX_BYTES: usize = 16 << 20;
const HEADER_BYTES: usize = 96;
const SIGNATURE: &[u8; 8] = b"VER3.501";
const OBJECTS: Word = 100;
/// Ends the Winplan part, and says that no more contacts follow.
const NO_MORE_CONTACTS: &[u8; 8] = b"1211\0\0\0\0";
/// The table of positions of a host that knows no more ships.
const FEW_SHIPS: usize = 500;

/// All that a result holds for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultFile {
    pub ships: Vec<ShipRecord>,
    pub contacts: Vec<ContactRecord>,
    pub planets: Vec<PlanetRecord>,
    pub bases: Vec<BaseRecord>,
    /// Still encoded.
    pub messages: Vec<Vec<u8>>,
    /// By ship, from id 1.
    pub positions: Vec<Position>,
    pub timestamp: Timestamp,
    /// For each player: planets, capital ships, freighters and bases.
    pub scores: [[Word; 4]; PLAYERS],
    pub player: Word,
    pub password: Password,
    pub turn: Word,
    pub battles: Vec<BattleRecord>,
    pub winplan: Option<Box<Winplan>>,
}

/// What the Windows client added to the format.
#[derive(BinRead, BinWrite, Clone, Debug, PartialEq, Eq)]
pub struct Winplan {
    /// By id: x, y, radius and owner. Owner 12 is a web of player 7.
    pub minefields: [[Word; 4]; TABLED_MINEFIELDS],
    /// By id: x, y, radius, voltage, warp and heading.
    pub storms: [[Word; 6]; STORMS],
    pub explosions: [[Word; 2]; 50],
    pub race_names: [u8; 682],
    /// What add-ons put on the map.
    pub objects: [[u8; 78]; OBJECTS as usize],
}

#[derive(BinRead, BinWrite)]
struct General {
    timestamp: Timestamp,
    scores: [[Word; 4]; PLAYERS],
    player: Word,
    password: Password,
    /// Of the ships, the planets and the bases.
    sums: [u32; 3],
    turn: Word,
    timestamp_sum: u16,
}

impl ResultFile {
    pub fn read(name: &str, file: &[u8]) -> Result<Self, FileError> {
        let damaged = |cause| FileError::new(name, format_args!("is damaged: {cause}"));
        if file.len() > MAX_BYTES {
            return Err(FileError::new(name, format_args!("has more than {MAX_BYTES} bytes")));
        }
        let at =
            |address: Address| address.within(file).ok_or(FileError::new(name, "is cut short"));
        let [ships, contacts, planets, bases, messages, positions, general, battles] =
            read::<[Address; 8]>(name, file)?.map(at);
        let (positions, general) = (positions?, general?);
        let positions = if positions.len() >= general.len() + 8 * SHIPS {
            read::<[Position; SHIPS]>(name, positions)?.to_vec()
        } else {
            read::<[Position; FEW_SHIPS]>(name, positions)?.to_vec()
        };
        let general: General = read(name, general)?;

        let directory: Vec<(Address, u16)> = read_list(name, messages?)?;
        if directory.iter().map(|(_, length)| usize::from(*length)).sum::<usize>() > file.len() {
            return Err(damaged("its messages are longer than itself"));
        }
        let text = |(address, length): (Address, u16)| {
            let text = at(address)?.get(..length.into());
            text.map(<[u8]>::to_vec).ok_or(FileError::new(name, "is cut short"))
        };
        let winplan = match file[32..].strip_prefix(&SIGNATURE[..6]) {
            Some(rest) => Some(Box::new(read(name, at(read::<(u16, Address)>(name, rest)?.1)?)?)),
            None => None,
        };
        let result = Self {
            ships: read_list(name, ships?)?,
            contacts: read_list(name, contacts?)?,
            planets: read_list(name, planets?)?,
            bases: read_list(name, bases?)?,
            messages: directory.into_iter().map(text).collect::<Result<_, _>>()?,
            positions,
            timestamp: general.timestamp,
            scores: general.scores,
            player: general.player,
            password: general.password,
            turn: general.turn,
            battles: read_list(name, battles?)?,
            winplan,
        };
        if (general.sums, general.timestamp_sum) != (result.sums(), result.timestamp.sum()) {
            return Err(damaged("a checksum is wrong"));
        }
        Ok(result)
    }

    pub fn write(&self) -> Vec<u8> {
        let Self { timestamp, scores, player, password, turn, .. } = *self;
        let (sums, timestamp_sum) = (self.sums(), timestamp.sum());
        let general = General { timestamp, scores, player, password, sums, turn, timestamp_sum };

        let mut file = vec![0; HEADER_BYTES];
        let mut add = |section: &dyn Fn(usize) -> Vec<u8>| {
            let start = file.len();
            file.extend(section(start));
            Address::of(start)
        };
        let mut header = write(&[
            add(&|_| write_list(&self.ships)),
            add(&|_| write_list(&self.contacts)),
            add(&|_| write_list(&self.planets)),
            add(&|_| write_list(&self.bases)),
            add(&|start| self.message_section(start)),
            add(&|_| write(&self.positions)),
            add(&|_| write(&general)),
            add(&|_| write_list(&self.battles)),
        ]);
        if let Some(winplan) = &self.winplan {
            let part = add(&|_| write(&(&**winplan, NO_MORE_CONTACTS)));
            let (attachment, more_objects) = (Address::default(), add(&|_| write(&OBJECTS)));
            header.extend(write(&(SIGNATURE, part, attachment, more_objects)));
        }
        file[..header.len()].copy_from_slice(&header);
        file
    }

    fn sums(&self) -> [u32; 3] {
        [write(&self.ships), write(&self.planets), write(&self.bases)].map(|bytes| sum(&bytes))
    }

    /// A count, the place and length of each text, a byte that means nothing, and the texts.
    fn message_section(&self, start: usize) -> Vec<u8> {
        let mut offset = start + 2 + 6 * self.messages.len() + 1;
        let entry = |text: &Vec<u8>| {
            offset += text.len();
            (Address::of(offset - text.len()), word(text.len() as i64))
        };
        let directory: Vec<_> = self.messages.iter().map(entry).collect();
        [write_list(&directory), vec![0], self.messages.concat()].concat()
    }
}

/// A count, and that many records.
fn read_list<T: for<'a> BinRead<Args<'a> = ()>>(
    name: &str,
    mut bytes: &[u8],
) -> Result<Vec<T>, FileError> {
    let list =
        take::<u16>(&mut bytes).and_then(|count| (0..count).map(|_| take(&mut bytes)).collect());
    list.map_err(|_| FileError::new(name, "is cut short"))
}

fn write_list<T: for<'a> BinWrite<Args<'a> = ()>>(list: &[T]) -> Vec<u8> {
    write(&word(list.len() as i64)).into_iter().chain(list.iter().flat_map(write)).collect()
}
