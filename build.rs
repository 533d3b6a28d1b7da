//! Builds the crate again when a file of the page is added, changed or removed. `include_dir` cannot tell by itself.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
