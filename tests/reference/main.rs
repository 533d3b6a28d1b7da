//! Checks against published puzzles, which are not part of this repository.
//!
//! Run them with `TAQUIN_DATA=FOLDER cargo test --test reference -- --ignored`. The slowest take a part of their data,
//! unless `TAQUIN_FULL` is set.

mod blocks;
mod census;
mod classroom;
mod courses;
mod forms;
mod lengths;
mod variants;

use std::collections::HashMap;
use std::path::PathBuf;

type Row = HashMap<String, String>;

fn data_folder() -> PathBuf {
    std::env::var_os("TAQUIN_DATA").expect("TAQUIN_DATA names the folder of reference data").into()
}

fn rows(file: &str) -> Vec<Row> {
    let reader = csv::ReaderBuilder::new().delimiter(b'\t').from_path(data_folder().join(file));
    reader.unwrap().deserialize().map(Result::unwrap).collect()
}

/// How much of its data a slow check takes.
fn extent<T>(part: T, whole: T) -> T {
    if std::env::var_os("TAQUIN_FULL").is_some() { whole } else { part }
}
