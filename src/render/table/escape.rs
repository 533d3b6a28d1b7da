//! Keeps a cell's text from being read as markup, a formula or a terminal's command.

use std::borrow::Cow;

use super::format::Format;
use crate::text::printable;
use crate::text::table::needs_guard;

pub(super) fn cell(format: Format, text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ' || byte == b'/') {
        return text.into();
    }
    let text = printable(text);
    Cow::Owned(match format {
        Format::Csv if needs_guard(&text) => format!("'{text}"),
        Format::Table | Format::Csv => return text,
        Format::Markdown => markdown(&text),
        Format::Latex => latex(&text),
    })
}

/// A later part of a cell, where no formula can begin.
pub(super) fn continuation(format: Format, text: &str) -> Cow<'_, str> {
    cell(if format == Format::Csv { Format::Table } else { format }, text)
}

fn markdown(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if r"\`*_[]<>|~&$".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

fn latex(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' | '%' | '$' | '#' | '_' | '{' | '}' => escaped.extend(['\\', character]),
            // After a row's closing \\, these would be read as its arguments.
            '[' | '*' => escaped.extend(['{', character, '}']),
            '-' if escaped.ends_with('-') => escaped.push_str("{}-"),
            '\\' => escaped.push_str(r"\textbackslash{}"),
            '~' => escaped.push_str(r"\textasciitilde{}"),
            '^' => escaped.push_str(r"\textasciicircum{}"),
            '<' => escaped.push_str(r"\textless{}"),
            '>' => escaped.push_str(r"\textgreater{}"),
            '|' => escaped.push_str(r"\textbar{}"),
            _ => escaped.push(character),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spreadsheet_sees_no_formula() {
        assert_eq!(cell(Format::Csv, "=1+1"), "'=1+1");
        assert_eq!(cell(Format::Csv, " @SUM(A1,\"x\")"), "' @SUM(A1,\"x\")");
    }

    #[test]
    fn markup_stays_text() {
        assert_eq!(cell(Format::Markdown, "<b>[x](y)"), r"\<b\>\[x\](y)");
        assert_eq!(cell(Format::Latex, r"[\x{5%} --a"), r"{[}\textbackslash{}x\{5\%\} -{}-a");
    }

    #[test]
    fn no_format_lets_a_control_character_through() {
        for format in Format::ALL {
            assert!(!cell(format, "a\n\r\t\x1b[2J").contains(char::is_control), "{format:?}");
        }
    }
}
