//! The thread that starts Postgres, starts it again if it dies, and stops it.

use std::fs;
use std::path::PathBuf;
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use nix::sys::signal::kill;
use nix::unistd::Pid;

use super::cluster::{Cluster, FAST_SHUTDOWN};
use super::programs::Programs;
use super::{POLL, open_private};

const WATCH_PERIOD: Duration = Duration::from_millis(250);
/// Postgres refuses to start while processes of a killed one linger.
const START_PATIENCE: Duration = Duration::from_secs(10);

/// Dropping it stops Postgres, and waits for that.
pub(super) struct Supervisor {
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Supervisor {
    /// Postgres gets a thread of its own, since it is stopped when the thread that spawned it ends.
    pub(super) fn start(
        cluster: Cluster,
        programs: Programs,
        log: PathBuf,
    ) -> anyhow::Result<Self> {
        let server = Server { cluster, programs, log };
        let (stop, stopped) = mpsc::channel();
        let (report, reported) = mpsc::channel();
        let thread = thread::Builder::new().name("postgres".into()).spawn(move || {
            let (child, outcome) = match server.launch() {
                Ok(child) => (Some(child), Ok(())),
                Err(error) => (None, Err(error)),
            };
            if let (Some(child), Ok(())) = (child, report.send(outcome)) {
                server.watch(child, &stopped);
            }
        })?;
        reported.recv()??;
        Ok(Self { stop, thread: Some(thread) })
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        if let (Ok(()), Some(thread)) = (self.stop.send(()), self.thread.take()) {
            // A panic of the thread has been reported already.
            let _ = thread.join();
        }
    }
}

struct Server {
    cluster: Cluster,
    programs: Programs,
    log: PathBuf,
}

impl Server {
    /// Returns once Postgres takes connections, however long its recovery lasts.
    fn launch(&self) -> anyhow::Result<Child> {
        let start = Instant::now();
        loop {
            let log = open_private(&self.log)?;
            let mut command = self.cluster.server_command(&self.programs);
            let child = command.stdout(log.try_clone()?).stderr(log).spawn();
            let mut child = child.context("cannot run postgres")?;
            while child.try_wait()?.is_none() {
                if self.cluster.postmaster() == Some((pid(&child), true)) {
                    return Ok(child);
                }
                thread::sleep(POLL);
            }
            if start.elapsed() > START_PATIENCE {
                bail!(
                    "Postgres does not start; {} ends:\n{}",
                    self.log.display(),
                    self.log_tail()?
                );
            }
            thread::sleep(WATCH_PERIOD);
        }
    }

    fn watch(&self, mut child: Child, stop: &Receiver<()>) {
        while stop.recv_timeout(WATCH_PERIOD) == Err(RecvTimeoutError::Timeout) {
            if let Ok(Some(status)) = child.try_wait() {
                tracing::error!(%status, "Postgres ended; starting it again");
                match self.launch() {
                    Ok(next) => child = next,
                    Err(error) => tracing::error!("{error:#}"),
                }
            }
        }
        if let Ok(None) = child.try_wait()
            && let Err(error) = kill(pid(&child), FAST_SHUTDOWN).map(|()| child.wait())
        {
            tracing::error!(%error, "cannot stop Postgres");
        }
    }

    fn log_tail(&self) -> anyhow::Result<String> {
        let log = fs::read(&self.log)?;
        let log = String::from_utf8_lossy(&log);
        let lines: Vec<_> = log.lines().collect();
        Ok(lines[lines.len().saturating_sub(4)..].join("\n"))
    }
}

fn pid(child: &Child) -> Pid {
    Pid::from_raw(child.id().cast_signed())
}
