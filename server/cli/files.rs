//! Reads files within a limit, and writes them whole or not at all.

use std::fs::{File, Permissions};
use std::io::{self, BufWriter, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, bail, ensure};
use itertools::Itertools;
use tempfile::NamedTempFile;

pub(super) fn read_at_most(path: &Path, most_bytes: usize) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() <= most_bytes, "{} may have at most {most_bytes} bytes", path.display());
    Ok(bytes)
}

/// A byte-order mark selects UTF-16. What does not decode becomes U+FFFD, for the reader to name.
pub(super) fn read_text(path: &Path, most_bytes: usize) -> anyhow::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&read_at_most(path, most_bytes)?).0.into_owned())
}

pub(super) fn open_log(path: &Path) -> anyhow::Result<File> {
    File::options().create(true).append(true).open(path).with_context(|| cannot_write(path))
}

pub(super) fn ensure_distinct<const COUNT: usize>(
    paths: [Option<&Path>; COUNT],
) -> anyhow::Result<()> {
    let paths: Vec<_> = paths.into_iter().flatten().map(resolve).try_collect()?;
    if let Some(path) = paths.iter().duplicates().next() {
        bail!("{} is named twice: each file needs a name of its own", path.display());
    }
    Ok(())
}

/// A file that is written under another name, and gets its own only when it is complete.
pub(super) struct Draft {
    file: NamedTempFile,
    path: PathBuf,
    overwrite: bool,
}

impl Draft {
    pub(super) fn open(named: &Path, overwrite: bool) -> anyhow::Result<Self> {
        Self::with_mode(named, overwrite, 0o666)
    }

    /// One that only its owner can read, and that replaces any other.
    pub(super) fn private(named: &Path) -> anyhow::Result<Self> {
        Self::with_mode(named, true, 0o600)
    }

    fn with_mode(named: &Path, overwrite: bool, mode: u32) -> anyhow::Result<Self> {
        let (path, name) = (resolve(named)?, named.display());
        if path.exists() {
            ensure!(path.is_file(), "{name} is not a plain file");
            ensure!(overwrite, "{name} exists: add --overwrite to replace it");
        }
        let folder = path.parent().filter(|folder| folder.is_dir());
        let folder = folder.with_context(|| format!("the folder of {name} does not exist"))?;
        let file = tempfile::Builder::new()
            .permissions(Permissions::from_mode(mode))
            .tempfile_in(folder)
            .with_context(|| cannot_write(named))?;
        Ok(Self { file, path, overwrite })
    }

    pub(super) fn file(&self) -> &File {
        self.file.as_file()
    }

    pub(super) fn finish_with(
        self,
        fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let write = || {
            let mut writer = BufWriter::new(self.file());
            fill(&mut writer)?;
            writer.flush()
        };
        write().with_context(|| cannot_write(&self.path))?;
        self.finish()
    }

    pub(super) fn finish(self) -> anyhow::Result<()> {
        let Self { file, path, overwrite } = self;
        let give_name = || {
            file.as_file().sync_all()?;
            if overwrite {
                file.persist(&path)?
            } else {
                file.persist_noclobber(&path)?
            };
            File::open(path.with_file_name("."))?.sync_all()
        };
        give_name().with_context(|| cannot_write(&path))
    }
}

/// The file that `path` means, through any links, whether or not it exists yet.
fn resolve(path: &Path) -> anyhow::Result<PathBuf> {
    Ok(path.canonicalize().or_else(|_| path::absolute(path))?)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
