//! What all binary files share: little-endian numbers with no alignment, sums and pointers.

use std::io::Cursor;

use binrw::{BinRead, BinResult, BinWrite};

use crate::FileError;

/// A signed number of 16 bits, which most fields are.
pub type Word = i16;
/// A signed number of 32 bits.
pub type Long = i32;

/// The word that is nearest to `value`.
pub fn word(value: impl Into<i64>) -> Word {
    value.into().clamp(Word::MIN.into(), Word::MAX.into()) as Word
}

/// The long that is nearest to `value`.
pub fn long(value: impl Into<i64>) -> Long {
    value.into().clamp(Long::MIN.into(), Long::MAX.into()) as Long
}

/// The checksum of all these files: the unsigned bytes, added up.
pub fn sum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |sum, byte| sum.wrapping_add((*byte).into()))
}

/// A place in a file, which counts its first byte as 1.
#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Address(u32);

impl Address {
    pub fn of(offset: usize) -> Self {
        Self(u32::try_from(offset + 1).expect("no classic file has gigabytes"))
    }

    /// The bytes of `file` from here on, unless this is no place in it.
    pub fn within(self, file: &[u8]) -> Option<&[u8]> {
        file.get((self.0 as usize).checked_sub(1)?..).filter(|rest| !rest.is_empty())
    }
}

/// Reads a value off the front of `bytes`.
pub fn take<T: for<'a> BinRead<Args<'a> = ()>>(bytes: &mut &[u8]) -> BinResult<T> {
    let mut cursor = Cursor::new(*bytes);
    let value = T::read_le(&mut cursor)?;
    *bytes = bytes.get(cursor.position() as usize..).unwrap_or_default();
    Ok(value)
}

/// Reads a value from the start of `bytes`, which are all or part of `file`, and ignores the rest.
pub fn read<T: for<'a> BinRead<Args<'a> = ()>>(
    file: &str,
    mut bytes: &[u8],
) -> Result<T, FileError> {
    take(&mut bytes).map_err(|error| {
        if error.is_eof() {
            FileError::new(file, "is cut short")
        } else {
            FileError::new(file, format_args!("is damaged: {}", error.root_cause()))
        }
    })
}

/// A value as it stands in a file.
pub fn write<T: for<'a> BinWrite<Args<'a> = ()> + ?Sized>(value: &T) -> Vec<u8> {
    let mut cursor = Cursor::new(Vec::new());
    value.write_le(&mut cursor).expect("writing to memory cannot fail");
    cursor.into_inner()
}
