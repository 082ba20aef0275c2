//! `auxdata.hst`, PHost's own state: a header, then blocks of which Orrery uses the first six.

use binrw::{BinRead, BinWrite};

use super::files::{AUXDATA_FILE, Stamp};
use crate::FileError;
use crate::bytes::{self, Long, Word};
use crate::limits::{PLANETS, SHIPS};
use crate::records::BuildOrder;

/// Arrays by player have an unused entry at each end.
pub(super) const PLAYER_ENTRIES: usize = 13;
/// Marks a cloaked ship among the scans, and one that no ally may steer in the remote controls.
pub(super) const HIGH_BIT: u16 = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Block {
    /// For each planet id, the native race when its base was built.
    BaseNatives = 1,
    Alliances = 2,
    /// For each ship id, the players who see it.
    Scans = 3,
    Queue = 4,
    BuildPoints = 5,
    /// For each ship id its controller, and then for each its true owner.
    RemoteControl = 6,
}

#[derive(Clone, Debug)]
pub(super) struct Auxdata {
    header: Header,
    /// Each with its type.
    blocks: Vec<(u16, Vec<u8>)>,
    /// What follows the blocks of version 3.
    tail: Vec<u8>,
}

#[derive(BinRead, BinWrite, Clone, Copy, Debug)]
struct Header {
    version: [u8; 2],
    stamp: Stamp,
    rest: [u8; 16],
}

#[derive(BinRead, BinWrite, Clone, Copy, Debug, Default)]
pub(super) struct QueueRecord {
    /// 0 ends the queue.
    pub(super) base: Word,
    /// A clone has a hull's number in place of its slot, and `unused` is not 0.
    pub(super) order: BuildOrder,
    pub(super) owner: Word,
    pub(super) priority: Long,
    pub(super) spare: Long,
}

impl Block {
    const ALL: [Self; 6] = [
        Self::BaseNatives,
        Self::Alliances,
        Self::Scans,
        Self::Queue,
        Self::BuildPoints,
        Self::RemoteControl,
    ];

    fn size(self, major: u8) -> usize {
        let ship_ids = 1 + if major == 3 { 500 } else { SHIPS };
        match self {
            Self::BaseNatives => 1 + PLANETS,
            Self::Alliances => 2 * PLAYER_ENTRIES * PLAYER_ENTRIES,
            Self::Scans => 2 * ship_ids,
            Self::Queue => 26 * PLANETS,
            Self::BuildPoints => 4 * PLAYER_ENTRIES,
            Self::RemoteControl => 4 * ship_ids,
        }
    }
}

impl Default for Auxdata {
    fn default() -> Self {
        let header = Header { version: [4, 0], stamp: Stamp::default(), rest: [0; 16] };
        let blocks = Block::ALL.map(|block| (block as u16, vec![0; block.size(4)])).into();
        Self { header, blocks, tail: Vec::new() }
    }
}

impl Auxdata {
    pub(super) fn read(mut rest: &[u8]) -> Result<Self, FileError> {
        let cut_short = || FileError::new(AUXDATA_FILE, "is cut short");
        let header: Header = bytes::take(&mut rest).map_err(|_| cut_short())?;
        let mut blocks = Vec::new();
        let mut take_block = |rest: &mut &[u8], kind: u16, size: usize| {
            blocks.push((kind, rest.split_off(..size).ok_or_else(cut_short)?.to_vec()));
            Ok(())
        };
        match header.version[0] {
            3 => Block::ALL
                .iter()
                .try_for_each(|it| take_block(&mut rest, *it as u16, it.size(3)))?,
            4 => {
                while !rest.is_empty() {
                    let [kind, size]: [u16; 2] = bytes::take(&mut rest).map_err(|_| cut_short())?;
                    take_block(&mut rest, kind, size.into())?;
                }
            }
            other => {
                let cause = format!("is of version {other}, and Orrery reads PHost 3 and 4");
                return Err(FileError::new(AUXDATA_FILE, cause));
            }
        }
        Ok(Self { header, blocks, tail: rest.to_vec() })
    }

    pub(super) fn write(&self) -> Vec<u8> {
        let mut file = bytes::write(&self.header);
        for (kind, data) in &self.blocks {
            if self.header.version[0] != 3 {
                file.extend(bytes::write(&[*kind, data.len() as u16]));
            }
            file.extend(data);
        }
        file.extend(&self.tail);
        file
    }

    pub(super) fn stamp(&self) -> Stamp {
        self.header.stamp
    }

    pub(super) fn set_stamp(&mut self, stamp: Stamp) {
        self.header.stamp = stamp;
    }

    /// The entries that the block has, which may be none.
    pub(super) fn entries<T: for<'a> BinRead<Args<'a> = ()>>(&self, block: Block) -> Vec<T> {
        let found = self.blocks.iter().find(|(kind, _)| *kind == block as u16);
        let mut rest = found.map_or(&[][..], |(_, data)| data);
        std::iter::from_fn(|| bytes::take(&mut rest).ok()).collect()
    }

    /// Overwrites the block from its start, as far as this version has room.
    pub(super) fn set_entries<T>(&mut self, block: Block, entries: &[T])
    where
        T: 'static + for<'a> BinWrite<Args<'a> = ()>,
    {
        let (size, new) = (block.size(self.header.version[0]), bytes::write(entries));
        let index = self.blocks.iter().position(|(kind, _)| *kind == block as u16);
        let index = index.unwrap_or_else(|| {
            self.blocks.push((block as u16, Vec::new()));
            self.blocks.len() - 1
        });
        let data = &mut self.blocks[index].1;
        let length = new.len().min(size.max(data.len()));
        data.resize(data.len().max(length), 0);
        data[..length].copy_from_slice(&new[..length]);
    }

    /// What the other blocks hold, if they hold anything.
    pub(super) fn unplayed(&self) -> impl Iterator<Item = String> {
        let used = self.blocks.iter().filter(|(_, data)| data.iter().any(|byte| *byte != 0));
        used.filter_map(|(kind, _)| match kind {
            1..=6 => None,
            7 | 12..=14 => Some("the functions of single ships".into()),
            9 => Some("the experience of ships".into()),
            10 => Some("the experience of planets".into()),
            11 => Some("standing enemies".into()),
            other => Some(format!("block {other}")),
        })
    }
}
