//! PHost's commands, which are the lines of a message to oneself. A word may be cut short, and
//! its case does not matter.

use std::collections::BTreeMap;

use itertools::Itertools;
use orrery_planets::goods::{Good, Goods};
use orrery_planets::model::{Arguments, Mission, Offer, Terms};
use orrery_planets::orders::AllianceOrder;
use orrery_planets::view::View;
use orrery_ruleset::Seat;

use super::mail::{self, HOST, Manner};
use super::settings;
use super::sheet::{Sheet, planet_id, ship_id};
use crate::bytes::Word;
use crate::numbering::MissionCode;
use crate::typed::{abbreviates, quoted};

/// What `max` stands for in `beamup`.
const MAX_BEAMED: i64 = 10_000;

/// The offers that commands have touched: whether each stands, and its levels.
#[derive(Default)]
pub(super) struct Offers(BTreeMap<Seat, (bool, Offer)>);

impl Offers {
    pub(super) fn into_orders(self, view: &View) -> Vec<AllianceOrder> {
        let order = |(seat, (stands, levels)): (_, (bool, _))| AllianceOrder {
            seat,
            offer: stands.then_some(levels),
        };
        self.0.into_iter().map(order).filter(|it| it.offer != standing(view, it.seat)).collect()
    }
}

pub(super) fn note(sheet: &mut Sheet<'_>, offers: &mut Offers, text: &str) {
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        let lower = line.to_lowercase();
        let words = lower.split_whitespace().skip_while(|word| matches!(*word, "phost" | "phost:"));
        let [verb, ref rest @ ..] = words.collect_vec()[..] else { continue };
        let is = |command| abbreviates(verb, command);
        let understood = if is("Allies") {
            allies(sheet.view, offers, rest)
        } else if is("Give") {
            give(sheet, rest)
        } else if is("BEamup") {
            beam_up(sheet, rest)
        } else if is("Extmission") {
            extended_mission(sheet, rest)
        } else if is("Message") || is("RUmor") || is("RUmour") {
            message(sheet, rest, &lines.by_ref().join("\n"), !is("Message"))
        } else {
            sheet.accepted.other_commands.push(line.trim().to_owned());
            continue;
        };
        if let Err(reason) = understood {
            sheet.warn(format_args!("the command {} is left out", quoted(line.trim())), reason);
        }
    }
}

type Understood = Result<(), &'static str>;

fn allies(view: &View, offers: &mut Offers, words: &[&str]) -> Understood {
    const FORM: &str = "write allies add, drop or config, a player, and levels such as +ships";
    let [action, seat, levels @ ..] = words else { return Err(FORM) };
    let seat = Seat(seat.parse().or(Err(FORM))?);
    let present = standing(view, seat);
    let present = (present.is_some(), present.unwrap_or_default());
    let (mut stands, mut offer) = offers.0.get(&seat).copied().unwrap_or(present);
    match ["Add", "Drop", "Config"].iter().position(|whole| abbreviates(action, whole)) {
        Some(0) => stands = true,
        Some(1) => stands = false,
        Some(_) => levels.iter().try_for_each(|level| set_level(&mut offer, level)).ok_or(FORM)?,
        None => return Err(FORM),
    }
    offers.0.insert(seat, (stands, offer));
    Ok(())
}

fn set_level(offer: &mut Offer, word: &str) -> Option<()> {
    let (terms, name) = match word.split_at_checked(1)? {
        ("+", name) => (Terms::Yes, name),
        ("~", name) => (Terms::Conditional, name),
        ("-", name) => (Terms::No, name),
        _ => (Terms::Yes, word),
    };
    let Offer { ships, planets, mines, combat, vision } = offer;
    let levels = [
        ("Ships", ships),
        ("Planets", planets),
        ("Mines", mines),
        ("Combat", combat),
        ("Vision", vision),
    ];
    *levels.into_iter().find(|(whole, _)| abbreviates(name, whole))?.1 = terms;
    Some(())
}

