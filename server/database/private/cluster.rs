//! The folder of Postgres's files, and how a program is run on it.
//!
//! Programs inherit the folder as an open descriptor, and on Linux they name it by
//! `/proc/self/fd`. So it works under parents that their account may not enter, and its socket has
//! a short path however long the real one is. The descriptor also carries a lock, which is free
//! only once every process that inherited it has ended.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::fs::{MetadataExt, fchown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, ensure};
use nix::fcntl::{FcntlArg, FdFlag, fcntl};
use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, User, geteuid, getpid, getppid};

use super::lock_within;
use super::programs::Programs;

pub(super) const SUPERUSER: &str = "orrery";
/// Only a part of the socket's name: nothing listens on the network.
pub(super) const PORT: u16 = 5432;
/// Postgres rolls back, writes a checkpoint and exits.
pub(super) const FAST_SHUTDOWN: Signal = Signal::SIGINT;
const SURVIVOR_PATIENCE: Duration = Duration::from_secs(60);

/// Who Postgres runs as when Orrery is root, since it refuses to be root itself.
#[derive(Clone, Copy)]
pub(super) struct Account {
    uid: u32,
    gid: u32,
}

impl Account {
    /// `None` if Postgres can run as this process's user.
    pub(super) fn for_cluster(path: &Path) -> anyhow::Result<Option<Self>> {
        if !geteuid().is_root() {
            return Ok(None);
        }
        if let Ok(folder) = path.metadata() {
            let path = path.display();
            ensure!(folder.uid() != 0, "root owns {path}: give it to an ordinary user (chown -R)");
            return Ok(Some(Self { uid: folder.uid(), gid: folder.gid() }));
        }
        let user = ["postgres", "nobody"].iter().find_map(|name| User::from_name(name).ok()?);
        let user = user.context("Postgres cannot run as root, and needs a user named postgres")?;
        Ok(Some(Self { uid: user.uid.as_raw(), gid: user.gid.as_raw() }))
    }

    /// The outermost folder on the way to `path` that this account may not enter.
    pub(super) fn closed_parent(self, path: &Path) -> Option<&Path> {
        let is_closed = |folder: &&Path| {
            folder.metadata().is_ok_and(|about| {
                let search = match (about.uid() == self.uid, about.gid() == self.gid) {
                    (true, _) => 0o100,
                    (false, true) => 0o010,
                    (false, false) => 0o001,
                };
                about.mode() & search == 0
            })
        };
        path.ancestors().filter(is_closed).last()
    }
}

pub(super) struct Cluster {
    path: PathBuf,
    folder: File,
    account: Option<Account>,
}

impl Cluster {
    /// The version of Postgres that wrote the cluster, if there is one.
    pub(super) fn major_version(path: &Path) -> anyhow::Result<Option<u32>> {
        if !path.exists() {
            return Ok(None);
        }
        let read = || anyhow::Ok(fs::read_to_string(path.join("PG_VERSION"))?.trim().parse()?);
        read().map(Some).with_context(|| format!("cannot read {}/PG_VERSION", path.display()))
    }

    /// Works in a side folder, so that a crash leaves no half of a cluster at `path`.
    pub(super) fn create(
        path: &Path,
        programs: &Programs,
        account: Option<Account>,
    ) -> anyhow::Result<()> {
        let side = path.with_extension("new");
        if side.exists() {
            Self::open(&side, account)?.stop_survivors()?;
            // An interrupted `initdb` may have cleaned up after itself.
            unless_gone(fs::remove_dir_all(&side))?;
        }
        fs::create_dir(&side)?;
        let cluster = Self::open(&side, account)?;
        cluster.folder.lock()?;
        if let Some(Account { uid, gid }) = account {
            fchown(&cluster.folder, Some(uid), Some(gid))?;
        }

        let output = cluster
            .command(&programs.initdb())
            .args(["--username", SUPERUSER, "--auth=trust", "--encoding=UTF8", "--locale=C"])
            .arg("--data-checksums")
            .output()
            .context("cannot run initdb")?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "initdb failed in {}: {complaint}", side.display());

