//! Why a turn is not played.

use itertools::Itertools;

use super::file::MAX_BYTES;
use crate::Timestamp;
use crate::bytes::Word;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the file is damaged, or no turn: it is cut short")]
    CutShort,
    #[error("the file is no turn: it has more than {MAX_BYTES} bytes")]
    TooLong,
    #[error("the file is damaged, or no turn: its checksum is wrong")]
    Checksum,
    #[error("the file is damaged: it has the unknown command {0}")]
    UnknownCommand(Word),
    #[error("the file is the turn of player {found}, not of player {wanted}")]
    Foreign { found: Word, wanted: Word },
    #[error(
        "the file is stale, or from another game: it answers the result of {}, and the present \
         one is of {wanted:#}",
        format!("{found:#}").escape_debug()
    )]
    Stale { found: Timestamp, wanted: Timestamp },
    /// With each thing that the rules forbid.
    #[error("the turn breaks the rules: {}", .0.iter().join("; "))]
    Illegal(Vec<String>),
}

impl Refusal {
    /// What PHost's check of a turn adds to its exit status for this.
    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Stale { .. } => 2,
            Self::CutShort => 4,
            Self::UnknownCommand(_) | Self::TooLong => 8,
            Self::Foreign { .. } => 16,
            Self::Checksum => 32,
            Self::Illegal(_) => 128,
        }
    }
}
