//! The ways to write a puzzle or a batch, and the reader that tells them apart.
//!
//! Each module imports only from those above it.
//!
//! | module | job |
//! |---|---|
//! | `tiles`, `blocks` | the grammar of one board, tray or goal, which the forms share |
//! | `labelled` | a puzzle from a start and a goal whose tiles have labels |
//! | `scanner`, `record` | what a form must provide; a puzzle in named fields |
//! | `forms` | a file for each form of input, and their registry |
//! | `scan`, `entry` | the puzzles of one input; one item of a batch |
//! | `paths`, `goal`, `read_options` | what is given beside the input |
//! | `reader` | the puzzles of several inputs, with the options applied |
//! | `arguments`, `parse` | readers for a command's arguments, and for `FromStr` |

mod arguments;
pub(crate) mod blocks;
mod entry;
mod forms;
mod goal;
mod labelled;
mod parse;
mod paths;
mod read_options;
mod reader;
mod record;
mod scan;
mod scanner;
mod tiles;

pub use entry::Entry;
pub use forms::Form;
pub(crate) use goal::GivenGoal;
pub use read_options::ReadOptions;
pub use reader::Reader;
