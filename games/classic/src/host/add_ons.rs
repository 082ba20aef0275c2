//! What add-on programs leave in a directory. Orrery delivers their mail, and runs none of them.

use binrw::BinRead;
use orrery_planets::model::FriendlyCode;
use orrery_ruleset::Seat;

use super::store::{LAST_TURN, PLANET_PLACES, SCANS, SHIP_PLACES};
use super::{STATE_FILE, files, logs, wormholes};
use crate::bytes::{self, Address, Word};
use crate::typed::{TypedFile, quoted};
use crate::{Caveats, FileError, Files, specs};

pub(super) const MAIL_INDEX: &str = "messpnt.ext";
pub(super) const MAIL_TEXTS: &str = "mess.ext";
pub(super) const SPECIAL_CODES: &str = "xtrfcode.txt";
pub(super) const PROGRAMS: [&str; 4] = ["auxhost1.ini", "auxhost2.ini", "auxbc.ini", "auxbatt.ini"];
pub(super) const INPUTS: [&str; 7] =
    [MAIL_INDEX, MAIL_TEXTS, SPECIAL_CODES, PROGRAMS[0], PROGRAMS[1], PROGRAMS[2], PROGRAMS[3]];

/// PHost's own by-products, which hold nothing that the game needs.
const BY_PRODUCTS: [&str; 14] = [
    LAST_TURN,
    PLANET_PLACES,
    SHIP_PLACES,
    SCANS,
    "cloakc.hst",
    "tons.hst",
    "vcr.hst",
    "refdata.hst",
    logs::UNKNOWN_COMMANDS,
    logs::HOST_MAIL,
    "mess.old",
    "messpnt.old",
    "plang4.hst",
    STATE_FILE,
];

/// An add-on's message, encoded as in a result.
pub(super) struct Mail {
    /// A player's number, or another for the host.
    pub(super) receiver: Word,
    pub(super) text: Vec<u8>,
}

#[derive(BinRead)]
struct IndexEntry {
    receiver: Word,
    address: Address,
    length: u16,
}

/// The records that add-ons want at the end of the player's `utilN.dat`.
pub(super) fn records_name(seat: Seat) -> String {
    format!("util{seat}.ext")
}

pub(super) fn read_mail(files: &Files) -> Result<Vec<Mail>, FileError> {
    /// Entries may share their text, so the files' sizes are no bound.
    const MOST_BYTES: usize = 4 << 20;

    let Some(mut index) = files.get(MAIL_INDEX).map(Vec::as_slice).filter(|it| !it.is_empty())
    else {
        return Ok(Vec::new());
    };
    let texts = files.get(MAIL_TEXTS).map_or(&[][..], Vec::as_slice);
    let refuse = |cause: String| FileError::new(MAIL_INDEX, cause);
    let count: u16 = bytes::take(&mut index).map_err(|_| refuse("is cut short".into()))?;
    let (mut mail, mut total) = (Vec::new(), 0);
    for number in 1..=count {
        let IndexEntry { receiver, address, length } = bytes::take(&mut index)
            .map_err(|_| refuse(format!("is cut short: it ends within message {number}")))?;
        total += usize::from(length);
        if total > MOST_BYTES {
            return Err(refuse(format!("has more than {MOST_BYTES} bytes of messages")));
        } else if length > 0 {
            let text = address.within(texts).and_then(|rest| rest.get(..length.into()));
            let text =
                text.ok_or_else(|| refuse(format!("message {number} is not in {MAIL_TEXTS}")))?;
            mail.push(Mail { receiver, text: text.to_vec() });
        }
    }
    Ok(mail)
}

pub(super) fn mention_programs(files: &Files, caveats: &mut Caveats) -> Result<(), FileError> {
    for name in PROGRAMS {
        for line in TypedFile::open(files, name)?.iter().flat_map(TypedFile::lines) {
            caveats.add_to(name, "Orrery runs no add-on programs", quoted(line.text));
        }
    }
    for line in TypedFile::open(files, SPECIAL_CODES)?.iter().flat_map(TypedFile::lines) {
        let is_special = |code: &&str| code.parse().is_ok_and(FriendlyCode::is_special);
        for code in line.text.split_whitespace().filter(|code| !is_special(code)) {
            caveats.add_to(SPECIAL_CODES, "these friendly codes are not special", quoted(code));
        }
    }
    Ok(())
}

/// Names what a game leaves behind when it leaves its directory.
pub(super) fn mention_data(files: &Files, caveats: &mut Caveats) {
    if !read_mail(files).is_ok_and(|mail| mail.is_empty()) {
        caveats.add(MAIL_TEXTS, "add-ons' messages that wait to be sent are not imported");
    }
    for name in files.keys() {
        let is_output = name.ends_with(".log")
            || name.ends_with(".rst")
            || (name.starts_with("util") && name.ends_with(".dat"));
        let known = [&files::ALL[..], &INPUTS, &BY_PRODUCTS, &[wormholes::FILE]].concat();
        if name.ends_with(".trn") {
            caveats.add_to(
                "the directory",
                "turns are not imported, so must be made anew",
                quoted(name),
            );
        } else if !is_output && !specs::is_spec(name) && !known.contains(&name.as_str()) {
            let sentence =
                "files that Orrery does not know, such as add-ons' data, are not imported";
            caveats.add_to("the directory", sentence, quoted(name));
        }
    }
}
