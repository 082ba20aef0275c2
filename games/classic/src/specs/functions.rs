//! Hull functions: the `hullfunc` section of `shiplist.txt`, or else `hullfunc.txt`.
//!
//! PHost grants a function to some players' ships of a hull. In Orrery it goes with the hull.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use orrery_planets::race::Race;
use orrery_planets::ship_list::HullFunction::{self, *};
use orrery_planets::ship_list::{Hull, ShipList};
use orrery_ruleset::{BySeat, Seat};

use crate::numbering::Numbering;
use crate::pconfig::SHIP_LIST;
use crate::typed::{Line, TypedFile, abbreviates, quoted, starts_with, uncommented};
use crate::{Caveats, FileError, Files};

pub(super) const FILE: &str = "hullfunc.txt";
const MOST_LINES: usize = 10_000;

/// PHost's functions, from number 0.
const NAMES: &str = "Alchemy Refinery AdvancedRefinery HeatsTo50 CoolsTo50 HeatsTo100 Hyperdrive \
    Gravitonic ScansAllWormholes Gambling AntiCloak ImperialAssault Chunneling Ramscoop \
    FullBioscan AdvancedCloak Cloak Bioscan GloryDeviceLowDamage GloryDeviceHighDamage Unclonable \
    CloneOnce Ungiveable GiveOnce Level2Tow Tow ChunnelSelf ChunnelOthers ChunnelTarget \
    PlanetImmunity OreCondenser Boarding AntiCloakImmunity Academy Repairs FullWeaponry \
    HardenedEngines Commander IonShield HardenedCloak AdvancedAntiCloak";

/// Those that Orrery plays, which have the same names.
#[rustfmt::skip]
const PLAYED: [HullFunction; 21] = [
    Alchemy, Refinery, AdvancedRefinery, HeatsTo50, CoolsTo50, HeatsTo100, Hyperdrive, Gravitonic,
    ScansAllWormholes, Gambling, AntiCloak, ImperialAssault, Chunneling, Ramscoop, FullBioscan,
    AdvancedCloak, Cloak, Bioscan, GloryDeviceLowDamage, GloryDeviceHighDamage, PlanetImmunity,
];

pub(super) fn write(list: &ShipList) -> String {
    let mut text = "% hullfunc\r\n\r\nInitialize = Clear\r\n".to_owned();
    for hull in &list.hulls {
        let is_denied = |function| function == PlanetImmunity && hull.has(ImperialAssault);
        for function in PLAYED.into_iter().filter(|it| hull.has(*it) || is_denied(*it)) {
            let (id, players) = (hull.id, if hull.has(function) { '+' } else { '-' });
            text += &format!(
                "\r\nHull = {id}\r\nFunction = {function:?}\r\nPlayersAllowed = {players}\r\n"
            );
        }
    }
    text
}

/// Gives each of `hulls` its functions.
pub(super) fn read(
    files: &Files,
    hulls: &mut [Hull],
    races: &BySeat<Race>,
    numbering: &Numbering,
    caveats: &mut Caveats,
) -> Result<(), FileError> {
    let mut script = Script::new(hulls, races);
    let (name, first) =
        if files.contains_key(SHIP_LIST) { (SHIP_LIST, "") } else { (FILE, "hullfunc") };
    if name != FILE && files.contains_key(FILE) {
        caveats.add(FILE, format_args!("is ignored, as in PHost, since there is a {SHIP_LIST}"));
    }
    if let Some(file) = TypedFile::open_rules(files, name)? {
        if file.section("hullfunc", first).count() > MOST_LINES {
            let cause = format!("has more than {MOST_LINES} lines of hull functions");
            return Err(FileError::new(name, cause));
        }
        file.section("hullfunc", first).try_for_each(|line| script.follow(line, caveats))?;
    }

    for ((index, function), players) in script.grants.into_iter().filter(|it| !it.1.is_empty()) {
        let hull = &mut hulls[index];
        let Some(played) = PLAYED.into_iter().find(|it| format!("{it:?}") == function) else {
            caveats.add_to(name, format_args!("{function} is not played, on hulls"), hull.id);
            continue;
        };
        let mut builders = races.seats().filter(|seat| numbering.slot_of(*seat, hull.id).is_some());
        let is_granted = builders.all(|seat| players.contains(&seat));
        if players.len() < races.count().into() {
            let fate = if is_granted { "any owner" } else { "no owner" };
            let sentence = format!("{function} is for some players only, and will work for {fate}");
            caveats.add_to(name, format_args!("{sentence} of hulls"), hull.id);
        }
        hull.functions.extend(is_granted.then_some(played));
        hull.functions.sort_by_key(|function| PLAYED.iter().position(|it| it == function));
    }
    Ok(())
}

/// What the lines so far have chosen and granted.
struct Script<'a> {
    hulls: &'a [Hull],
    races: &'a BySeat<Race>,
    /// Who has a function, by the hull's index and the function's name.
    grants: BTreeMap<(usize, &'static str), BTreeSet<Seat>>,
    chosen: Option<BTreeSet<usize>>,
    function: Option<&'static str>,
    is_for_ships: bool,
    /// Holds for one grant only.
    needs_experience: bool,
}

impl<'a> Script<'a> {
    fn new(hulls: &'a [Hull], races: &'a BySeat<Race>) -> Self {
        let (grants, chosen, function) = (standard_grants(races), None, None);
        Self {
            hulls,
            races,
            grants,
            chosen,
            function,
            is_for_ships: false,
            needs_experience: false,
        }
    }

