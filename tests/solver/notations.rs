//! Writing and reading moves.

use proptest::prelude::*;
use taquin::Direction::{self, Down, Left, Right, Up};
use taquin::Notation::{self, Blank, Numbers, Tile, Words};
use taquin::{Board, Goal, Scrambler};

use crate::support::*;

const NOTATIONS: [Notation; 4] = [Blank, Tile, Numbers, Words];
const MOVES: [Direction; 5] = [Up, Left, Down, Right, Right];

fn start() -> Board {
    board("1 2 3/4 0 5/6 7 8")
}

#[test]
fn each_notation_writes_its_own_way() {
    let words = "slide 2 down, slide 1 to the right, slide 4 up, slide 2 to the left, slide 5 to the left";
    assert_eq!(NOTATIONS.map(|it| it.write(&start(), &MOVES)), ["ULDRR", "DRUL2", "2 1 4 2 5", words]);
}

#[test]
fn a_move_off_the_tray_has_no_tile() {
    assert_eq!(Numbers.write(&start(), &[Up, Up, Left]), "2 ? 1");
}

#[test]
fn names_round_trip() {
    for notation in NOTATIONS {
        assert_eq!(notation.to_string().to_uppercase().parse(), Ok(notation));
    }
    assert!("tiles".parse::<Notation>().unwrap_err().to_string().contains("blank, tile, numbers, words"));
}

#[test]
fn moves_are_read_as_people_write_them() {
    let texts = [
        (Blank, "uldrr"),
        (Blank, "\u{feff}U, L, D,\r\nR R\r\n"),
        (Blank, "ULDR2 # five moves"),
        (Blank, "path_to_goal: ['Up', 'Left', 'Down', 'Right', 'Right']"),
        (Blank, "UpLeftDownRightRight"),
        (Blank, "UP -> LEFT -> DOWN -> RIGHT -> RIGHT"),
        (Blank, "1. up\n2. left\n3) down\n4: right\n5.right"),
        (Blank, "↑←↓→2"),
        (Blank, "⬆️ ⬅️ ⬇️ ➡️ ➡️"),
        (Blank, "^<v>>"),
        (Tile, "d r u l2"),
        (Tile, "DRULL"),
        (Numbers, "2. 1. 4. 2. 5."),
        (Words, "2: down\n1: right\n4: up\n2: left\n5: left"),
        (Numbers, "[2, 1, 4, 2, 5]"),
        (Numbers, "2.\n1.\n4.\n2.\n5.\n"),
        (Numbers, "1. 2\n2. 1\n3. 4\n4. 2\n5. 5"),
        (Words, "Slide 2 down.\nMove tile 1 right, then 4 up; 2 L and 5←"),
    ];
    for (notation, text) in texts {
        assert_eq!(notation.read(&start(), text), Ok(MOVES.to_vec()), "{text}");
    }
}

#[test]
fn errors_name_the_move_the_place_and_the_cause() {
    let cases = [
        (Blank, "UL\n Dx", "move 4 (line 2, column 3) cannot be read"),
        (Blank, "LR3", "move 4 (line 1, column 2) is illegal: the blank is in the last column"),
        (Blank, "R99999999999", "is not from 1 to 255"),
        (Blank, "R0", "is not from 1 to 255"),
        (Blank, "2R", "not \"2R\""),
        (Blank, "Up → Left", "only a separator"),
        (Blank, "U\u{1b}[2J", "\\u{1b}"),
        (Tile, "D2", "no tile can slide down"),
        (Numbers, "2 8", "move 2 (line 1, column 3) is illegal: tile 8 is not next to the blank"),
        (Numbers, "0", "a tile from 1 to 8"),
        (Numbers, "99999999999999999999", "a tile from 1 to 8"),
        (Words, "slide 2 up", "tile 2 can slide down, not up"),
        (Words, "slide 2", "tile 2 has no direction"),
    ];
    for (notation, text, expected) in cases {
        let message = notation.read(&start(), text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back(
        rows in 2..14_usize,
        cols in 2..14_usize,
        seed: u64,
        mut moves in prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..200),
    ) {
        let start = Scrambler::new(size(rows, cols), &Goal::Last, seed).unwrap().uniform();
        let mut board = start.clone();
        moves.retain(|&way| board.slide(way).is_some());
        for notation in NOTATIONS {
            prop_assert_eq!(&notation.read(&start, &notation.write(&start, &moves)).unwrap(), &moves);
        }
    }

    #[test]
    fn any_text_gives_legal_moves_or_a_printable_error(text in "(up|left|to|é|→|[ -~\n\u{1b}]){0,12}") {
        for notation in NOTATIONS {
            let mut board = start();
            match notation.read(&board, &text) {
                Ok(moves) => prop_assert!(moves.into_iter().all(|way| board.slide(way).is_some())),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
