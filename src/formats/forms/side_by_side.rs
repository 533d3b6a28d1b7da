//! Grids side by side, as in a spreadsheet or a handout, with their labels above or below them.

use super::table::Table;
use crate::error::{Error, Result};
use crate::formats::excerpt::{is_plain, row};
use crate::formats::roles::{Role, is_name, role};
use crate::formats::scanner::{Document, Format, Given, Reading, Scanned};
use crate::formats::tiles::cell::Value;
use crate::formats::tiles::row::Row;
use crate::formats::tiles::{Found, Hints, board};
use crate::text::Line;
use crate::text::table::DELIMITERS;
use crate::tiles::Goal;

pub(super) static FORMAT: Format = Format {
    names: &["side-by-side"],
    title: "grids side by side",
    holds_tiles: true,
    reading: Reading::Whole { recognise, parse },
};

const MAX_ROWS: usize = 32;
const MAX_WIDTH: usize = 512;

/// The grids in one run of rows, and the lines around them that may hold their labels.
struct Band<'a> {
    grids: Vec<Found>,
    above: Option<&'a Line>,
    below: Option<&'a Line>,
}

/// Two grids with no labels may be a start and a goal, or a batch.
fn recognise(given: Given) -> bool {
    let is_table = || given.head.iter().take(8).any(|line| Table::is_header(&line.text));
    given.head.len() > 1
        && bands(given.head, given.hints).next().is_some_and(|band| {
            band.is_sound() && (band.grids.len() > 2 || band.labels(band.has_labels_above()).is_some())
        })
        && (is_table() || !is_plain(given.head, given.hints))
}

/// The grids of an input that holds nothing else.
pub(super) fn unlabelled(lines: &[Line], hints: Hints) -> Option<Vec<Found>> {
    let bands: Vec<Band> = bands(lines, hints).collect();
    (bands.first()?.is_sound() && !is_plain(lines, hints))
        .then(|| bands.into_iter().flat_map(|band| band.grids).collect())
}

/// A goal holds for every grid in its band, and in later ones with none. Of several, each is for the grid before it.
fn parse(document: &mut Document) -> Result<Vec<Scanned>> {
    let (mut puzzles, mut are_above, mut last_labels, mut shared) = (Vec::new(), None, Vec::new(), None);
    for band in bands(&document.lines, document.hints) {
        let labels = band.labels(*are_above.get_or_insert_with(|| band.has_labels_above()));
        // One line of roles may serve several bands.
        let inherited = || {
            last_labels
                .iter()
                .map(|label: &String| if is_id(label) { String::new() } else { label.clone() })
                .collect()
        };
        let mut labels = labels.unwrap_or_else(inherited);
        let is_goal = |label: &str| role(label, false) == Role::Goal;
        if labels.len() != band.grids.len() {
            let unplaced = [band.above, band.below].into_iter().flatten().find(|line| names_goal(line));
            document.notices.extend(unplaced.map(|line| {
                format!("line {} names a goal, but has no label for each grid, and was ignored", line.number)
            }));
            labels = vec![String::new(); band.grids.len()];
        }
        let (goals, first) = (labels.iter().filter(|label| is_goal(label)).count(), puzzles.len());
        for (grid, label) in band.grids.into_iter().zip(&labels) {
            if !is_goal(label) {
                puzzles.push(Found { id: Some(label.clone()).filter(|label| is_id(label)), ..grid });
                continue;
            }
            let goal = Some(grid.start.map(Goal::Board).map_err(|error| error.about("in the goal")));
            match puzzles[first..].last_mut() {
                _ if goals == 1 => shared = goal,
                Some(start) if start.goal.is_none() => start.goal = goal,
                _ => {
                    return Err(Error::input("each of several goals must follow its start")
                        .at_line(grid.line.unwrap_or(1)));
                }
            }
        }
        puzzles[first..]
            .iter_mut()
            .filter(|start| start.goal.is_none())
            .for_each(|start| start.goal.clone_from(&shared));
        last_labels = labels;
    }
    Ok(puzzles.into_iter().map(Scanned::Tiles).collect())
}

fn names_goal(line: &Line) -> bool {
    line.text.split([' ', ',', ';', '\t']).any(|word| role(word, false) == Role::Goal)
}

/// `A` is a name here, and no article.
fn is_id(label: &str) -> bool {
    is_name(label) || label.len() == 1
}

impl Band<'_> {
    fn is_sound(&self) -> bool {
        self.grids.len() > 1
            && 2 * self.grids.iter().filter(|grid| grid.start.is_ok()).count() >= self.grids.len()
    }

    fn has_labels_above(&self) -> bool {
        let names_goal = |labels: Vec<String>| labels.iter().any(|label| role(label, false) == Role::Goal);
        self.labels(true)
            .is_some_and(|above| names_goal(above) || !self.labels(false).is_some_and(names_goal))
    }

    /// A label for each grid. They are split by delimiters, by wide gaps, or else evenly.
    fn labels(&self, are_above: bool) -> Option<Vec<String>> {
        let (text, count) = (&if are_above { self.above } else { self.below }?.text, self.grids.len());
        let spaced = text.replace(DELIMITERS, "  ").replace(['"', ':'], "");
        let apart: Vec<String> =
            spaced.split("  ").map(str::trim).filter(|label| !label.is_empty()).map(Into::into).collect();
        let words: Vec<&str> = spaced.split_whitespace().collect();
        let evenly = || words.chunks(words.len() / count).map(|label| label.join(" ")).collect::<Vec<_>>();
        let is_even = words.len() == count && apart.len() == 1
            || apart.len() == 1
                && words.len() == 2 * count
                && evenly().iter().any(|label| role(label, false) == Role::Goal);
        if apart.len() == count { Some(apart) } else { (is_even || words.len() == count).then(evenly) }
    }
}

