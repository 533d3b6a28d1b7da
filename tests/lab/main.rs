//! The classroom searches and the tools around them, through the public API.

mod classroom;
mod engine;
mod experiments;
