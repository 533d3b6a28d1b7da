use std::env;

use crate::snapshot;

/// Traits that users cannot name on a stable compiler, and methods that the line of their `impl` implies.
const NOISE: [&str; 12] = [
    "::Freeze for ",
    "::StructuralPartialEq for ",
    "::UnsafeUnpin for ",
    "::clone(&self)",
    "::cmp(&self",
    "::default() ->",
    "::deserialize<",
    "::eq(&self",
    "::fmt(&self",
    "::hash<",
    "::partial_cmp(&self",
    "::serialize<",
];

#[test]
#[ignore = "scripts/test-rust-api runs it, once rustdoc has described the library"]
fn the_librarys_items_are_as_promised() {
    let json = env::var("TAQUIN_RUSTDOC_JSON").expect("scripts/test-rust-api names the file");
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build().unwrap();
    let lines = api.items().map(|item| item.to_string().replace("serde_core::", "serde::"));
    let lines = lines.filter(|line| !NOISE.iter().any(|noise| line.contains(noise)));
    snapshot::hold("rust-api.txt", &lines.collect());
}
