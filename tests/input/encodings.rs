//! Bytes become text by their byte-order mark, else by the option, else as UTF-8.

use std::io::Cursor;

use super::*;

const TEXT: &str = "id,board\r\ncafé,413705826\r\nthé,162530478\r\n";

fn entries(bytes: Vec<u8>, label: Option<&str>) -> Vec<Entry> {
    let options = label.map_or(Ok(ReadOptions::new()), |label| ReadOptions::new().encoding(label)).unwrap();
    Reader::new(Cursor::new(bytes), "file", &options).collect()
}

fn latin1(text: &str) -> Vec<u8> {
    text.chars().map(|letter| letter as u8).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_mark_or_the_option_names_the_encoding() {
    let marked = format!("\u{feff}{TEXT}");
    for (bytes, label) in [
        (TEXT.into(), None),
        (marked.clone().into(), None),
        (utf16(&marked, u16::to_le_bytes), None),
        (utf16(&marked, u16::to_be_bytes), None),
        (utf16(&marked, u16::to_be_bytes), Some("windows-1252")),
        (utf16(TEXT, u16::to_le_bytes), Some("utf-16le")),
        (utf16(TEXT, u16::to_be_bytes), Some("UTF-16BE")),
        (latin1(TEXT), Some("cp1252")),
    ] {
        let entries = entries(bytes, label);
        assert_eq!(entries.iter().map(Entry::id).collect::<Vec<_>>(), ["café", "thé"], "{label:?}");
        assert!(entries.iter().all(|entry| entry.notices().is_empty()));
        assert_eq!(entries.into_iter().map(describe).collect::<Vec<_>>(), [A, B]);
    }
}

#[test]
fn accents_that_do_not_decode_cost_no_board_and_get_one_notice() {
    let entries = entries(latin1(TEXT), None);
    let notices: Vec<_> = entries.iter().flat_map(Entry::notices).collect();
    assert!(
        matches!(notices[..], [one] if one.contains("line 2") && one.contains("--encoding")),
        "{notices:?}"
    );
    assert_eq!(entries.into_iter().map(describe).collect::<Vec<_>>(), [A, B]);
}

#[test]
fn an_error_that_an_encoding_would_cure_names_the_option() {
    for bytes in
        [utf16(TEXT, u16::to_le_bytes), utf16(TEXT, u16::to_be_bytes), latin1("4 1 3 7\u{a0}0 5 8 2 6")]
    {
        let entries: Vec<_> = entries(bytes, None).into_iter().map(describe).collect();
        assert!(
            matches!(&entries[..], [one] if one.starts_with('!') && one.contains("`encoding=")),
            "{entries:?}"
        );
    }
}

#[test]
fn a_string_is_not_decoded_again() {
    let entry = Reader::text(TEXT, &ReadOptions::new().encoding("utf-16le").unwrap()).next().unwrap();
    assert_eq!(entry.id(), "café");
}

#[test]
fn an_unknown_label_is_refused() {
    assert!(
        ReadOptions::new().encoding("ansi").unwrap_err().to_string().contains("\"ansi\" is not an encoding")
    );
}

#[cfg(feature = "cli")]
#[test]
fn the_flag_holds_for_the_files_of_puzzles_goals_and_moves() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("start", "1 2 3/4 0 6/7 5 8"), ("goal", "1 2 3/4 5 6/7 0 8"), ("moves", "down")] {
        std::fs::write(folder.path().join(name), utf16(text, u16::to_le_bytes)).unwrap();
    }
    let mut verify = assert_cmd::Command::new(env!("CARGO_BIN_EXE_taquin"));
    verify.current_dir(folder.path()).args(["verify", "start", "moves", "--goal", "goal"]);
    verify.assert().failure();
    verify.args(["--encoding", "utf-16le"]).assert().success();
}
