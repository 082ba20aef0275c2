//! A directory of classic files, whose names may be in any case.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use orrery_classic::Files;
use orrery_classic::host::{Changes, STATE_FILE, TURN_FILE};
use tempfile::TempDir;

/// Several times the size of any file that a game has.
const MAX_FILE_BYTES: u64 = 16 << 20;
/// Where new files wait until all of them are on disk. Only a crash leaves it behind.
const STAGE: &str = ".orrery-stage";

pub(in crate::cli) struct Directory {
    path: PathBuf,
    /// Holds the lock.
    handle: File,
    /// Another process ran a turn while this one waited for the lock.
    pub(super) has_moved_on: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot open the directory {}", .0.display())]
struct NoDirectory(PathBuf);

/// New files that are complete and on disk, and not yet in their places.
pub(super) struct Staged<'a> {
    directory: &'a Directory,
    stage: TempDir,
}

impl Directory {
    pub(in crate::cli) fn open(path: &Path) -> anyhow::Result<Self> {
        let handle = fs::read_dir(path).and_then(|_| File::open(path));
        let handle = handle.with_context(|| NoDirectory(path.into()))?;
        Ok(Self { path: path.into(), handle, has_moved_on: false })
    }

    /// Waits until no other Orrery works in it.
    pub(in crate::cli) fn lock(path: &Path) -> anyhow::Result<Self> {
        let directory = Self::open(path)?;
        let before = directory.read_one(TURN_FILE)?;
        directory.handle.lock().with_context(|| format!("cannot lock {}", path.display()))?;
        Ok(Self { has_moved_on: directory.read_one(TURN_FILE)? != before, ..directory })
    }

    /// The files that are `wanted`, by their names in lower case. Of a turn that is too long, only
    /// the start is read: a player's file must not be able to stop the run.
    pub(in crate::cli) fn read(&self, wanted: impl Fn(&str) -> bool) -> anyhow::Result<Files> {
        let read = |(name, spellings): (String, Vec<PathBuf>)| {
            let path = spellings.last().expect("a listed name has a spelling");
            let mut content = Vec::new();
            ensure!(path.is_file(), "{} is not a plain file", path.display());
            File::open(path)
                .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut content))
                .with_context(|| format!("cannot read {}", path.display()))?;
            let is_whole = content.len() as u64 <= MAX_FILE_BYTES;
            let is_usable = is_whole || name.ends_with(".trn");
            ensure!(is_usable, "{} has more than {MAX_FILE_BYTES} bytes", path.display());
            Ok((name, content))
        };
        self.list()?.into_iter().filter(|(name, _)| wanted(name)).map(read).collect()
    }

    pub(super) fn read_one(&self, name: &str) -> anyhow::Result<Option<Vec<u8>>> {
        Ok(self.read(|other| other == name)?.remove(name))
    }

    /// Each name in lower case, with the paths that have it in some case. The last of those is the
    /// one that counts: that in lower case, if there is one.
    pub(in crate::cli) fn list(&self) -> anyhow::Result<BTreeMap<String, Vec<PathBuf>>> {
        let mut names = BTreeMap::<_, Vec<_>>::new();
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_ascii_lowercase();
            names.entry(name).or_default().push(entry.path());
        }
        names.values_mut().for_each(|paths| paths.sort());
        Ok(names)
    }

    /// Writes one file whole or not at all.
    pub(super) fn replace(&self, name: &str, content: &[u8]) -> anyhow::Result<()> {
        self.apply(&Changes { written: [(name.into(), content.into())].into(), removed: vec![] })
    }

    pub(in crate::cli) fn apply(&self, changes: &Changes) -> anyhow::Result<()> {
        self.stage(&changes.written)?.install(changes)
    }

    /// Whatever is likely to fail, such as for want of room, fails here, with nothing changed.
    pub(super) fn stage(&self, files: &Files) -> anyhow::Result<Staged<'_>> {
        let present = self.list()?;
        if present.contains_key(STAGE) {
            fs::remove_dir_all(self.path.join(STAGE))?;
        }
        let stage = tempfile::Builder::new().prefix(STAGE).rand_bytes(0).tempdir_in(&self.path);
        let stage = stage.with_context(|| format!("cannot write in {}", self.path.display()))?;
        let staged = Staged { directory: self, stage };
        for (name, content) in files {
            let old = present.get(name).map_or(&[][..], Vec::as_slice);
            ensure!(
                old.iter().all(|path| !path.is_dir()),
                "cannot write {name}: it is a directory"
            );
            staged.write(name, content, old.last())?;
        }
        Ok(staged)
    }
}

impl Staged<'_> {
    /// Puts the state in its place ahead of the other files, and stages `later` to follow them.
    pub(super) fn put_state_first(&self, later: &[u8]) -> anyhow::Result<()> {
        let next = format!("{STATE_FILE}.next");
        self.write(&next, later, Some(&self.stage.path().join(STATE_FILE)))?;
        self.put(STATE_FILE, &self.directory.list()?)?;
        self.directory.handle.sync_all()?;
        Ok(fs::rename(self.stage.path().join(next), self.stage.path().join(STATE_FILE))?)
    }

    /// The turn's number changes only when all else is in place, and the state follows it.
    pub(super) fn install(self, changes: &Changes) -> anyhow::Result<()> {
        let present = self.directory.list()?;
        for path in changes.removed.iter().filter_map(|name| present.get(name)).flatten() {
            fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        let (last, first): (Vec<_>, Vec<_>) =
            changes.written.keys().map(String::as_str).partition(|name| *name == TURN_FILE);
        let state =
            Vec::from_iter(self.stage.path().join(STATE_FILE).exists().then_some(STATE_FILE));
        for batch in [first, last, state] {
            batch.into_iter().try_for_each(|name| self.put(name, &present))?;
            self.directory.handle.sync_all()?;
        }
        Ok(())
    }

    fn write(&self, name: &str, content: &[u8], like: Option<&PathBuf>) -> anyhow::Result<()> {
        let write = || {
            let mut file = File::create_new(self.stage.path().join(name))?;
            if let Some(old) = like.and_then(|path| path.metadata().ok()) {
                file.set_permissions(old.permissions())?;
            }
            file.write_all(content)?;
            file.sync_all()
        };
        write().with_context(|| format!("cannot write {name} in {}", self.directory.path.display()))
    }

    /// The old file gets the name in lower case first, so that it is never missing.
    fn put(&self, name: &str, present: &BTreeMap<String, Vec<PathBuf>>) -> anyhow::Result<()> {
        let place = self.directory.path.join(name);
        if let Some((read, others)) = present.get(name).and_then(|paths| paths.split_last()) {
            others.iter().try_for_each(fs::remove_file)?;
            fs::rename(read, &place)?;
        }
        let moved = fs::rename(self.stage.path().join(name), &place);
        moved.with_context(|| format!("cannot write {}", place.display()))
    }
}

/// Whether the cause is a directory that is missing, or closed to this user.
pub(super) fn is_about_access(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref().map(io::Error::kind);
    error.is::<NoDirectory>() || kind == Some(io::ErrorKind::PermissionDenied)
}