fn give(sheet: &mut Sheet<'_>, words: &[&str]) -> Understood {
    const FORM: &str = "write give ship or give planet, its id, to, and a player";
    let ([what, id, "to" | "t", seat] | [what, id, seat]) = *words else { return Err(FORM) };
    let seat = Some(Seat(seat.parse().or(Err(FORM))?));
    if abbreviates(what, "Ship") {
        let id = own_ship(sheet.view, id)?;
        sheet.ship(id).give_to = seat;
    } else if abbreviates(what, "Planet") {
        let id = own_planet(sheet.view, id)?;
        sheet.planet(id).give_to = seat;
    } else {
        return Err(FORM);
    }
    Ok(())
}

fn beam_up(sheet: &mut Sheet<'_>, words: &[&str]) -> Understood {
    const FORM: &str = "write beamup, a ship, and amounts such as N40 or Smax";
    let [id, amounts @ ..] = words else { return Err(FORM) };
    let mut goods = Goods::NONE;
    for word in amounts {
        let (letters, amount) = match word.strip_suffix("max") {
            Some(letters) => (letters, MAX_BEAMED),
            None => {
                let (letters, digits) =
                    word.split_at(word.find(|it: char| it.is_ascii_digit()).ok_or(FORM)?);
                (letters, digits.parse().or(Err(FORM))?)
            }
        };
        for letter in letters.chars() {
            goods[Good::ALL["ntdmcs$".find(letter).ok_or(FORM)?]] = amount;
        }
    }
    let (id, arguments) =
        (own_ship(sheet.view, id)?, Arguments { goods: Some(goods), ..Arguments::default() });
    settings::set_mission(sheet, id, Mission::BeamUpMultiple, arguments);
    Ok(())
}

fn extended_mission(sheet: &mut Sheet<'_>, words: &[&str]) -> Understood {
    const FORM: &str = "write extmission, a ship, a mission's number, and its two parameters";
    let [id, _, ..] = words else { return Err(FORM) };
    let [number, intercept, tow] =
        [1, 2, 3].map(|index| words.get(index).map_or(Ok(0), |it| it.parse().or(Err(FORM))));
    let code = MissionCode { number: number?, intercept: intercept?, tow: tow? };
    settings::mission(sheet, own_ship(sheet.view, id)?, code);
    Ok(())
}

/// The rest of the message goes to the players named, and with `universal` to all.
fn message(sheet: &mut Sheet<'_>, words: &[&str], text: &str, anonymous: bool) -> Understood {
    let receivers = words.iter().map(|word| match word.parse() {
        Ok(to @ 1..=HOST) => Some(to..=to),
        _ if abbreviates(word, "Universal") => Some(1..=HOST - 1),
        _ => abbreviates(word, "Host").then_some(HOST..=HOST),
    });
    let receivers: Option<Vec<_>> = receivers.collect();
    let receivers =
        receivers.filter(|it| !it.is_empty()).ok_or("name the players who are to get it")?;
    for to in receivers.into_iter().flatten().unique() {
        mail::send(sheet, to, text, Manner { anonymous, is_shared: true });
    }
    Ok(())
}

fn own_ship(view: &View, id: &str) -> Result<Word, &'static str> {
    let owns = |id: &Word| view.ship(ship_id(*id)).is_some_and(|it| it.owner == view.seat);
    id.parse().ok().filter(owns).ok_or("you have no such ship")
}

fn own_planet(view: &View, id: &str) -> Result<Word, &'static str> {
    let owns =
        |id: &Word| view.planet(planet_id(*id)).is_some_and(|it| it.owner == Some(view.seat));
    id.parse().ok().filter(owns).ok_or("you have no such planet")
}

fn standing(view: &View, seat: Seat) -> Option<Offer> {
    view.alliances.iter().find(|relation| relation.seat == seat)?.offered
}
