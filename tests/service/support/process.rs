//! The real binary, as an operator runs it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

use derive_more::Deref;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::Client;

/// The program, away from the settings and the `.env` of whoever runs the tests.
pub(crate) fn orrery() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_orrery"));
    for (name, _) in std::env::vars_os() {
        if name == "DATABASE_URL" || name.to_string_lossy().starts_with("ORRERY_") {
            command.env_remove(name);
        }
    }
    command.current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.env("ORRERY_LISTEN", "127.0.0.1:0").env("ORRERY_LOG", "error");
    command
}

/// What a command prints, which must succeed.
#[track_caller]
pub(crate) fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let [printed, complaint] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{printed}{complaint}");
    printed.into_owned()
}

/// A server that is stopped when this is dropped. As a client, it is someone without a token.
#[derive(Deref)]
pub(crate) struct Process {
    #[deref]
    visitor: Client,
    child: Child,
    /// What it printed before it served.
    pub(crate) printed: String,
}

impl Process {
    pub(crate) fn with_private_postgres(data_dir: &Path) -> Self {
        Self::start(orrery().env("ORRERY_DATA_DIR", data_dir).env("ORRERY_RATE_LIMIT", "off"))
    }

    pub(crate) fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut printed = String::new();
        for line in BufReader::new(child.stdout.take().unwrap()).lines() {
            let line = line.unwrap();
            if let Some(base) = line.strip_prefix("Orrery is serving on ") {
                return Self { visitor: Client::new(base.into()), child, printed };
            }
            printed += &line;
        }
        panic!("the server ended with {}", child.wait().unwrap());
    }

    pub(crate) fn end_with(&mut self, signal: Signal) -> ExitStatus {
        kill(Pid::from_raw(self.child.id().cast_signed()), signal).unwrap();
        self.child.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.end_with(Signal::SIGTERM);
        }
    }
}

/// Postgres removes the file when it stops cleanly.
pub(crate) fn postmaster(data_dir: &Path) -> Option<Pid> {
    let file = std::fs::read_to_string(data_dir.join("postgres/postmaster.pid")).ok()?;
    Some(Pid::from_raw(file.lines().next()?.parse().ok()?))
}
