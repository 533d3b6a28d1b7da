//! Files that each version of a format wrote. They are never refreshed: every release must open them.
//! The checkpoint's is in tests/cli/samples.

use std::fs;

use serde_json::Value;
use taquin::work::{Ledger, Report, Unit};
use taquin::{BlockPuzzle, Goal, Options, Solver, TilePuzzle};

use crate::program::{Ended, Program, objects};

const RESULTS: &str = include_str!("samples/results.jsonl");
const SCRAMBLES: &str = include_str!("samples/scramble.jsonl");
const TRAY: &str = include_str!("samples/tray.blocks");
const LEDGER: &str = include_str!("samples/ledger.json");
const UNIT: &str = include_str!("samples/unit.json");
const BACKWARD_UNIT: &str = include_str!("samples/unit-2.json");
const REPORT: &str = include_str!("samples/report.json");
const TABLE: (&str, &[u8]) = ("4x4-blank0-e000.table", include_bytes!("samples/4x4-blank0-e000.table"));

fn columns(objects: &[Value], names: &[&str]) -> Vec<Vec<Value>> {
    objects.iter().map(|object| names.iter().map(|name| object[name].clone()).collect()).collect()
}

#[track_caller]
fn assert_refused(ended: &Ended, words: &str) {
    assert_eq!(ended.code, 2, "{}", ended.out);
    assert!(ended.err.contains(words) || ended.out.contains(words), "{}{}", ended.out, ended.err);
}

fn as_version_2(json: &str, before: &str) -> String {
    json.replacen(before, &format!(r#""format_version":2,{before}"#), 1)
}

#[test]
fn results_are_read_as_the_puzzles_that_they_answer() {
    let names = ["id", "kind", "status", "size", "start", "length"];
    for file in ["results.jsonl", "results.csv"] {
        let again = Program::new().run(&format!("solve {file} --json")).objects();
        assert_eq!(columns(&again, &names), columns(&objects(RESULTS), &names), "{file}");
    }
}

#[test]
fn a_result_is_read_as_its_moves() {
    let solved: Vec<_> =
        RESULTS.lines().zip(objects(RESULTS)).filter(|(_, result)| result["status"] == "solved").collect();
    assert_eq!(solved.len(), 5);
    for (line, result) in solved {
        let command = format!("verify results.jsonl - --json --id {}", result["id"].as_str().unwrap());
        let verdict = &Program::new().pipe(line, &command).objects()[0];
        assert_eq!((&verdict["solves"], &verdict["length"]), (&true.into(), &result["length"]), "{line}");
    }
}

#[test]
fn scrambles_are_read_and_their_seed_still_gives_them() {
    let (program, names) = (Program::new(), ["id", "start", "goal"]);
    let made = "scramble --size 2x3 --goal first --count 3 --seed 1";
    assert_eq!(program.run(made).out, include_str!("samples/scramble.txt"));
    for line in
        [&format!("{made} --json"), "solve scramble.jsonl --json", "solve scramble.txt --goal first --json"]
    {
        assert_eq!(
            columns(&program.run(line).objects(), &names),
            columns(&objects(SCRAMBLES), &names),
            "{line}"
        );
    }
}

#[test]
fn json_of_a_later_version_is_refused() {
    let program = Program::new();
    let result = as_version_2(RESULTS.lines().next().unwrap(), r#""id""#);
    assert_refused(&program.pipe(&result, "solve"), "format_version 2");
    assert_refused(&program.pipe(&result, "verify 413705826 -"), "format_version 2");
    assert_refused(&program.pipe(&as_version_2(SCRAMBLES, r#""id""#), "solve"), "format_version 2");
}

#[test]
fn the_text_of_blocks_is_read_and_a_later_version_refused() {
    for (text, length) in [(TRAY, 2), (include_str!("samples/lengthwise.blocks"), 2)] {
        assert_eq!(Program::new().pipe(text, "solve --json").objects()[0]["length"], length);
        assert_eq!(text.parse::<BlockPuzzle>().unwrap().to_string(), text);
    }
    assert_refused(&Program::new().pipe(&TRAY.replace("version: 1", "version: 2"), "solve"), "version 2");
}

#[test]
fn a_table_is_sound_and_one_of_a_later_version_is_not_trusted() {
    let (program, (name, bytes)) = (Program::new(), TABLE);
    fs::write(program.cache().join(name), bytes).unwrap();
    assert_eq!(program.run("tables verify --json").objects()[0]["ok"], true);

    let mut later = bytes.to_vec();
    later[8] = 2;
    fs::write(program.cache().join(name), later).unwrap();
    let ended = program.run("tables verify --json");
    assert!(ended.code == 1 && ended.out.contains("version 2"), "{}", ended.out);
}

#[test]
fn a_ledger_takes_the_reports_of_its_units() {
    let cache = tempfile::tempdir().unwrap();
    let solver = Solver::new(Options::new().cache(cache.path()).threads(1)).unwrap();
    let mut ledger: Ledger = serde_json::from_str(LEDGER).unwrap();
    let before = solver.outcome(&ledger).generated();
    let (unit, stored): (Unit, Report) =
        (serde_json::from_str(UNIT).unwrap(), serde_json::from_str(REPORT).unwrap());
    let fresh = solver.run_unit(&unit).unwrap();
    ledger.merge(&stored).unwrap();
    ledger.merge(&fresh).unwrap();
    assert!(!stored.is_stopped() && !fresh.is_stopped());
    assert!(solver.outcome(&ledger).generated() >= before + stored.generated() + fresh.generated());
}

#[test]
fn a_unit_of_version_2_is_searched_from_the_goal_whatever_the_tables() {
    let cache = tempfile::tempdir().unwrap();
    let solver = Solver::new(Options::new().cache(cache.path()).partition("_abb/aabb/aabb/accc")).unwrap();
    let unit: Unit = serde_json::from_str(BACKWARD_UNIT).unwrap();
    assert_eq!(serde_json::to_string(&unit).unwrap(), BACKWARD_UNIT.trim());
    let start = "11 7 10 14/15 9 6 2/0 4 5 1/3 13 12 8".parse().unwrap();
    let mut ledger = Ledger::new(&TilePuzzle::new(start, Goal::First).unwrap()).unwrap();
    ledger.merge(&solver.run_unit(&unit).unwrap()).unwrap();
    assert_eq!(ledger.best_moves().map(<[_]>::len), Some(64));
}

#[test]
fn work_of_a_later_version_is_refused() {
    let later = |json| as_version_2(json, r#""start""#).replace(r#"version":2"#, r#"version":3"#);
    for error in [
        serde_json::from_str::<Ledger>(&later(LEDGER)).err(),
        serde_json::from_str::<Unit>(&later(UNIT)).err(),
        serde_json::from_str::<Report>(&later(REPORT)).err(),
    ] {
        assert!(error.unwrap().to_string().contains("format_version 3"));
    }
}
