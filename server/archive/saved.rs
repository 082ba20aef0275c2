//! Reads archives and results as people have saved them.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use flate2::bufread::MultiGzDecoder;
use orrery_ruleset::{Pointer, read_json};
use serde::Deserialize;
use serde_json::Value;

use super::document::{Archive, FORMAT};
use crate::rules::{Packed, Proof, canonical, unpack};

const MAX_ARCHIVE_MIB: u64 = 1024;
const MAX_RESULT_MIB: u64 = 128;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

impl Archive {
    pub(crate) fn load(path: &Path) -> anyhow::Result<Self> {
        #[derive(Deserialize)]
        struct Label {
            format: u32,
        }
        let text = read_text(path, MAX_ARCHIVE_MIB)?;
        let Label { format } = serde_json::from_str(&text).context("it is not a whole archive")?;
        ensure!(format == FORMAT, "it is in format {format}, and this program reads {FORMAT}");
        Ok(read_json(&mut serde_json::Deserializer::from_str(&text))?)
    }
}

/// A result that a player has kept.
pub(crate) struct SavedResult {
    /// The name of its file.
    pub(crate) name: String,
    pub(crate) proof: Proof,
    content: Value,
}

impl SavedResult {
    pub(crate) fn load(path: &Path) -> anyhow::Result<Self> {
        let text = read_text(path, MAX_RESULT_MIB)?;
        Ok(Self {
            name: path.display().to_string(),
            proof: Proof::within(text.as_bytes()).context("it is not a whole result")?,
            content: canonical(serde_json::from_str(&text)?),
        })
    }

    /// The pointer of the first place at which it departs from `result`, if it does.
    pub(super) fn departure_from(&self, result: &Packed) -> anyhow::Result<Option<String>> {
        let result = canonical(serde_json::from_slice(&unpack(&result.gzip)?)?);
        Ok(first_difference(Some(&self.content), Some(&result)))
    }
}

fn first_difference(one: Option<&Value>, other: Option<&Value>) -> Option<String> {
    match (one, other) {
        (Some(Value::Object(one)), Some(Value::Object(other))) => {
            one.keys().chain(other.keys().filter(|key| !one.contains_key(*key))).find_map(|key| {
                let rest = first_difference(one.get(key), other.get(key))?;
                Some(format!("{}{rest}", Pointer::Root.key(key)))
            })
        }
        (Some(Value::Array(one)), Some(Value::Array(other))) => (0..one.len().max(other.len()))
            .find_map(|index| {
                let rest = first_difference(one.get(index), other.get(index))?;
                Some(format!("{}{rest}", Pointer::Root.index(index)))
            }),
        _ => (one != other).then(String::new),
    }
}

/// A client that asks for gzip may save it as it came, under any name.
fn read_text(path: &Path, most_mib: u64) -> anyhow::Result<String> {
    let mut file = BufReader::new(File::open(path)?);
    let mut source: Box<dyn Read> = if file.fill_buf()?.starts_with(&GZIP_MAGIC) {
        Box::new(MultiGzDecoder::new(file))
    } else {
        Box::new(file)
    };
    // A capacity that is a power of two doubles up to the limit, and never past it.
    let mut bytes = Vec::with_capacity(1 << 16);
    source.by_ref().take(most_mib << 20).read_to_end(&mut bytes)?;
    ensure!(source.read(&mut [0])? == 0, "it holds more than the limit of {most_mib} MiB");
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_garbled, "it must be in UTF-8, or in UTF-16 with a byte order mark");
    Ok(text.into_owned())
}
