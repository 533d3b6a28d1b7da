use std::io::{self, Write};

use super::*;

/// The pipe stays open, so a reader that waits for more input hangs.
#[test]
fn each_board_is_given_before_the_next_is_sent() {
    for (head, first, second) in [
        ("", "4 1 3 7 0 5 8 2 6\n", "1 6 2 5 3 0 4 7 8\n"),
        ("", "4 1 3/7 0 5/8 2 6\r\n", "1 6 2/5 3 0/4 7 8\r\n"),
        ("", "413705826\n", "162530478\n"),
        ("", "7 4 1 3 7 0 5 8 2 6\n", "8 1 6 2 5 3 0 4 7 8\n"),
        ("", "[[4,1,3],[7,0,5],[8,2,6]]\n", "[1,6,2,5,3,0,4,7,8]\n"),
        ("", "{\"start\":\"413705826\"}\n", "{\"start\":\"162530478\"}\n"),
        ("", "4 1 3\n7 0 5\n8 2 6\n", "\n1 6 2\n5 3 0\n4 7 8\n"),
        ("", "413\n705\n826\n", "162\n530\n478\n"),
        ("", "3\n4 1 3\n7 0 5\n8 2 6\n", "3\n1 6 2\n5 3 0\n4 7 8\n"),
        ("id,tiles\n", "1,413705826\n", "2,162530478\n"),
    ] {
        let (output, mut input) = io::pipe().unwrap();
        let mut reader = Reader::new(output, "pipe", &ReadOptions::new()).map(describe);
        input.write_all(head.as_bytes()).unwrap();
        for (text, board) in [(first, A), (second, B), (first, A)] {
            input.write_all(text.as_bytes()).unwrap();
            assert_eq!(reader.next().unwrap(), board);
        }
        drop(input);
        assert_eq!(reader.next(), None);
    }
}

#[test]
fn a_mistyped_board_is_answered_too() {
    for text in ["4 1 3 7 O 5 8 2 6\n", "4 1 3\n7 0 5\n8 2 2\n", "4 1 3\n7 0 5\n8 2 6x\n"] {
        let (output, mut input) = io::pipe().unwrap();
        input.write_all(text.as_bytes()).unwrap();
        assert!(Reader::new(output, "pipe", &ReadOptions::new()).next().unwrap().into_puzzle().is_err());
    }
}

#[test]
fn chunks_may_end_anywhere() {
    struct Trickle(std::vec::IntoIter<u8>);
    impl io::Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            Ok(self.0.next().map(|byte| buffer[0] = byte).map_or(0, |()| 1))
        }
    }
    let text = "\u{feff}id,tiles\r\né,413705826\r\n2,16253047\r\n";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let entries: Vec<String> =
        Reader::new(Trickle(bytes.into_iter()), "in", &ReadOptions::new()).map(describe).collect();
    assert_eq!(entries[0], A);
    assert!(entries[1].starts_with("! in, line 3"), "{entries:?}");
}
