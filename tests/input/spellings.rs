use proptest::prelude::*;
use taquin::{Board, Goal, Size};

use super::*;

#[test]
fn one_line() {
    let texts = [
        "4 1 3 7 0 5 8 2 6",
        "4 1 3 / 7 0 5 / 8 2 6 /",
        "4,1,3,7,,5,8,2,6",
        "4E+00 1 3 7 0 5 8 2 6",
        "```json\n{\"board\": [4,1,3,7,0,5,8,2,6,], \"seconds\": NaN,}\n```",
        "4, 1, 3, 7, 9, 5, 8, 2, 6,",
        "4 1 3; 7 . 5; 8 2 6",
        "4 1 3 | 7 - 5 | 8 2 6",
        "4|1|3|7|X|5|8|2|6",
        "4,1,3 7,0,5 8,2,6",
        "4/1/3/7/0/5/8/2/6",
        "04 01 03 07 00 05 08 02 06",
        "413705826",
        "4137_5826",
        "413 7b5 826",
        "413/7x5/826",
        "\"413705826\"",
        "((4, 1, 3), (7, None, 5), (8, 2, 6))",
        "['4', '1', '3', '7', ' ', '5', '8', '2', '6']",
        "[['4','1','3'],['7','','5'],['8','2','6']]",
        "['413', '7_5', '826']",
        "State(4, 1, 3, 7, \" \", 5, 8, 2, 6)",
        "[4, 1, 3, 7, '_', 5, 8, 2, 6]",
        "int[][] b = {{4,1,3},{7,0,5},{8,2,6}};",
        "<4 1 3 7 0 5 8 2 6>",
        "let b: [u8; 9] = [4, 1, 3, 7, 0, 5, 8, 2, 6]; // mine",
        "np.array([4, 1, 3, 7, 0, 5, 8, 2, 6], dtype=np.int8)",
        "[4. 1. 3. 7. 0. 5. 8. 2. 6.]",
        "４，１，３，７，０，５，８，２，６",
        "4\u{a0}1\u{2009}3\u{3000}7 0 5 8 2 6",
        "3x3:4,1,3,7,0,5,8,2,6",
        "Puzzle #2: 4 1 3 7 0 5 8 2 6",
        "1. 4 1 3 7 0 5 8 2 6",
        "easy 413705826",
        "7 4 1 3/7 0 5/8 2 6",
        "4 1 3\\n7 0 5\\n8 2 6",
        "4 1 3 7 -1 5 8 2 6",
        "'((4 1 3) (7 nil 5) (8 2 6))",
        "{\"board\": [[4,1,3],[7,null,5],[8,2,6]]}",
        "{'start': (4, 1, 3, 7, None, 5, 8, 2, 6)}",
    ];
    assert_reads(&texts, &[A]);
}

#[test]
fn grids() {
    let texts = [
        "4 1 3\n7 0 5\n8 2 6",
        "4 1 3\r7 0 5\r8 2 6\r",
        "4 1 3\n\n7 0 5\n\n8 2 6\n",
        "4,1,3,\n7,,5,\n8,2,6,\n",
        "\t4\t1\t3\n\t7\t\t5\n\t8\t2\t6",
        ",,,\n,4,1,3\n,7,,5\n,8,2,6",
        "\"4\",\"1\",\"3\"\n\"7\",\"\",\"5\"\n\"8\",\"2\",\"6\"",
        "413\n7b5\n826",
        "413\n7 5\n826",
        "4 1 3\n7   5\n8 2 6",
        "[4][1][3]\n[7][ ][5]\n[8][2][6]",
        "+-+-+-+\n|4|1|3|\n+-+-+-+\n|7| |5|\n+-+-+-+\n|8|2|6|\n+-+-+-+",
        "4 | 1 | 3\n---------\n7 |   | 5\n---------\n8 | 2 | 6",
        "╔═╦═╦═╗\n║4║1║3║\n║7║□║5║\n║8║2║6║\n╚═╩═╩═╝",
        "| 4 | 1 | 3 |\n|:-:|:-:|:-:|\n| 7 |   | 5 |\n| 8 | 2 | 6 |",
        "[[4 1 3]\n [7 0 5]\n [8 2 6]]",
        "[4, 1, 3,\n 7, 0, 5,\n 8, 2, 6]",
        "[4, 1, 3, 7, 0,\n 5, 8, 2, 6]",
        "board = [\n  [4, 1, 3],\n  [7, 0, 5],\n  [8, 2, 6],\n]",
        "[\n4,\n1,\n3,\n7,\n0,\n5,\n8,\n2,\n6\n]",
        "[\n [\n  4,\n  1,\n  3\n ],\n [\n  7,\n  0,\n  5\n ],\n [\n  8,\n  2,\n  6\n ]\n]",
        "4\n1\n3\n7\n0\n5\n8\n2\n6\n",
        "\\begin{bmatrix}\n4 & 1 & 3 \\\\\n7 & & 5 \\\\\n8 & 2 & 6\n\\end{bmatrix}",
        "```text\n4 1 3\n7 0 5\n8 2 6\n```",
        "3\n4 1 3\n7 0 5\n8 2 6",
        "3 3\n4 1 3\n7 0 5\n8 2 6",
        "3x3\n\n4 1 3\n7 0 5\n8 2 6",
        "3 x 3\n4 1 3\n7 0 5\n8 2 6",
        "size: 3\n4 1 3\n7 0 5\n8 2 6",
        "3\n413\n705\n826",
        "3x3\n413\n705\n826",
        "3\n4 1 3 7 0 5 8 2 6",
        "8 puzzle\nDate: 2024-05-01\n4 1 3\n7 0 5\n8 2 6\nMoves: 8",
        "Board, easy\n4,1,3\n7,0,5\n8,2,6",
        "Final exam\n4 1 3 # top\n# middle\n7 0 5\n8 2 6",
        "Start: 4 1 3\n       7 0 5\n       8 2 6",
        "row 1: 4 1 3\nrow 2: 7 0 5\nrow 3: 8 2 6",
        "\u{1b}[31m4\u{1b}[0m 1 3\n7 0 5\n8 2 6",
        "4.000e+00 1.000e+00 3.000e+00\n7.000e+00 0.000e+00 5.000e+00\n8.000e+00 2.000e+00 6.000e+00",
    ];
    assert_reads(&texts, &[A]);
}

