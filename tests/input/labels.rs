//! Tiles with the user's own labels.

use proptest::prelude::*;
use taquin::{Form, Metric, Moves, Notation, Puzzle, ReadOptions, Reader, Size, TilePuzzle};

/// `start > goal` by their labels, `blocks`, or `! ` and the error.
fn describe(puzzle: Result<Puzzle, taquin::Error>) -> String {
    match puzzle {
        Ok(Puzzle::Tiles(tiles)) => {
            let text = |board: &taquin::Board| {
                let label = |&tile: &u16| if tile == 0 { "_".into() } else { tiles.label(tile) };
                board
                    .rows()
                    .map(|row| row.iter().map(label).collect::<Vec<_>>().join(" "))
                    .collect::<Vec<_>>()
                    .join("/")
            };
            format!("{} > {}", text(tiles.start()), text(tiles.goal_board().unwrap()))
        }
        Ok(_) => "blocks".to_owned(),
        Err(error) => format!("! {error}"),
    }
}

fn read(text: &str, options: &ReadOptions) -> Vec<String> {
    Reader::text(text, options).map(|entry| describe(entry.into_puzzle())).collect()
}

/// An expected `! words` is an error that holds those words.
#[track_caller]
fn assert_reads(options: &ReadOptions, texts: &[&str], expected: &[&str]) {
    let matches = |(got, want): (&String, &&str)| {
        want.strip_prefix("! ").map_or(got == want, |words| got.starts_with('!') && got.contains(words))
    };
    let all = texts.iter().map(|text| (text, read(text, options)));
    let wrong: Vec<_> = all
        .filter(|(_, got)| got.len() != expected.len() || !got.iter().zip(expected).all(matches))
        .collect();
    assert!(wrong.is_empty(), "expected {expected:?}, but {wrong:#?}");
}

#[test]
fn a_start_and_a_goal_may_be_written_in_many_ways() {
    let texts = [
        "start: ABA/C_D goal: ABA/CD_",
        "start: A B A/C . D\ngoal: A B A/C D .",
        "Start:\nABA\nC_D\n\nGoal:\nABA\nCD_\n",
        "goal: ABA/CD_\nstart: ABA/C_D",
        "goal: ABA/CD_\nABA/C_D",
        "My word puzzle\n\nstart:\nA,B,A\nC,,D\ngoal:\nA,B,A\nC,D,\n",
        "start: A B A/C 0 D\ngoal: A B A/C D 0",
        "start: A B A/C x D\ngoal: A B A/C D x",
        "Start    Goal\nA B A    A B A\nC _ D    C D _\n",
        "start = [['A', 'B', 'A'], ['C', None, 'D']]\ngoal = [['A', 'B', 'A'], ['C', 'D', None]]",
        "id,start,goal\n1,ABA/C_D,ABA/CD_",
        r#"{"start": ["ABA", "C_D"], "goal": ["ABA", "CD_"]}"#,
        r#"{"start": [["A", "B", "A"], ["C", "", "D"]], "goal": [["A", "B", "A"], ["C", "D", ""]]}"#,
        r#"{"start": "ABAC_D", "goal": "ABACD_", "size": "2x3"}"#,
    ];
    assert_reads(&ReadOptions::new(), &texts, &["A B A/C _ D > A B A/C D _"]);
}

