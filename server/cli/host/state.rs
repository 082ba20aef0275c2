//! Orrery's own file in a directory, which also makes a run all or nothing.
//!
//! A run first writes this file with all its changes in it. From then on it has happened: if it is
//! cut short, the next one makes the changes again. The turn's number is the last of them, so it
//! tells whether they have all been made.

use std::io::{Read, Write};

use anyhow::{Context, ensure};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use orrery_classic::host::{Changes, Memory, STATE_FILE, TURN_FILE};
use orrery_ruleset::Secret;
use serde::{Deserialize, Serialize};

use super::Directory;

const MAX_UNPACKED_BYTES: u64 = 128 << 20;

/// In MessagePack with named fields, and gzip.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct State {
    pub(super) secret: Option<Secret>,
    pub(super) memory: Option<Memory>,
    unfinished: Option<Run>,
}

#[derive(Serialize, Deserialize)]
struct Run {
    /// What `nextturn.hst` held before it.
    from: Option<Vec<u8>>,
    changes: Changes,
}

impl State {
    pub(super) fn read(directory: &Directory) -> anyhow::Result<Self> {
        let Some(file) = directory.read_one(STATE_FILE)? else { return Ok(Self::default()) };
        let decode = || -> anyhow::Result<Self> {
            let mut plain = Vec::new();
            GzDecoder::new(&file[..]).take(MAX_UNPACKED_BYTES).read_to_end(&mut plain)?;
            Ok(rmp_serde::from_slice(&plain)?)
        };
        decode().with_context(|| {
            format!(
                "{STATE_FILE} is damaged. Restore it, or remove it and lose only earlier sightings"
            )
        })
    }

    pub(super) fn is_cut_short(&self, directory: &Directory) -> anyhow::Result<bool> {
        let now = directory.read_one(TURN_FILE)?;
        Ok(self.unfinished.as_ref().is_some_and(|run| run.from == now))
    }

    pub(super) fn commit(
        directory: &Directory,
        secret: Secret,
        memory: Memory,
        changes: Changes,
    ) -> anyhow::Result<()> {
        let unfinished = Some(Run { from: directory.read_one(TURN_FILE)?, changes });
        Self { secret: Some(secret), memory: Some(memory), unfinished }.finish(directory)
    }

    /// Makes the changes of the unfinished run.
    pub(super) fn finish(mut self, directory: &Directory) -> anyhow::Result<()> {
        let with_changes = self.encode()?;
        let Run { changes, .. } = self.unfinished.take().context("no run is unfinished")?;
        let is_plain = |name: &String| !name.contains(['/', '\\']) && !name.starts_with('.');
        ensure!(changes.written.keys().all(is_plain), "{STATE_FILE} names a file elsewhere");

        let mut files = changes.written.clone();
        files.insert(STATE_FILE.into(), with_changes);
        let staged = directory.stage(&files)?;
        staged.put_state_first(&self.encode()?)?;
        staged
            .install(&changes)
            .context("the turn is not all in place: run the host again to finish it")
    }

    fn encode(&self) -> anyhow::Result<Vec<u8>> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(&rmp_serde::to_vec_named(self)?)?;
        Ok(encoder.finish()?)
    }
}
