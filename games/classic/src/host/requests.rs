//! What a turn asks of the host itself, such as `send config`, and what the player is told of it.

use orrery_ruleset::Seat;

use super::Game;
use super::add_ons::SPECIAL_CODES;
use super::run::{Verdict, turn_name};
use crate::specs::{self, NamePart, RACE_NAMES};
use crate::turn::{Command, TurnFile};
use crate::typed::{abbreviates, quoted};
use crate::{PCONFIG, util};

/// Keeps one turn from filling the disk with answers.
const MOST_REQUESTS: usize = 200;

/// The answer to one player's turn.
#[derive(Default)]
pub(super) struct Replies {
    pub(super) lines: Vec<String>,
    /// For the player's `utilN.dat`.
    pub(super) records: Vec<u8>,
    /// The commands that Orrery does not know.
    pub(super) for_add_ons: Vec<String>,
    sent: Vec<&'static str>,
}

impl Game {
    pub(super) fn reply(&mut self, seat: Seat, verdict: &Verdict) -> Replies {
        let mut replies = Replies::default();
        match verdict {
            Verdict::Missing => {}
            Verdict::Refused(refusal) => {
                replies.lines.push(format!("Your turn was not played, since {refusal}."));
            }
            Verdict::Accepted(turn) => {
                replies.lines.extend(turn.warnings.iter().map(|it| format!("Warning: {it}.")));
                for command in turn.other_commands.iter().take(MOST_REQUESTS) {
                    let answer = self.obey(seat, command, &mut replies);
                    replies.lines.push(format!("{}: {answer}.", quoted(command)));
                }
                if turn.other_commands.len() > MOST_REQUESTS {
                    replies
                        .lines
                        .push(format!("Only the first {MOST_REQUESTS} such commands count."));
                }
                let file = TurnFile::read(&self.files[&turn_name(seat)]);
                if file
                    .is_ok_and(|it| it.commands.iter().any(|it| matches!(it, Command::Password(_))))
                {
                    replies.lines.push("This host does not change passwords.".into());
                }
            }
        }
        replies
    }

    fn obey(&mut self, seat: Seat, command: &str, replies: &mut Replies) -> &'static str {
        let (verb, rest) = first_word(command);
        let (object, name) = first_word(rest);
        if abbreviates(verb, "Send") {
            self.send(object, replies)
        } else if abbreviates(verb, "RAcename") {
            self.rename(seat, object, name)
        } else if abbreviates(verb, "Language") {
            "all messages are in English"
        } else if abbreviates(verb, "BIgtargets") || abbreviates(verb, "Filter") {
            "results always hold every ship in sight and every message"
        } else {
            replies.for_add_ons.push(command.to_owned());
            "this host has no such command, and has left it for add-ons"
        }
    }

    fn send(&self, what: &str, replies: &mut Replies) -> &'static str {
        let files = [("Config", PCONFIG), ("Racenames", RACE_NAMES), ("Fcodes", SPECIAL_CODES)];
        match files.into_iter().find(|(word, _)| abbreviates(what, word)) {
            None => "write send config, send racenames or send fcodes",
            Some((_, RACE_NAMES)) => "every result holds the races' names",
            Some((_, name)) if replies.sent.contains(&name) => "it is sent once",
            Some((_, name)) => {
                match self.files.get(name).and_then(|it| util::text_file(name, it)) {
                    Some(record) => {
                        replies.records.extend(record);
                        replies.sent.push(name);
                        "the file comes with this result"
                    }
                    None => "the file is missing or too long, so ask the host",
                }
            }
        }
    }

    fn rename(&mut self, seat: Seat, part: &str, name: &str) -> &'static str {
        let parts = [
            ("Long", NamePart::Long),
            ("Short", NamePart::Short),
            ("Adjective", NamePart::Adjective),
        ];
        match parts.into_iter().find(|(word, _)| abbreviates(part, word) && !name.is_empty()) {
            _ if !self.rules.allows_race_names => "names cannot be changed in this game",
            None => "write racename, then long, short or adjective, then the name",
            Some((_, part)) => {
                let file = self.files.get_mut(RACE_NAMES).expect("a run has the races' names");
                specs::rename_race(file, seat, part, name);
                "done"
            }
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}
