//! The OpenAPI document: the routes' own entries, joined with each ruleset's schemas.

mod plain;

use anyhow::{Context, ensure};
use serde_json::{Map, Value, json};
use utoipa::OpenApi;

use super::problem::ProblemDocument;
use crate::rules::{DOCUMENTS, Proof, REFERENCE, Registry, Schemas};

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

    for path in fields(&mut document["paths"])?.values_mut() {
        for operation in fields(path)?.values_mut() {
            add_habits(operation);
            wrap_events(operation);
        }
    }

    let components = &mut document["components"];
    components["securitySchemes"] = json!({"token": {"type": "http", "scheme": "bearer"}});
    components["responses"]["Problem"] = json!({
        "description": "Why the request failed",
        "content": {"application/problem+json": {"schema": reference("Problem")}},
    });
    let rulesets: Vec<_> = registry.all().map(|rules| rules.schemas()).collect::<Result<_, _>>()?;
    let schemas = fields(&mut components["schemas"])?;
    add_rulesets(schemas, rulesets)?;
    plain::make_plain(schemas);
    Ok(document)
}

/// What every route can fail with, and the headers that go with a 304.
fn add_habits(operation: &mut Value) {
    let responses = &mut operation["responses"];
    for failure in ["4XX", "5XX"] {
        responses[failure] = json!({"$ref": "#/components/responses/Problem"});
    }
    if responses.get("304").is_some() {
        let text = json!({"type": "string"});
        responses["200"]["headers"]["ETag"] =
            json!({"description": "For If-None-Match", "required": true, "schema": text});
        let condition = json!({
            "name": "If-None-Match", "in": "header", "schema": text,
            "description": "The ETag of the copy that the client has",
        });
        if let Some(parameters) = operation["parameters"].as_array_mut() {
            parameters.push(condition);
        }
    }
}

/// A route names what its events hold, but a stream's schema is that of a whole event.
fn wrap_events(operation: &mut Value) {
    if let Some(schema) = operation.pointer_mut("/responses/200/content/text~1event-stream/schema")
    {
        let text = json!({"type": "string"});
        let data = json!({"type": "string", "contentMediaType": "application/json", "contentSchema": schema});
        *schema =
            json!({"type": "object", "properties": {"id": text, "event": text, "data": data}});
    }
}

/// Routes refer to a ruleset's document by a plain name such as `View`, which becomes the choice
/// among `PlanetsView` and its like.
fn add_rulesets(schemas: &mut Map<String, Value>, rulesets: Vec<Schemas>) -> anyhow::Result<()> {
    let choice = |options: Vec<Value>| json!({"description": "Its form is that of the game's ruleset.", "anyOf": options});
    for name in DOCUMENTS {
        let options = rulesets.iter().map(|ruleset| reference(&ruleset.roots[name]));
        schemas.insert(name.into(), choice(options.collect()));
    }
    schemas.insert("SeatResult".into(), choice(rulesets.iter().map(result_schema).collect()));
    schemas.insert("Join".into(), choice(rulesets.iter().map(join_schema).collect()));

    for (name, schema) in rulesets.into_iter().flat_map(|ruleset| ruleset.by_name) {
        ensure!(schemas.insert(name.clone(), schema).is_none(), "two schemas are named {name}");
    }
    Ok(())
}

/// A view with its proof.
fn result_schema(ruleset: &Schemas) -> Value {
    let proof = json!({"required": ["proof"], "properties": {"proof": reference("Proof")}});
    let title = format!("{}Result", ruleset.prefix);
    json!({"title": title, "allOf": [reference(&ruleset.roots["View"]), proof]})
}

/// A wish with a seat.
fn join_schema(ruleset: &Schemas) -> Value {
    let seat = json!({"properties": {"seat": reference("Seat")}});
    let title = format!("{}Join", ruleset.prefix);
    json!({"title": title, "allOf": [reference(&ruleset.roots["Wish"]), seat]})
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("{REFERENCE}{name}")})
}

fn fields(object: &mut Value) -> anyhow::Result<&mut Map<String, Value>> {
    object.as_object_mut().context("the OpenAPI document lacks a part")
}
