//! The OpenAPI document and the list of settings say what the program does.

use serde_json::Value;

use crate::support::{Server, orrery, output_of};

#[test]
fn the_committed_openapi_document_is_current() {
    let current: Value = serde_json::from_str(&output_of(orrery().arg("openapi"))).unwrap();

    let committed = std::fs::read_to_string("openapi/orrery.json").unwrap();

    assert_references_resolve(&current);
    assert!(!current.to_string().contains("allOf"), "generators of clients stumble on these");
    assert!(
        serde_json::from_str::<Value>(&committed).is_ok_and(|committed| committed == current),
        "run: cargo run -- openapi > openapi/orrery.json"
    );
}

#[test]
fn every_setting_is_in_the_example_file_and_the_guide() {
    let help = output_of(orrery().args(["serve", "--help"]));

    let settings = help.split("[env: ").skip(1).map(|rest| rest.split(['=', ']']).next().unwrap());
    let settings = Vec::from_iter(settings);

    assert!(settings.contains(&"DATABASE_URL"));
    for name in settings {
        assert!(include_str!("../../.env.example").contains(&format!("#{name}=")), "{name}");
        assert!(include_str!("../../docs/operating.md").contains(&format!("| `{name}`")), "{name}");
    }
}

#[test]
fn settings_are_read_from_a_dotenv_file_however_its_lines_end() {
    let folder = tempfile::tempdir().unwrap();
    for end in ["\n", "\r\n", "\r"] {
        let file = format!("\u{feff}# Mine{end}{end}ORRERY_CONNECTIONS=7{end}");
        std::fs::write(folder.path().join(".env"), file).unwrap();

        let help = output_of(orrery().arg("--help").current_dir(folder.path()));

        assert!(help.contains("[env: ORRERY_CONNECTIONS=7]"), "{end:?}");
    }
}

#[tokio::test]
async fn a_ruleset_brings_its_types_to_the_openapi_document() {
    let server = Server::start().await;

    let document = server.get("/openapi.json").await.is(200);

    let schemas = &document["components"]["schemas"];
    let last_choice = |name: &str| schemas[name]["anyOf"].as_array().unwrap().last().unwrap();
    assert_eq!(last_choice("Orders")["$ref"], "#/components/schemas/TallyOrders");
    assert_eq!(schemas["TallyOrders"]["properties"]["number"]["type"], "integer");
    let join = last_choice("Join")["properties"].as_object().unwrap();
    assert!(join.contains_key("seat") && join.contains_key("motto"));
    assert_references_resolve(&document);
}

fn assert_references_resolve(document: &Value) {
    for rest in document.to_string().split("\"$ref\":\"#").skip(1) {
        let pointer = rest.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer} is missing");
    }
}
