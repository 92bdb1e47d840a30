//! Messages: a code with values, and its sentence in English or Korean.
//!
//! Rust decides what to say, and sends a [`Message`]. The command words it here, and the page words
//! it in `www/locales/index.js`, from the same JSON files. In a sentence, `{name}` is a value, and
//! `{name|ball|balls}` picks a word by whether that value is 1.

use std::sync::{LazyLock, OnceLock};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tsify::Tsify;

pub const INPUT_IN_ENGLISH: &str = include_str!("input.en.json");

/// The library's errors and notes are in English.
pub static LIBRARY: LazyLock<Sentences> = LazyLock::new(|| Sentences::new(&[INPUT_IN_ENGLISH]));

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Message {
    pub code: String,
    /// Numbers, texts, other messages, and lists of those.
    #[tsify(type = "Record<string, unknown>")]
    pub values: Map<String, Value>,
}

impl Message {
    pub fn new(code: &str) -> Self {
        Self { code: code.into(), values: Map::new() }
    }

    /// `Fault::RowCount { found: 2 }` becomes the code `PREFIX.rowCount`, with the value `found`.
    pub fn of_variant(prefix: &str, variant: &impl Serialize) -> Self {
        let Ok(Value::Object(values)) = serde_json::to_value(variant) else {
            unreachable!("a tagged variant is an object")
        };
        let tag = values.get("kind").or(values.get("code")).and_then(Value::as_str);
        Self { code: format!("{prefix}.{}", tag.unwrap_or_default()), values }
    }

    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.values.insert(name.into(), value.into());
        self
    }

    /// The page puts thousands separators in numbers. A line's number or a height must get none.
    pub fn with_text(self, name: &str, value: impl ToString) -> Self {
        self.with(name, value.to_string())
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        let mut object = Map::new();
        object.insert("code".into(), message.code.into());
        object.insert("values".into(), message.values.into());
        object.into()
    }
}

/// The sentence for each code, in one language.
pub struct Sentences {
    json_files: Vec<&'static str>,
    /// Most runs of `rollboard solve` say nothing, so the files are parsed only when one is needed.
    by_code: OnceLock<Map<String, Value>>,
}

impl Sentences {
    pub fn new(json_files: &[&'static str]) -> Self {
        Self { json_files: json_files.to_vec(), by_code: OnceLock::new() }
    }

    pub fn word(&self, message: &Message) -> String {
        self.fill(&message.code, &message.values)
    }

    pub fn word_value(&self, value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Array(items) => {
                let worded: Vec<String> = items.iter().map(|item| self.word_value(item)).collect();
                worded.join(", ")
            }
            Value::Object(_) => match (value["code"].as_str(), value["values"].as_object()) {
                (Some(code), Some(values)) => self.fill(code, values),
                _ => String::new(),
            },
            // This way, 2.0 is written as 2.
            _ => value.as_f64().map(|number| number.to_string()).unwrap_or_default(),
        }
    }

    fn fill(&self, code: &str, values: &Map<String, Value>) -> String {
        let by_code = self.by_code.get_or_init(|| parsed(&self.json_files));
        let mut rest = by_code.get(code).and_then(Value::as_str).unwrap_or(code);
        let mut text = String::new();
        while let Some((before, after)) = rest.split_once('{')
            && let Some((placeholder, after)) = after.split_once('}')
        {
            let parts: Vec<&str> = placeholder.split('|').collect();
            let value = values.get(parts[0]).unwrap_or(&Value::Null);
            text += before;
            match parts[..] {
                [_, one, _] if value.as_f64() == Some(1.0) => text += one,
                [_, _, many] => text += many,
                _ => text += &self.word_value(value),
            }
            rest = after;
        }
        text + rest
    }
}

fn parsed(json_files: &[&str]) -> Map<String, Value> {
    let mut by_code = Map::new();
    for file in json_files {
        let Ok(Value::Object(sentences)) = serde_json::from_str(file) else {
            unreachable!("the tests read every file of sentences")
        };
        by_code.extend(sentences);
    }
    by_code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_filled_in_once() {
        let file = r#"{ "rolled": "{count} {count|ball|balls} in {time} s: {ways}", "up": "up" }"#;
        let sentences = Sentences::new(&[file]);
        let ways: Vec<Value> = vec![Message::new("up").into(), "{count}".into()];
        let message = Message::new("rolled").with("time", 2.0).with("ways", ways);
        assert_eq!(sentences.word(&message.clone().with("count", 1)), "1 ball in 2 s: up, {count}");
        assert_eq!(sentences.word(&message.with("count", 0)), "0 balls in 2 s: up, {count}");
    }
}
