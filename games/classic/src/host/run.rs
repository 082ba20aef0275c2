//! One run of the host: the turn files in, and every file that changes out.

use std::collections::BTreeMap;

use itertools::Itertools;
use orrery_planets::Planets;
use orrery_planets::model::Intel;
use orrery_planets::orders::Orders;
use orrery_ruleset::{BySeat, Ruleset, Seat, Secret, Timeline};
use serde::{Deserialize, Serialize};

use super::add_ons::{self, MAIL_INDEX, MAIL_TEXTS, Mail};
use super::requests::Replies;
use super::{Game, Stamp, logs};
use crate::bytes::{self, Word, word};
use crate::records::player;
use crate::result::{self, Envelope, Password};
use crate::specs::{self, RACE_NAMES};
use crate::turn::{self, Accepted, Refusal};
use crate::{FileError, Files, Timestamp, util};

/// What has become of a player's turn file.
#[derive(Clone, Debug)]
pub enum Verdict {
    Missing,
    Refused(Refusal),
    Accepted(Box<Accepted>),
}

/// What a run does to its directory.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Changes {
    pub written: Files,
    pub removed: Vec<String>,
}

/// What the players have seen, for which the host files have no place.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Memory {
    /// It holds only for the host files of this run.
    timestamp: [u8; 18],
    intel: BySeat<Intel>,
}

impl Verdict {
    /// What PHost's check adds to its exit status.
    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Missing => 1,
            Self::Refused(refusal) => refusal.exit_status(),
            Self::Accepted(turn) if turn.warnings.is_empty() => 0,
            Self::Accepted(_) => 64,
        }
    }

    pub(super) fn accepted(&self) -> Option<&Accepted> {
        if let Self::Accepted(turn) = self { Some(turn) } else { None }
    }
}

pub fn turn_name(seat: Seat) -> String {
    format!("player{seat}.trn")
}

impl Game {
    /// Says whether `memory` is that of the run which wrote the host files. If not, it is not used.
    pub fn remember(&mut self, memory: Memory) -> bool {
        let is_current = self.stamp().is_some_and(|stamp| stamp.timestamp.0 == memory.timestamp);
        if is_current {
            for (seat, intel) in memory.intel {
                self.world.players[seat].intel = intel;
            }
        }
        is_current
    }

    /// Checks the player's turn file, and changes nothing.
    pub fn judge(&self, seat: Seat) -> Verdict {
        let Some(file) = self.files.get(&turn_name(seat)) else { return Verdict::Missing };
        let (view, numbering) =
            (Planets::view(&self.setup, &self.world, seat), &self.rules.numbering);
        let timestamp = self.stamp().unwrap_or_default().timestamp;
        match turn::orders(&self.setup, &view, numbering, timestamp, file, &Orders::default()) {
            Ok(accepted) => Verdict::Accepted(accepted.into()),
            Err(refusal) => Verdict::Refused(refusal),
        }
    }

    /// Plays the turn with `verdicts`, which are those of the active players. The results bear
    /// `timestamp`.
    pub fn run(
        mut self,
        verdicts: &BTreeMap<Seat, Verdict>,
        timestamp: Timestamp,
        secret: &Secret,
    ) -> Result<(Changes, Memory), FileError> {
        let (mail, answered) = (add_ons::read_mail(&self.files)?, self.stamp().unwrap_or_default());
        let standard = specs::files(&self.setup, self.rules.game_name()).remove(RACE_NAMES);
        self.files.entry(RACE_NAMES.into()).or_insert(standard.unwrap_or_default());
        let race_names = self.files[RACE_NAMES].clone();
        let replies: BTreeMap<_, _> =
            verdicts.iter().map(|(seat, verdict)| (*seat, self.reply(*seat, verdict))).collect();

        let orders = self.setup.seats.map(|seat, _| {
            let accepted = verdicts.get(&seat).and_then(Verdict::accepted);
            accepted.map(|turn| turn.orders.clone()).unwrap_or_default()
        });
        let (borrowed, dice) =
            (self.borrowed_ships(), secret.turn_dice(Timeline::default(), self.world.turn));
        self.world = Planets::run(&self.setup, self.world, &orders, &dice);
        // Whether the game is over is for its host to say.
        self.world.outcome = None;
        self.return_borrowed_ships(&borrowed);
        self.stored.set_stamp(Stamp { timestamp, turn: word(self.world.turn.0) });

        let mut written = self.write();
        for (seat, replies) in &replies {
            written.extend(self.results(*seat, timestamp, replies, &mail)?);
        }
        written.extend(logs::write(&self, answered, verdicts, &replies, &mail));
        if self.files[RACE_NAMES] != race_names {
            written.insert(RACE_NAMES.into(), self.files[RACE_NAMES].clone());
        }
        written.insert(MAIL_INDEX.into(), bytes::write(&Word::default()));
        written.insert(MAIL_TEXTS.into(), Vec::new());
        let removed = verdicts.keys().map(|seat| add_ons::records_name(*seat)).collect();
        Ok((Changes { written, removed }, self.memory(timestamp)))
    }

    fn results(
        &self,
        seat: Seat,
        timestamp: Timestamp,
        replies: &Replies,
        mail: &[Mail],
    ) -> Result<Files, FileError> {
        let name = add_ons::records_name(seat);
        let from_add_ons = self.files.get(&name).map_or(&[][..], Vec::as_slice);
        util::read(&name, from_add_ons)?;
        let own_mail =
            mail.iter().filter(|it| it.receiver == player(seat)).map(|it| it.text.clone());
        let answers = result::host_messages("Your Turn", &replies.lines.join("\n\n"));
        let stored = Password(self.stored.players.password(seat));
        let has_password = self.rules.has_passwords && stored.0 != [0; 20];
        let envelope = Envelope {
            timestamp,
            game_name: self.rules.game_name(),
            password: if has_password { stored } else { Password::NONE },
            numbering: &self.rules.numbering,
            specs: &self.files,
            outside_messages: &answers.into_iter().chain(own_mail).collect_vec(),
            outside_records: &[&replies.records, from_add_ons].concat(),
        };
        result::export(&self.setup, &Planets::view(&self.setup, &self.world, seat), &envelope)
    }

    fn memory(&self, timestamp: Timestamp) -> Memory {
        let intel = self.setup.seats.map(|seat, _| self.world.players[seat].intel.clone());
        Memory { timestamp: timestamp.0, intel }
    }
}
