//! Documents that are refused, and what their senders are told.

use orrery_empire::Empire;
use orrery_ruleset::{Ruleset, read_json};
use serde_json::{Value, json};

use crate::scene::Scene;

fn refusal(document: Value) -> String {
    let scene = Scene::new();
    let checked =
        read_json(document).and_then(|it| Empire::check(&scene.setup(), &scene.view(1), &it));
    checked.unwrap_err().to_string()
}

#[test]
fn a_bad_order_is_named_with_its_field() {
    let threshold =
        |sectors| json!({"op": "threshold", "sectors": sectors, "item": "civ", "amount": 1});
    let condition = |field, op, value: Value| {
        threshold(json!({"where": [{"field": field, "op": op, "value": value}]}))
    };
    for (order, fault) in [
        (json!({"at": [0, 0]}), ": missing field `op`"),
        (json!({"op": "nuke"}), ": op: unknown variant `nuke`, expected one of `telegram`"),
        (json!({"op": "capital", "at": [0, 0], "now": 1}), ": now: unknown field `now`"),
        (json!({"op": "capital", "at": [0, "0"]}), ": at/1: invalid type: string"),
        (json!({"op": "capital", "at": [1, 0]}), "/at: 1,0 is no sector: x + y must be even"),
        (
            json!({"op": "navigate", "ship": 1, "path": "jh"}),
            ": path: 'h' is none of the directions",
        ),
        (
            json!({"op": "navigate", "ship": 1, "path": "j".repeat(31)}),
            ": path: must have 1 to 30 steps",
        ),
        (
            json!({"op": "load", "ship": 1, "item": "civ", "amount": 0}),
            "/amount: must be 1 to 9999, not 0",
        ),
        (json!({"op": "declare", "nation": 4, "stance": "war"}), "/nation: must be 1 to 3, not 4"),
        (json!({"op": "distribute", "sectors": {}}), ": missing field `center`"),
        (json!({"op": "telegram", "to": [0], "text": "Hi"}), "/to/0: must be 1 to 3, not 0"),
        (json!({"op": "fire", "at": [0, 0], "rounds": 1}), ": must have either `ship` or `from`"),
        (
            json!({"op": "fire", "ship": 1, "at": [0, 0], "rounds": 6}),
            "/rounds: must be 1 to 5, not 6",
        ),
        (
            json!({"op": "explore", "item": "uw", "from": [0, 0], "path": "j", "amount": 1}),
            "/item: must be civ or mil",
        ),
        (threshold(json!([])), "/sectors: must have 1 to 500 positions, has 0"),
        (threshold(json!("*")), ": sectors: must be a list of positions or a selection, not \"*\""),
        (threshold(json!({"were": []})), ": sectors: were: unknown field `were`"),
        (
            condition("fod", "<", json!(1)),
            ": sectors: where/0/field: expected an item or a sector's field",
        ),
        (condition("food", "<", json!("mine")), "/sectors/where/0/value: must be a number"),
        (condition("type", "<", json!("mine")), "/sectors/where/0/op: must be = or !="),
    ] {
        let told = refusal(json!({"orders": [{"op": "pass"}, order]}));

        assert!(told.starts_with(&format!("/orders/1{fault}")), "{told}");
    }
}

#[test]
fn every_size_has_a_limit() {
    let many = |count, value: Value| Value::from(vec![value; count]);
    let staff = |sectors| json!({"goals": {"staff": [{"sectors": sectors, "civ": 1}]}});
    for (document, fault) in [
        (json!({"orders": many(1001, json!({"op": "pass"}))}), "0 to 1000 orders"),
        (json!({"orders": many(21, json!({"op": "telegram", "text": "Hi"}))}), "0 to 20 telegrams"),
        (json!({"memo": "é".repeat(10_001)}), "0 to 10000 characters"),
        (
            json!({"goals": {"staff": many(11, json!({"sectors": {}, "civ": 1}))}}),
            "0 to 10 entries",
        ),
        (staff(many(501, json!([0, 0]))), "1 to 500 positions"),
        (
            staff(json!({"where": many(11, json!({"field": "civ", "op": ">", "value": 1}))})),
            "0 to 10 conditions",
        ),
    ] {
        let told = refusal(document);

        assert!(told.contains(fault), "{told}");
    }
}

#[test]
fn settings_out_of_range_are_all_named() {
    let refusal = |settings| {
        Empire::check_settings(&read_json(settings).unwrap(), 4).unwrap_err().to_string()
    };

    assert_eq!(
        refusal(json!({"etu": 0, "babyeat": [0, 1], "bankint": [11, 1], "island_max": 3})),
        "/babyeat/0: must be 1 to 100000, not 0; /bankint: must not be more than 10; \
         /etu: must be 1 to 127, not 0; /island_max: must be 4 to 100, not 3"
    );
    assert!(
        refusal(json!({"continent_size": 100})).starts_with("/area_per_nation: must be at least")
    );
}
