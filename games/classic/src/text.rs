//! Text of one byte a character. It is taken for Latin-1, as PCC2 takes it.

use std::fmt::{self, Debug, Display};

use binrw::{BinRead, BinWrite};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

/// What a message adds to each of its bytes.
const MESSAGE_SHIFT: u8 = 13;

pub fn decode(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

/// A character outside Latin-1 becomes `?`.
pub fn encode(text: &str) -> Vec<u8> {
    text.nfc().map(|character| u8::try_from(character).unwrap_or(b'?')).collect()
}

/// The text of a message, with `\n` between its lines.
pub fn decode_message(bytes: &[u8]) -> String {
    let plain = bytes.iter().map(|byte| byte.wrapping_sub(MESSAGE_SHIFT));
    decode(&plain.filter(|byte| *byte != b'\n').collect_vec()).replace('\r', "\n")
}

/// A message as files hold it: each line ends with CR, and each byte is shifted. PCC2
/// shifts round the end too, so that `ö` and `ü` arrive.
pub fn encode_message(text: &str) -> Vec<u8> {
    let lines = text.lines().flat_map(|line| encode(line).into_iter().chain([b'\r']));
    lines.map(|byte| byte.wrapping_add(MESSAGE_SHIFT)).collect()
}

/// A field of `N` bytes. It keeps whatever follows its text, so a file is written as it was read.
#[derive(BinRead, BinWrite, Clone, Copy, PartialEq, Eq)]
pub struct Text<const N: usize>(pub [u8; N]);

impl<const N: usize> Text<N> {
    /// As much of `text` as fits, padded with spaces.
    pub fn new(text: &str) -> Self {
        Self::padded(text, b' ')
    }

    pub fn padded(text: &str, padding: u8) -> Self {
        let mut bytes = encode(text).into_iter();
        Self([(); N].map(|()| bytes.next().unwrap_or(padding)))
    }
}

impl<const N: usize> Default for Text<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

/// The text up to a NUL, without the padding.
impl<const N: usize> Display for Text<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = self.0.iter().position(|byte| *byte == 0).unwrap_or(N);
        formatter.pad(decode(&self.0[..end]).trim_end_matches(' '))
    }
}

impl<const N: usize> Debug for Text<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Debug::fmt(&decode(&self.0), formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_comes_back_unchanged() {
        let bytes = (0..=255).collect_vec();

        assert_eq!(encode(&decode(&bytes)), bytes);
    }

    #[test]
    fn a_field_is_cut_padded_and_read_up_to_a_nul() {
        assert_eq!(Text::<6>::new("Café").0, *b"Caf\xe9  ");
        assert_eq!(Text::<6>::new("Cafe\u{301}"), Text::new("Café"));
        assert_eq!(Text::<3>::new("Ωmega").0, *b"?me");
        assert_eq!(Text(*b"Caf\xe9 \0junk").to_string(), "Café");
    }
}
