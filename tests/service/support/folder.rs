//! A PHost game directory, and the program run in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use orrery_classic::Files;
use orrery_classic::result::ResultFile;
use tempfile::{TempDir, tempdir};

use super::{orrery, output_of};

/// Holds the directory `game`, and is the current directory of each command.
pub(crate) struct Folder(TempDir);

impl Folder {
    /// A game of three players that `orrery master` has made.
    pub(crate) fn mastered() -> Self {
        let folder = Self(tempdir().unwrap());
        let usual = "master game --phost --seats 3 --planets 30 --seed 1";
        output_of(&mut folder.command(usual));
        folder
    }

    /// The same once its first results are out.
    pub(crate) fn at_turn_1() -> Self {
        let folder = Self::mastered();
        output_of(&mut folder.command("host game"));
        folder
    }

    pub(crate) fn holding(files: &Files) -> Self {
        let folder = Self(tempdir().unwrap());
        fs::create_dir(folder.path("")).unwrap();
        files.iter().for_each(|(name, content)| folder.write(name, content));
        folder
    }

    /// A folder of `../shared/fixtures`, which is no part of the project.
    pub(crate) fn fixture(name: &str) -> Option<Files> {
        let fixtures = Path::new("../shared/fixtures");
        if !fixtures.is_dir() {
            eprintln!("skipped: there is no ../shared/fixtures");
            return None;
        }
        Some(files_in(&fixtures.join(name)))
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = orrery();
        command.current_dir(&self.0).args(arguments.split(' '));
        command
    }

    /// The exit status, and all that was printed.
    pub(crate) fn run(&self, arguments: &str) -> (i32, String) {
        let output = self.command(arguments).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.code().unwrap(), printed)
    }

    /// Asserts the exit status, and gives all that was printed.
    #[track_caller]
    pub(crate) fn exits(&self, status: i32, arguments: &str) -> String {
        let (found, printed) = self.run(arguments);
        assert_eq!(found, status, "{printed}");
        printed
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("game").join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn text(&self, name: &str) -> String {
        orrery_classic::text::decode(&self.read(name))
    }

    pub(crate) fn files(&self) -> Files {
        files_in(&self.path(""))
    }

    pub(crate) fn result(&self, player: u8) -> ResultFile {
        let name = format!("player{player}.rst");
        ResultFile::read(&name, &self.read(&name)).unwrap()
    }

    /// All messages in the player's result, with single blanks between their words.
    pub(crate) fn messages(&self, player: u8) -> String {
        let encoded = self.result(player).messages.concat();
        let text = orrery_classic::text::decode_message(&encoded);
        Vec::from_iter(text.split_whitespace()).join(" ")
    }
}

/// A folder within counts as an empty file.
fn files_in(folder: &Path) -> Files {
    let file = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap_or_default())
    };
    fs::read_dir(folder).unwrap().map(|entry| file(entry.unwrap())).collect()
}
