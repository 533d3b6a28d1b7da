//! The geometry that every tray shares.

mod direction;
mod order;
mod size;

pub use direction::Direction;
pub use order::MoveOrder;
pub use size::Size;
