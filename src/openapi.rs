//! The OpenAPI document, put together from one file for each part of the API.

use rust_embed::Embed;
use serde_json::Value;

#[derive(Embed)]
#[folder = "openapi"]
struct Parts;

/// Its `info` stands for the whole.
const COMMON: &str = "common.yaml";

pub fn document() -> Value {
    let mut document = part(COMMON);
    for name in Parts::iter().filter(|name| name != COMMON) {
        merge(&mut document, part(&name));
    }
    localize_references(&mut document);
    document["info"]["version"] = env!("CARGO_PKG_VERSION").into();
    document
}

fn part(name: &str) -> Value {
    let file = Parts::get(name).expect("the part is embedded");
    serde_saphyr::from_slice(&file.data).unwrap_or_else(|error| panic!("openapi/{name} is not YAML: {error}"))
}

fn merge(whole: &mut Value, part: Value) {
    match (whole, part) {
        (Value::Object(whole), Value::Object(part)) => {
            for (name, value) in part {
                merge(whole.entry(name).or_insert(Value::Null), value);
            }
        }
        (Value::Array(whole), Value::Array(mut part)) => {
            part.retain(|item| !whole.contains(item));
            whole.extend(part);
        }
        (whole @ Value::Null, part) => *whole = part,
        _ => {}
    }
}

/// `common.yaml#/components/…` becomes `#/components/…`.
fn localize_references(value: &mut Value) {
    match value {
        Value::String(text) => {
            if let Some(at) = text.find(".yaml#/") {
                text.drain(..at + ".yaml".len());
            }
        }
        Value::Array(items) => items.iter_mut().for_each(localize_references),
        Value::Object(fields) => fields.values_mut().for_each(localize_references),
        _ => {}
    }
}
