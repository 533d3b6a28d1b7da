//! Rewrites a Python literal as JSON, a token at a time, so that what is inside a string stays as it is.

use std::str::Chars;

/// The JSON for a dictionary as Python prints it, or `None` if one of its strings is malformed.
/// Any other fault is left for the JSON parser to find.
pub(crate) fn to_json(literal: &str) -> Option<String> {
    let (mut json, mut rest) = (String::with_capacity(literal.len()), literal.chars());
    loop {
        let text = rest.as_str();
        let Some(first) = rest.next() else { return Some(json) };
        match first {
            '\'' | '"' => json += &serde_json::to_string(&string(&mut rest, first)?).ok()?,
            '(' => json.push('['),
            ')' => json.push(']'),
            ',' if rest.as_str().trim_start().starts_with([']', ')', '}']) => {}
            _ if is_in_word(first) => {
                let (word, after) =
                    text.split_at(text.find(|letter| !is_in_word(letter)).unwrap_or(text.len()));
                json += match word {
                    "None" | "NaN" | "nan" | "Infinity" | "-Infinity" | "inf" | "-inf" => "null",
                    "True" => "true",
                    "False" => "false",
                    _ => word,
                };
                rest = after.chars();
            }
            _ => json.push(first),
        }
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '-'
}

/// Takes the rest of a string that `quote` opened, and gives its value.
fn string(rest: &mut Chars, quote: char) -> Option<String> {
    // In UTF-16, since `json.dumps` writes a character past U+FFFF as two escapes.
    let mut units = Vec::new();
    loop {
        let letter = match rest.next()? {
            '\n' => return None,
            letter if letter == quote => return String::from_utf16(&units).ok(),
            '\\' => match rest.next()? {
                'b' => '\u{8}',
                'f' => '\u{c}',
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'x' => char::from_u32(hexadecimal(rest, 2)?)?,
                'U' => char::from_u32(hexadecimal(rest, 8)?)?,
                'u' => {
                    units.push(hexadecimal(rest, 4)? as u16);
                    continue;
                }
                letter @ ('\\' | '\'' | '"' | '/') => letter,
                _ => return None,
            },
            letter => letter,
        };
        units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
    }
}

fn hexadecimal(rest: &mut Chars, digits: usize) -> Option<u32> {
    (0..digits).try_fold(0, |value, _| Some(value * 16 + rest.next()?.to_digit(16)?))
}
