//! A game's options: what the host changes, and the values that result.

mod declare;
mod inert;
mod table;
#[cfg(test)]
mod tests;
mod value;

use std::collections::BTreeMap;

use itertools::Itertools;
use orrery_ruleset::{BySeat, Faults, Pointer};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::openapi::schema::{AdditionalProperties, AllOfBuilder};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

pub use self::inert::ALIASES;
pub use self::table::{Config, ROWS};
pub use self::value::{Count, Form, Item};
use self::value::{Range, Reader};
use crate::dialect::Dialect;
use crate::race::Race;
use crate::ship_list::Hull;
use crate::space::{Rectangle, Space};

/// To whom an option extends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Who {
    Yes,
    No,
    Allies,
}

impl Who {
    pub fn includes(self, is_ally: bool) -> bool {
        self == Self::Yes || (self == Self::Allies && is_ally)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum QueueKind {
    /// Active players' orders rise faster.
    Pal,
    /// First come, first served.
    Fifo,
    /// First come, first served, but points buy a place at the front.
    Pbp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    None,
    Compatible,
}

/// The options that a host changes, by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options(pub BTreeMap<String, Value>);

/// What the defaults depend on.
#[derive(Clone, Copy, Debug)]
pub struct GameFacts<'a> {
    pub races: &'a BySeat<Race>,
    pub planets: i64,
    pub map: Rectangle,
}

/// One option of the table.
pub struct Row {
    pub name: &'static str,
    meaning: &'static str,
    /// Of its numbers, if it has any.
    pub range: Range,
    pub form: Form,
    /// Empty if the option has an effect in every dialect.
    only_in: &'static [Dialect],
    given_schema: fn(&Range) -> RefOr<Schema>,
    schema: fn(&Range) -> RefOr<Schema>,
}

impl Options {
    /// The value of every option, whether or not a dialect heeds it.
    pub fn resolve(&self, game: &GameFacts<'_>) -> Result<Config, Faults> {
        let mut reader = Reader { options: self, game, faults: Faults::default() };
        let mut config = Config::read(&mut reader);
        let mut faults = reader.faults;
        for name in self.0.keys().filter(|name| ROWS.iter().all(|row| row.name != *name)) {
            faults.add(Pointer::Root.key(name), inert::why_unknown(name));
        }
        config.check_lists(&mut faults);
        for (name, race, builds) in [
            ("RobotsBuildFighters", Race::Robot, config.robots_build_fighters),
            ("RebelsBuildFighters", Race::Rebel, config.rebels_build_fighters),
            ("ColoniesBuildFighters", Race::Colonial, config.colonies_build_fighters),
        ] {
            for (seat, allowed) in config.allow_build_fighters.iter_mut() {
                if game.races[seat] == race && self.0.contains_key(name) {
                    *allowed = builds;
                }
            }
        }
        faults.or(config)
    }

    /// As [`Self::resolve`], but also refuses what a new game in `dialect` would ignore or
    /// could not play.
    pub fn resolve_for(&self, dialect: Dialect, game: &GameFacts<'_>) -> Result<Config, Faults> {
        let resolved = self.resolve(game);
        let mut faults = resolved.as_ref().err().cloned().unwrap_or_default();
        for row in ROWS.iter().filter(|row| self.0.contains_key(row.name)) {
            if !row.only_in.is_empty() && !row.only_in.contains(&dialect) {
                let (name, others) = (row.name, row.only_in.iter().join(" and "));
                let detail = format!("{name} has no effect in {dialect}, only in {others}");
                faults.add(Pointer::Root.key(name), detail);
            }
        }
        if let Ok(config) = &resolved {
            let ([left, bottom, right, top], map) = (config.wraparound_rectangle, game.map);
            if left > map.lower.x
                || bottom > map.lower.y
                || right < map.upper.x
                || top < map.upper.y
            {
                let detail = format!("must hold the map, from {} to {}", map.lower, map.upper);
                faults.add(Pointer::Root.key("WraparoundRectangle"), detail);
            }
        }
        faults.or(()).and(resolved)
    }
}

impl Config {
    /// The space of a game whose planets lie in `map`.
    pub fn space(&self, map: Rectangle) -> Space {
        let wraps = self.allow_wraparound_map;
        let map = if wraps { Rectangle::from_edges(self.wraparound_rectangle) } else { map };
        Space { map, wraps }
    }

    pub fn can_tow(&self, hull: &Hull) -> bool {
        hull.engines >= 2 || self.allow_one_engine_towing
    }

    /// These options list lower bounds first and upper bounds second.
    fn check_lists(&self, faults: &mut Faults) {
        for (name, list, least_gap) in [
            ("WraparoundRectangle", &self.wraparound_rectangle[..], 1),
            ("LargeMeteorOreRanges", &self.large_meteor_ore_ranges[..], 0),
            ("MeteorShowerOreRanges", &self.meteor_shower_ore_ranges[..], 0),
        ] {
            let (lower, upper) = list.split_at(list.len() / 2);
            if lower.iter().zip(upper).any(|(lower, upper)| upper - lower < least_gap) {
                faults.add(Pointer::Root.key(name), "must list the lower bounds, then the upper");
            }
        }
    }
}

fn table_schema(description: &str, schema: impl Fn(&Row) -> RefOr<Schema>) -> ObjectBuilder {
    let object = ObjectBuilder::new()
        .description(Some(description))
        .additional_properties(Some(AdditionalProperties::FreeForm(false)));
    ROWS.iter().fold(object, |object, row| {
        let mut meaning = row.meaning.trim().to_owned();
        if !row.only_in.is_empty() {
            meaning += &format!(" Only in {}.", row.only_in.iter().join(" and "));
        }
        let property = AllOfBuilder::new().item(schema(row)).description(Some(meaning));
        object.property(row.name, Schema::AllOf(property.build()))
    })
}

impl PartialSchema for Options {
    fn schema() -> RefOr<Schema> {
        let description = "The options to change. One that each seat has for itself takes one value \
            for all, a list by race whose last item serves the rest, or exceptions by number.";
        table_schema(description, |row| (row.given_schema)(&row.range)).into()
    }
}

impl ToSchema for Options {}

impl PartialSchema for Config {
    fn schema() -> RefOr<Schema> {
        let description = "Every option. One that each seat has for itself is a list by seat.";
        let object = table_schema(description, |row| (row.schema)(&row.range));
        ROWS.iter().fold(object, |object, row| object.required(row.name)).into()
    }
}

impl ToSchema for Config {}
