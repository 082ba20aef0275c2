//! How much of something a universe holds.

use std::fmt;
use std::str::FromStr;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::openapi::schema::{ObjectBuilder, OneOfBuilder, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

/// One of six levels, given by name or as 0 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    None,
    Some,
    Average,
    AboveAverage,
    Abundant,
    ExtraAbundant,
}

const NAMES: [&str; 6] = ["none", "some", "average", "above-average", "abundant", "extra-abundant"];

impl Level {
    pub const ALL: [Self; 6] = [
        Self::None,
        Self::Some,
        Self::Average,
        Self::AboveAverage,
        Self::Abundant,
        Self::ExtraAbundant,
    ];

    pub(super) fn number(self) -> f64 {
        f64::from(self as u8)
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let by_name = || NAMES.iter().position(|name| super::same_word(name, text));
        let level = text.parse().ok().or_else(by_name).and_then(|number| Self::ALL.get(number));
        level.copied().ok_or_else(|| {
            format!("`{text}` is no level: use 0 to 5, or one of {}", NAMES.join(", "))
        })
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameOrNumber)
    }
}

struct NameOrNumber;

impl Visitor<'_> for NameOrNumber {
    type Value = Level;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "a level: 0 to 5, or one of {}", NAMES.join(", "))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Level, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Level, E> {
        self.visit_str(&number.to_string())
    }
}

impl PartialSchema for Level {
    fn schema() -> RefOr<Schema> {
        let name = ObjectBuilder::new().schema_type(Type::String).enum_values(Some(NAMES));
        let number =
            ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(0)).maximum(Some(5));
        OneOfBuilder::new().item(name).item(number).into()
    }
}

impl ToSchema for Level {}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn a_level_is_read_by_number_or_by_name_however_it_is_typed() {
        for written in [json!(3), json!("3"), json!("above-average"), json!("Above Average")] {
            assert_eq!(from_value::<Level>(written).unwrap(), Level::AboveAverage);
        }
        for written in [json!(6), json!(-1), json!(2.5), json!("plenty")] {
            let error = from_value::<Level>(written).unwrap_err().to_string();
            assert!(error.contains("0 to 5, or one of none, some"), "{error}");
        }
    }
}
