//! PHost's options, from `pconfig.src` and then `shiplist.txt`.

mod known;
mod value;
mod write;

use std::collections::BTreeMap;

use itertools::Itertools;
use orrery_planets::config::Options;
use serde::de::DeserializeOwned;
use serde_json::Value;

use self::known::{Known, Role};
use self::value::Length;
pub(crate) use self::write::write;
use crate::typed::{Line, TypedFile, quoted, starts_with, uncommented};
use crate::{Caveats, FileError, Files};

pub const PCONFIG: &str = "pconfig.src";
pub(crate) const SHIP_LIST: &str = "shiplist.txt";
pub(crate) const MAX_NAME: usize = 31;
pub(crate) const USUAL_NAME: &str = "PHost Game";
const SECTIONS: [&str; 3] = ["phost", "pcontrol", "hullfunc"];
const MAX_FAULTS: usize = 20;

/// The options that the files set. Every list goes by player, and is filled up.
#[derive(Debug, Default)]
pub(crate) struct Pconfig(BTreeMap<&'static str, (Known, Vec<Value>)>);

impl Pconfig {
    pub(crate) fn read(files: &Files, caveats: &mut Caveats) -> Result<Self, FileError> {
        let mut pconfig = Self::default();
        for (name, first) in [(PCONFIG, "phost"), (SHIP_LIST, "")] {
            let Some(file) = TypedFile::open_rules(files, name)? else { continue };
            let faults = file.section("phost", first).map(|line| pconfig.set(line, caveats));
            let faults = faults.filter_map(Result::err).take(MAX_FAULTS).collect_vec();
            if !faults.is_empty() {
                return Err(FileError::new(name, faults.iter().map(|it| &it.cause).join("; ")));
            }
            mention_other_sections(&file, first, caveats);
        }
        Ok(pconfig)
    }

    /// Orrery's own options among them.
    pub(crate) fn options(&self) -> Options {
        let played = self.0.values().filter(|(known, _)| known.role == Role::Played);
        let option = |(known, items): &(Known, Vec<Value>)| {
            let is_one = matches!(known.typed.0, Length::UpTo(_)) || items.len() == 1;
            let value = match items.iter().all_equal_value() {
                Ok(item) if is_one => item.clone(),
                _ => items.clone().into(),
            };
            (known.name.to_owned(), value)
        };
        Options(played.map(option).collect())
    }

    pub(crate) fn sets(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// The items of one of PHost's other options, or of its default.
    pub(crate) fn list<T: DeserializeOwned>(&self, name: &str) -> Vec<T> {
        let known = Known::named(name).expect("the option is in the table");
        let items = self.0.get(name).map(|(_, items)| items.clone()).or_else(|| usual(&known));
        serde_json::from_value(items.into()).expect("the option has this type and a default")
    }

    pub(crate) fn one<T: DeserializeOwned>(&self, name: &str) -> T {
        self.list(name).swap_remove(0)
    }

    fn set(&mut self, line: Line<'_>, caveats: &mut Caveats) -> Result<(), FileError> {
        let (name, text) = line.assignment()?;
        let Some(known) = Known::named(name) else {
            if !known::tunes_experience(name) {
                caveats.add_to(line.file, "unknown options are ignored", line.cite(quoted(name)));
            }
            return Ok(());
        };
        let name = known.name;
        if self.sets(name) {
            let sentence = "an option that is set again keeps its first value";
            caveats.add_to(line.file, sentence, line.cite(name));
            return Ok(());
        }
        let items = match text.strip_prefix('$').filter(|it| it.starts_with(char::is_alphabetic)) {
            Some(other) => self.copy(&known, uncommented(other)),
            None => known.typed.read(text),
        };
        let items = items.map_err(|cause| line.fault(format_args!("{name} {cause}")))?;
        if matches!(known.role, Role::Fixed(_)) && usual(&known).as_ref() != Some(&items) {
            let setting = format!("{name} = {:.60}", uncommented(text));
            caveats.add_to(line.file, "these options have no effect", line.cite(setting));
        }
        self.0.insert(name, (known, items));
        Ok(())
    }

    fn copy(&self, known: &Known, other: &str) -> Result<Vec<Value>, String> {
        let Some((source, items)) = Known::named(other).and_then(|it| self.0.get(it.name)) else {
            return Err(format!("refers to {}, which no earlier line sets", quoted(other)));
        };
        if !known.typed.can_copy(&source.typed) {
            let other = source.name;
            return Err(format!("cannot copy {other}, which has another type, length or range"));
        }
        Ok(items[..known.typed.0.get()].to_vec())
    }
}

fn usual(known: &Known) -> Option<Vec<Value>> {
    match known.role {
        Role::Played => None,
        Role::Clerical(text) | Role::Fixed(text) => known.typed.read(text).ok(),
    }
}

fn mention_other_sections(file: &TypedFile, first: &str, caveats: &mut Caveats) {
    for (section, line) in file.sections(first) {
        let is_normal = || line.assignment().is_ok_and(|(_, value)| starts_with(value, "N"));
        if section.eq_ignore_ascii_case("pcontrol") && !is_normal() {
            let sentence = "Orrery runs no add-on programs and skips no phases";
            caveats.add_to(file.name, sentence, line.cite(quoted(line.text)));
        } else if section.eq_ignore_ascii_case("hullfunc") && file.name == PCONFIG {
            if !starts_with(line.text, "I") {
                caveats.add(PCONFIG, "hull functions count only in shiplist.txt or hullfunc.txt");
            }
        } else if !SECTIONS.iter().any(|known| known.eq_ignore_ascii_case(section)) {
            match section {
                "" => caveats.add(file.name, "the lines before the first `%` section are ignored"),
                _ => caveats.add_to(file.name, "unknown sections are ignored", quoted(section)),
            }
        }
    }
}
