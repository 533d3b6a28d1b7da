//! Text as people save it: encodings, lines and tables. Knows no puzzle.

mod amounts;
mod counts;
mod encoding;
mod lines;
mod printable;
pub(crate) mod python;
mod source;
pub(crate) mod table;
mod version;
pub(crate) mod workbook;
pub(crate) mod yaml;

pub(crate) use crate::runtime::input::Wait;
pub(crate) use amounts::{parse_bytes, parse_time};
pub(crate) use counts::{counted, grouped, parse_count};
pub(crate) use encoding::{Encoding, Undecoded, explain_undecoded};
pub(crate) use lines::{Line, Lines};
pub(crate) use printable::{printable, quoted};
pub(crate) use source::Source;
pub(crate) use version::check_version;
