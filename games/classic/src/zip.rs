//! Files in a zip, as players get them and hosts send them.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Cursor, Read, Write};

use itertools::Itertools;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::pconfig::{PCONFIG, SHIP_LIST};
use crate::specs::{self, LIST_FILES};
use crate::typed::quoted;
use crate::{FileError, Files};

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_UNPACKED_BYTES: u64 = 64 << 20;
pub const MAX_ENTRIES: usize = 10_000;

/// The same files always give the same bytes.
pub fn pack(files: &Files) -> Vec<u8> {
    let pack = || -> ZipResult<Vec<u8>> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in files {
            writer.start_file(name, SimpleFileOptions::DEFAULT)?;
            writer.write_all(content)?;
        }
        Ok(writer.finish()?.into_inner())
    };
    pack().expect("writing to memory cannot fail")
}

/// The files in a zip, or else a lone `pconfig.src`.
pub fn unpack_rules(bytes: &[u8]) -> Result<Files, FileError> {
    match bytes {
        [b'P', b'K', ..=8, ..] => unpack(bytes),
        _ => Ok(Files::from([(PCONFIG.into(), bytes.into())])),
    }
}

/// The files of the folder that holds a game or its rules. The folders above it serve as PHost's
/// root directory does.
pub fn unpack(bytes: &[u8]) -> Result<Files, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(fault(format_args!("has more than {MAX_BYTES} bytes")));
    }
    let unreadable = |error| fault(format_args!("is cut short, damaged or no zip: {error}"));
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    if archive.len() > MAX_ENTRIES {
        return Err(fault(format_args!("has more than {MAX_ENTRIES} entries")));
    }
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index).map_err(unreadable)?;
        entries.push(Entry::new(index, &file.name().map_err(unreadable)?, file.size()));
    }
    if entries.iter().map(|entry| u128::from(entry.size)).sum::<u128>() > MAX_UNPACKED_BYTES.into()
    {
        return Err(fault(format_args!("unpacks to more than {MAX_UNPACKED_BYTES} bytes")));
    }

    let folder = game_folder(&entries)?;
    let is_wanted = |entry: &&Entry| {
        let is_above = folder.starts_with(&entry.folder) && specs::is_spec(&entry.name);
        (entry.folder == folder || is_above)
            && !entry.name.is_empty()
            && !entry.name.starts_with('.')
    };
    // The nearest folder wins, and then the name in lower case.
    let wanted =
        entries.iter().filter(is_wanted).sorted_by_key(|it| (it.folder.len(), &it.spelling));
    let chosen: BTreeMap<_, _> = wanted.map(|entry| (entry.name.clone(), entry)).collect();
    chosen.into_iter().map(|(name, entry)| Ok((name, entry.unpack(&mut archive)?))).collect()
}

struct Entry {
    index: usize,
    /// Empty, or with a `/` at its end.
    folder: String,
    spelling: String,
    name: String,
    size: u64,
}

impl Entry {
    fn new(index: usize, path: &str, size: u64) -> Self {
        let path = path.replace('\\', "/");
        let (folder, spelling) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let name = spelling.to_ascii_lowercase();
        Self { index, folder: folder.into(), spelling: spelling.into(), name, size }
    }

    /// Reads no further than the size that the zip claims, which may be a lie.
    fn unpack(&self, archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<Vec<u8>, FileError> {
        let refuse = |cause: &dyn Display| {
            fault(format_args!("{} cannot be unpacked: {cause}", quoted(&self.spelling)))
        };
        let file = archive.by_index(self.index).map_err(|error| refuse(&error))?;
        let mut content = Vec::new();
        file.take(self.size + 1).read_to_end(&mut content).map_err(|error| refuse(&error))?;
        if content.len() as u64 != self.size {
            return Err(refuse(&"it does not have the size that the zip gives"));
        }
        Ok(content)
    }
}

/// The uppermost folder with host files, or else with options, or else with a ship list.
fn game_folder(entries: &[Entry]) -> Result<&str, FileError> {
    for marker in ["pdata.hst", PCONFIG, SHIP_LIST].into_iter().chain(LIST_FILES) {
        let folders = entries.iter().filter(|it| it.name == marker).map(|it| it.folder.as_str());
        match folders.unique().min_set_by_key(|folder| folder.matches('/').count())[..] {
            [] => {}
            [folder] => return Ok(folder),
            [one, other, ..] => {
                let (one, other) = (quoted(one), quoted(other));
                return Err(fault(format_args!("has {marker} in {one} and in {other}: send one")));
            }
        }
    }
    Err(fault("holds no host files, no pconfig.src and no ship list"))
}

fn fault(cause: impl Display) -> FileError {
    FileError::new("the zip", cause)
}
