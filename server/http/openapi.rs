//! The OpenAPI document: the routes' own entries, joined with each ruleset's schemas.

use anyhow::{Context, ensure};
use serde_json::{Map, Value, json};
use utoipa::OpenApi;

use super::problem::ProblemDocument;
use crate::rules::{DOCUMENTS, Proof, Registry, Schemas};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Orrery",
        description = "Hosts simultaneous-turn strategy games. Sign up, get a token, join a game, \
                       and then each turn read your result and send your orders."
    ),
    security(("token" = [])),
    components(schemas(ProblemDocument, Proof)),
    tags(
        (name = "accounts", description = "Users and their tokens"),
        (name = "games", description = "Creating and finding games"),
        (name = "hosting", description = "What a game's host does"),
        (name = "seats", description = "Joining, leaving, changing hands and time off"),
        (name = "diplomacy", description = "Messages and votes"),
        (name = "standing", description = "Records, ratings and scores"),
        (name = "turns", description = "Playing a seat"),
        (name = "notifications", description = "Events, e-mail and webhooks"),
        (name = "admin", description = "Looking after users and games"),
        (name = "planets", description = "For the game of Planets alone"),
        (name = "operations", description = "Watching a node"),
    ),
)]
struct Frame;

pub(crate) fn openapi_document(registry: &Registry) -> anyhow::Result<Value> {
    let mut frame = Frame::openapi().merge_from(super::api().into_openapi());
    frame.info.license = None;
    let mut document = serde_json::to_value(frame)?;

    let failure = json!({
        "description": "Why the request failed",
        "content": {"application/problem+json": {"schema": reference("Problem")}},
    });
    for path in fields(&mut document["paths"])?.values_mut() {
        for operation in fields(path)?.values_mut() {
            operation["responses"]["default"] = failure.clone();
        }
    }

    let components = &mut document["components"];
    components["securitySchemes"] = json!({"token": {"type": "http", "scheme": "bearer"}});
    let rulesets: Vec<_> = registry.all().map(|rules| rules.schemas()).collect::<Result<_, _>>()?;
    add_rulesets(fields(&mut components["schemas"])?, rulesets)?;
    Ok(document)
}

/// Routes refer to a ruleset's document by a plain name such as `View`, which becomes the choice
/// among `PlanetsView` and its like.
fn add_rulesets(schemas: &mut Map<String, Value>, rulesets: Vec<Schemas>) -> anyhow::Result<()> {
    let choice = |options: Vec<Value>| json!({"description": "Its form is that of the game's ruleset.", "anyOf": options});
    for (index, name) in DOCUMENTS.into_iter().enumerate() {
        let options = rulesets.iter().map(|ruleset| reference(&ruleset.roots[index]));
        schemas.insert(name.into(), choice(options.collect()));
    }
    let proof = json!({"type": "object", "required": ["proof"], "properties": {"proof": reference("Proof")}});
    schemas.insert("SeatResult".into(), json!({"allOf": [reference("View"), proof]}));
    schemas.insert("Join".into(), choice(rulesets.iter().map(join_schema).collect()));

    for (name, schema) in rulesets.into_iter().flat_map(|ruleset| ruleset.by_name) {
        ensure!(schemas.insert(name.clone(), schema).is_none(), "two schemas are named {name}");
    }
    Ok(())
}

/// A wish with one more field. `allOf` cannot say that, since a wish refuses other fields.
fn join_schema(ruleset: &Schemas) -> Value {
    let mut schema = ruleset.wish().clone();
    schema["title"] = format!("{}Join", ruleset.prefix).into();
    schema["properties"]["seat"] = reference("Seat");
    schema
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

fn fields(object: &mut Value) -> anyhow::Result<&mut Map<String, Value>> {
    object.as_object_mut().context("the OpenAPI document lacks a part")
}
