//! The question `odds`.

use orrery_ruleset::{Faults, read_json};
use serde::Deserialize;
use serde_json::{Value, json};

use super::battle::{GivenUnit, matchup};
use crate::battle::{Side, Sides};
use crate::config::Options;
use crate::dialect::Dialect;
use crate::odds::Tally;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    #[serde(default)]
    dialect: Dialect,
    #[serde(default)]
    config: Options,
    /// How many to fight, from 0 on. Every state of the dialect's generator if left out.
    seeds: Option<u32>,
    left: GivenUnit,
    right: GivenUnit,
}

/// How many of the seeds end in each way, and the spread of what is left of each unit.
pub(super) fn answer(input: &Value) -> Result<Value, Faults> {
    let Question { dialect, config, seeds, left, right } = read_json(input)?;
    let seeds = seeds.unwrap_or(if dialect.is_phost() { 1 << 16 } else { 119 });
    let mut faults = Faults::default();
    faults.within("/seeds", seeds, 1..=1 << 16);
    faults.or(())?;
    let (matchup, units) = matchup(dialect, &config, &Sides { left, right })?;
    let mut tally = Tally::new(units);
    tally.fight(&matchup, 0..=(seeds - 1) as u16, Side::Left, 1)?;
    Ok(json!(tally.odds()))
}
