//! Text as people save it: encodings, lines and tables. Knows no puzzle.

mod amounts;
mod counts;
mod decode;
mod lines;
mod printable;
mod source;
pub(crate) mod table;
mod version;

pub(crate) use amounts::{parse_bytes, parse_time};
pub(crate) use counts::{counted, grouped, parse_count};
pub(crate) use lines::{Line, Lines};
pub(crate) use printable::{printable, quoted};
pub(crate) use source::{Patience, Source};
pub(crate) use version::check_version;
