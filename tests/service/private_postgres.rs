//! The Postgres that the server runs for itself.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use nix::sys::signal::{Signal, kill};
use tempfile::tempdir;

use crate::support::{Database, PASSWORD, Process, orrery, postmaster, until};

fn complaint_of_start(data_dir: &Path) -> String {
    let output = orrery().env("ORRERY_DATA_DIR", data_dir).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn it_is_durable_and_off_the_network() {
    let database = Database::new().await;

    for setting in ["fsync", "synchronous_commit", "full_page_writes", "data_checksums"] {
        assert_eq!(database.value(&format!("current_setting('{setting}')")).await, "on");
    }
    assert_eq!(database.value("current_setting('listen_addresses')").await, "");
}

#[tokio::test]
async fn it_stops_with_the_server_and_the_admins_password_is_printed_once() {
    let folder = tempdir().unwrap();
    let mut first = Process::with_private_postgres(folder.path());
    let password = first.printed.rsplit(' ').next().unwrap().to_owned();
    let postgres = postmaster(folder.path()).unwrap();

    assert!(first.end_with(Signal::SIGTERM).success());

    assert!(kill(postgres, None).is_err());
    let second = Process::with_private_postgres(folder.path());
    assert_eq!(second.printed, "");
    second.log_in("admin", &password).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn it_works_under_a_closed_parent_and_a_long_odd_path_and_comes_back_after_kill_9() {
    let parent = tempdir().unwrap();
    fs::set_permissions(parent.path(), Permissions::from_mode(0o700)).unwrap();
    let data_dir = parent.path().join(format!("a 'b', \"é\" {}/", "x".repeat(200)).repeat(6));
    let mut first = Process::with_private_postgres(&data_dir);
    first.sign_up("ada").await;

    first.end_with(Signal::SIGKILL);
    let mut second = Process::with_private_postgres(&data_dir);

    second.log_in("ada", PASSWORD).await;
    assert_eq!(parent.path().metadata().unwrap().permissions().mode() & 0o777, 0o700);
    second.end_with(Signal::SIGKILL);
    until("no Postgres is left behind", async || postmaster(&data_dir).is_none()).await;
}

#[tokio::test]
async fn it_is_started_again_if_it_dies() {
    let folder = tempdir().unwrap();
    let server = Process::with_private_postgres(folder.path());
    let ada = server.sign_up("ada").await;
    let killed = postmaster(folder.path()).unwrap();

    kill(killed, Signal::SIGKILL).unwrap();

    until("another runs", async || postmaster(folder.path()).is_some_and(|pid| pid != killed))
        .await;
    until("it answers", async || ada.get("/v1/users/me").await.status == 200).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn it_starts_when_its_old_process_number_belongs_to_another_program() {
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    let folder = tempdir().unwrap();
    let pid_file = folder.path().join("postgres/postmaster.pid");
    let first = Process::with_private_postgres(folder.path());
    let (lines, owner) = (fs::read_to_string(&pid_file).unwrap(), pid_file.metadata().unwrap());
    drop(first);
    let mut other = Command::new("cat").uid(owner.uid()).stdin(Stdio::piped()).spawn().unwrap();
    fs::write(&pid_file, format!("{}\n{}", other.id(), lines.split_once('\n').unwrap().1)).unwrap();
    std::os::unix::fs::chown(&pid_file, Some(owner.uid()), None).unwrap();

    let second = Process::with_private_postgres(folder.path());

    second.get("/readyz").await.is(200);
    assert!(other.wait().unwrap().success(), "the other program is left alone");
}

#[tokio::test]
async fn a_second_server_on_one_data_folder_is_refused() {
    let folder = tempdir().unwrap();
    let first = Process::with_private_postgres(folder.path());

    let complaint = complaint_of_start(folder.path());

    assert!(complaint.contains("another Orrery is using it"), "{complaint}");
    first.get("/readyz").await.is(200);
}

#[test]
fn data_of_another_version_is_left_alone() {
    let folder = tempdir().unwrap();
    drop(Process::with_private_postgres(folder.path()));
    let version = folder.path().join("postgres/PG_VERSION");
    fs::write(&version, "99\n").unwrap();

    let complaint = complaint_of_start(folder.path());

    assert!(complaint.contains("written by Postgres 99"), "{complaint}");
    assert_eq!(fs::read_to_string(version).unwrap(), "99\n");
}
