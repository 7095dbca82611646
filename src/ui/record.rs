//! Reads a record from the browser's storage.

use js_sys::{Array, JSON, Object};
use wasm_bindgen::{JsCast, JsValue};

use crate::platform::storage;
use crate::player::format::whole;
use crate::player::record::{Record, Value};

/// One that is missing or damaged has no fields.
pub fn load(key: &str) -> Record {
    let parsed =
        storage::load(key).and_then(|text| JSON::parse(&text).ok()).filter(JsValue::is_object);
    let Some(object) = parsed else { return Record::default() };
    let field = |entry: JsValue| {
        let entry: Array = entry.unchecked_into();
        Some((entry.get(0).as_string()?, value_of(&entry.get(1))?))
    };
    Record(Object::entries(object.unchecked_ref()).iter().filter_map(field).collect())
}

fn value_of(value: &JsValue) -> Option<Value> {
    let number = || value.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0);
    (value.as_bool().map(Value::Flag))
        .or_else(|| value.as_string().map(Value::Text))
        .or_else(|| number().map(|number| Value::Number(whole(number))))
}
