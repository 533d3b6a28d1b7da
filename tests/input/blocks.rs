//! The forms of block puzzles.

use taquin::{BlockPuzzle, Form, Puzzle, ReadOptions, Reader};

const PLAIN: &str = "start:\nAAB\nC#B\nC..\ngoal:\n...\n.#.\n.AA\n";
const RUSH: &str = "oooBoooooBooAAoBooooooxooooooooooooo";

fn read_with(text: &str, options: &ReadOptions) -> Vec<Result<Puzzle, String>> {
    Reader::text(text, options).map(|entry| entry.into_puzzle().map_err(|error| error.to_string())).collect()
}

fn read(text: &str) -> Vec<Result<Puzzle, String>> {
    read_with(text, &ReadOptions::new())
}

fn blocks(text: &str) -> Result<Puzzle, String> {
    Ok(text.parse::<BlockPuzzle>().unwrap().into())
}

fn berkeley(tray: &str, goal: &str, form: Form) -> Result<Puzzle, String> {
    read_with(tray, &ReadOptions::new().form(form).block_goal(goal)).remove(0)
}

#[test]
fn every_spelling_gives_the_same_puzzle() {
    for text in [
        PLAIN,
        &PLAIN.replace('\n', "  \r\n"),
        &PLAIN.replace('\n', "\n\n"),
        &format!("\u{feff}; Board, easy\nA title\nVersion: 1\n\n{PLAIN}"),
        "START: AAB/C#B/C.. Goal: .../.../.AA",
        "goal: .../.../.AA\nstart: AAB/C#B/C..",
        "start:\nA\tA\tB ; a comment\nC # B\nC . .\ngoal:\n* * *\n* * *\n* A A",
        "AAB\nC#B\nC..\n\ngoal:\n...\n...\n.AA",
        r#"{"start":["AAB","C#B","C.."],"goal":".../.../.AA"}"#,
        "id,start,goal\nmine,AAB/C#B/C..,.../.../.AA",
    ] {
        assert_eq!(read(text), [blocks(PLAIN)], "{text:?}");
    }
    assert_eq!(read_with("AAB\nC#B\nC..", &ReadOptions::new().block_goal(".../.../.AA")), [blocks(PLAIN)]);
}

#[test]
fn a_puzzle_reads_back_from_what_it_displays() {
    for text in [
        PLAIN,
        "klotski",
        "start: big big a/b . . goal: ? ?2 ./. big big",
        "size: 3x1\nstart: one/two/.\ngoal: ./one/.",
        "rule: lengthwise\nstart: AA.\ngoal: .AA",
    ] {
        assert_eq!(read(&text.parse::<BlockPuzzle>().unwrap().to_string()), [blocks(text)], "{text:?}");
    }
}

#[test]
fn a_rule_stays_with_its_own_puzzle() {
    let (free, bound) = ("start: AA. goal: .AA\n", "rule: lengthwise\nstart: BB. goal: .BB\n");
    for gap in ["", "\n"] {
        assert_eq!(read(&[free, bound, free].join(gap)), [blocks(free), blocks(bound), blocks(free)]);
    }
    assert_eq!(read("start: BB. goal: .BB\nrule: lengthwise"), [blocks(bound)]);
}

#[test]
fn two_tile_boards_stay_tiles() {
    assert!(matches!(read("start:\n413\n7.5\n826\ngoal:\n123\n456\n78.")[..], [Ok(Puzzle::Tiles(_))]));
    assert!(matches!(read("start:\n113\n7.5\n826\ngoal:\n...\n11.\n...")[..], [Ok(Puzzle::Blocks(_))]));
}

