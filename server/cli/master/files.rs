//! Reads a script, and writes files whole or not at all.

use std::fs::{File, Permissions};
use std::io::{self, BufWriter, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, bail, ensure};
use itertools::Itertools;
use orrery_planets::master::LONGEST_SCRIPT;
use tempfile::NamedTempFile;

pub(super) fn read_script(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LONGEST_SCRIPT as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read the script {}", path.display()))?;
    ensure!(bytes.len() <= LONGEST_SCRIPT, "a script has at most {LONGEST_SCRIPT} bytes");
    // A byte-order mark selects UTF-16. The script's reader names any line that does not decode.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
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
        let (path, name) = (resolve(named)?, named.display());
        if path.exists() {
            ensure!(path.is_file(), "{name} is not a plain file");
            ensure!(overwrite, "{name} exists: add --overwrite to replace it");
        }
        let folder = path.parent().filter(|folder| folder.is_dir());
        let folder = folder.with_context(|| format!("the folder of {name} does not exist"))?;
        let file = tempfile::Builder::new()
            .permissions(Permissions::from_mode(0o666))
            .tempfile_in(folder)
            .with_context(|| cannot_write(named))?;
        Ok(Self { file, path, overwrite })
    }

    pub(super) fn finish(
        self,
        fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let Self { file, path, overwrite } = self;
        let write = || {
            let mut writer = BufWriter::new(file.as_file());
            fill(&mut writer)?;
            writer.into_inner()?.sync_all()?;
            let named = if overwrite { file.persist(&path) } else { file.persist_noclobber(&path) };
            named.map(drop).map_err(|refusal| refusal.error)
        };
        write().with_context(|| cannot_write(&path))
    }
}

/// The file that `path` means, through any links, whether or not it exists yet.
fn resolve(path: &Path) -> anyhow::Result<PathBuf> {
    Ok(path.canonicalize().or_else(|_| path::absolute(path))?)
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
