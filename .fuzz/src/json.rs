//! A mutator for the inputs of [`crate::documents`]. Random bytes seldom leave JSON whole, so it
//! mostly changes one value, or grafts on a piece that the document's schema allows.

use libfuzzer_sys::fuzzer_mutate;
use orrery_ruleset::{Rolls, Secret};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::documents::input;

#[rustfmt::skip]
const EDGES: [i64; 14] = [
    -1, 100, 255, 999, 9999, 10_000, -32_768, 32_767, 65_535, 1_000_000_000,
    i32::MAX as i64, u32::MAX as i64, i64::MAX, i64::MIN,
];
const TEXTS: [&str; 10] = ["", "j", "ujnbgy", "mkt", "btt", "md5", "HYP", "cln", "lfm", "é\0"];

/// Makes the target mutate its inputs as documents of this type.
#[macro_export]
macro_rules! mutate_as {
    ($document:ty) => {
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            use $crate::json::Schema;
            static SCHEMA: std::sync::OnceLock<Schema> = std::sync::OnceLock::new();
            SCHEMA.get_or_init(Schema::of::<$document>).mutate(data, size, most, seed)
        });
    };
}

pub struct Schema {
    root: Value,
    parts: Map<String, Value>,
}

impl Schema {
    pub fn of<T: ToSchema>() -> Self {
        let mut parts = Vec::new();
        T::schemas(&mut parts);
        let parts = parts.into_iter().map(|(name, part)| (name, json!(part))).collect();
        Self { root: json!(T::schema()), parts }
    }

    /// Changes the first `size` bytes of `data` into at most `most`, and says how many.
    pub fn mutate(&self, data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
        let rolls = &mut Secret::from_seed(seed.into()).contents_dice().rolls();
        let document = data.get(1..size).and_then(|text| serde_json::from_slice(text).ok());
        let Some(mut document) = document.filter(|_| rolls.chance(85)) else {
            return fuzzer_mutate(data, size, most);
        };
        if rolls.chance(50) {
            graft(&mut document, self.sample(&self.root, rolls), rolls);
        } else {
            change(&mut document, rolls);
        }
        let changed = input(data[0], &document);
        let size = changed.len().min(most);
        data[..size].copy_from_slice(&changed[..size]);
        size
    }

    /// A random value with all required fields, and one more.
    fn sample(&self, schema: &Value, rolls: &mut Rolls) -> Value {
        if let Some((_, name)) = schema["$ref"].as_str().and_then(|it| it.rsplit_once('/')) {
            return self.sample(self.parts.get(name).unwrap_or(&Value::Null), rolls);
        } else if let Some(word) = pick(&schema["enum"], rolls) {
            return word.clone();
        } else if let Some(variant) = pick(&schema["oneOf"], rolls) {
            return self.sample(variant, rolls);
        } else if let Some(parts) = schema["allOf"].as_array() {
            let fields = |part| self.sample(part, rolls).as_object().cloned();
            return parts.iter().filter_map(fields).flatten().collect();
        }
        match schema["type"].get(0).unwrap_or(&schema["type"]).as_str() {
            Some("object") => {
                let Some(fields) = schema["properties"].as_object().filter(|it| !it.is_empty())
                else {
                    let key = number(rolls).to_string();
                    return json!({key: self.sample(&schema["additionalProperties"], rolls)});
                };
                let extra = json!(fields.keys().nth(rolls.index(fields.len())));
                let keys = schema["required"].as_array().into_iter().flatten().chain([&extra]);
                let field = |key| (key, self.sample(&schema["properties"][key], rolls));
                keys.filter_map(Value::as_str).map(field).collect()
            }
            Some("array") => {
                let length = *rolls.pick(&[1, 2, 2, 4]).unwrap();
                (0..length).map(|_| self.sample(&schema["items"], rolls)).collect()
            }
            Some("string") => json!(rolls.pick(&TEXTS)),
            Some("boolean") => rolls.chance(50).into(),
            Some("null") => Value::Null,
            _ => number(rolls).into(),
        }
    }
}

fn graft(value: &mut Value, piece: Value, rolls: &mut Rolls) {
    match (value, piece) {
        (Value::Object(fields), Value::Object(new)) => {
            for (key, piece) in new {
                // An entry keeps its id, or it would seldom name one of the seat's objects.
                if key != "id" {
                    graft(fields.entry(key).or_insert(Value::Null), piece, rolls);
                }
            }
        }
        (Value::Array(items), Value::Array(mut new)) if !new.is_empty() => {
            let index = rolls.index(items.len() + 1);
            match items.get_mut(index).filter(|_| rolls.chance(60)) {
                Some(item) => graft(item, new.swap_remove(0), rolls),
                None => items.insert(index, new.swap_remove(0)),
            }
        }
        (value, piece) => *value = piece,
    }
}

fn change(value: &mut Value, rolls: &mut Rolls) {
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let key = fields.keys().nth(rolls.index(fields.len())).unwrap().clone();
            if rolls.chance(8) { _ = fields.remove(&key) } else { change(&mut fields[&key], rolls) }
        }
        Value::Array(items) if !items.is_empty() => {
            let index = rolls.index(items.len());
            match rolls.below(10) {
                0 => items.truncate(index),
                1 => items.push(items[index].clone()),
                _ => change(&mut items[index], rolls),
            }
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::String(_) => *value = json!(rolls.pick(&TEXTS)),
        _ => *value = number(rolls).into(),
    }
}

fn number(rolls: &mut Rolls) -> i64 {
    match rolls.below(10) {
        ..4 => rolls.below(5),
        4..7 => rolls.between(-5, 40),
        7 => rolls.below(3000),
        _ => EDGES[rolls.index(EDGES.len())],
    }
}

fn pick<'a>(list: &'a Value, rolls: &mut Rolls) -> Option<&'a Value> {
    rolls.pick(list.as_array()?)
}