        fs::rename(&side, path)?;
        Ok(File::open(path.join(".."))?.sync_all()?)
    }

    pub(super) fn open(path: &Path, account: Option<Account>) -> anyhow::Result<Self> {
        let folder = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
        Ok(Self { path: path.to_owned(), folder, account })
    }

    /// Ends whatever a killed Orrery left running here, and takes the folder's lock.
    pub(super) fn stop_survivors(&self) -> anyhow::Result<()> {
        if lock_within(&self.folder, Duration::from_secs(1))? {
            return Ok(self.forget_dead_postmaster()?);
        }
        if let Some((postmaster, _)) = self.postmaster() {
            // It may have ended by now.
            let _ = kill(postmaster, FAST_SHUTDOWN);
        }
        let is_free = lock_within(&self.folder, SURVIVOR_PATIENCE)?;
        ensure!(is_free, "an earlier Postgres still runs in {}", self.path.display());
        Ok(())
    }

    /// Postgres takes any process with the number in its pid file for a running server. After a
    /// container restarts that may well be another program, which shows by its working folder.
    fn forget_dead_postmaster(&self) -> io::Result<()> {
        let Some((pid, _)) = self.postmaster().filter(|_| cfg!(target_os = "linux")) else {
            return Ok(());
        };
        let identity = |folder: fs::Metadata| (folder.dev(), folder.ino());
        let is_dead = match fs::metadata(format!("/proc/{pid}/cwd")) {
            Ok(folder) => identity(folder) != identity(self.folder.metadata()?),
            Err(error) => error.kind() == ErrorKind::NotFound,
        };
        if is_dead {
            unless_gone(fs::remove_file(self.path.join(format!(".s.PGSQL.{PORT}.lock"))))?;
            fs::remove_file(self.path.join("postmaster.pid"))?;
        }
        Ok(())
    }

    /// The process that the pid file names, and whether it takes connections.
    pub(super) fn postmaster(&self) -> Option<(Pid, bool)> {
        let text = fs::read_to_string(self.path.join("postmaster.pid")).ok()?;
        let pid = text.lines().next()?.parse().ok().filter(|&pid| pid > 0)?;
        let is_ready = text.lines().nth(7).is_some_and(|status| status.trim() == "ready");
        Some((Pid::from_raw(pid), is_ready))
    }

    /// Where clients find the socket while this value lives.
    pub(super) fn socket_folder(&self) -> PathBuf {
        self.path_for(&getpid().to_string())
    }

    pub(super) fn server_command(&self, programs: &Programs) -> Command {
        let mut command = self.command(&programs.postgres());
        command.args(["-h", "", "-p", &PORT.to_string(), "-k"]).arg(self.path_for("self"));
        command.args(["-c", "max_connections=200", "-c", "log_checkpoints=off"]);
        command
    }

    fn path_for(&self, process: &str) -> PathBuf {
        if cfg!(target_os = "linux") {
            format!("/proc/{process}/fd/{}", self.folder.as_raw_fd()).into()
        } else {
            self.path.clone()
        }
    }

    /// On Linux the program is stopped when the thread that spawns it ends.
    #[expect(
        unsafe_code,
        reason = "a child's descriptors and signals are set between fork and exec"
    )]
    fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.arg("-D").arg(self.path_for("self"));
        // In a group of its own, Postgres is spared the Ctrl-C that lets Orrery finish its work.
        command.env_clear().current_dir("/").stdin(Stdio::null()).process_group(0);
        if let Some(Account { uid, gid }) = self.account {
            command.uid(uid).gid(gid);
        }

        let (descriptor, parent) = (self.folder.as_raw_fd(), getpid());
        let prepare = move || {
            // SAFETY: every command is spawned while its cluster, which owns the descriptor, lives.
            let folder = unsafe { BorrowedFd::borrow_raw(descriptor) };
            fcntl(folder, FcntlArg::F_SETFD(FdFlag::empty()))?;
            #[cfg(target_os = "linux")]
            nix::sys::prctl::set_pdeathsig(FAST_SHUTDOWN)?;
            if getppid() == parent { Ok(()) } else { Err(ErrorKind::Interrupted.into()) }
        };
        // SAFETY: `prepare` only makes system calls, and neither allocates nor locks.
        unsafe { command.pre_exec(prepare) };
        command
    }
}

fn unless_gone(removal: io::Result<()>) -> io::Result<()> {
    removal.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
