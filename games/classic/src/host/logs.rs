//! The small files in which a run tells the host, and the host's scripts, what has happened.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use orrery_planets::model::Score;
use orrery_ruleset::Seat;

use super::add_ons::Mail;
use super::checker::seat;
use super::requests::Replies;
use super::run::Verdict;
use super::{Game, Stamp};
use crate::{Files, text};

pub(super) const TURN_STATUS: &str = "turnstat.log";
pub(super) const HOST_MAIL: &str = "hostmess.txt";
pub(super) const UNKNOWN_COMMANDS: &str = "xterncmd.ext";
const SCORES: &str = "score.log";

/// For each bit of the exit status, from the lowest.
const MARKS: [char; 8] = ['x', 's', 'T', 'D', 'O', 'C', 'Y', 'R'];
const STATUS_HEADING: &str = "\
    . played   x missing   s stale   T too short   D damaged   O another player's\n\
    C wrong checksum   Y played, with warnings   R illegal   blank: no such player\n\n\
    Turn    1  2  3  4  5  6  7  8  9 10 11\n";

/// `game` is as the run has left it, and `answered` marks the results that the turns answered.
pub(super) fn write(
    game: &Game,
    answered: Stamp,
    verdicts: &BTreeMap<Seat, Verdict>,
    replies: &BTreeMap<Seat, Replies>,
    mail: &[Mail],
) -> Files {
    let commands = replies.iter().flat_map(|(seat, replies)| {
        replies.for_add_ons.iter().map(move |command| format!("{seat}: {command}\n"))
    });
    let commands = format!("{} {}\n{}", answered.turn, answered.timestamp, { commands }.join(""));
    let texts = [
        (TURN_STATUS, turn_status(game, verdicts)),
        (HOST_MAIL, host_mail(verdicts, mail)),
        (UNKNOWN_COMMANDS, commands),
        (SCORES, scores(game)),
    ];
    texts.into_iter().map(|(name, content)| (name.to_owned(), text::encode(&content))).collect()
}

/// The earlier lines, and one for this turn.
fn turn_status(game: &Game, verdicts: &BTreeMap<Seat, Verdict>) -> String {
    let mark = |seat| match verdicts.get(&seat).map(Verdict::exit_status) {
        None => ' ',
        Some(0) => '.',
        Some(status) => MARKS[status.ilog2() as usize],
    };
    let earlier = game.files.get(TURN_STATUS).map_or(STATUS_HEADING.into(), |it| text::decode(it));
    let marks = game.setup.seats.seats().map(mark).join("  ");
    format!("{earlier}{:>4}    {marks}  \n", game.world.turn.0)
}

fn host_mail(verdicts: &BTreeMap<Seat, Verdict>, mail: &[Mail]) -> String {
    let turns = verdicts.iter().filter_map(|(seat, verdict)| Some((seat, verdict.accepted()?)));
    let from_players = turns.flat_map(|(seat, turn)| {
        turn.messages_to_host.iter().map(move |text| (format!("player {seat}"), text.clone()))
    });
    let from_add_ons = mail.iter().filter(|mail| seat(mail.receiver).is_none());
    let from_add_ons =
        from_add_ons.map(|mail| ("an add-on".into(), text::decode_message(&mail.text)));
    let letter = |(sender, text): (String, String)| {
        let lines = text.lines().map(|line| format!("  {}\n", line.replace(char::is_control, " ")));
        format!("From {sender}:\n{}\n", { lines }.join(""))
    };
    from_players.chain(from_add_ons).map(letter).join("")
}

fn scores(game: &Game) -> String {
    let score = |seat: &Seat| game.world.players[*seat].score;
    let row = |seat: Seat| {
        let it @ Score { planets, starbases, capital_ships, freighters } = score(&seat);
        let race = &game.setup.ship_list.races[game.setup.race(seat).index()].adjective;
        let points = it.points();
        format!(
            " {race:<12} {points:<8} {planets:<8} {starbases:<9} {capital_ships:<9} {freighters}\n"
        )
    };
    let seats = game.setup.seats.seats().filter(|seat| game.is_active(*seat));
    let mut rows = seats.sorted_by_key(|seat| Reverse(score(seat).points())).map(row);
    format!("  RACE       SCORE    PLANETS  BASES     SHIPS     FREIGHTERS\n{}", rows.join(""))
}
