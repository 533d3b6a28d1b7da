//! The program, run as a user runs it.
#![cfg(feature = "cli")]

mod blocks;
mod checkpoint;
mod commands;
mod compare;
mod experiment;
mod links;
mod manual;
mod neighbours;
mod reports;
#[cfg(unix)]
mod scarcity;
mod signatures;
mod slips;
mod solve;
#[cfg(unix)]
mod streams;
mod support;
mod tables;
