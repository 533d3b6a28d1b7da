//! Records of delimited fields. Unlike a strict CSV parser, this takes spaces around quotes,
//! and lets a quote that never closes cost only its own line.

use super::{Lines, Wait};

pub(crate) const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];

/// The most lines, and bytes, that one record may span.
const MAX_LINES: usize = 520;
const MAX_BYTES: usize = 4 << 20;

pub(crate) struct Record {
    /// Trimmed, and without their quotes.
    pub fields: Vec<String>,
    /// The number of lines that it takes up.
    pub span: usize,
}

/// The record that starts `index` lines ahead.
pub(crate) fn peek_record(lines: &mut Lines, index: usize, delimiter: char) -> Option<Record> {
    let first = &lines.peek(index, Wait::Forever)?.text;
    let (fields, closed) = split(first, delimiter);
    if !closed {
        let mut text = first.clone();
        for span in 2..=MAX_LINES {
            let Some(line) = lines.peek(index + span - 1, Wait::Forever) else { break };
            text.extend(["\n", &line.text]);
            if text.len() > MAX_BYTES {
                break;
            }
            if line.text.matches('"').count() % 2 == 1 {
                if let (fields, true) = split(&text, delimiter) {
                    return Some(Record { fields, span });
                }
            } else if line.text.replace("\"\"", "").contains('"') {
                // This line is a whole record with quotes of its own.
                break;
            }
        }
    }
    Some(Record { fields, span: 1 })
}

/// Whether a field gets a quote before it, so that no spreadsheet takes it for a formula. A negative number is none.
pub(crate) fn needs_guard(field: &str) -> bool {
    let is_number = |digits: &str| {
        digits.starts_with(|first: char| first.is_ascii_digit()) && digits.parse::<f64>().is_ok()
    };
    field.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@'])
        && !field.strip_prefix('-').is_some_and(is_number)
}

/// The field without that quote.
pub(crate) fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|_| needs_guard(field)).unwrap_or(field)
}

/// The fields of a record, and whether its last quote closes.
pub(crate) fn split(text: &str, delimiter: char) -> (Vec<String>, bool) {
    let (mut fields, mut rest) = (Vec::new(), text);
    loop {
        let mut field = String::new();
        if let Some(mut inside) = rest.trim_start_matches(' ').strip_prefix('"') {
            loop {
                let Some((part, after)) = inside.split_once('"') else {
                    fields.push(field + inside);
                    return (fields, false);
                };
                field.push_str(part);
                rest = after;
                let Some(more) = after.strip_prefix('"') else { break };
                field.push('"');
                inside = more;
            }
        }
        let (plain, after) =
            rest.split_once(delimiter).map_or((rest, None), |(plain, after)| (plain, Some(after)));
        field.push_str(plain.trim());
        // Spaces before a grid's first row are part of its alignment.
        fields.push(if field.contains('\n') { field } else { field.trim().to_owned() });
        match after {
            Some(after) if fields.len() < 1 << 17 => rest = after,
            _ => return (fields, true),
        }
    }
}
