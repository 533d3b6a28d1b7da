//! The fields of a JSON value, and their types.

use serde_json::Value;

use crate::snapshot::Lines;

/// Fields that hold one of a few words, which scripts compare. The word is part of the promise.
const KEYWORDS: [&str; 6] = [".event", ".field", ".kind", ".metric", ".notation", ".status"];

/// Adds a line such as `LABEL .moves[].block: string` for each part of the value.
pub fn describe(label: &str, value: &Value, lines: &mut Lines) {
    walk(label, "", value, lines);
}

fn walk(label: &str, path: &str, value: &Value, lines: &mut Lines) {
    let is_keyword = KEYWORDS.iter().any(|keyword| path.ends_with(keyword));
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(word) if is_keyword || path == ".reason" && !word.contains(' ') => &value.to_string(),
        Value::String(_) => "string",
        Value::Array(items) => {
            items.iter().for_each(|item| walk(label, &format!("{path}[]"), item, lines));
            "array"
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(name, field)| walk(label, &format!("{path}.{name}"), field, lines));
            "object"
        }
    };
    if !path.is_empty() {
        lines.insert(format!("{label} {path}: {kind}"));
    }
}

/// The names in a message such as "choose from a, b" or "expected one of `a`, `b`".
pub fn names_after<'a>(message: &'a str, lead: &str) -> Vec<&'a str> {
    let list = message.split_once(lead).and_then(|(_, list)| list.lines().next()).unwrap_or_default();
    let list = list.split(" at line ").next().unwrap_or_default();
    list.split([',', ' ', '`']).filter(|name| !["", "or"].contains(name)).collect()
}
