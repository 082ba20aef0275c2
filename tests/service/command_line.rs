//! What surrounds the commands: help, completions, `.env`, progress, and tables of others in a backup.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use nix::pty::{Winsize, openpty};
use orrery::{PrivatePostgres, Registry};
use tempfile::tempdir;

use crate::support::{Database, PASSWORD, Process, orrery, output_of};

#[test]
fn every_command_and_argument_says_what_it_is_for() {
    let root = orrery::cli::command(&Registry::standard());
    root.clone().debug_assert();

    for command in root.get_subcommands().chain([&root]) {
        assert!(command.get_about().is_some(), "{command}");
        for argument in command.get_arguments() {
            let help = argument.get_help().map(ToString::to_string).unwrap_or_default();
            assert!(help.starts_with(char::is_uppercase), "{command} {}", argument.get_id());
        }
    }
}

#[test]
fn bash_completes_commands_flags_and_values() {
    let script = output_of(orrery().args(["completions", "bash"]));
    let ask = r#"COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _orrery orrery "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
        echo "${COMPREPLY[@]}""#;

    for (typed, offered) in [
        ("res", "restore reset-code"),
        ("verify --r", "--result"),
        ("--registration c", "closed"),
        ("play --ruleset ", "planets empire"),
        ("play --turns ", ""),
        ("master --shape s", "square spiral"),
        ("master --home-cargo ab", "above-average abundant"),
        ("master --races b", "bird-man"),
    ] {
        let mut bash = Command::new("bash");
        bash.args(["-c", &format!("{script}\n{ask}"), "bash", "orrery"]).args(typed.split(' '));

        assert_eq!(output_of(&mut bash).trim(), offered, "{typed}");
    }
}

/// All that is printed in a folder with this `.env`.
fn with_dotenv(content: impl AsRef<[u8]>, argument: &str) -> String {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(".env"), content).unwrap();
    let output = orrery().arg(argument).current_dir(folder.path()).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn a_dotenv_file_may_be_in_utf_16_and_hold_the_settings_of_others() {
    let text = "\u{feff}A=$B\r\nC=ö\r\nORRERY_NODES=2\r\nORRERY_PUBLIC_URL=${C}\r\n\
                export ORRERY_MAIL_FROM = '$1' # $x\r\n";

    let help =
        with_dotenv(Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)), "--help");

    assert!(help.contains("[env: ORRERY_PUBLIC_URL=ö]"), "{help}");
    assert!(help.contains("[env: ORRERY_MAIL_FROM=$1]"), "{help}");
}

#[test]
fn a_line_of_dotenv_that_would_be_misread_is_named_but_not_quoted() {
    let lines: [(&[u8], &str); 8] = [
        (b"ORRERY_CONNECTIONS=8", "sets ORRERY_CONNECTIONS twice, in lines 2 and 3"),
        (b"ORRERY_REGISTRATON=closed", "line 3: ORRERY_REGISTRATON is no setting"),
        (b"orrery_registration=closed", "line 3: orrery_registration is no setting"),
        (b"database_url=hush", "line 3: database_url is no setting"),
        (b"ORRERY_ADMIN_PASSWORD=hush$hush", "line 3: put the value of ORRERY_ADMIN_PASSWORD"),
        (b"ORRERY_ADMIN_PASSWORD=hush hush", "line 3: write NAME=value"),
        (b"ORRERY_ADMIN_PASSWORD='hush", "line 3: write NAME=value"),
        (b"ORRERY_ADMIN_PASSWORD=hush\xf6", "line 3: save the file in UTF-8"),
    ];
    for (line, cause) in lines {
        let said =
            with_dotenv([b"# Mine\r\nORRERY_CONNECTIONS=7\r\n", line, b"\r\n"].concat(), "--help");

        assert!(said.contains(cause) && !said.contains("hush"), "{said}");
    }
}

#[test]
fn a_command_minds_only_the_settings_that_it_uses() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join(".env")).unwrap();

    assert_eq!(with_dotenv("no settings at all", "calc"), "");
    assert_eq!(output_of(orrery().arg("calc").env("ORRERY_LISTEN", "nowhere")), "");
    assert!(output_of(orrery().arg("--help").current_dir(&folder)).contains("Usage"));
}

#[test]
fn a_tilde_in_a_folders_name_is_the_home_folder() {
    let home = tempdir().unwrap();
    let mut command = orrery();
    command.args(["reset-code", "ada", "--data-dir=~/games"]).env("HOME", home.path());

    let complaint = String::from_utf8(command.output().unwrap().stderr).unwrap();

    assert!(
        complaint.contains(&format!("no data in {}/games", home.path().display())),
        "{complaint}"
    );
}

#[test]
fn progress_shows_on_a_terminal_and_nowhere_else() {
    let play = |turns| {
        let mut command = orrery();
        command.args(["play", "--ruleset=planets", "--seats=2", "--planets=20", turns]);
        command.env("TERM", "xterm").stdout(Stdio::null());
        command
    };
    let size = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    let terminal = openpty(&size, None).unwrap();

    let mut child = play("--turns=1000").stderr(terminal.slave).spawn().unwrap();

    let mut drawn = BufReader::new(File::from(terminal.master)).split(b'\r').map_while(Result::ok);
    let is_shown = drawn.any(|line| String::from_utf8_lossy(&line).contains(" of 1000 turns"));
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(is_shown);
    assert_eq!(play("--turns=5").output().unwrap().stderr, b"");
}

#[tokio::test]
async fn a_table_that_an_operator_added_does_not_spoil_a_backup() {
    let folder = tempdir().unwrap();
    let [old, new, file] = ["old", "new", "backup"].map(|name| folder.path().join(name));
    let run = |verb, data: &Path| {
        orrery().arg(verb).arg(&file).arg("--data-dir").arg(data).output().unwrap()
    };
    Process::with_private_postgres(&old).sign_up("ada").await;
    let postgres = PrivatePostgres::start(&old, None).unwrap();
    let jottings = "CREATE TABLE jottings (id serial); INSERT INTO jottings DEFAULT VALUES";
    Database { options: postgres.options() }.execute(jottings).await;

    assert!(run("backup", &old).status.success());
    let said = String::from_utf8(run("restore", &new).stderr).unwrap();

    assert_eq!(said, "warning: the table jottings is not Orrery's, and was left out\n");
    Process::with_private_postgres(&new).log_in("ada", PASSWORD).await;
}
