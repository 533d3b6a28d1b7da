//! The runs of a comparison as the rows of a table.

use super::compare::{Comparison, Run};
use super::table::{Column, Format, Table};
use crate::Status;
use crate::text::grouped;

#[derive(Clone, Copy)]
pub(crate) struct RunRows {
    pub format: Format,
    pub has_moves: bool,
}

impl RunRows {
    fn is_csv(self) -> bool {
        self.format == Format::Csv
    }

    pub fn table(self, comparison: &Comparison) -> Table {
        let title = |for_people, for_programs| if self.is_csv() { for_programs } else { for_people };
        let mut columns = vec![
            Column::text("id"),
            Column::text("method").at_least(comparison.methods().map(str::len).max().unwrap_or(0)),
            Column::text("status").at_least(7),
            Column::number("length"),
            Column::text("optimal"),
            Column::number("expanded").at_least(9),
            Column::number("generated"),
            Column::number(title("frontier", "max_frontier")),
            Column::number(title("gen/exp", "generated_per_expanded")),
            Column::number(title("b*", "effective_branching_factor")).at_least(5),
            Column::number("seconds").at_least(8),
        ];
        if self.is_csv() {
            columns.extend(self.has_moves.then_some(Column::text("moves")));
        }
        columns.push(Column::text(title(if self.has_moves { "moves" } else { "reason" }, "message")));
        Table::new(self.format, columns)
    }

    pub fn row(self, run: &Run, mut moves: Option<String>) -> Vec<String> {
        let outcome = run.outcome();
        let count = |count: u64| if self.is_csv() { count.to_string() } else { grouped(count) };
        let factor = |factor: Option<f64>| factor.map(|factor| format!("{factor:.3}")).unwrap_or_default();
        let optimal = match outcome.status() {
            _ if self.is_csv() => outcome.is_optimal().to_string(),
            Status::Solved => if outcome.is_optimal() { "yes" } else { "no" }.into(),
            _ => String::new(),
        };
        let mut row = vec![
            outcome.id().to_owned(),
            run.method().to_owned(),
            format!("{:?}", outcome.status()).to_lowercase(),
            outcome.length().map(count).unwrap_or_default(),
            optimal,
            count(outcome.expanded()),
            count(outcome.generated()),
            count(outcome.max_frontier()),
            factor(outcome.generated_per_expanded()),
            factor(outcome.effective_branching_factor()),
            format!("{:.6}", outcome.elapsed().as_secs_f64()),
        ];
        if self.is_csv() && self.has_moves {
            row.push(moves.take().unwrap_or_default());
        }
        row.push(moves.unwrap_or_else(|| outcome.message().unwrap_or_default().to_owned()));
        row
    }
}
