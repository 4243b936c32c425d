//! A JSON object that can be edited without disturbing the rest of it.

use std::fmt::{self, Display};

use nojson::{DisplayJson, Json, JsonParseError, RawJson};

/// An object that keeps its keys in order, and its values as they were typed.
#[derive(Clone, Default, PartialEq)]
pub struct JsonObject {
    members: Vec<Member>,
}

#[derive(Clone, PartialEq)]
struct Member {
    key: String,
    json: String,
}

impl JsonObject {
    /// Reads an object. Of a key that is there twice, the last value counts.
    pub(super) fn parse(text: &str) -> Result<Self, JsonParseError> {
        let mut members = Vec::new();
        for (key, value) in RawJson::parse(text)?.value().to_object()? {
            members.push(Member { key: key.try_into()?, json: value.as_raw_str().to_owned() });
        }
        Ok(Self { members })
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The JSON of the value under `key`.
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        Some(&self.members.iter().rfind(|member| member.key == key)?.json)
    }

    /// Puts `value` under `key`, where a key that is there keeps its place. `None` takes the key out.
    pub fn set(&mut self, key: &str, value: Option<impl DisplayJson>) {
        let Some(value) = value else { return self.members.retain(|member| member.key != key) };
        let json = Json(value).to_string();
        match self.members.iter_mut().rfind(|member| member.key == key) {
            Some(member) => member.json = json,
            None => self.members.push(Member { key: key.to_owned(), json }),
        }
    }
}

/// Prints the object with a line for each key.
impl Display for JsonObject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |Member { key, json }: &Member| format!("  {}: {json}", Json(key));
        let lines: Vec<String> = self.members.iter().map(line).collect();
        if lines.is_empty() {
            f.write_str("{}")
        } else {
            write!(f, "{{\n{}\n}}", lines.join(",\n"))
        }
    }
}
