//! Rewrites schemas in the plain forms that validators and generators of clients agree on.
//!
//! A flattened field or a tagged struct comes as an `allOf`. If one part of that refuses unknown
//! fields, nothing can satisfy it, and if one part is a choice, generators give up on it.

use serde_json::{Map, Value};

use crate::rules::REFERENCE;

type Named = Map<String, Value>;

pub(super) fn make_plain(schemas: &mut Named) {
    let named = schemas.clone();
    for (name, schema) in schemas {
        merge_parts(schema, &named);
        name_variants(name, schema);
    }
}

/// Replaces each `allOf` by one schema that says what its parts do.
fn merge_parts(schema: &mut Value, named: &Named) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(|item| merge_parts(item, named)),
        Value::Object(keywords) => {
            keywords.values_mut().for_each(|inner| merge_parts(inner, named));
            if let Some(Value::Array(parts)) = keywords.remove("allOf") {
                parts.into_iter().for_each(|part| absorb(schema, resolved(part, named), named));
            }
        }
        _ => {}
    }
}

/// What a reference names, or any other schema as it is.
fn resolved(schema: Value, named: &Named) -> Value {
    let name = schema["$ref"].as_str().and_then(|target| target.strip_prefix(REFERENCE));
    let Some(mut target) = name.and_then(|name| named.get(name)).cloned() else { return schema };
    merge_parts(&mut target, named);
    target
}

/// Adds `part` to `whole`, or to each variant if that is a choice. Its own description stays.
fn absorb(whole: &mut Value, part: Value, named: &Named) {
    if let Some(variants) = whole.get_mut("oneOf").and_then(Value::as_array_mut) {
        for variant in variants {
            *variant = resolved(variant.take(), named);
            absorb(variant, part.clone(), named);
        }
    } else if let Value::Object(keywords) = part {
        for (keyword, added) in keywords {
            match (&mut whole[keyword], added) {
                (Value::Object(properties), Value::Object(more)) => properties.extend(more),
                (Value::Array(required), Value::Array(more)) => required.extend(more),
                (absent @ Value::Null, added) => *absent = added,
                _ => {}
            }
        }
    }
}

/// Titles each variant of a choice by its tag, which generators would otherwise number.
fn name_variants(name: &str, schema: &mut Value) {
    for variant in schema.get_mut("oneOf").and_then(Value::as_array_mut).into_iter().flatten() {
        let mut properties = variant["properties"].as_object().into_iter().flat_map(Map::values);
        let tag = properties.find_map(|property| match property["enum"].as_array()?.as_slice() {
            [Value::String(tag)] => Some(tag),
            _ => None,
        });
        if let Some(tag) = tag {
            variant["title"] = format!("{name} {tag}").into();
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_fields_beside_a_choice_go_into_each_of_its_variants() {
        let tagged = |tag| json!({"properties": {"kind": {"enum": [tag]}}, "required": ["kind"]});
        let Value::Object(mut schemas) = json!({
            "Closed": {"properties": {"x": {}}, "additionalProperties": false},
            "Act": {"oneOf": [tagged("go"), {"allOf": [{"$ref": "#/components/schemas/Closed"}, tagged("stop")]}]},
            "Log": {"description": "Mine", "allOf": [
                {"$ref": "#/components/schemas/Act"}, {"properties": {"at": {}}, "required": ["at"]},
            ]},
        }) else {
            unreachable!()
        };

        make_plain(&mut schemas);

        let variants = json!([
            {"title": "Log go", "properties": {"kind": {"enum": ["go"]}, "at": {}},
             "required": ["kind", "at"]},
            {"title": "Log stop", "properties": {"x": {}, "kind": {"enum": ["stop"]}, "at": {}},
             "required": ["kind", "at"], "additionalProperties": false},
        ]);
        assert_eq!(schemas["Log"], json!({"description": "Mine", "oneOf": variants}));
    }
}
