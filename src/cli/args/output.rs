use clap::Args;

use super::one_of;
use crate::lab::table::Format;
use crate::tiles::Notation;

/// For commands that print a table.
#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(in crate::cli) struct OutputArgs {
    /// Print JSON, one object a line
    #[arg(long, conflicts_with = "format")]
    pub json: bool,

    /// Print a table in this format, and nothing else
    #[arg(long, value_parser = one_of(&Format::ALL, Format::name), ignore_case = true)]
    pub format: Option<Format>,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(in crate::cli) struct NotationArgs {
    /// How moves are written: where the blank goes (RRU), where the tile goes (L2D), the tiles moved
    /// (7 8 6), or in words
    #[arg(long, default_value = "blank", value_parser = one_of(&Notation::ALL, Notation::name), ignore_case = true)]
    pub notation: Notation,
}
