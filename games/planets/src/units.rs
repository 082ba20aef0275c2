//! The quantities of the game.
//!
//! The formulas mix amounts freely (a clan weighs a kiloton, a supply sells for a megacredit), so
//! those are plain integers with a name. A quantity that has a range is a type that keeps to it.

use std::ops::RangeInclusive;

use derive_more::Display;
use serde::{Deserialize, Serialize};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

pub type Kilotons = i64;
pub type Megacredits = i64;
/// A hundred people.
pub type Clans = i64;
pub type LightYears = i64;

macro_rules! ranged {
    ($(#[doc = $doc:literal] $name:ident: $least:literal..=$most:literal = $default:literal;)*) => {$(
        #[doc = $doc]
        #[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(try_from = "i64")]
        pub struct $name(i16);

        impl $name {
            pub const RANGE: RangeInclusive<i64> = $least..=$most;
            pub const MIN: Self = Self($least);
            pub const MAX: Self = Self($most);

            /// The value in range that is nearest to `value`.
            pub fn clamped(value: i64) -> Self {
                Self(value.clamp($least, $most) as i16)
            }

            pub fn get(self) -> i64 {
                self.0.into()
            }

            /// Adds `change`, and stops at the end of the range.
            pub fn shift(&mut self, change: i64) {
                *self = Self::clamped(self.get() + change);
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self($default)
            }
        }

        impl TryFrom<i64> for $name {
            type Error = String;

            fn try_from(value: i64) -> Result<Self, String> {
                if Self::RANGE.contains(&value) {
                    Ok(Self::clamped(value))
                } else {
                    Err(format!("must be {} to {}, not {value}", $least, $most))
                }
            }
        }

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                integer_schema(&Self::RANGE).description(Some($doc.trim())).into()
            }
        }

        impl ToSchema for $name {}
    )*};
}

ranged! {
    /// A ship's speed. It covers the square of this in light years.
    Warp: 0..=9 = 0;
    /// How content a population is. It grows from 70, riots below 40 and pays no tax below 30.
    Happiness: -300..=100 = 100;
    /// A tax rate in percent.
    TaxRate: 0..=100 = 0;
    /// A planet's climate, from ice at 0 to desert at 100.
    Temperature: 0..=100 = 50;
    /// What a starbase can build, or what a part asks of it.
    TechLevel: 1..=10 = 1;
    /// 0 none, 1 Anarchy, and so on up to 9 Unity. Each step pays 20% of the usual tax.
    Government: 0..=9 = 0;
}

pub(crate) fn integer_schema(range: &RangeInclusive<i64>) -> ObjectBuilder {
    ObjectBuilder::new()
        .schema_type(Type::Integer)
        .minimum(Some(*range.start()))
        .maximum(Some(*range.end()))
}

impl Happiness {
    /// The least at which people multiply.
    pub const CONTENT: Self = Self(70);

    pub fn multiplies(self) -> bool {
        self >= Self::CONTENT
    }

    pub fn riots(self) -> bool {
        self.0 < 40
    }
}