#[test]
fn hexadecimal() {
    let texts = [
        "51249638da7b0efc",
        "0X51249638DA7B0EFC",
        "5124 9638 DA7B 0EFC",
        "5124\n9638\nDA7B\n_EFC",
        "5 1 2 4\n9 6 3 8\nD A 7 B\n0 E F C",
        "5 1 2 4\n9 6 3 8\n13 10 7 11\nb 14 15 12",
        " 5  1  2  4\n 9  6  3  8\n13 10  7 11\n   14 15 12",
        "[5, 1, 2, 4, 9, 6, 3, 8,\n 13, 10, 7, 11, 16, 14, 15, 12]",
    ];
    assert_reads(&texts, &[FIFTEEN]);
}

#[test]
fn rectangles_get_their_shape_from_the_text() {
    let texts = [
        "4 1 2\n0 5 3",
        "412 053",
        "3x2:4,1,2,0,5,3",
        "2 3\n4 1 2\n0 5 3",
        "3 2\n4 1 2\n0 5 3",
        "3x2\n4 1 2\n0 5 3",
        "2x3\n4 1 2 0 5 3",
        "[4 1 2; 0 5 3]",
        "size,tiles\n2x3,4 1 2 0 5 3",
        "{\"size\":[2,3],\"tiles\":[4,1,2,0,5,3]}",
    ];
    assert_reads(&texts, &[WIDE]);
    assert_reads(
        &["4 1\n2 0\n5 3", "3 2\n4 1\n2 0\n5 3", "2 3\n4 1\n2 0\n5 3", "41\n20\n53"],
        &["4 1/2 0/5 3"],
    );
    assert_reads(&["3 2\n1 0", "2\n3 2\n1 0", "2 2\n3 2\n1 0", "3 2 1 0", "3210"], &["3 2/1 0"]);
    assert_eq!(Board::parse_sized("4 1 2 0 5 3", Size::new(2, 3).unwrap()).unwrap().to_string(), WIDE);
}

#[test]
fn a_valid_grid_beats_its_valid_parts() {
    assert_reads(
        &["1 2 3\n4 5 0\n7 8 6", "1 2 3\n\n4 5 0\n\n7 8 6", "1 2 3\n4 5 0\n\n7 8 6"],
        &["1 2 3/4 5 0/7 8 6"],
    );
    assert_reads(&["1 2 3 0\n4 5 6 7"], &["1 2 3 0/4 5 6 7"]);
    for side in [4, 9, 10, 16, 256] {
        for goal in [Goal::First, Goal::Last] {
            let board = goal.board(Size::new(side, side).unwrap()).unwrap();
            assert!(format!("{board:#}").parse() == Ok(board.clone()), "{side}");
            assert!(board.to_string().replace('/', " ").parse() == Ok(board), "{side}");
        }
    }
}

#[test]
fn goals() {
    assert_eq!(" Snail ".parse(), Ok(Goal::Spiral));
    assert_eq!("goal:\n413\n705\n826".parse(), Ok(Goal::Board(A.parse().unwrap())));
    assert!("frist".parse::<Goal>().unwrap_err().to_string().contains("last, first, spiral"));
}

fn any_board() -> impl Strategy<Value = Board> {
    (2..7usize, 2..7usize).prop_flat_map(|(rows, cols)| {
        let tiles = Just((0..(rows * cols) as u16).collect::<Vec<_>>()).prop_shuffle();
        tiles.prop_map(move |tiles| Board::new(Size::new(rows, cols).unwrap(), tiles).unwrap())
    })
}

proptest! {
    #[test]
    fn every_board_reads_back(board in any_board()) {
        let (size, grid) = (board.size(), format!("{board:#}"));
        let nested: Vec<&[u16]> = board.rows().collect();
        let texts = [
            board.to_string(),
            format!("{nested:?}"),
            format!("{nested:#?}"),
            format!("{} {}\n{grid}", size.rows(), size.cols()),
            format!("{}x{}:{:?}", size.cols(), size.rows(), board.tiles()),
            grid,
        ];
        for text in texts {
            prop_assert_eq!(text.parse::<Board>(), Ok(board.clone()), "{}", text);
        }
    }

    #[test]
    fn every_batch_reads_back(boards in prop::collection::vec(any_board(), 1..5)) {
        let expected: Vec<String> = boards.iter().map(Board::to_string).collect();
        let grids: Vec<String> = boards.iter().map(|board| format!("{board:#}\n")).collect();
        let sized = boards.iter().map(|board| format!("{}\n{board:#}\n", board.size())).collect();
        for text in [expected.join("\n"), grids.join("\n"), sized] {
            prop_assert_eq!(&read(&text), &expected, "{}", text);
        }
    }
}
