//! A JSON object that keeps its keys in order, and its numbers as they were typed.
//!
//! serde_json has features for both, but Cargo would turn them on for every day that uses that
//! crate, and the day would then behave differently in the runner.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use anyhow::Result;
use itertools::Itertools;
use serde_json::value::{RawValue, Value};

/// Each key, with the JSON text of its value.
#[derive(Default)]
pub struct Object(Vec<(String, String)>);

impl Object {
    pub fn parse(text: &str) -> Result<Self> {
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(text)?;
        // Each value is a slice of the text, so its address gives its place.
        let in_order = fields.into_iter().sorted_by_key(|(_, value)| value.get().as_ptr());
        Ok(Self(in_order.map(|(key, value)| (key, value.get().to_owned())).collect()))
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }

    /// The value's JSON text.
    pub fn json(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own == key).map(|(_, json)| json.as_str())
    }

    /// What a string says, or a number's digits. `None` for any other value.
    pub fn text(&self, key: &str) -> Option<String> {
        let json = self.json(key)?;
        let is_number = json.starts_with(|first: char| first == '-' || first.is_ascii_digit());
        if is_number { Some(json.to_owned()) } else { serde_json::from_str(json).ok() }
    }

    /// A key with no value, such as `None`, is left out.
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        let value = value.into();
        if value.is_null() {
            self.0.retain(|(own, _)| own != key);
            return self;
        }
        self.with_json(key, value.to_string())
    }

    pub fn with_object(self, key: &str, object: Self) -> Self {
        self.with_json(key, object.to_string())
    }

    pub fn with_list(self, key: &str, mut objects: impl Iterator<Item = Self>) -> Self {
        self.with_json(key, format!("[{}]", objects.join(",")))
    }

    fn with_json(mut self, key: &str, json: String) -> Self {
        match self.0.iter_mut().find(|(own, _)| own == key) {
            Some((_, old)) => *old = json,
            None => self.0.push((key.to_owned(), json)),
        }
        self
    }

    /// With a line for each key.
    pub fn pretty(&self) -> String {
        format!("{{\n  {}\n}}\n", self.fields(": ").join(",\n  "))
    }

    fn fields(&self, colon: &str) -> impl Iterator<Item = String> {
        self.0.iter().map(move |(key, json)| format!("{}{colon}{json}", Value::from(key.as_str())))
    }
}

impl Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.fields(":").format(","))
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
