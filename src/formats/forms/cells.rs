//! A table with a column for each cell, under names such as `t0`, `t1`, ... or `r1c1`, `r1c2`, ...

use std::ops::Range;

use crate::error::Error;
use crate::formats::record::key;
use crate::formats::roles::{Role, role};
use crate::formats::scanner::{Format, Given, Reading};
use crate::formats::tiles::resembles_board;
use crate::text::Lines;
use crate::text::table::{DELIMITERS, split};

pub(super) static FORMAT: Format = Format {
    names: &["cells"],
    title: "a table with a column a cell",
    holds_tiles: true,
    reading: Reading::Respelled { recognise, respell },
};

/// Columns that become one: a board's, or any other by itself.
struct Group {
    name: String,
    columns: Range<usize>,
    /// The cells of a row, if the names show it.
    width: Option<usize>,
}

/// Free text reads a board alone, or after an id.
fn recognise(given: Given) -> bool {
    header(given).is_some_and(|(_, _, groups)| {
        groups.iter().any(|group| group.width.is_some())
            || groups.len() > 2
            || groups.len() == 2 && groups[0].columns.len() > 1
    })
}

/// The header's text, its delimiter and its groups.
fn header(given: Given<'_>) -> Option<(&str, char, Vec<Group>)> {
    let rows =
        given.head.iter().map(|line| line.text.as_str()).filter(|text| text.contains(char::is_alphanumeric));
    let mut below_board = false;
    rows.take(8).take_while(|text| !std::mem::replace(&mut below_board, resembles_board(text))).find_map(
        |text| {
            let delimiter = DELIMITERS
                .into_iter()
                .find(|&mark| text.matches(mark).count() >= 3 && text.contains(char::is_alphabetic))?;
            Some((text, delimiter, groups(&split(text, delimiter).0)?))
        },
    )
}

fn groups(names: &[String]) -> Option<Vec<Group>> {
    let numbers = |name: &str| -> Vec<usize> {
        name.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
    };
    let stem = |name: &str| name.replace(|letter: char| letter.is_ascii_digit(), "");
    let continues = |name: &String, next: &String| {
        let (ours, theirs) = (numbers(name), numbers(next));
        stem(name) == stem(next)
            && !ours.is_empty()
            && ours < theirs
            && (!stem(name).is_empty() || ours[0] + 1 == theirs[0])
    };
    let (mut groups, mut boards) = (Vec::<Group>::new(), 0);
    for run in names.chunk_by(continues) {
        let first = groups.last().map_or(0, |last| last.columns.end);
        if run.len() < 4 {
            groups.extend(run.iter().zip(first..).map(|(name, at)| Group {
                name: name.clone(),
                columns: at..at + 1,
                width: None,
            }));
            continue;
        }
        let name = match (role(&run[0], true), key(&run[0]).as_str()) {
            (Role::Goal, _) => "goal".to_owned(),
            (_, "g") if boards > 0 => "goal".to_owned(),
            _ if boards == 0 => "tiles".to_owned(),
            _ => format!("{}...", run[0]),
        };
        boards += usize::from(name != "goal");
        let row_of = |name: &String| {
            Some(numbers(name)).filter(|numbers| numbers.len() == 2).map(|numbers| numbers[0])
        };
        let width = row_of(&run[0]).map(|row| run.iter().filter(|name| row_of(name) == Some(row)).count());
        groups.push(Group {
            name,
            columns: first..first + run.len(),
            width: width.filter(|&width| width < run.len()),
        });
    }
    // A board can count up as a header does.
    let is_title = |group: &Group| {
        group.columns.len() > 1
            || !group.name.contains(|letter: char| {
                letter.is_ascii_digit() && !group.name.starts_with(char::is_alphabetic)
                    || "[]{}:=".contains(letter)
            })
    };
    let has_own_column = names.iter().any(|name| key(name) == "tiles" && numbers(name).is_empty());
    (boards > 0 && !has_own_column && groups.iter().all(is_title)).then_some(groups)
}

fn respell(lines: &mut Lines, given: Given) {
    let Some((header, delimiter, groups)) =
        header(given).map(|(text, mark, groups)| (text.to_owned(), mark, groups))
    else {
        return lines.fail(Error::input("no header names a column for each cell, as `t0,t1,t2,...` does"));
    };
    lines.respell(move |line| {
        let fields = split(line, delimiter).0;
        if fields.len() < 4 || fields.iter().all(|field| field.is_empty() || field.starts_with("--")) {
            return line.to_owned();
        }
        let joined = |group: &Group| {
            let cells =
                fields.get(group.columns.start..group.columns.end.min(fields.len())).unwrap_or_default();
            let cells: Vec<&str> = cells
                .iter()
                .map(|cell| if cell.is_empty() && cells.len() > 1 { "_" } else { cell })
                .collect();
            let rows = cells.chunks(group.width.unwrap_or(usize::MAX)).map(|row| row.join(" "));
            let text = if line == header { group.name.clone() } else { rows.collect::<Vec<_>>().join("/") };
            format!("\"{}\",", text.replace('"', "\"\""))
        };
        groups.iter().map(joined).collect()
    });
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn the_columns_of_a_board_are_joined() {
        check("t0,t1,t2,t3,t4,t5,t6,t7,t8,cost\n4,1,3,7,,5,8,2,6,8", "cells", &[ALONE]);
        check("r1c1;r1c2;r1c3;r2c1;r2c2;r2c3\n4;1;2;0;5;3", "cells", &["4 1 2/0 5 3 > 1 2 3/4 5 0"]);
        check("id,s1,s2,s3,s4,g1,g2,g3,g4\na,1,2,0,3,0,2,1,3", "cells", &["1 2/0 3 > 0 2/1 3"]);
    }
}
