//! The geometry that every tray shares.

mod direction;
mod size;

pub use direction::Direction;
pub use size::Size;
