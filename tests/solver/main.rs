//! The solver and its companions, through the public API.

mod batches;
mod limits;
mod notations;
mod optimality;
mod oracle;
mod scrambles;
mod support;
mod tables;
mod verdicts;
