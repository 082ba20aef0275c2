//! The layout of `playerN.trn`. Its trailers hold registration keys, which are never looked at.

use binrw::BinRead;

use super::Refusal;
use super::fields::Field;
use crate::Timestamp;
use crate::bytes::{Address, Word, long, sum, take, word, write};
use crate::text::{decode_message, encode_message};

/// Twice a turn that changes every field of every ship, planet and base.
pub const MAX_BYTES: usize = 1 << 20;
/// The checksum, and the keys.
const TRAILER_BYTES: usize = 256;
/// Opens a turn that is wrapped up with attachments.
const TACCOM: &[u8] = b"NCC1701AD9";
const MESSAGE: Word = 60;
const PASSWORD: Word = 61;
const FOR_ADD_ONS: Word = 62;
const PASSWORD_SHIFT: u8 = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnFile {
    pub player: Word,
    /// Of the result that it answers.
    pub timestamp: Timestamp,
    pub commands: Vec<Command>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Overwrites a field in the record of a ship, a planet or a base.
    Set {
        field: Field,
        id: Word,
        value: Vec<u8>,
    },
    /// Receiver 12 is the host.
    Message {
        from: Word,
        to: Word,
        text: String,
    },
    Password([u8; 10]),
    ForAddOns {
        kind: Word,
        content: Vec<u8>,
    },
}

#[derive(BinRead)]
struct Header {
    player: Word,
    count: u32,
    timestamp: Timestamp,
    #[br(pad_before = 2)]
    timestamp_sum: u16,
}

impl TurnFile {
    pub fn read(file: &[u8]) -> Result<Self, Refusal> {
        if file.len() > MAX_BYTES {
            return Err(Refusal::TooLong);
        }
        let file = unwrapped(file).ok_or(Refusal::CutShort)?;
        let (body, mut trailer) = file.split_at(file.len().saturating_sub(TRAILER_BYTES));
        let mut rest = body;
        let Header { player, count, timestamp, timestamp_sum } = next(&mut rest)?;
        let commands = commands(body, rest, count);
        let is_intact = timestamp_sum == timestamp.sum()
            && next::<u32>(&mut trailer)? == checksum(body, timestamp);
        if is_intact || commands == Err(Refusal::CutShort) {
            Ok(Self { player, timestamp, commands: commands? })
        } else {
            Err(Refusal::Checksum)
        }
    }

    /// The file, with zeros in place of a key.
    pub fn write(&self) -> Vec<u8> {
        let Self { player, timestamp, .. } = *self;
        let count = self.commands.len();
        let mut file = write(&(player, long(count as i64), timestamp, 0_u16, timestamp.sum()));
        if count > 0 {
            file.push(0);
        }
        let (start, mut commands) = (file.len() + 4 * count, Vec::new());
        for command in &self.commands {
            file.extend(write(&Address::of(start + commands.len())));
            commands.extend(command.write());
        }
        file.extend(commands);
        let length = file.len() + TRAILER_BYTES;
        file.extend(write(&checksum(&file, timestamp)));
        file.resize(length, 0);
        file
    }
}

impl Command {
    fn read(bytes: &mut &[u8]) -> Result<Self, Refusal> {
        let (code, id): (Word, Word) = next(bytes)?;
        Ok(match code {
            MESSAGE => {
                let (from, to) = next(bytes)?;
                let text = decode_message(content(bytes, id.cast_unsigned().into())?);
                Self::Message { from, to, text }
            }
            PASSWORD => {
                Self::Password(next::<[u8; 10]>(bytes)?.map(|it| it.wrapping_sub(PASSWORD_SHIFT)))
            }
            FOR_ADD_ONS => {
                let (kind, size): (Word, u16) = next(bytes)?;
                Self::ForAddOns { kind, content: content(bytes, size.into())?.to_vec() }
            }
            _ => {
                let field = Field::of(code).ok_or(Refusal::UnknownCommand(code))?;
                Self::Set { field, id, value: content(bytes, field.size)?.to_vec() }
            }
        })
    }

    fn write(&self) -> Vec<u8> {
        let length = |bytes: &[u8]| word(bytes.len() as i64);
        match self {
            Self::Set { field, id, value } => write(&(field.code, id, value)),
            Self::Message { from, to, text } => {
                let text = encode_message(text);
                write(&(MESSAGE, length(&text), from, to, text))
            }
            Self::Password(password) => {
                write(&([PASSWORD, 0], password.map(|it| it.wrapping_add(PASSWORD_SHIFT))))
            }
            Self::ForAddOns { kind, content } => {
                write(&([FOR_ADD_ONS, 0], kind, length(content), content))
            }
        }
    }
}

fn unwrapped(file: &[u8]) -> Option<&[u8]> {
    let Some(mut wrapper) = file.strip_prefix(TACCOM) else { return Some(file) };
    let (address, length): (Address, u32) = take(&mut wrapper).ok()?;
    address.within(file)?.get(..length as usize)
}

/// `directory` is a byte that means nothing, and then the address of each command.
fn commands(body: &[u8], directory: &[u8], count: u32) -> Result<Vec<Command>, Refusal> {
    let mut directory = directory.get(1..).unwrap_or_default();
    // Commands that share their bytes could fill far more memory than the file does.
    let mut unspent = body.len();
    let command = |_| {
        let whole = next::<Address>(&mut directory)?.within(body).ok_or(Refusal::CutShort)?;
        let mut rest = whole;
        let command = Command::read(&mut rest)?;
        unspent = unspent.checked_sub(whole.len() - rest.len()).ok_or(Refusal::CutShort)?;
        Ok(command)
    };
    (0..count).map(command).collect()
}

fn checksum(body: &[u8], timestamp: Timestamp) -> u32 {
    sum(body) + 3 * u32::from(timestamp.sum()) + 13
}

fn next<T: for<'a> BinRead<Args<'a> = ()>>(bytes: &mut &[u8]) -> Result<T, Refusal> {
    take(bytes).or(Err(Refusal::CutShort))
}

fn content<'a>(bytes: &mut &'a [u8], size: usize) -> Result<&'a [u8], Refusal> {
    bytes.split_off(..size).ok_or(Refusal::CutShort)
}
