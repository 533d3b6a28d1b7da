//! Tables and plots. They know no puzzle.

pub(crate) mod csv;
pub(crate) mod plot;
pub(crate) mod table;