fn bands(lines: &[Line], hints: Hints) -> impl Iterator<Item = Band<'_>> {
    let width = |line: &Line| {
        let row = row(line);
        let is_cells = row.words().all(|cell| cell.value() != Value::Other || cell.text.len() == 1);
        let is_numbers = 2 * row.words().filter(|cell| cell.number().is_some()).count() >= row.width();
        if is_cells && is_numbers && row.width() <= MAX_WIDTH { row.width() } else { 0 }
    };
    let has_words = |line: &&Line| line.text.contains(char::is_alphanumeric);
    // A border has marks and no words, and does not end a band.
    let lines: Vec<&Line> =
        lines.iter().filter(|line| has_words(line) || !line.text.contains(['-', '=', '─'])).collect();
    let mut at = 0;
    std::iter::from_fn(move || {
        // Labels may be numbers too, but are fewer than the cells of a row.
        let is_first = |at: usize| {
            width(lines[at]) >= 3 && lines.get(at + 1).is_none_or(|next| width(next) < 2 * width(lines[at]))
        };
        let first = (at..lines.len()).find(|&at| is_first(at))?;
        let (least, is_top) = (width(lines[first]) / 2, at == 0);
        at = first + lines[first..].iter().take(MAX_ROWS).take_while(|line| width(line) > least).count();
        let is_label = |line: &&Line| width(line) <= least;
        // Remarks may stand between the labels and their grids.
        let titles = || lines[..first].iter().copied().rev().take(8).filter(has_words).take_while(is_label);
        let above = titles().find(|line| names_goal(line)).filter(|_| is_top).or_else(|| titles().next());
        let below = lines[at..].iter().copied().take(2).find(has_words).filter(is_label);
        Some(Band { grids: grids(&lines[first..at], hints), above, below })
    })
}

/// There are as many grids as each tile has copies. An empty cell is a blank, which only its column can show.
fn grids(lines: &[&Line], hints: Hints) -> Vec<Found> {
    let (rows, line): (Vec<Row>, _) = (lines.iter().map(|line| row(line)).collect(), lines[0].number);
    let mut copies = [1, 2, 3]
        .map(|tile| rows.iter().flat_map(Row::words).filter(|cell| cell.number() == Some(tile)).count());
    copies.sort_unstable();
    let cut = |matrix: Vec<Vec<&str>>| {
        let width = matrix[0].len().checked_div(copies[1]).filter(|&width| width > 1)?;
        let grid = |at: usize| {
            matrix.iter().map(|row| row[at * width..][..width].join(" ")).collect::<Vec<_>>().join("\n")
        };
        let read = |at| Found { line: Some(line), ..board::read(&grid(at), line, hints) };
        matrix
            .iter()
            .all(|row| row.len() == width * copies[1] && matrix.len() > 1)
            .then(|| (0..copies[1]).map(read).collect::<Vec<_>>())
    };
    let in_order = rows.iter().map(|row| row.words().map(|cell| cell.text).collect()).collect();
    let readings = [by_column(&rows), in_order].into_iter().filter_map(cut);
    readings.max_by_key(|grids| grids.iter().filter(|grid| grid.start.is_ok()).count()).unwrap_or_else(|| {
        vec![Found {
            line: Some(line),
            ..Found::failure(Error::input("these rows make no grids of one size"))
        }]
    })
}

/// The cells under each other: by their delimiters if any cell is empty, and else by where they stand.
fn by_column(rows: &[Row]) -> Vec<Vec<&str>> {
    let is_delimited = rows.iter().any(|row| row.cells().len() > row.width());
    let placed = |row| {
        let cells = Row::cells(row).into_iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        cells.map(move |(at, cell)| {
            (
                if is_delimited { (at, at + 1) } else { (cell.column, cell.column + cell.text.len()) },
                cell.text,
            )
        })
    };
    let mut columns: Vec<(usize, usize)> = rows.iter().flat_map(placed).map(|(span, _)| span).collect();
    columns.sort_unstable();
    columns.dedup_by(|next, kept| {
        let overlaps = next.0 < kept.1;
        kept.1 = if overlaps { kept.1.max(next.1) } else { kept.1 };
        overlaps
    });
    let spread = |row| {
        let mut cells = vec!["_"; columns.len()];
        placed(row)
            .for_each(|(span, text)| cells[columns.partition_point(|column| column.1 <= span.0)] = text);
        cells
    };
    rows.iter().map(spread).collect()
}

#[cfg(test)]
mod tests {
    use crate::formats::forms::tests::*;

    #[test]
    fn labels_stand_above_or_below() {
        check("Start,,,,Goal,,\n# week 2\n\n4,1,3,,1,2,3\n7,,5,,8,,4\n8,2,6,,7,6,5", "side-by-side", &[PAIR]);
        let handout = "Test cases\n1 2 3   4 1 3   4 1 3\n8   4   7   5   7   5\n7 6 5   8 2 6   8 2 6\ngoal    A       B";
        check(handout, "side-by-side", &[PAIR, PAIR]);
        assert_eq!(entries(handout, None).iter().map(|entry| entry.id()).collect::<Vec<_>>(), ["A", "B"]);
    }
}
