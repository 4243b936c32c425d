//! A JSON object that keeps its keys in order, and its numbers as they were typed.
//!
//! serde_json has features for both, but Cargo would turn them on for every day that uses that
//! crate, and the day would then behave differently in the runner.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use anyhow::Result;
use itertools::Itertools;
use serde_json::value::{RawValue, Value};

#[derive(Clone, Default, PartialEq)]
pub struct Object {
    fields: Vec<Field>,
}

#[derive(Clone, PartialEq)]
struct Field {
    key: String,
    /// The value, as JSON text.
    json: String,
}

impl Object {
    pub fn parse(text: &str) -> Result<Self> {
        let values: BTreeMap<String, &RawValue> = serde_json::from_str(text)?;
        // Each value is a slice of the text, so its address gives its place.
        let in_order = values.into_iter().sorted_by_key(|(_, value)| value.get().as_ptr());
        let fields = in_order.map(|(key, value)| Field { key, json: value.get().to_owned() });
        Ok(Self { fields: fields.collect() })
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| field.key.as_str())
    }

    /// The value under `key`, as JSON text.
    pub fn json(&self, key: &str) -> Option<&str> {
        let field = self.fields.iter().find(|field| field.key == key)?;
        Some(&field.json)
    }

    /// What the string under `key` says, or the digits of a number there. `None` for any other value.
    pub fn text(&self, key: &str) -> Option<String> {
        let json = self.json(key)?;
        let is_number = json.starts_with(|first: char| first == '-' || first.is_ascii_digit());
        if is_number { Some(json.to_owned()) } else { serde_json::from_str(json).ok() }
    }

    /// This object with `value` under `key`. A value of `None` takes the key out.
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        let value = value.into();
        if value.is_null() {
            self.fields.retain(|field| field.key != key);
            return self;
        }
        self.with_json(key, value.to_string())
    }

    /// This object with another one under `key`.
    pub fn with_object(self, key: &str, object: Self) -> Self {
        self.with_json(key, object.to_string())
    }

    /// This object with an array of others under `key`.
    pub fn with_list(self, key: &str, mut objects: impl Iterator<Item = Self>) -> Self {
        self.with_json(key, format!("[{}]", objects.join(",")))
    }

    /// Sets a value that is JSON text already. A key that is there keeps its place.
    fn with_json(mut self, key: &str, json: String) -> Self {
        match self.fields.iter_mut().find(|field| field.key == key) {
            Some(field) => field.json = json,
            None => self.fields.push(Field { key: key.to_owned(), json }),
        }
        self
    }

    /// The object as the text of a file, with a line for each key.
    pub fn pretty(&self) -> String {
        let mut lines = self.fields.iter().map(|it| format!("{}: {}", it.quoted_key(), it.json));
        format!("{{\n  {}\n}}\n", lines.join(",\n  "))
    }
}

impl Field {
    fn quoted_key(&self) -> String {
        Value::from(self.key.as_str()).to_string()
    }
}

/// The object on one line.
impl Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = self.fields.iter().map(|it| format!("{}:{}", it.quoted_key(), it.json));
        write!(f, "{{{}}}", fields.join(","))
    }
}

#[test]
fn what_is_not_changed_is_written_as_it_was() {
    let object = Object::parse(r#"{"z": 1.10, "a\"": [1, {"y": 2}], "m": -7, "b": 0}"#).unwrap();
    assert_eq!(
        ["z", "a\"", "m"].map(|key| object.text(key)),
        [Some("1.10".into()), None, Some("-7".into())]
    );
    let object = object.with("m", "\n").with("b", Value::Null);
    assert_eq!(object.to_string(), r#"{"z":1.10,"a\"":[1, {"y": 2}],"m":"\n"}"#);
}
