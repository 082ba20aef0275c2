//! The Postgres that Orrery runs for itself when it is given no other.

mod cluster;
mod programs;
mod supervisor;

use std::fs::{DirBuilder, File, TryLockError};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use nix::unistd::geteuid;
use sqlx::postgres::{PgConnectOptions, PgSslMode};

use cluster::{Account, Cluster, PORT, SUPERUSER};
use programs::Programs;
use supervisor::Supervisor;

const LOCK: &str = "orrery.lock";
/// How long a server that was just killed may take to let go of its folder.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(20);

/// A durable Postgres under a data folder, reached by a socket there. It is started again if it
/// dies, and stops when this value is dropped or the process ends.
pub struct PrivatePostgres {
    options: PgConnectOptions,
    _hold: Hold,
}

/// What keeps the socket's path valid.
#[expect(dead_code, reason = "the fields matter by being dropped, in their order")]
enum Hold {
    /// Postgres stops before the data folder is unlocked.
    Own(Supervisor, File),
    /// Another process runs it.
    Guest(Cluster),
}

impl PrivatePostgres {
    /// Blocks until Postgres takes connections. `programs` is the folder of `initdb` and
    /// `postgres`, if they are not to be searched for.
    pub fn start(data_dir: &Path, programs: Option<&Path>) -> anyhow::Result<Self> {
        let data_dir = std::path::absolute(data_dir)?;
        let lock = lock_data_dir(&data_dir)
            .with_context(|| format!("cannot use the data folder {}", data_dir.display()))?;

        let (path, log) = (data_dir.join("postgres"), data_dir.join("postgres.log"));
        let account = Account::for_cluster(&path)?;
        let programs = Programs::find(programs, Cluster::major_version(&path)?, account)?;
        if !path.exists() {
            Cluster::create(&path, &programs, account)?;
        }
        let cluster = Cluster::open(&path, account)?;
        cluster.stop_survivors()?;

        let options = options_of(&cluster);
        Ok(Self { options, _hold: Hold::Own(Supervisor::start(cluster, programs, log)?, lock) })
    }

    /// The same for data that exists, and whose server may be running.
    pub(crate) fn reach(data_dir: &Path, programs: Option<&Path>) -> anyhow::Result<Self> {
        let path = std::path::absolute(data_dir)?.join("postgres");
        ensure!(path.try_exists()?, "there is no data in {}", data_dir.display());
        if lock_within(&open_private(&data_dir.join(LOCK))?, Duration::ZERO)? {
            return Self::start(data_dir, programs);
        }
        let cluster = Cluster::open(&path, None)?;
        Ok(Self { options: options_of(&cluster), _hold: Hold::Guest(cluster) })
    }

    /// How this process, and others of its user, connect.
    pub fn options(&self) -> PgConnectOptions {
        self.options.clone()
    }

    /// Where the data lives unless a setting says otherwise.
    pub(crate) fn default_data_dir() -> anyhow::Result<PathBuf> {
        own_folder("/var/lib", |user| user.data_dir()).context("set ORRERY_DATA_DIR")
    }
}

fn options_of(cluster: &Cluster) -> PgConnectOptions {
    PgConnectOptions::new_without_pgpass()
        .socket(cluster.socket_folder())
        .port(PORT)
        .ssl_mode(PgSslMode::Disable)
        .username(SUPERUSER)
        .database("postgres")
}

/// Orrery's folder among those of the system or, for an ordinary user, among the user's.
fn own_folder(system: &str, of_user: fn(&dyn BaseStrategy) -> PathBuf) -> anyhow::Result<PathBuf> {
    let parent =
        if geteuid().is_root() { system.into() } else { of_user(&choose_native_strategy()?) };
    Ok(parent.join("orrery"))
}

fn lock_data_dir(path: &Path) -> anyhow::Result<File> {
    DirBuilder::new().recursive(true).mode(0o711).create(path)?;
    let file = open_private(&path.join(LOCK))?;
    if !lock_within(&file, LOCK_PATIENCE)? {
        bail!("another Orrery is using it; servers share a database through DATABASE_URL");
    }
    Ok(file)
}

/// Opens or makes a file that other users cannot read, for appending.
fn open_private(path: &Path) -> std::io::Result<File> {
    File::options().create(true).append(true).mode(0o600).open(path)
}

/// Whether the file could be locked in that time.
fn lock_within(file: &File, patience: Duration) -> std::io::Result<bool> {
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(true),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if start.elapsed() >= patience => return Ok(false),
            Err(TryLockError::WouldBlock) => std::thread::sleep(POLL),
        }
    }
}
