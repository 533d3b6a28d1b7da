//! The files of courses and games in `courses/`.

use taquin::{Goal, Options, ReadOptions, Reader, Solver, Status};

use crate::{data_folder, rows};

#[test]
#[ignore = "needs TAQUIN_DATA"]
fn every_file_gives_its_answer_or_says_why_not() {
    let mut faults = Vec::new();
    for row in rows("courses/expected.tsv") {
        let (mut reading, mut options) = (ReadOptions::new(), Options::new());
        match row["arguments"].split_once(' ') {
            Some(("--from", form)) => reading = reading.form(form.parse().unwrap()),
            Some(("--goal", goal)) => reading = reading.goal(goal.parse::<Goal>().unwrap()),
            Some(("--metric", metric)) => options = options.metric(metric.parse().unwrap()),
            other => assert_eq!(other, None),
        }
        let entries: Vec<_> =
            Reader::open(data_folder().join("courses").join(&row["file"]), &reading).unwrap().collect();
        let notices = entries.iter().flat_map(|entry| entry.notices()).cloned().collect::<String>();
        let outcome = entries[0].puzzle().map(|puzzle| Solver::new(options).unwrap().solve(puzzle.clone()));
        let status = if row["exit"] == "0" { Status::Solved } else { Status::Unsolvable };
        let found = outcome.map(|outcome| (outcome.status(), outcome.length()));
        let is_right = entries.len() == 1 && found == Ok((status, row["length"].parse().ok()));
        let is_told =
            row["must"] == "tell" && ["--from pair", "fuel"].iter().any(|words| notices.contains(words));
        if !is_right && !is_told {
            faults.push(format!("{}: {found:?} {notices}", row["file"]));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
