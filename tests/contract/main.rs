//! What a release promises, held against the files in snapshots/ and samples/. See docs/compatibility.md.
#![cfg(feature = "cli")]

mod flags;
mod output;
mod program;
mod routes;
mod rust_api;
mod shape;
mod snapshot;
mod stored;
