//! Hands out a block's attributes by name, and tells of those that nobody asked for.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::Log;
use super::syntax::{Attribute, Block};
use crate::master::{letters, same_word};

type Key = (String, Option<usize>);

pub(super) struct Fields<'a> {
    block: &'a Block<'a>,
    log: &'a mut Log,
    left: BTreeMap<Key, &'a Attribute<'a>>,
    asked: Vec<(&'a str, Option<usize>)>,
}

impl<'a> Fields<'a> {
    pub(super) fn of(block: &'a Block<'a>, log: &'a mut Log) -> Self {
        let mut left = BTreeMap::new();
        for attribute in &block.attributes {
            let key = (letters(attribute.name).collect(), attribute.index);
            if let Some(Attribute { line, .. }) = left.insert(key, attribute) {
                let detail = format!("`{attribute}` was already given on line {line}");
                log.errors.add(attribute.line, detail);
            }
        }
        Self { block, log, left, asked: Vec::new() }
    }

    /// The attribute's value, if it is there and `read` accepts it.
    pub(super) fn take<T>(
        &mut self,
        name: &'a str,
        read: impl FnOnce(&Attribute<'_>) -> Result<T, String>,
    ) -> Option<T> {
        self.take_at(name, None, read)
    }

    pub(super) fn take_at<T>(
        &mut self,
        name: &'a str,
        index: Option<usize>,
        read: impl FnOnce(&Attribute<'_>) -> Result<T, String>,
    ) -> Option<T> {
        self.asked.push((name, index));
        let attribute = self.left.remove(&(letters(name).collect(), index))?;
        let value = read(attribute).map_err(|error| format!("{attribute}: {error}"));
        self.log.errors.accept(attribute.line, value)
    }

    /// As [`Self::take`], for an attribute that the block must have.
    pub(super) fn require<T>(
        &mut self,
        name: &'a str,
        read: impl FnOnce(&Attribute<'_>) -> Result<T, String>,
    ) -> Option<T> {
        if !self.has(name) {
            self.refuse(format_args!("needs `{name}`"));
        }
        self.take(name, read)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.left.contains_key(&(letters(name).collect(), None))
    }

    /// Records what is wrong with the block as a whole.
    pub(super) fn refuse(&mut self, cause: impl Display) {
        self.log.errors.add(self.block.line, format_args!("this `{}` {cause}", self.block.name));
    }

    pub(super) fn finish(self) {
        for attribute in self.left.into_values() {
            let &Attribute { line, name, .. } = attribute;
            let alike = self.asked.iter().filter(|(known, _)| same_word(known, name));
            match alike.map(|(_, index)| *index).max() {
                Some(Some(last)) => self.log.errors.add(
                    line,
                    format_args!("`{attribute}` must be one of `{name}(1)` to `{name}({last})`"),
                ),
                Some(None) => self.log.errors.add(line, format_args!("`{name}` takes no brackets")),
                None => {
                    let what = format!("`{attribute}` in `{}`", self.block.name);
                    self.log.unknown(line, name, &what, self.asked.iter().map(|(name, _)| *name));
                }
            }
        }
    }
}
