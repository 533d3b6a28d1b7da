//! Rewrites YAML as JSON. Every scalar stays text, so that `012345678` keeps its 0.

use std::collections::HashMap;
use std::ops::Range;

use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

use super::printable;
use crate::error::{Error, Result};

/// Aliases can make a short text stand for any amount.
const MAX_BYTES: usize = 16 << 20;
const MAX_DEPTH: usize = 32;

/// A list or a mapping that has not ended.
struct Open {
    is_mapping: bool,
    /// Its keys and values so far.
    items: usize,
    anchor: usize,
    from: usize,
}

/// The JSON of each document. A mapping in a list starts on the line on which it stands in the YAML.
pub(crate) fn to_json(text: &str) -> Result<String> {
    let (mut parser, mut json, mut lines) = (Parser::new_from_str(text), String::new(), 1);
    let (mut open, mut anchors) = (Vec::<Open>::new(), HashMap::<usize, Range<usize>>::new());
    loop {
        let (event, marker) = parser.next_token().map_err(|error| {
            Error::input(format!("malformed YAML: {}", printable(error.info())))
                .at_line(error.marker().line())
        })?;
        if open.len() > MAX_DEPTH || json.len() > MAX_BYTES {
            return Err(Error::input("the YAML is too large or nested too deeply").at_line(marker.line()));
        }
        let is_item = matches!(
            event,
            Event::Scalar(..) | Event::Alias(_) | Event::SequenceStart(..) | Event::MappingStart(..)
        );
        if let Some(parent) = open.last_mut().filter(|_| is_item) {
            json.extend((parent.items > 0).then_some(if parent.is_mapping && parent.items % 2 == 1 {
                ':'
            } else {
                ','
            }));
            parent.items += 1;
        }
        let from = json.len();
        match event {
            Event::StreamEnd => return Ok(json),
            Event::Scalar(text, style, anchor, _) => {
                let is_null = style == TScalarStyle::Plain && ["", "~", "null"].contains(&text.as_str());
                json += &serde_json::json!((!is_null).then_some(text)).to_string();
                anchors.insert(anchor, from..json.len());
            }
            Event::Alias(anchor) => {
                json += &anchors.get(&anchor).map_or("null", |at| &json[at.clone()]).replace('\n', "")
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                let is_mapping = matches!(event, Event::MappingStart(..));
                if is_mapping && open.last().is_none_or(|parent| !parent.is_mapping) {
                    json += &("\n".repeat(marker.line().saturating_sub(lines)) + &" ".repeat(open.len()));
                    lines = lines.max(marker.line());
                }
                json.push(if is_mapping { '{' } else { '[' });
                open.push(Open { is_mapping, items: 0, anchor, from });
            }
            Event::SequenceEnd | Event::MappingEnd => {
                if let Some(Open { is_mapping, anchor, from, .. }) = open.pop() {
                    json.push(if is_mapping { '}' } else { ']' });
                    anchors.insert(anchor, from..json.len());
                }
            }
            _ => {}
        }
    }
}