#[test]
fn a_mistake_is_named_with_its_place() {
    for (text, message) in [
        ("start:\nA.A\ngoal:\n..A", "line 2: column 3: block \"A\" is split"),
        ("start:\nAA.\nB.\ngoal:\n.AA\n...", "line 3: column 3: this row has 2 cells"),
        ("start:\nAA.\ngoal:\n.ZZ", "line 4: column 2: the start has no block \"Z\""),
        ("start:\nAA.\ngoal:\n..A", "line 4: column 3: block \"A\" has another shape"),
        ("start:\nAA.\ngoal:\n..?", "no block of the start has this shape"),
        ("start:\nA..\ngoal:\nA.?", "more blocks of this shape"),
        ("start:\nA.#\ngoal:\n..A", "on a wall"),
        ("start:\nA..\ngoal:\n.#A", "column 2: the goal has a wall"),
        ("start:\nA..\ngoal:\n...", "places no block"),
        ("start:\nAA.\nB..", "has no goal"),
        ("start:\nA\u{1b}.\ngoal:\n..A", "\\u{1b}\" cannot name a block"),
        ("rule: lengthwise\nstart:\nA.\ngoal:\n.A", "line 3: column 1: block \"A\" has no longer side"),
        ("rule: sideways\nstart:\nA..\ngoal:\n..A", "line 1: \"sideways\" is not a rule"),
        ("version: 2\nstart:\nA.\ngoal:\n.A", "version 2 of the text form"),
        ("Start\nAAB.\nC...\ngoal:\n....\n..AA", "write `Start:`"),
        ("start: BB...C/D..E.C/DZZE.C/D..E../F...GG/F.HHH.", "for Rush Hour, give `form=\"rush\"`"),
        (&RUSH[1..], "36 cells, but this has 35"),
        (&RUSH.replace('A', "Z"), "no car A"),
    ] {
        let found = read(text);
        assert!(matches!(&found[..], [Err(error)] if error.contains(message)), "{text:?} gave {found:?}");
    }
}

#[test]
fn rush_hour_in_each_layout() {
    let drawn = "...B../...B../AA.B../....#./....../......";
    let expected =
        blocks(&format!("rule: lengthwise\nstart: {drawn} goal: ....../....../....AA/....../....../......"));
    for text in [
        RUSH.to_owned(),
        format!("02 {RUSH} 14"),
        format!("board\tmoves\n{RUSH}\t2"),
        format!("board\n{RUSH}"),
    ] {
        assert_eq!(read(&text), std::slice::from_ref(&expected), "{text:?}");
    }
    assert_eq!(read_with(&drawn.replace('/', "\n"), &ReadOptions::new().form(Form::Rush)), [expected]);
    assert_eq!(read(&format!("{RUSH}\n").repeat(3)).len(), 3);
    let after_bad_record = read(&format!("board,moves\n\"two\nlines\",1\n{RUSH},2"));
    assert!(matches!(after_bad_record[..], [Err(_), Ok(_)]), "{after_bad_record:?}");
}

#[test]
fn berkeleys_layout_is_the_one_that_is_valid() {
    let expected = blocks("start: 11./2.. goal: .../.??");
    assert_eq!(berkeley("2 3\n0 0 0 1\n1 0 1 0\n", "1 1 1 2", Form::Berkeley), expected);
    assert_eq!(berkeley("2 3\n1 2 0 0\n1 1 1 0\n", "1 2 1 1", Form::Berkeley), expected);
    let overlap = berkeley("2 3\n0 0 0 1\n0 1 1 1\n", "1 1 1 2", Form::Berkeley).unwrap_err();
    assert!(overlap.contains("line 3: column 1: this block overlaps the one on line 2"), "{overlap}");

    let (tray, goal) = ("4 4\n1 1 2 2", "1 1 2 2");
    assert!(berkeley(tray, goal, Form::Berkeley).unwrap_err().contains("`form=\"berkeley-corners\"`"));
    assert_ne!(
        berkeley(tray, goal, Form::BerkeleyCorners).unwrap(),
        berkeley(tray, goal, Form::BerkeleySize).unwrap()
    );
}

#[test]
fn the_largest_tray_is_read_and_one_block_more_is_refused() {
    let tray = |blocks: usize| {
        let lines: Vec<_> = (0..blocks).map(|cell| format!("1 1 {} {}", cell / 256, cell % 256)).collect();
        berkeley(&format!("256 256\n{}", lines.join("\n")), "1 1 255 255", Form::Berkeley)
    };
    assert_eq!(tray(65_535).unwrap().size().cells(), 65_536);
    assert!(tray(65_536).unwrap_err().contains("at most 65,535 blocks"));
}

#[test]
fn rush_hour_may_be_copied_from_a_card() {
    let (card, rush) = ("BB...C/D..E.C/DAAE.C/D..E../F...GG/F.HHH.", ReadOptions::new().form(Form::Rush));
    assert_eq!(read_with(card, &rush), read(&card.replace('/', "")));
    let lettered = card.replace('A', "X").replace('B', "A");
    let drawn =
        format!("rule: lengthwise\nstart: {lettered} goal: ....../....../....XX/....../....../......");
    assert_eq!(read_with(&lettered, &rush), [blocks(&drawn)]);
}
