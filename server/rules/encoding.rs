//! The forms in which worlds and documents are stored, and how a sent document is read.

use std::io::Read;

use anyhow::{Context, ensure};
use axum::body::Bytes;
use flate2::read::GzDecoder;
use libdeflater::{CompressionLvl, Compressor};
use orrery_ruleset::{Faults, Strict, read_json};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

/// At this level libdeflate packs JSON as tightly as zlib at 2, in two thirds of the time.
const GZIP_LEVEL: i32 = 1;
const ZSTD_LEVEL: i32 = 1;
/// A snapshot may come from a file, and a few bytes can unpack to any size.
const MAX_WORLD_BYTES: u64 = 1 << 30;

/// A world in MessagePack with named fields, compressed with Zstandard.
pub(crate) struct Snapshot {
    pub(crate) format: i16,
    pub(crate) bytes: Vec<u8>,
    /// The SHA-256 of the MessagePack, so that it does not depend on the compressor.
    pub(crate) digest: Vec<u8>,
}

impl Snapshot {
    const FORMAT: i16 = 1;

    pub(crate) fn of(world: &impl Serialize) -> anyhow::Result<Self> {
        let plain = rmp_serde::to_vec_named(world)?;
        let bytes = zstd::bulk::compress(&plain, ZSTD_LEVEL)?;
        Ok(Self { format: Self::FORMAT, bytes, digest: Sha256::digest(&plain).to_vec() })
    }

    pub(super) fn read<World: DeserializeOwned>(&self) -> anyhow::Result<World> {
        Ok(rmp_serde::from_slice(&self.unpack()?)?)
    }

    /// The MessagePack, if it has the digest.
    pub(crate) fn unpack(&self) -> anyhow::Result<Vec<u8>> {
        ensure!(self.format == Self::FORMAT, "the world is in the unknown format {}", self.format);
        let mut plain = Vec::new();
        let mut source = zstd::Decoder::with_buffer(&self.bytes[..])?.take(MAX_WORLD_BYTES + 1);
        source.read_to_end(&mut plain)?;
        ensure!(source.limit() > 0, "the world has more than {MAX_WORLD_BYTES} bytes");
        ensure!(Sha256::digest(&plain)[..] == self.digest, "the world does not match its digest");
        Ok(plain)
    }
}

/// A ledger in MessagePack without the names of its fields, compressed with Zstandard.
pub(super) fn pack_ledger(ledger: &impl Serialize) -> anyhow::Result<Vec<u8>> {
    Ok(zstd::bulk::compress(&rmp_serde::to_vec(ledger)?, ZSTD_LEVEL)?)
}

pub(super) fn unpack_ledger<Ledger: DeserializeOwned>(bytes: &[u8]) -> anyhow::Result<Ledger> {
    Ok(rmp_serde::from_slice(&zstd::decode_all(bytes)?)?)
}

/// A JSON document in gzip, as it is both stored and served.
#[derive(Clone)]
pub(crate) struct Packed {
    pub(crate) gzip: Bytes,
    /// The SHA-256 of `gzip`.
    pub(crate) digest: Vec<u8>,
}

impl Packed {
    pub(crate) fn of(document: &impl Serialize) -> anyhow::Result<Self> {
        let json = serde_json::to_vec(document)?;
        let mut compressor =
            Compressor::new(CompressionLvl::new(GZIP_LEVEL).expect("it is a level"));
        let mut gzip = vec![0; compressor.gzip_compress_bound(json.len())];
        let length = compressor.gzip_compress(&json, &mut gzip)?;
        gzip.truncate(length);
        Ok(Self { digest: Sha256::digest(&gzip).to_vec(), gzip: gzip.into() })
    }
}

/// The JSON of a [`Packed`] document.
pub(crate) fn unpack(gzip: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut json = Vec::new();
    GzDecoder::new(gzip).read_to_end(&mut json)?;
    Ok(json)
}

/// The text in some bytes that a person may have saved, or `None` if they are blank.
pub(crate) fn saved_text(bytes: &[u8]) -> anyhow::Result<Option<&str>> {
    let text = str::from_utf8(bytes).context("it must be in UTF-8")?;
    Ok(Some(text.trim_start_matches('\u{feff}')).filter(|text| !text.trim().is_empty()))
}

/// The same, if that text is JSON.
pub(crate) fn json_text(bytes: &[u8]) -> anyhow::Result<Option<&str>> {
    let json = saved_text(bytes)?.map(serde_json::from_str::<&RawValue>);
    Ok(json.transpose()?.map(RawValue::get))
}

/// Reads a JSON object that someone wrote.
pub(crate) fn read_object<T: DeserializeOwned>(json: &str) -> Result<T, Faults> {
    // `Strict` cannot see into a tagged enum, such as a schedule, which serde also reads from a list.
    if !json.trim_start().starts_with('{') {
        return Err(Faults::one("", "must be a JSON object"));
    }
    // Keeping track of the place nearly doubles the cost, and only a fault needs it.
    let mut reader = serde_json::Deserializer::from_str(json);
    let object = T::deserialize(Strict(&mut reader)).or_else(|_| {
        reader = serde_json::Deserializer::from_str(json);
        read_json(&mut reader)
    });
    let object = object.map_err(|mut faults| {
        // The text may be a part of what was sent, so only the pointer tells the place truly.
        for fault in &mut faults.0 {
            fault.detail.truncate(fault.detail.rfind(" at line ").unwrap_or(fault.detail.len()));
        }
        faults
    })?;
    reader.end().map(|()| object).map_err(|error| Faults::one("", error))
}
