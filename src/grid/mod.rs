//! The geometry that every tray shares.

mod bits;
mod direction;
mod order;
mod size;

pub(crate) use bits::members;
pub use direction::Direction;
pub use order::MoveOrder;
pub use size::Size;
