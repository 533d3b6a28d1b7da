//! Every way to write a board in `forms/`, and every table of published boards.

use std::fs;

use taquin::{Options, Puzzle, ReadOptions, Reader, Solver};

use crate::data_folder;

/// The words that a row's note wants in the message. The note ends with remarks of its own.
fn wanted_words(note: &str) -> Option<&str> {
    note.strip_prefix("the message says: ")?
        .split(';')
        .next()
        .map(|words| words.trim_end_matches(", by line"))
}

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn every_form_reads_as_expected() {
    let folder = data_folder().join("forms");
    let solver = Solver::new(Options::new()).unwrap();
    for row in fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let [file, arguments, exit, starts, lengths, note] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("malformed row: {row}");
        };
        let size = arguments.strip_prefix("--size ").map(|size| size.parse().unwrap());
        let options = size.into_iter().fold(ReadOptions::new(), ReadOptions::size);
        let (mut found, mut solved, mut errors) = (Vec::new(), Vec::new(), Vec::new());
        for entry in Reader::open(folder.join(file), &options).unwrap() {
            match entry.into_puzzle() {
                Ok(Puzzle::Tiles(puzzle)) => {
                    found.push(puzzle.start().to_string());
                    solved.push(solver.solve(puzzle).length().unwrap().to_string());
                }
                Ok(other) => panic!("{file}: {other:?}"),
                Err(error) => errors.push(error.to_string()),
            }
        }
        assert_eq!(
            (found.join(";"), solved.join(";")),
            (starts.into(), lengths.into()),
            "{file}: {errors:?}"
        );
        assert_eq!(errors.len(), usize::from(exit == "2"), "{file}: {errors:?}");
        if let Some(words) = wanted_words(note) {
            assert!(
                errors[0].contains(file) && errors[0].contains(&words.replace("--size", "`size`")),
                "{errors:?} lacks {words:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn every_table_reads_whole() {
    for name in [
        "korf100",
        "korf_felner50",
        "depth80",
        "lab",
        "deepcubea15",
        "deepcubea24",
        "deepcubea35",
        "deepcubea48",
    ] {
        let path = data_folder().join(format!("{name}.tsv"));
        let text = fs::read_to_string(&path).unwrap().replace('/', " ");
        let entries: Vec<_> = Reader::open(&path, &ReadOptions::new()).unwrap().collect();
        assert_eq!(entries.len(), text.lines().count() - 1, "{name}");
        for (entry, row) in entries.into_iter().zip(text.lines().skip(1)) {
            let written: Vec<&str> = row.split('\t').take(3).collect();
            assert_eq!(entry.id(), written[0]);
            let Ok(Puzzle::Tiles(puzzle)) = entry.into_puzzle() else { panic!("{name}: {row}") };
            let read = [puzzle.start().to_string(), puzzle.goal().to_string()];
            assert_eq!(read.map(|text| text.replace('/', " ")), written[1..], "{name}");
        }
    }
}