    fn follow(&mut self, line: Line<'_>, caveats: &mut Caveats) -> Result<(), FileError> {
        let (keyword, value) = line.assignment()?;
        let (value, is) = (uncommented(value), |word| abbreviates(keyword, word));
        let refuse = |wanted: &str| {
            line.fault(format_args!("{keyword} must be {wanted}, not {}", quoted(value)))
        };
        let is_first_of = |one, other| match [one, other].map(|word| abbreviates(value, word)) {
            [false, false] => Err(refuse(&format!("{one} or {other}"))),
            [is_first, _] => Ok(is_first),
        };
        if is("Initialize") {
            let is_clear = is_first_of("Clear", "Defaults")?;
            self.grants = if is_clear { BTreeMap::new() } else { standard_grants(self.races) };
        } else if is("Hull") {
            let chosen = self.hulls_named(value);
            self.chosen = Some(chosen.ok_or_else(|| refuse("hulls by number or name"))?);
        } else if is("Function") {
            self.function = Some(function_named(value).ok_or_else(|| refuse("a hull function"))?);
        } else if is("Assignto") {
            self.is_for_ships = is_first_of("Ship", "Hull")?;
        } else if is("Level") {
            let level = leading_number(value).ok_or_else(|| refuse("a level of experience"))?;
            self.needs_experience = level.0 > 0;
        } else if is("Playersallowed") || is("Racesallowed") {
            let changes = self.changes(value, is("Racesallowed"));
            self.grant(&changes.ok_or_else(|| refuse("a list such as + -3"))?, line, caveats)?;
        } else {
            return Err(line.fault(format_args!("{} is no keyword", quoted(keyword))));
        }
        Ok(())
    }

    fn hulls_named(&self, list: &str) -> Option<BTreeSet<usize>> {
        let count = self.hulls.len();
        let range = |item: &str| match leading_number(item) {
            _ if item == "*" => Some(0..count),
            Some((first, rest)) => {
                let upper = rest.trim_start().strip_prefix('-').map(str::trim_start);
                let last = match upper {
                    Some("") => count,
                    _ => upper.and_then(leading_number).map_or(first, |(last, _)| last),
                };
                (1 <= first && first <= last && last <= count).then(|| first - 1..last)
            }
            None => {
                let index = self.hulls.iter().position(|hull| starts_with(&hull.name, item))?;
                Some(index..index + 1)
            }
        };
        let items = list.split(',').map(str::trim).filter(|item| !item.is_empty());
        let ranges: Vec<_> = items.map(range).collect::<Option<_>>()?;
        (!ranges.is_empty()).then(|| ranges.into_iter().unique().flatten().collect())
    }

    /// For each player that `list` names, whether it is to have the function.
    fn changes(&self, mut list: &str, is_by_race: bool) -> Option<BTreeMap<Seat, bool>> {
        let mut changes = BTreeMap::new();
        loop {
            list = list.trim_start_matches(|it: char| it == ',' || it.is_whitespace());
            if list.is_empty() {
                return Some(changes);
            }
            let (is_added, unsigned) = (!list.starts_with('-'), list.strip_prefix(['+', '-', '*']));
            let (number, rest) = match leading_number(unsigned.unwrap_or(list)) {
                Some((number @ 1..=12, rest)) => (Some(number), rest),
                Some(_) => return None,
                None => (None, unsigned?),
            };
            for (seat, race) in self.races.iter() {
                let own = if is_by_race { *race as u8 } else { seat.0 };
                changes.extend(
                    number.is_none_or(|it| it == usize::from(own)).then_some((seat, is_added)),
                );
            }
            list = rest;
        }
    }

    fn grant(
        &mut self,
        changes: &BTreeMap<Seat, bool>,
        line: Line<'_>,
        caveats: &mut Caveats,
    ) -> Result<(), FileError> {
        let Some((function, chosen)) = self.function.zip(self.chosen.as_ref()) else {
            return Err(line.fault("a Hull and a Function must be chosen first"));
        };
        if std::mem::take(&mut self.needs_experience) {
            let sentence = "functions that come with experience are not played";
            caveats.add_to(line.file, sentence, line.cite(function));
            return Ok(());
        }
        if self.is_for_ships {
            let sentence = "functions for newly built ships will work for every ship of the hull";
            caveats.add_to(line.file, sentence, line.cite(function));
        }
        // In PHost 3 the one brings the other.
        let implied = (function == "ImperialAssault").then_some("PlanetImmunity");
        for key in chosen.iter().copied().cartesian_product([function].into_iter().chain(implied)) {
            let players = self.grants.entry(key).or_default();
            for (seat, is_added) in changes {
                _ = if *is_added { players.insert(*seat) } else { players.remove(seat) };
            }
        }
        Ok(())
    }
}

fn standard_grants(races: &BySeat<Race>) -> BTreeMap<(usize, &'static str), BTreeSet<Seat>> {
    let hulls = ShipList::standard().hulls.iter().enumerate();
    let keys = hulls.flat_map(|(index, hull)| {
        hull.functions
            .iter()
            .filter_map(move |it| Some((index, function_named(&format!("{it:?}"))?)))
    });
    keys.map(|key| (key, races.seats().collect())).collect()
}

/// By its number, its name, or the start of its name.
fn function_named(text: &str) -> Option<&'static str> {
    let names = || NAMES.split_whitespace();
    match leading_number(text) {
        Some((number, _)) => names().nth(number),
        None if text.is_empty() => None,
        None => names()
            .find(|name| name.eq_ignore_ascii_case(text))
            .or_else(|| names().find(|name| starts_with(name, text))),
    }
}

/// The number with which `text` begins, and the rest. Lists often follow a number with a name.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}
