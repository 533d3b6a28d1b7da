//! The version of the JSON that users store.

use serde_json::Value;

use super::quoted;
use crate::error::{Error, Result};

const VERSION: u64 = 1;

/// Checks an object's `format_version`. One without it is of version 1.
pub(crate) fn check_version(given: Option<&Value>) -> Result<()> {
    let version = match given {
        None | Some(Value::Null) => return Ok(()),
        Some(version) if *version == VERSION => return Ok(()),
        Some(Value::Number(number)) => number.to_string(),
        Some(Value::String(text)) => quoted(text),
        Some(other) => quoted(&other.to_string()),
    };
    Err(Error::input(format!(
        "this JSON has format_version {version}, and this taquin reads version {VERSION}. Use a later taquin"
    )))
}
