//! Checks against published puzzles, which are not part of this repository.
//!
//! Run them with `TAQUIN_DATA=FOLDER cargo test --test reference -- --ignored`.

mod blocks;
mod census;
mod classroom;
mod forms;
mod lengths;

use std::path::PathBuf;

fn data_folder() -> PathBuf {
    std::env::var_os("TAQUIN_DATA").expect("TAQUIN_DATA names the folder of reference data").into()
}
