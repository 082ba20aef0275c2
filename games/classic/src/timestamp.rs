//! The time of a host run, which ties a turn to the result that it answers.

use std::fmt::{self, Display};
use std::str::FromStr;

use binrw::{BinRead, BinWrite};

use crate::{bytes, text};

/// `MM-DD-YYYYHH:MM:SS`. Each run of a game needs a later one than the last.
#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timestamp(pub [u8; 18]);

impl Timestamp {
    /// The form for `strftime` and `strptime`.
    pub const FORMAT: &str = "%m-%d-%Y%H:%M:%S";

    pub fn sum(self) -> u16 {
        bytes::sum(&self.0) as u16
    }
}

impl FromStr for Timestamp {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.as_bytes().try_into().map(Self).or(Err("a timestamp is MM-DD-YYYYHH:MM:SS"))
    }
}

/// As in a file, or in the alternate form with a space before the time of day.
impl Display for Timestamp {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (date, time) = self.0.split_at(10);
        let gap = if formatter.alternate() { " " } else { "" };
        write!(formatter, "{}{gap}{}", text::decode(date), text::decode(time))
    }
}
