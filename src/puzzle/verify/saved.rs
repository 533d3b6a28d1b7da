//! The moves of a result that was saved as JSON.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};
use crate::grid::Metric;
use crate::text::check_version;

fn check_first_version(text: &str) -> Result<()> {
    #[derive(Deserialize)]
    struct Versioned {
        format_version: Option<serde_json::Value>,
    }

    let first = serde_json::Deserializer::from_str(text).into_iter::<Versioned>().next();
    check_version(first.and_then(|object| object.ok()?.format_version).as_ref())
}

/// What a result says of its solution.
pub(super) struct Saved<M> {
    pub moves: M,
    pub metric: Option<Metric>,
    /// As `--cost` takes it.
    pub cost: Option<String>,
}

/// `None` if the text is no JSON object.
pub(super) fn result_in_json<M: DeserializeOwned>(text: &str) -> Result<Option<Saved<M>>> {
    #[derive(Deserialize)]
    struct Solution<M> {
        moves: Option<M>,
        metric: Option<String>,
        #[serde(default)]
        options: serde_json::Value,
    }

    let text = text.trim_start_matches('\u{feff}').trim_start();
    if !text.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with('"')) {
        return Ok(None);
    }
    check_first_version(text)?;
    let mut results = serde_json::Deserializer::from_str(text).into_iter::<Solution<M>>();
    match (results.next(), results.next()) {
        (Some(Ok(Solution { moves: Some(moves), metric, options })), None) => Ok(Some(Saved {
            moves,
            metric: metric.and_then(|name| name.parse().ok()),
            cost: options["cost"].as_str().map(str::to_owned),
        })),
        (Some(Err(error)), _) => Err(Error::input(format!("the moves are not a result in JSON: {error}"))),
        (_, Some(_)) => Err(Error::input("the JSON goes on after the first result: give one line of it")),
        _ => Err(Error::input("the JSON holds no solution: its \"moves\" is null or missing")),
    }
}
