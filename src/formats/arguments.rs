//! What the arguments of a command stand for: one board, or files and boards.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::blocks::{classic, classic_names, is_drawing};
use super::reader::Input;
use super::tiles::{is_fragment, resembles_board};
use super::{ReadOptions, Reader};
use crate::error::{Error, Result};
use crate::heuristics::Heuristic;
use crate::search::Algorithm;
use crate::text::{Source, quoted};

impl Reader {
    /// Arguments are joined if that makes one valid board. Otherwise each is a file, a classic's name or a board.
    /// `-`, or no argument at all, is standard input.
    pub(crate) fn arguments(arguments: &[OsString], options: &ReadOptions) -> Result<Self> {
        if let Some(board) = joined(arguments, options) {
            return Ok(Self::over([literal(&board)], options));
        }
        if arguments.iter().filter(|&argument| argument == "-").count() > 1 {
            return Err(Error::usage("standard input can be read only once, but - is given twice"));
        }
        let mut inputs: Vec<Input> = arguments.iter().map(|argument| input(argument)).collect();
        match inputs.as_slice() {
            [] => inputs.push(Input::Open(Source::standard_input())),
            [Input::Refused(error)] => return Err(error.clone()),
            _ => {}
        }
        Ok(Self::over(inputs, options))
    }
}

/// The arguments as one text, if they are the cells or rows of one board, even a mistyped one.
fn joined(arguments: &[OsString], options: &ReadOptions) -> Option<String> {
    let parts: Vec<&str> = arguments.iter().map(|argument| argument.to_str()).collect::<Option<_>>()?;
    if parts.len() < 2 {
        return None;
    }
    let is_valid = |text: &str| {
        let mut entries = Reader::text(text, options);
        entries.next().is_some_and(|entry| entry.puzzle.is_ok()) && entries.next().is_none()
    };
    let is_file =
        |part: &&str| Path::new(part).is_file() || looks_like_path(part) && part.contains(['.', '/']);
    let is_whole = |part: &&str| !is_fragment(part);
    // Rows in quotes keep their shape only on lines of their own.
    let as_rows = parts.iter().all(|part| part.trim().contains([' ', ',']));
    let text = parts.join(if as_rows { "\n" } else { " " });
    // A file's name or a second board would pass for a title or an id.
    let has_stranger = parts.iter().any(|part| is_file(part) && !resembles_board(part) && part.len() > 2);
    let has_board = parts.iter().any(is_whole);
    let labelled = parts.iter().any(|part| part.contains([':', '=']));
    if !has_stranger && (!has_board || labelled || as_rows) {
        return [text.clone(), parts.join(" ")].into_iter().find(|text| is_valid(text)).or_else(|| {
            let mistyped = !has_board && !parts.iter().any(is_file) && resembles_board(&parts.join(" "));
            mistyped.then_some(text)
        });
    }
    None
}

fn input(argument: &OsStr) -> Input {
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    match path.metadata() {
        _ if argument == "-" => Input::Open(Source::standard_input()),
        Ok(facts) if !facts.is_dir() => Input::File(path.into(), facts.is_file().then_some(facts.len())),
        _ if let Some(puzzle) = classic(&text) => Input::Open(Source::bytes(puzzle, Some(quoted(&text)))),
        Err(_) if !looks_like_path(&text) => literal(&text),
        Err(_) if !text.contains(['.', '/', '\\']) => Input::Refused(stray_word(&text)),
        _ => Source::open(path).map_or_else(Input::Refused, Input::Open),
    }
}

fn stray_word(word: &str) -> Error {
    let cause = if word.parse::<Algorithm>().is_ok() {
        "no such file. An algorithm goes after -a, and several are split by commas".to_owned()
    } else if word.parse::<Heuristic>().is_ok() {
        "no such file. A heuristic goes after -H, and several are split by commas".to_owned()
    } else {
        format!("no such file, and no such built-in puzzle ({})", classic_names().join(", "))
    };
    Error::io(cause).within(word)
}

fn literal(text: &str) -> Input {
    Input::Open(Source::bytes(text, Some(quoted(text))))
}

/// Whether an argument that names no file was meant to: it is one line, with no board in it.
pub(super) fn looks_like_path(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(OsStr::to_str).unwrap_or_default();
    let has_extension = extension.len() > 1 && extension.chars().all(|letter| letter.is_ascii_alphabetic());
    let has_word = text.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
    !text.contains(['\n', '{'])
        && !is_drawing(text)
        && (has_extension || (has_word && !resembles_board(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each entry's id, and whether it is valid.
    fn read(arguments: &[&str]) -> Result<String> {
        let arguments: Vec<OsString> = arguments.iter().map(OsString::from).collect();
        let entries = Reader::arguments(&arguments, &ReadOptions::new())?;
        Ok(entries.map(|entry| entry.id + if entry.puzzle.is_ok() { "+" } else { "-" }).collect())
    }

    #[test]
    fn parts_of_one_board_are_joined() {
        for line in [
            "4|1|3|7|-|5|8|2|6",
            "4|1|3|7|.|5|8|2|6",
            "413|7b5|826",
            "4 1 2|0 5 3",
            "4|1|2/0|5|3",
            "[3,|1,|2,|0]",
        ] {
            assert_eq!(read(&line.split('|').collect::<Vec<_>>()).unwrap(), "1+", "{line}");
        }
    }

    #[test]
    fn a_mistyped_board_is_one_error() {
        for line in ["1|2|3|4|5|5|7|8|0", "1|2|3|4|five|6|7|8|0", "1 2 3|4 5 5|7 8 0", "1|2|3"] {
            assert_eq!(read(&line.split('|').collect::<Vec<_>>()).unwrap(), "1-", "{line}");
        }
    }

    #[test]
    fn positions_run_on_across_files_and_boards() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("boards.txt");
        std::fs::write(&path, "413705826\n162530478\n").unwrap();
        let (file, folder) = (path.to_str().unwrap(), folder.path().to_str().unwrap());
        assert_eq!(read(&[file, "413705826", "missing.txt", "1 2/3 0"]).unwrap(), "1+2+3+4-5+");
        assert_eq!(read(&["413705826", "162530478"]).unwrap(), "1+2+");
        assert!(read(&["missing.txt"]).unwrap_err().to_string().contains("no such file"));
        assert!(read(&[folder]).unwrap_err().to_string().contains("directory"));
    }

    #[test]
    fn the_length_tells_how_many_follow() {
        let entries = Reader::text(&"4 1 3 7 0 5 8 2 6\n".repeat(3), &ReadOptions::new());
        assert_eq!(entries.map(|entry| entry.following).collect::<Vec<_>>(), [Some(2), Some(1), Some(0)]);
    }
}
