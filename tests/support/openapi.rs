//! Holds what the node sends to the OpenAPI document.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, Mutex},
};

use jsonschema::Validator;
use reqwest::Method;
use serde_json::{Value, json};

use super::Answer;

static DOCUMENT: LazyLock<Value> = LazyLock::new(revanche::openapi::document);
static PATHS: LazyLock<matchit::Router<&'static Value>> = LazyLock::new(|| {
    let mut paths = matchit::Router::new();
    DOCUMENT["paths"].as_object().unwrap().iter().for_each(|(path, item)| paths.insert(path, item).unwrap());
    paths
});

/// `name` is one of the document's component schemas.
#[track_caller]
pub fn assert_schema(name: &str, value: &Value) {
    assert_valid(&json!({ "$ref": format!("#/components/schemas/{name}") }), value, name);
}

pub(super) fn assert_described(method: &Method, path: &str, answer: &Answer) {
    let what = format!("{method} {path} {}", answer.status);
    let is_json = answer.header("content-type") == Some("application/json");
    let Some(operation) = PATHS.at(path).ok().and_then(|item| item.value.get(method.as_str().to_lowercase())) else {
        assert!(!is_json || answer.status >= 400 || method == Method::HEAD, "{what}: the route is not described");
        return;
    };
    let mut response = &operation["responses"][answer.status.to_string()];
    assert!(response.is_object(), "{what}: the status is not described: {}", answer.text);
    while let Some(reference) = response["$ref"].as_str() {
        response = DOCUMENT.pointer(&reference[1..]).unwrap();
    }
    let schema = response.pointer("/content/application~1json/schema");
    assert!(schema.is_some() || !is_json, "{what}: no JSON body is described");
    if let Some(schema) = schema.filter(|_| is_json || answer.text.is_empty()) {
        assert_valid(schema, &answer.body, &what);
    }
}

#[track_caller]
fn assert_valid(schema: &Value, value: &Value, what: &str) {
    static VALIDATORS: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> = LazyLock::new(Mutex::default);
    let compile = || {
        let rooted = json!({ "allOf": [schema], "components": DOCUMENT["components"] });
        Arc::new(jsonschema::draft202012::options().should_validate_formats(true).build(&rooted).unwrap())
    };
    let validator = VALIDATORS.lock().unwrap().entry(schema.to_string()).or_insert_with(compile).clone();
    if let Err(error) = validator.validate(value) {
        panic!("{what} does not fit its schema at {}: {error}\n{value}", error.instance_path());
    }
}
