//! What is wrong with a document, and where.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};
use serde_path_to_error::Segment;
use utoipa::ToSchema;

use crate::Strict;

/// A place in a JSON document. It costs nothing until a fault needs it in writing.
///
/// ```
/// use orrery_ruleset::Pointer;
///
/// assert_eq!(Pointer::Root.key("ships").index(2).key("a/b").to_string(), "/ships/2/a~1b");
/// ```
#[derive(Clone, Copy, Debug)]
pub enum Pointer<'a> {
    Root,
    Key(&'a Pointer<'a>, &'a str),
    Index(&'a Pointer<'a>, usize),
}

impl<'a> Pointer<'a> {
    #[must_use]
    pub const fn key(&'a self, key: &'a str) -> Self {
        Self::Key(self, key)
    }

    #[must_use]
    pub const fn index(&'a self, index: usize) -> Self {
        Self::Index(self, index)
    }
}

impl Display for Pointer<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root => Ok(()),
            Self::Key(parent, key) => {
                write!(formatter, "{parent}/{}", key.replace('~', "~0").replace('/', "~1"))
            }
            Self::Index(parent, index) => write!(formatter, "{parent}/{index}"),
        }
    }
}

/// One thing that is wrong with a document.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Fault {
    /// Where it is, as a JSON pointer (RFC 6901).
    pub pointer: String,
    /// What is wrong, with the figures.
    pub detail: String,
}

/// All that is wrong with a document.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    pub fn one(at: impl Display, detail: impl Display) -> Self {
        let mut faults = Self::default();
        faults.add(at, detail);
        faults
    }

    pub fn add(&mut self, at: impl Display, detail: impl Display) {
        self.0.push(Fault { pointer: at.to_string(), detail: detail.to_string() });
    }

    /// Gives `value` back if it lies in `range`, and adds a fault if not.
    pub fn within<T: PartialOrd + Display>(
        &mut self,
        at: impl Display,
        value: T,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        if range.contains(&value) {
            return Some(value);
        }
        self.add(at, format_args!("must be {} to {}, not {value}", range.start(), range.end()));
        None
    }

    /// Gives the value of a success, and adds a failure as a fault.
    pub fn accept<T>(&mut self, at: impl Display, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|detail| self.add(at, detail)).ok()
    }

    /// Gives the value of a success, and adds the faults of a part that stands at `parent`.
    pub fn absorb<T>(&mut self, parent: impl Display, result: Result<T, Self>) -> Option<T> {
        result.map_err(|faults| self.0.extend(faults.under(parent).0)).ok()
    }

    /// The same faults, for a document that stands at `parent` in a larger one.
    #[must_use]
    pub fn under(mut self, parent: impl Display) -> Self {
        for fault in &mut self.0 {
            fault.pointer = format!("{parent}{}", fault.pointer);
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `value` if nothing is wrong.
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl Display for Faults {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Fault { pointer, detail }) in self.0.iter().enumerate() {
            let separator = if index == 0 { "" } else { "; " };
            let colon = if pointer.is_empty() { "" } else { ": " };
            write!(formatter, "{separator}{pointer}{colon}{detail}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Faults {}

/// Reads a document, and says where it departs from its type.
pub fn read_json<'de, T: Deserialize<'de>>(json: impl Deserializer<'de>) -> Result<T, Faults> {
    serde_path_to_error::deserialize(Strict(json)).map_err(|error| {
        let step = |segment: &Segment| match segment {
            Segment::Seq { index } => Pointer::Root.index(*index).to_string(),
            Segment::Map { key } | Segment::Enum { variant: key } => {
                Pointer::Root.key(key).to_string()
            }
            Segment::Unknown => String::new(),
        };
        Faults::one(error.path().iter().map(step).collect::<String>(), error.inner())
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde_json::json;

    use super::*;

    #[test]
    fn a_value_of_the_wrong_type_is_found_by_its_pointer() {
        let faults = read_json::<BTreeMap<String, Vec<u8>>>(&json!({"a": [1, -2]})).unwrap_err();

        assert_eq!(
            faults.under("/orders").to_string(),
            "/orders/a/1: invalid value: integer `-2`, expected u8"
        );
    }
}
