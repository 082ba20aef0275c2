//! Lists that come a page at a time, newest first.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Problem;

const DEFAULT_LIMIT: u32 = 50;
const MAX_LIMIT: u32 = 200;

/// Where a list goes on. Its content means nothing to a client.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct Cursor(String);

/// The query of a list that has no filters.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(deny_unknown_fields)]
pub(crate) struct Page {
    /// The `next_cursor` of the page before.
    cursor: Option<Cursor>,
    #[param(minimum = 1, maximum = 200, default = 50)]
    limit: Option<u32>,
}

impl Page {
    pub(crate) fn paging(self) -> Result<Paging, Problem> {
        Paging::new(self.cursor, self.limit)
    }
}

/// One page of rows that have a rising number.
pub(crate) struct Paging {
    /// The page holds rows with a number below this.
    pub(crate) below: i64,
    limit: u32,
}

impl Paging {
    pub(crate) fn new(cursor: Option<Cursor>, limit: Option<u32>) -> Result<Self, Problem> {
        let below = cursor.map_or(Ok(i64::MAX), |cursor| cursor.0.parse());
        let below = below.map_err(|_| Problem::Malformed("cursor must be a next_cursor".into()))?;
        match limit.unwrap_or(DEFAULT_LIMIT) {
            limit @ 1..=MAX_LIMIT => Ok(Self { below, limit }),
            limit => {
                Err(Problem::Malformed(format!("limit must be 1 to {MAX_LIMIT}, not {limit}")))
            }
        }
    }

    /// One more than the page holds, to learn whether another follows.
    pub(crate) fn rows_to_fetch(&self) -> i64 {
        i64::from(self.limit) + 1
    }

    /// Cuts the fetched rows down to the page, and gives the cursor of the next.
    pub(crate) fn cut<T>(&self, rows: &mut Vec<T>, number: impl Fn(&T) -> i64) -> Option<Cursor> {
        let has_more = rows.len() > self.limit as usize;
        rows.truncate(self.limit as usize);
        rows.last().filter(|_| has_more).map(|last| Cursor(number(last).to_string()))
    }
}
