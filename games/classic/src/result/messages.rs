//! The messages of a result: the host's version, letters, and the reports in Orrery's words.

use std::collections::BTreeMap;

use itertools::Itertools;
use orrery_planets::model::{Battle, Combatant};
use orrery_planets::report::Report;
use orrery_planets::setup::Setup;
use orrery_planets::view::{News, PlanetView, View};
use orrery_ruleset::{Letter, Outcome, Seat};

use super::subjects::Subject;
use crate::bytes::Word;
use crate::text::encode_message;
use crate::util::{Digests, HOST_VERSION, known_code, known_ore};

const COLUMNS: usize = 40;
/// Of a message from the host, below its headline.
const LINES: usize = 18;
/// A word counts the messages, and the bytes of each.
const MOST: usize = Word::MAX as usize;

pub(super) fn of(
    setup: &Setup,
    view: &View,
    glimpsed: &[&PlanetView],
    digests: Digests,
    outside: &[Vec<u8>],
) -> Vec<Vec<u8>> {
    let texts = std::iter::once(version(digests))
        .chain(view.outcome.iter().flat_map(|outcome| ending(setup, outcome)))
        .chain(view.messages.iter().map(|it| letter(setup, it)))
        .chain(view.reports.iter().flat_map(|news| report(setup, news)))
        .chain(glimpsed.iter().filter_map(|planet| after_conquest(view, planet)))
        .chain(older_news(view));
    let outside = outside.iter().map(|text| text[..text.len().min(MOST)].to_vec());
    // PCC2 refuses a result that has an empty message.
    let all = texts.map(|text| encode_message(&text)).chain(outside);
    all.filter(|text| !text.is_empty()).take(MOST).collect()
}

/// A text from the host, as the encoded messages that it takes.
pub(crate) fn host_messages(headline: &'static str, text: &str) -> Vec<Vec<u8>> {
    pages(&Subject::host(headline), text).iter().map(|page| encode_message(page)).collect()
}

/// By this message PCC2 knows which host's rules to follow.
fn version(Digests(digests): Digests) -> String {
    let labels = ["HUL", "ENG", "BEA", "TOR", "TRU", "PXY", "CFG", "NAM"];
    let lines = labels.iter().zip(digests).map(|(label, digest)| format!("{label}={digest:08X}"));
    let (major, minor, release) = HOST_VERSION;
    let release = char::from(release);
    format!(
        "(-h000) PHOST v{major}.{minor}{release}\n{}\n\nHosted by Orrery.",
        { lines }.join("\n")
    )
}

fn ending(setup: &Setup, outcome: &Outcome) -> Vec<String> {
    let winners = outcome.winners.iter().map(|seat| called(setup, *seat)).join("\n");
    let winners = if winners.is_empty() { "nobody" } else { &winners };
    pages(&Subject::host("The Game Is Over"), &format!("It was won by:\n{winners}"))
}

/// A letter stays in one piece, since clients send each other data in letters.
fn letter(setup: &Setup, letter: &Letter) -> String {
    let sender = letter.from.map_or(0, |seat| seat.0);
    let from = letter.from.map_or("?".to_owned(), |seat| called(setup, seat));
    let to = match letter.to[..] {
        [] => "everyone".to_owned(),
        [only] => called(setup, only),
        _ => letter.to.iter().join(" "),
    };
    let text = wrapped(&letter.text).join("\n");
    format!("(-r{sender:x}000)<<< Letter >>>\nFROM: {from}\nTO  : {to}\n\n{text}")
}

fn report(setup: &Setup, News { report, text }: &News) -> Vec<String> {
    let place = match *report {
        // PCC2 marks the first position that it finds, which must not be one in the ship's name.
        Report::Explosion { at, .. } => Some(at.to_string()),
        _ => None,
    };
    let subject = Subject::of(report);
    let planet = subject.planet().and_then(|id| setup.site(id)).map(|site| site.name.clone());
    pages(&subject, &place.or(planet).iter().chain([text]).join("\n"))
}

/// After `utilN.dat` PCC2 reads the battles, and forgets the defense posts of a planet that had
/// another owner there. Messages come later still, and it knows this wording as a spy's.
fn after_conquest(view: &View, planet: &PlanetView) -> Option<String> {
    let had_another_owner = |battle: &&Battle| {
        battle.parties.right.id == Combatant::Planet(planet.id)
            && Some(battle.recording.units.right.seat) != planet.owner
    };
    view.battles.iter().find(had_another_owner)?;
    let (mines, factories, defense) = (planet.mines?, planet.factories?, planet.defense?);
    let (supplies, money) = (planet.supplies?, planet.megacredits?);
    let (code, [n, t, d, m]) = (known_code(planet), known_ore(planet)?);
    Some(format!(
        "{}\n\nOur last news of this planet:\n{mines} mineral mines\n{factories} factories\n\
         {defense} defense outposts\nPlanetary friendly code: {code:3}\nMinerals on it:\n\
         N: {n} T: {t} D: {d} M: {m}\nSupplies : {supplies}\nThe planet has {money} megacredits.",
        Subject::spy(planet.id).line()
    ))
}

/// Clients take all in a result for news of its turn, so this tells the age of what is not.
fn older_news(view: &View) -> Vec<String> {
    let planets = view.planets.iter().filter_map(|it| Some((it.seen?, "planets", it.id.0)));
    let minefields = view.minefields.iter().map(|it| (it.seen, "minefields", it.id.0));
    let wormholes = view.wormholes.iter().map(|it| (it.seen, "wormholes", it.id.0));
    let mut older = BTreeMap::<_, Vec<u32>>::new();
    for (seen, what, id) in planets.chain(minefields).chain(wormholes) {
        if seen < view.turn {
            older.entry((seen, what)).or_default().push(id);
        }
    }
    let line = |((seen, what), ids): (_, Vec<u32>)| {
        format!("Turn {seen}, {what}: {}", ids.iter().join(" "))
    };
    pages(&Subject::host("Last Seen"), &older.into_iter().rev().map(line).join("\n"))
}

/// As many messages as the text takes.
fn pages(subject: &Subject, text: &str) -> Vec<String> {
    let page = |lines: &[String]| format!("{}\n\n{}", subject.line(), lines.join("\n"));
    wrapped(text).chunks(LINES).map(page).collect()
}

fn wrapped(text: &str) -> Vec<String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\t', " ");
    text.lines().flat_map(|line| textwrap::wrap(line, COLUMNS)).map(String::from).collect()
}

fn called(setup: &Setup, seat: Seat) -> String {
    format!("{} ({seat})", setup.ship_list.races[setup.race(seat).index()].short_name)
}
