//! Carries the games' own types, which know nothing of SQL, into and out of queries.
//!
//! `sqlx.toml` says which columns arrive as which [`Sql`].

use orrery_ruleset::{Seat, Secret, Timeline, Turn};
use sqlx::error::BoxDynError;
use sqlx::postgres::{PgHasArrayType, PgTypeInfo, PgValueRef};
use sqlx::{Decode, Postgres, Type};

use crate::rules::Hash256;

/// A column's value. `query_as!` unwraps it by itself.
#[derive(Debug)]
pub(crate) struct Sql<T>(pub(crate) T);

pub(crate) trait ToSql {
    type Column;

    /// The value as a query's argument.
    fn sql(&self) -> Self::Column;
}

macro_rules! column {
    ($type:ty as $column:ty, $write:expr, $read:expr) => {
        impl ToSql for $type {
            type Column = $column;

            fn sql(&self) -> $column {
                let write: fn(&$type) -> $column = $write;
                write(self)
            }
        }

        impl Type<Postgres> for Sql<$type> {
            fn type_info() -> PgTypeInfo {
                <$column as Type<Postgres>>::type_info()
            }
        }

        impl Decode<'_, Postgres> for Sql<$type> {
            fn decode(value: PgValueRef<'_>) -> Result<Self, BoxDynError> {
                let read: fn($column) -> Result<$type, BoxDynError> = $read;
                read(Decode::<Postgres>::decode(value)?).map(Self)
            }
        }

        impl From<Sql<$type>> for $type {
            fn from(column: Sql<$type>) -> Self {
                column.0
            }
        }
    };
}

impl PgHasArrayType for Sql<Seat> {
    fn array_type_info() -> PgTypeInfo {
        i16::array_type_info()
    }
}

column!(u8 as i16, |&count| count.into(), |count| Ok(count.try_into()?));
column!(Seat as i16, |seat| seat.0.into(), |seat| Ok(Seat(seat.try_into()?)));
// A number past the column's range turns negative, and so matches no row.
column!(Turn as i32, |turn| turn.0.cast_signed(), |turn| Ok(Turn(turn.try_into()?)));
column!(Timeline as i32, |line| line.0.cast_signed(), |line| Ok(Timeline(line.try_into()?)));
column!(Secret as Vec<u8>, |secret| secret.0.to_vec(), |bytes| Ok(Secret(bytes[..].try_into()?)));
column!(Hash256 as Vec<u8>, |hash| hash.0.to_vec(), |bytes| Ok(Hash256(bytes[..].try_into()?)));
