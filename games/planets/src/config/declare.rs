//! Turns the table of options into the `Config` type, its reader and the list of its rows.

macro_rules! options {
    (
        for $game:ident;
        $(
            #[doc = $doc:literal]
            $name:literal $field:ident: $type:ty $(, $range:expr)? => $default:expr
            $(, only $($dialect:ident)|+)?;
        )*
    ) => {
        /// The value of every option in one game.
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub struct Config {
            $(#[doc = $doc] #[serde(rename = $name)] pub $field: $type,)*
        }

        impl Config {
            /// Reads the options in the table's order, so that a default can follow an earlier one.
            pub(super) fn read(reader: &mut super::value::Reader<'_>) -> Self {
                let $game = reader.game;
                $(
                    let $field: $type =
                        reader.read($name, &super::declare::range!($($range)?), $default);
                )*
                Self { $($field,)* }
            }
        }

        /// Every option, in the order in which they are read.
        pub const ROWS: &[super::Row] = &[$(super::Row {
            name: $name,
            meaning: $doc,
            range: super::declare::range!($($range)?),
            only_in: &[$($(crate::dialect::Dialect::$dialect,)+)?],
            form: <$type as super::value::OptionType>::FORM,
            given_schema: <$type as super::value::OptionType>::given_schema,
            schema: <$type as super::value::OptionType>::schema,
        },)*];
    };
}

/// The range of an option's numbers. A type without numbers ignores it.
macro_rules! range {
    () => {
        0..=0
    };
    ($range:expr) => {
        $range
    };
}

pub(super) use {options, range};