#[test]
fn labels_may_be_words_or_any_numbers() {
    for (start, goal) in [
        ("red red blue/green _ blue", "red red blue/green blue _"),
        ("10 20/_ 40", "10 20/40 _"),
        ("-5 2.5/_ 100", "-5 2.5/100 _"),
        ("1 1 2/3 _ 3", "1 1 2/3 3 _"),
        ("0 1 2/3 _ 4", "0 1 2/3 4 _"),
    ] {
        let (table, object) = (
            format!("kind,start,goal\ntiles,{start},{goal}"),
            format!(r#"{{"kind":"tiles","start":"{start}","goal":"{goal}"}}"#),
        );
        let (expected, as_tiles) = (format!("{start} > {goal}"), ReadOptions::new().form(Form::Grid));
        assert_reads(&ReadOptions::new(), &[&table, &object], &[&expected]);
        assert_reads(&as_tiles, &[&format!("start: {start}\ngoal: {goal}")], &[&expected]);
    }
}

#[test]
fn distinct_letters_with_no_goal_sort_alphabetically() {
    let options = ReadOptions::new();
    assert_reads(&options, &["CAB/E_D", "C A B\nE _ D", "CAB\nE.D\n"], &["C A B/E _ D > A B C/D E _"]);
    assert_reads(&options, &["pear fig/_ Lime"], &["pear fig/_ Lime > fig Lime/pear _"]);
    assert_reads(&options.goal(taquin::Goal::First), &["CAB/E_D"], &["C A B/E _ D > _ A B/C D E"]);
}

#[test]
fn without_a_goal_a_repeat_or_a_second_blank_is_a_typing_error() {
    let options = ReadOptions::new();
    assert_reads(
        &options,
        &["1 2 3/4 5 5/7 8 0", "start: 1 2 3/4 5 5/7 8 0\ngoal: last"],
        &["! 5 appears twice"],
    );
    assert_reads(&options, &["start: 1 2 3/4 5 5/7 8 0\ngoal: 1 2 3/4 5 6/7 8 0"], &["! 5 appears twice"]);
    assert_reads(&options, &["1 2 3/4 0 6/7 0 8"], &["! two blanks"]);
    assert_reads(&options, &["RATE/YOUR/MIND/PLA_"], &["! \"A\" is repeated"]);
    assert_reads(&options, &["start: ABA/C_D goal: ABA/CE_"], &["! 1 of \"D\" and the goal 0"]);
}

#[test]
fn several_blanks_or_a_fixed_cell_make_blocks() {
    let solver = taquin::Solver::new(taquin::Options::new().metric(Metric::Step)).unwrap();
    for (text, steps) in [
        ("start: 1 2 0/3 0 4\ngoal: 1 2 0/3 4 0", 1),
        ("start: 1 0 1/0 2 2\ngoal: 1 1 0/2 2 0", 3),
        ("start:\n1 2 3\n4 # 5\n0 6 7\ngoal:\n1 2 3\n4 # 5\n6 7 0", 2),
    ] {
        let outcome = solver.solve(text.parse::<Puzzle>().unwrap());
        assert_eq!(
            (outcome.length(), matches!(outcome.puzzle(), Some(Puzzle::Blocks(_)))),
            (Some(steps), true)
        );
        let saved = serde_json::to_string(&outcome).unwrap();
        assert_eq!(solver.solve(saved.parse::<Puzzle>().unwrap()).length(), Some(steps), "{saved}");
    }
}

#[test]
fn valid_blocks_stay_blocks_unless_the_form_says_tiles() {
    let text = "start: AAB/C.D goal: AAB/CD.";
    assert_reads(&ReadOptions::new(), &[text, "start: ABC/D.E goal: ABC/DE."], &["blocks"]);
    assert_reads(&ReadOptions::new().form(Form::Grid), &[text], &["A A B/C _ D > A A B/C D _"]);
    let entry = Reader::text(text, &ReadOptions::new()).next().unwrap();
    assert!(entry.notices()[0].contains("--from grid"), "{:?}", entry.notices());
}

#[test]
fn no_board_of_a_batch_is_lost() {
    let (first, second) = ("A B A/C _ D > A B A/C D _", "A B A/_ C D > A B A/C D _");
    let texts =
        ["ABA/C_D\nABA/_CD", "ABA\nC_D\n\nABA\n_CD", "ABA\nC_D\nABA\n_CD", "one: ABA/C_D\ntwo: ABA/_CD"];
    let options = ReadOptions::new().block_goal("ABA/CD_");
    assert_reads(&options, &texts, &[first, second]);
    assert_reads(&options, &["ABA/C_D\nABA/_C\nABA/_CD"], &[first, "! line 2", second]);
    let (letters, numbers) = ("A B/_ C > A B/C _", "1 2/_ 3 > 1 2/3 _");
    assert_reads(&ReadOptions::new(), &["AB/_C\n1 2/0 3"], &[letters, numbers]);
    assert_reads(&ReadOptions::new(), &["1 2/0 3\nAB/_C"], &[numbers, "! has labels"]);
}

/// Many of these are directions or filler words too.
const LABELS: [&str; 12] = ["A", "a", "U", "up", "slide", "the", "left", "1", "2.", "-7", "é", "猫"];

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn moves_read_back_in_every_notation(
        picks in prop::collection::vec(0..LABELS.len(), 8),
        walk in prop::collection::vec(0..4_usize, 0..20),
        counts_runs: bool,
    ) {
        let start: Vec<_> = picks.iter().map(|&pick| Some(LABELS[pick])).chain([None]).collect();
        let (mut goal, mut blank, mut steps) = (start.clone(), 8, Vec::new());
        for way in walk {
            let (row, col) = (blank as i32 / 3 + [-1, 1, 0, 0][way], blank as i32 % 3 + [0, 0, -1, 1][way]);
            if (0..3).contains(&row) && (0..3).contains(&col) {
                let next = (3 * row + col) as usize;
                goal.swap(std::mem::replace(&mut blank, next), next);
                steps.push(taquin::Direction::ALL[way]);
            }
        }
        let turns = steps.windows(2).filter(|pair| pair[0] != pair[1]).count() + steps.len().min(1);
        let (metric, length) = if counts_runs { (Metric::Slide, turns) } else { (Metric::Step, steps.len()) };
        let tiles = TilePuzzle::labelled(Size::new(3, 3).unwrap(), &start, &goal).unwrap();
        let (puzzle, moves) = (Puzzle::from(tiles.with_metric(metric).unwrap()), Moves::Tiles(steps));
        for notation in [Notation::Blank, Notation::Tile, Notation::Numbers, Notation::Words] {
            let text = puzzle.write_moves(&moves, notation).unwrap();
            let verdict = puzzle.verify(&text, notation).map(|verdict| (verdict.solves(), verdict.length()));
            prop_assert_eq!(verdict, Ok((true, length as u64)), "{}", text);
        }
    }
}
