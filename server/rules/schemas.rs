//! The JSON schemas of a ruleset's documents, named so that they can stand beside another's.

use std::collections::BTreeMap;

use anyhow::ensure;
use orrery_ruleset::Ruleset;
use serde_json::Value;
use utoipa::ToSchema;

pub(crate) const REFERENCE: &str = "#/components/schemas/";

/// The names under which the API knows a ruleset's documents.
pub(crate) const DOCUMENTS: [&str; 7] =
    ["Settings", "Wish", "Setup", "View", "Orders", "Forecast", "Reasons"];

pub(crate) struct Schemas {
    /// What every name begins with, such as `Planets`.
    pub(crate) prefix: String,
    /// The name of the schema of each of the [`DOCUMENTS`].
    pub(crate) roots: BTreeMap<&'static str, String>,
    pub(crate) by_name: BTreeMap<String, Value>,
}

impl Schemas {
    pub(super) fn of<R: Ruleset>() -> anyhow::Result<Self> {
        let (initial, rest) = R::NAME.split_at(1);
        let mut schemas = Self::new(initial.to_uppercase() + rest);
        let roots = [
            schemas.add::<R::Settings>()?,
            schemas.add::<R::Wish>()?,
            schemas.add::<R::Setup>()?,
            schemas.add::<R::View>()?,
            schemas.add::<R::Orders>()?,
            schemas.add::<R::Forecast>()?,
            schemas.add::<R::Reasons>()?,
        ];
        schemas.roots = DOCUMENTS.into_iter().zip(roots).collect();
        Ok(schemas)
    }

    fn new(prefix: String) -> Self {
        Self { prefix, roots: BTreeMap::new(), by_name: BTreeMap::new() }
    }

    /// Adds a type with all that it refers to, and gives its name.
    fn add<T: ToSchema>(&mut self) -> anyhow::Result<String> {
        let mut found = vec![(T::name().into_owned(), T::schema())];
        T::schemas(&mut found);
        for (name, schema) in found {
            let mut schema = serde_json::to_value(schema)?;
            self.prefix_references(&mut schema);
            let entry = self.by_name.entry(format!("{}{name}", self.prefix));
            ensure!(
                *entry.or_insert_with(|| schema.clone()) == schema,
                "{} has two different schemas named {name}: rename one with #[schema(as = ...)]",
                self.prefix
            );
        }
        Ok(format!("{}{}", self.prefix, T::name()))
    }

    fn prefix_references(&self, schema: &mut Value) {
        match schema {
            Value::String(text) if text.starts_with(REFERENCE) => {
                text.insert_str(REFERENCE.len(), &self.prefix);
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.prefix_references(item)),
            Value::Object(fields) => {
                fields.values_mut().for_each(|field| self.prefix_references(field));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use orrery_ruleset::{Outcome, Seat};

    use super::*;

    #[test]
    fn names_and_references_take_the_prefix() {
        let mut schemas = Schemas::new("Chess".into());

        schemas.add::<Outcome>().unwrap();

        assert_eq!(Vec::from_iter(schemas.by_name.keys()), ["ChessOutcome", "ChessSeat"]);
        let winner = &schemas.by_name["ChessOutcome"]["properties"]["winners"]["items"];
        assert_eq!(winner["$ref"], "#/components/schemas/ChessSeat");
    }

    #[test]
    fn two_different_schemas_may_not_share_a_name() {
        #[derive(serde::Serialize, ToSchema)]
        #[schema(as = Seat)]
        struct Chair(String);
        let mut schemas = Schemas::new("Chess".into());
        schemas.add::<Seat>().unwrap();
        schemas.add::<Seat>().unwrap();

        let error = schemas.add::<Chair>().unwrap_err();

        assert!(error.to_string().contains("two different schemas named Seat"), "{error}");
    }
}
