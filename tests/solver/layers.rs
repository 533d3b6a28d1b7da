//! The library's imports point one way.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// A module may use only those of earlier rows. docs/architecture.md has the same table.
const LAYERS: [&[&str]; 14] = [
    &["error"],
    &["names", "runtime"],
    &["grid"],
    &["search", "text"],
    &["tiles", "blocks"],
    &["pdb"],
    &["heuristics", "puzzle"],
    &["formats"],
    &["solve"],
    &["render"],
    &["lab"],
    &["api"],
    &["serve"],
    &["cli"],
];

fn row(module: &str) -> usize {
    LAYERS.iter().position(|row| row.contains(&module)).unwrap_or_else(|| panic!("{module} is in no layer"))
}

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// The text without its comments and its tests, both of which may name anything.
fn code(text: &str) -> String {
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The module that each of the root's names comes from.
fn exports() -> HashMap<String, String> {
    let root = code(&fs::read_to_string(source().join("lib.rs")).unwrap());
    let mut homes = HashMap::from([("problems".to_owned(), "puzzle".to_owned())]);
    for statement in root.split("\npub use ").skip(1) {
        let names: Vec<_> = words(statement.split(';').next().unwrap()).collect();
        homes.extend(names[1..].iter().map(|&name| (name.to_owned(), names[0].to_owned())));
    }
    homes
}

/// The first name of a path, or of each path in a `{...}` list.
fn heads(path: &str) -> Vec<&str> {
    let Some(list) = path.strip_prefix('{') else { return words(path).take(1).collect() };
    let (mut heads, mut depth) = (Vec::from_iter(words(list).next()), 0);
    for (at, letter) in list.char_indices() {
        match letter {
            '{' => depth += 1,
            '}' if depth == 0 => break,
            '}' => depth -= 1,
            ',' if depth == 0 && !list[at + 1..].trim_start().starts_with('}') => {
                heads.extend(words(&list[at..]).next())
            }
            _ => {}
        }
    }
    heads
}

/// The modules that the file at this path, under src/, uses but must not.
fn forbidden(path: &Path, text: &str) -> Vec<String> {
    let (path, code, exports) = (path.with_extension(""), code(text), exports());
    let own = path.iter().next().unwrap().to_str().unwrap();
    let up_to_root = "super::".repeat(path.iter().filter(|part| *part != "mod").count());
    let paths = code.split("crate::").skip(1).chain(code.split(&up_to_root).skip(1));
    let used = paths.flat_map(heads).map(|name| exports.get(name).map_or(name, String::as_str));
    used.filter(|&used| used != own && row(used) >= row(own)).map(str::to_owned).collect()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn each_module_uses_only_earlier_layers() {
    let is_exempt = |file: &Path| ["lib.rs", "main.rs", "tests.rs"].iter().any(|name| file.ends_with(name));
    let mut files = files(&source());
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rs") && !is_exempt(file));
    assert!(files.len() > 100);
    for file in files {
        let found = forbidden(file.strip_prefix(source()).unwrap(), &fs::read_to_string(&file).unwrap());
        assert!(found.is_empty(), "{} uses {found:?}", file.display());
    }
}

#[test]
fn a_wrong_import_is_seen_however_it_is_written() {
    let found = |text| forbidden(Path::new("tiles/board.rs"), text);
    assert_eq!(found("use crate::blocks::Metric;"), ["blocks"]);
    assert_eq!(found("let solver = crate::Solver::new(options);"), ["solver"]);
    assert_eq!(
        found("use crate::{\n    grid::{Size, Direction},\n    Puzzle,\n};\nuse std::fmt;"),
        ["puzzle"]
    );
    assert_eq!(found("use super::super::lab::census;"), ["lab"]);
    assert!(found("/// See [`crate::Solver`].\nuse crate::{Goal, Size};\nuse super::Rule;").is_empty());
}
