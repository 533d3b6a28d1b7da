//! The formats of a table.

/// A way to write a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Format {
    /// Aligned columns, for a terminal.
    #[default]
    Table,
    Csv,
    Markdown,
    Latex,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Table, Self::Csv, Self::Markdown, Self::Latex];

    pub fn name(self) -> &'static str {
        ["table", "csv", "markdown", "latex"][self as usize]
    }

    /// Whether the table goes into a report or a handout.
    pub fn is_document(self) -> bool {
        matches!(self, Self::Markdown | Self::Latex)
    }
}
